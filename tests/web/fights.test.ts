import { expect, it } from "vitest";
import { writeCampaign } from "../../src/campaign.ts";
import { table, tableFor } from "../mechanics/table.ts";
import {
  box,
  button,
  choose,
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

const GHOUL = "Mire ghoul: AC 6, HD 2 (hp 9), Att 1 × claw (1d3 + paralysis for 3 rounds), ML 9, XP 25, TT 10 gp (C)";

const ZAP = "## Zap\n- spell: zap\n- damage: 2d6 electrical\n- area: yes\n- save: half\n\nA long story of sparks.";

async function opened(game, options = {}) {
  const page = await openApp("", options);
  await giveFile(page, "game.json", writeCampaign(game.campaign));
  await button(page, "Stop for today").waitFor();
  return page;
}

const ghouls = (count) =>
  table()
    .add("Ada", { hp: 5 })
    .add("Bo")
    .set("Bo", { hp: 7 })
    .arrange("encounter.add", { monster: GHOUL, count })
    .arrange("fight.start", {}, [6, 1]);

it("keeps the clock and the party in sight above a sheet that is too tall for the screen", async () => {
  const page = await opened(ghouls(30));
  await button(row(page, "Ada"), "Attack").tap();
  await button(sheet(page), "Mire ghoul 30").waitFor();
  const [status, tall] = [await page.getByRole("banner").boundingBox(), await sheet(page).boundingBox()];
  expect(tall.y).toBeCloseTo(status.height, 0);
});

it("shows what a kind can do once, heals several, renames and removes, and folds the fallen away", async () => {
  const game = ghouls(4).set("Ada", { hp: 2 }).do("attack", { who: "Mire ghoul 4", target: "Bo" }, [20, 1, 1]);
  const page = await opened(game.do("monster", { who: "Mire ghoul 3", does: "flee" }));
  await textOf(row(page, "Mire ghoul 1")).toContain("AC 15 · +2: claw (1d3, paralysis for 3 rounds) · Morale 9");
  await textOf(row(page, "Mire ghoul 2")).not.toContain("Morale");
  await textOf(row(page, "Bo")).toContain("paralysed, 3 rounds");
  expect(await row(page, "Mire ghoul 3").count()).toBe(0);
  await page.getByText("Fallen and fled (1)").tap();
  await textOf(row(page, "Mire ghoul 3")).toContain("fled");
  await expectAccessible(page);

  await button(page, "Next round").tap();
  await textOf(row(page, "Bo")).toContain("paralysed, 2 rounds");
  await button(page, "Healing").tap();
  await box(sheet(page), "How much").fill("2");
  for (const name of ["Ada", "Bo", "Heal"]) await button(sheet(page), name).tap();
  await textOf(page.getByRole("list", { name: "The party" })).toMatch(/Ada\s+4\s+Bo\s+8/);

  await button(row(page, "Mire ghoul 2"), /^Mire ghoul 2/).tap();
  await box(sheet(page), "Another name").fill("Old Teeth");
  await button(sheet(page), "Rename").tap();
  await sheet(page).getByRole("heading", { name: "Old Teeth" }).waitFor();
  await expectAccessible(page);
  await button(sheet(page), "Remove from the fight").tap();
  await shows(page, /Old Teeth is gone/);
  await button(page, "All 2 attack").waitFor();
});

it("keeps the spoils, and a number typed over them, through a reload and a change of scene", async () => {
  const page = await opened(ghouls(1).arrange("harm", { targets: "Mire ghoul 1", damage: 9 }));
  await button(page, "End the fight").tap();
  await shows(page, /Dead: Mire ghoul 1\. To take or leave: 25 XP and 10 obols/);
  await box(page, "XP").fill("1,2");
  await button(page, "Share them out").tap();
  await textOf(page.getByRole("alert")).toContain('Xp must be a whole number from 0 to 1000000000, not "1,2"');
  await box(page, "XP").fill("1,200");
  await button(page, "To the wilds").tap();
  await shows(page, /in the wilds/);
  await page.reload();
  await button(page, "Roll the lair: C").waitFor();
  await expectAccessible(page);
  await withinTaps(page, 1, () => button(page, "Share them out").tap());
  await shows(page, /Each gains 5 obols and 605 XP/);
});

it("asks for the dice of a treasure type, and not for the d1 of its table", async () => {
  const game = tableFor("classic").add("Ada").fight({ treasure: "P" });
  const page = await opened(game.arrange("harm", { targets: "Orc 1", damage: 99 }));
  await button(page, "My dice").tap();
  await button(page, "End the fight").tap();
  await typeDice(page, 2);
  await button(page, "Back").tap();
  await typeDice(page, 8, 8, 7);
  await shows(page, /Orc: 23 \(3d8\) cp/);
});

it("asks before a reload drops the dice of an unfinished action", async () => {
  const game = tableFor("classic").add("Ada").fight({ treasure: "P" });
  const page = await opened(game.arrange("harm", { targets: "Orc 1", damage: 99 }));
  await button(page, "My dice").tap();
  await button(page, "End the fight").tap();
  await typeDice(page, 8);
  await button(page, "Back").tap({ trial: true });
  const declined = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await page.evaluate(() => location.reload());
  await declined;
  await typeDice(page, 8, 7);
  await shows(page, /Orc: 23 \(3d8\) cp/);
});

it("finds a monster, lists the game's own first, and warns of a line with no attack", async () => {
  const page = await opened(tableFor("classic").add("Ada"));
  await button(page, "New fight").tap();
  const found = sheet(page).getByRole("list", { name: "Monsters found" }).getByRole("button");
  await textOf(found.first()).toContain("Acolyte");
  expect(await found.count()).toBe(12);
  await expectAccessible(page);
  await box(sheet(page), "Monster").fill("Slug AC 8, HD 3");
  await textOf(sheet(page)).toContain("No attack was found");
  await box(sheet(page), "Monster").fill("bear");
  await button(sheet(page), /^Black bear/).tap();
  await button(sheet(page), "Fight").tap();
  await row(page, "Black bear 1").waitFor();
});

it("keeps the stat blocks beside the fight on a desktop, and off a phone", async () => {
  const game = ghouls(1).arrange("encounter.add", { monster: "bandit" });
  const page = await opened(game, { viewport: { width: 1400, height: 900 } });
  const blocks = page.getByRole("region", { name: "Stat blocks" });
  await textOf(blocks).toMatch(/Mire ghoul.*AC 6 \[13\].*Treasure: 10 gp \(C\).*Bandit/s);
  const [list, beside] = [await page.locator(".tracker").boundingBox(), await blocks.boundingBox()];
  expect(beside.x).toBeGreaterThan(list.x + list.width);
  await expectAccessible(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await blocks.waitFor({ state: "detached" });
});

it("keeps a spell's save and damage in sight on a phone", async () => {
  const game = table({ magic: "slots" }, ZAP).add("Cy", { class: "magic-user", spells: ["zap"] });
  const page = await opened(game.fight({ hp: "99" }, { hp: "99" }));
  await button(page, "Cast").tap();
  await choose(sheet(page), "Zap");
  for (const name of [/^Orc 1/, /^Orc 2/, /^Cast/]) await button(sheet(page), name).tap();
  await shows(page, /^Cy casts Zap\..{0,30} \d of 2 saved\. In all: Orc 1 hp 99 → \d+; Orc 2 hp 99 → \d+\./);
});

it("finds monsters in the plural, forgets a refusal with its sheet, and works out a spell's dice", async () => {
  const page = await opened(
    tableFor("classic")
      .add("Ada", { class: "magic-user", level: 6, spells: ["magic missile"] })
      .do("spell.memorize", { who: "Ada", spells: ["magic missile"] }),
  );
  await button(page, "Add").tap();
  await button(sheet(page), "Thief").tap();
  await textOf(sheet(page)).toContain("The character needs a name");
  expect(await sheet(page).innerText()).not.toMatch(/traits/i);
  await button(sheet(page), "Close").tap();
  await button(page, "New fight").tap();
  await box(sheet(page), "Monster").fill("dire wolves");
  expect(await sheet(page).innerText()).not.toContain("needs a name");
  await button(sheet(page), "Fight").tap();
  await row(page, "Dire wolf 1").waitFor();
  await button(page, "Cast").tap();
  await textOf(sheet(page)).toContain("3d6+3 force");
});

it("raises the dead", async () => {
  const game = tableFor("classic").add("Osk", { class: "cleric", level: 9 }).add("Pim").set("Pim", { hp: 0 });
  const page = await opened(game.do("spell.memorize", { who: "Osk", spells: ["raise dead"] }));
  await button(page, "Cast").tap();
  await button(sheet(page), "Pim").tap();
  await shows(page, /Pim is alive again/);
});
