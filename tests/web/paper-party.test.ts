// A party and a monster that are in no pack, from paper through a fight to its XP, with the table's own dice.
import { expect, it } from "vitest";
import { box, button, exported, openApp, row, sheet, shows, textOf, typeDice, withinTaps } from "./browser.ts";

const IMP = "Bog imp: AC 6, HD 1-1 (hp 5), Att 2 × claw (1d3), THAC0 19, ML 7, XP 100, Treasure 1d6 gp";

const GAMES = {
  // Unarmored is 12 and not 10, so the imp's AC and attack are 2 higher. A fighter has +2, and STR 13 adds 1 to hit.
  base: {
    classes: ["Fighter", "Magic-User"],
    brief: "AC 15 · +2: 2 × claw (1d3) · Morale 7",
    blow: [[12, 4], /\(d20 12 \+ 3 against AC 15\) Bog imp 1 takes 4\. \(hp 5 → 1\)/],
    // Chain is AC 16, which 14 + 2 reaches and 13 + 2 does not.
    claws: [14, 2, 13, 1, 1],
    kill: [20, 1],
    morale: [4, 4],
    // Half of 200 XP, and of 4 for the coins.
    xp: [102, 102],
  },
  // THAC0 19 and STR 13 hit AC 6 on a 12, and STR adds 1 to damage too.
  classic: {
    classes: ["Fighter", "Magic-User"],
    brief: "AC 6 · +0: 2 × claw (1d3) · Morale 7",
    blow: [[12, 3], /\(d20 12 \+ 1 against AC 6\) Bog imp 1 takes 4\. \(hp 5 → 1\)/],
    // Chain is AC 5, which THAC0 19 hits on a 14.
    claws: [14, 2, 13, 1, 1],
    kill: [20, 1],
    morale: [4, 4],
    // A fighter with STR 13 earns 5% more.
    xp: [107, 102],
  },
  // Nobody rolls to hit. AC 3 better than unarmored is 1 Armor, and chain is 2.
  odd: {
    classes: ["Deserter", "Bookbinder"],
    brief: "Armor 1 · 2 × claw (1d3)",
    blow: [[5], /Bog imp 1 takes 4\. \(hp 5 → 1\)/],
    claws: [3, 3, 2, 1],
    // 8 less Armor is 6 past its last hit point, which leaves STR 4, and 5 fails that save.
    kill: [8, 5],
    // A WIL save, at 10.
    morale: [11],
    // Coins give no XP.
    xp: [100, 100],
  },
};

async function enter(page, boxes) {
  await button(page, "From paper").tap();
  for (const [label, value] of Object.entries(boxes)) await box(sheet(page), label).fill(value);
  await button(page, "Join the party").tap();
  await row(page, boxes.Name).waitFor();
}

async function strike(page, faces) {
  await withinTaps(page, 3, async () => {
    await button(page, "Take the turn with an attack").tap();
    await button(sheet(page), "Bog imp 1").tap();
  });
  await textOf(sheet(page)).toMatch(/Wren's (attack: 1d20|damage: 1d8)/);
  await typeDice(page, ...faces);
}

it.each(Object.entries(GAMES))("under %s", async (game, { classes, brief, blow, claws, kill, morale, xp }) => {
  const page = await openApp();
  const main = page.getByRole("main");
  await button(page, /new campaign/i).tap();
  await sheet(page).getByRole("combobox", { name: "Game" }).selectOption(game);
  await button(sheet(page), "Begin").tap();
  await enter(page, { Name: "Wren", Class: classes[0], STR: "13", HP: "9", Gear: "Bog-iron maul 1d8, chain mail" });
  await enter(page, { Name: "Tam", Class: classes[1], HP: "4", Gear: "Shiv 1d4" });

  await button(page, "My dice").tap();
  await button(page, "New fight").tap();
  await box(sheet(page), "Monster").fill(IMP);
  await box(sheet(page), "How many").fill("2");
  await button(sheet(page), "Fight").tap();
  await typeDice(page, 6, 1);
  await textOf(row(page, "Bog imp 1")).toContain(brief);

  await textOf(main).toContain("Wren's turn");
  await strike(page, blow[0]);
  await shows(page, blow[1] as RegExp);
  await textOf(main).toContain("Tam's turn");
  await button(page, "Pass").tap();
  await textOf(main).toContain("Bog imp 1's turn");
  await button(page, "All 2 attack").tap();
  await button(sheet(page), "Wren").tap();
  await button(sheet(page), "Attack with 2").tap();
  await typeDice(page, ...claws);
  await shows(page, /In all: Wren hp 9 → 7\./);
  await textOf(main).toContain("Everyone has had a turn");

  await button(page, "Next round").tap();
  await strike(page, kill);
  await shows(page, /Bog imp 1 is dead/);
  await button(page, "Roll").tap();
  await typeDice(page, ...morale);
  await shows(page, /Bog imp 2 flees/);
  await textOf(main).toContain("Fallen and fled (2)");

  await button(page, "To the spoils").tap();
  await typeDice(page, 4);
  await textOf(main).toContain("Dead: Bog imp 1. Fled: Bog imp 2.");
  expect(await box(page, "XP").inputValue()).toBe("200");
  await button(page, "Share them out").tap();
  await shows(page, /Each gains 2 /);
  const { characters } = JSON.parse(await exported(page)).state;
  expect(characters).toMatchObject([
    { name: "Wren", hp: { now: 7 }, purse: 2, xp: xp[0] },
    { name: "Tam", hp: { now: 4 }, purse: 2, xp: xp[1] },
  ]);
});

it("needs no class in a game whose sheets have none", async () => {
  const page = await openApp();
  await button(page, "New campaign").tap();
  await sheet(page).getByRole("combobox", { name: "Game" }).selectOption("odd");
  await button(page, "Begin").tap();
  await button(page, "From paper").tap();
  await box(sheet(page), "Name").fill("Mabe");
  await button(page, "Join the party").tap();
  await shows(page, /Mabe joins the party: Wanderer 1/);
});
