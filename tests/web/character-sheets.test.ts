import { expect, it } from "vitest";
import { writeCampaign } from "../../src/campaign.ts";
import { tableFor } from "../mechanics/table.ts";
import {
  box,
  button,
  choose,
  downloaded,
  expectAccessible,
  giveFile,
  openApp,
  row,
  sheet,
  shows,
  textOf,
  typeDice,
  withinTaps,
} from "./browser.ts";

const physicalDice = () =>
  location.protocol !== "about:" &&
  localStorage.setItem("houserule.settings", '{"state":{"physicalDice":true},"version":0}');

async function opened(game, options = {}) {
  const page = await openApp("", options);
  await giveFile(page, "game.json", writeCampaign(game.campaign));
  await button(page, "From paper").waitFor();
  return page;
}

const entered = (id, paper) => tableFor(id).do("character.enter", { name: "Wren", class: "thief", hp: "9", ...paper });
const openSheetOf = (page, name) => button(row(page, name), new RegExp(`^${name}`)).tap();

async function fill(page, boxes) {
  for (const [label, value] of Object.entries(boxes)) await box(sheet(page), label).fill(value);
}

async function typeOver(page, label, value) {
  await fill(page, { [label]: value });
  await page.keyboard.press("Enter");
}

it("takes a whole character in one form, keeps it through a slip and a reload, and rolls from its sheet", async () => {
  const page = await opened(tableFor("classic"), { before: physicalDice });
  await button(page, "From paper").tap();
  await fill(page, { Name: "Wren", Class: "Thief", STR: "13", DEX: "1b", XP: "2,500", HP: "9", Death: "11" });
  await fill(page, { Gear: "Sword +1, leather, 3 torches, lute" });
  await textOf(sheet(page)).toContain(
    "Sword +1: 1d8+1, +1 to hit · Leather: AC 7 · 3 × Torch: burns for 6 turns · lute: only text",
  );
  await expectAccessible(page);
  await button(page, "Join the party").tap();
  await textOf(sheet(page).getByRole("alert")).toContain(
    'DEX must be a whole number above 0, or what is left and then the most, as 7/9; not "1b"',
  );
  await page.reload();
  await button(page, "From paper").tap();
  await fill(page, { DEX: "16" });
  await button(page, "Join the party").tap();
  await shows(page, /Wren joins the party: Thief 3, hp 9\/9, AC 5/);

  await openSheetOf(page, "Wren");
  await button(page, "DEX +2").waitFor();
  await expectAccessible(page);
  for (const [name, faces, result] of [
    ["DEX +2", [16], /Wren succeeds at DEX/],
    ["Death", [11], /Wren saves/],
    ["Open Locks", [26], /Wren fails at Open Locks/],
    ["Sword +1 +2 to hit, 1d8+2", [12, 5], /Sword \+1 hits AC 5 \(12\+2\) and deals 7/],
  ]) {
    await button(page, name).tap();
    await typeDice(page, ...faces);
    await shows(page, result);
  }
});

it("offers a class's numbers, the level, the hit points and an item's missing number", async () => {
  const page = await opened(entered("base", {}), { before: physicalDice });
  await openSheetOf(page, "Wren");
  await page.getByText("No pack has this class").tap();
  await button(page, "Specialist").tap();
  await typeOver(page, "xp", "2,000");
  await button(page, "Advance to level 2").tap();
  await typeDice(page, 4);
  await typeOver(page, "level", "3");
  await button(page, "Roll hit points for level 3").tap();
  await typeDice(page, 2);
  await shows(page, /Wren has at most 15 hp at level 3/);

  await fill(page, { "An item": "Bec de corbin" });
  await page.keyboard.press("Enter");
  await fill(page, { Damage: "2d4" });
  await expectAccessible(page);
  await button(page, "Save").tap();
  await button(page, "Bec de corbin +1 to hit, 2d4").waitFor();
  await button(page, "Edit Bec de corbin 2d4").tap();
  await button(page, "Remove").tap();
  await shows(page, /no longer has Bec de corbin/);

  await button(page, "Edit").tap();
  await fill(page, { Name: "Robin", Class: "Burglar" });
  await button(page, "Save").tap();
  await shows(page, /Wren is now called Robin.*Burglar, with the numbers of the class Specialist/);
  await typeOver(page, "con", "0");
  await textOf(sheet(page)).toContain("Robin is dead.");
});

it("shows only what the game uses, and attacks from the sheet in a fight", async () => {
  const game = entered("odd", { class: "burglar", abilities: "9 14 11", gear: "sword, mail" });
  const page = await openApp("", { before: physicalDice });
  await giveFile(page, "game.json", writeCampaign(game.fight({ ac: 10 }).campaign));
  await openSheetOf(page, "Wren");
  await button(page, "WIL").tap();
  expect(await sheet(page).innerText()).not.toMatch(/\b(AC|THAC0|attack|XP|level|skills|spells|lichdom|luck)\b/i);
  await typeDice(page, 12);
  await shows(page, /Wren fails the save/);
  await button(page, "Sword 1d8").tap();
  await button(sheet(page), "Orc 1").tap();
  await typeDice(page, 6);
  await shows(page, /Orc 1 takes 6/);

  await button(page, "A character joins").tap();
  await button(page, "Copy from paper").tap();
  await fill(page, { Name: "Pip", Class: "Torchbearer", Level: "0", HP: "2" });
  await button(page, "Join the party").tap();
  await textOf(row(page, "Pip")).toContain("2/2");
});

it("adds and removes a spell, exports, retires, comes back and imports", async () => {
  const page = await opened(entered("classic", { class: "elf", spells: "Sleep" }));
  await openSheetOf(page, "Wren");
  await fill(page, { "A spell": "Glitter" });
  await page.keyboard.press("Enter");
  await button(page, "Edit Sleep level 1").tap();
  await button(page, "Remove").tap();
  await textOf(sheet(page)).toContain("In mind: Glitter");
  const file = await downloaded(page, () => button(page, "Export").tap());
  await button(page, "Retire").tap();
  await shows(page, /Wren retires/);
  await button(page, "Add").tap();
  await button(sheet(page), "Wren").tap();
  await shows(page, /Wren is back/);
  await button(page, "Add").tap();
  await fill(page, { Name: "Twin" });
  await giveFile(page, "wren.json", file);
  await textOf(row(page, "Twin")).toMatch(/Elf 1.*in mind: Glitter/s);
});

it("buys and sells in town", async () => {
  const page = await opened(entered("classic", { coins: 30, gear: "shield" }));
  await button(page, "Buy and sell").tap();
  await button(page, "Buy Short bow, 25 gp").tap();
  await fill(page, { Item: "6 torches" });
  await button(page, "Buy 6 × Torch, 1 gp").tap();
  await expectAccessible(page);
  await choose(page, "Sell");
  await button(page, "Sell Shield, 10 gp").tap();
  await textOf(sheet(page)).toMatch(/Wren has 14 gp/i);
});

it("prints a full sheet on one page, and nothing else", async () => {
  const gear = `Sword +1, bow, mace, plate, shield, 20 arrows, ${Array.from({ length: 30 }, (_, at) => `Curio ${at}a`)}`;
  const page = await opened(
    entered("classic", { class: "cleric", level: 9, gear, notes: "Owes the abbot.\nAfraid of geese." }),
  );
  await openSheetOf(page, "Wren");
  await button(page, "Print").waitFor();
  const pdf = (
    await page.pdf({ format: "Letter", margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } })
  ).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.emulateMedia({ media: "print" });
  const printed = await page.locator("body").innerText();
  expect(printed).toMatch(/Wren, Cleric 9.*STR.*Sword \+1.*Wands.*Turn undead.*geese.*Cure Light Wounds.*Curio 29a/is);
  expect(printed).not.toMatch(/The party|Retire|Harm/);
});

it("prints nothing that is kept from the players", async () => {
  const pack =
    "## Taint\n\n- tracker: taint\n- on: character\n- secret: yes\n\n## Luck\n\n- tracker: pluck\n- on: character\n";
  const game = tableFor("classic", {}, pack)
    .do("character.enter", { name: "Wren", class: "thief", hp: "9" })
    .do("track", { who: "Wren", tracker: "taint", value: 3 })
    .do("track", { who: "Wren", tracker: "pluck", value: 2 })
    .do("condition.add", { who: "Wren", name: "lycanthropy", secret: true })
    .do("condition.add", { who: "Wren", name: "lame" });
  const page = await opened(game);
  await openSheetOf(page, "Wren");
  await textOf(sheet(page)).toMatch(/lycanthropy.*taint/is);
  await page.emulateMedia({ media: "print" });
  const printed = await page.locator("body").innerText();
  expect(printed).toMatch(/lame.*luck/is);
  expect(printed).not.toMatch(/lycanthropy|taint/i);
});

it("undoes from within a sheet, gives a condition in a line, and parts with some of a stack", async () => {
  const page = await openApp();
  await button(page, "New campaign").tap();
  await button(page, "Begin").tap();
  await button(page, "From paper").tap();
  for (const [label, value] of Object.entries({ Name: "Ida", Class: "Fighter", HP: "9", Gear: "6 daggers" }))
    await box(sheet(page), label).fill(value);
  await button(page, "Join the party").tap();
  await button(row(page, "Ida"), /^Ida/).tap();
  await box(sheet(page), "A condition: blind 3 rounds").fill("prone 2 rounds");
  await button(sheet(page), "Give").tap();
  await button(sheet(page), "End prone").waitFor();
  await withinTaps(page, 1, () => button(sheet(page), "Undo the last action").tap());
  await button(sheet(page), "End prone").waitFor({ state: "detached" });

  await button(sheet(page), /^Edit 6 × Dagger/).tap();
  await box(sheet(page), "How many to part with").fill("2");
  await button(sheet(page), "Remove").tap();
  await button(sheet(page), /^Edit 4 × Dagger/).waitFor();
  await button(sheet(page), "Close").tap();
  await button(page, "Buy and sell").tap();
  await choose(sheet(page), "Sell");
  await box(sheet(page), "How many").fill("3");
  await button(sheet(page), /^Sell 3 × Dagger/).tap();
  await button(sheet(page), /^Sell Dagger/).waitFor();
});
