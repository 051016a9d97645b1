import { expect, it } from "vitest";
import { importTables } from "../../src/formats/import/import-tables.ts";

it("reads weapons, armor and gear, in the coin that the list counts in", async () => {
  const { others, tables, skipped } = await importTables(
    "## Weapons\n| Weapon | Cost | Damage | Weight |\n|-|-|-|-|\n| Sword, short | 7 gp | 1-6 | 3 |\n| Long bow | 1,200 gp | d8 | 3 |\n| Stick | varies | 1d2 | 1 |\n\n" +
      "## Armor\n| Armor | AC | Cost (gp) |\n|-|-|-|\n| Chain mail | 5 [14] | 40 |\n| Shield | +1 | 10 |\n\n" +
      "## Gear\n- Rope (50') ... 1 gp\n- Chalk: 5 sp\n- Mule, 30gp",
  );
  expect(others).toMatchObject([
    { name: "Sword, short", cost: 7, damage: "1d6", text: "Damage: 1-6; Weight: 3" },
    { name: "Long bow", cost: 1200, damage: "1d8", missile: true },
    { name: "Chain mail", cost: 40, worn: "body", armorWeight: "medium" },
    { name: "Shield", worn: "shield" },
    { name: "Rope (50')", cost: 1 },
    { name: "Chalk", cost: 0.5 },
    { name: "Mule", cost: 30 },
  ]);
  expect(tables).toEqual([]);
  expect(skipped).toMatchObject([{ kind: "item", name: "Stick", lines: { from: 6 } }]);
});

it("reads lists side by side, with the numbers in brackets", async () => {
  const { others } = await importTables(
    "## Equipment\n| | | | |\n|-|-|-|-|\n| Awl, Hook, etc. (d6 damage) | 5 | Cuirass (2 Armor, bulky) | 40 |\n| Soap | 1 | Net | 10 |",
  );
  expect(others).toMatchObject([
    { name: "Awl", damage: "1d6" },
    { name: "Hook", cost: 5 },
    { name: "Soap" },
    { name: "Cuirass", armor: 2, slots: 2 },
    { name: "Net", cost: 10 },
  ]);
});

it("leaves wares that are rolled for a table", async () => {
  const { others, tables } = await importTables(
    "| d2 | Item | Price |\n|-|-|-|\n| 1 | Awl | 5 gp |\n| 2 | Net | 9 gp |",
  );
  expect([others.length, tables.length]).toEqual([0, 1]);
});

it("reads a sheet with a title, a total and numbers as other countries write them", async () => {
  const sheet = "Shop;;\nItem;Cost;Damage\nAwl;3,5;1d4\nLance;1 200;1d10\nPike;1.200;1d8\nNet;Free;\nTotal;2403,5;";
  const { others, skipped } = await importTables(sheet, { fileName: "shop.csv" });
  expect(others).toMatchObject([{ cost: 3.5, damage: "1d4" }, { cost: 1200 }, { name: "Net", cost: 0 }]);
  expect(skipped).toMatchObject([{ name: "Pike", reason: "its price, 1.200, is not a plain number" }]);
});

it.each([
  ["7 [12]", "5 [14]", "+1 bonus"],
  ["12", "14", "1"],
  ["7", "5", "-1"],
  ["8", "6", "9"],
  ["2", "4", "1"],
  ["-2 [+2]", "-4 [+4]", "-1 [+1]"],
])("gives armor what it adds to AC, from leather %s, chain %s and a shield %s", async (leather, chain, shield) => {
  const { others } = await importTables(
    `| Armor | AC | Move | Cost |\n|-|-|-|-|\n| Leather | ${leather} | 90 | 20 |\n| Chain | ${chain} | 60 | 40 |\n| Shield | ${shield} | - | 10 |`,
  );
  expect(others).toMatchObject([{ ac: 2 }, { ac: 4 }, { ac: 1 }]);
});

it("reads lines that end in commas", async () => {
  const { others } = await importTables("## Gear\nAwl 2 gp,\nScale mail (AC 14) 50 gp,\nNet 5 sp");
  expect(others).toMatchObject([{ name: "Awl", cost: 2 }, { name: "Scale mail", ac: 4 }, { cost: 0.5 }]);
});

it("accounts for a ware with no price, but not for a heading among the wares", async () => {
  const sheet = "Item,Cost,Damage\nBlades,,\nAwl,3,1d4\nPike,,1d8\nAxe,6,1d6";
  const { others, skipped } = await importTables(sheet, { fileName: "shop.csv" });
  expect(others.map(({ name }) => name)).toEqual(["Awl", "Axe"]);
  expect(skipped).toMatchObject([{ name: "Pike", reason: "it has no price" }]);
});

it("reads prices that a spreadsheet wrote with exponents", async () => {
  const { others, tables } = await importTables("Item,Price\nCog,1.5E+04\nMule,3.00E+01\nChalk,5e-1", {
    fileName: "market.csv",
  });
  expect([others, tables]).toMatchObject([[{ cost: 15_000 }, { cost: 30 }, { cost: 0.5 }], []]);
});

it("keeps what tells wares apart, and the terms of a price", async () => {
  const rows = [
    "Dirk|3 gp|1d4",
    "Dirk (silver)|30 gp|1d4",
    "Bow †|20 gp+|1d6",
    "Ferry|2 gp/day|",
    "Awl|½ gp|",
    "Pot|5/10|",
  ];
  expect(await importTables(`Item|Cost|Damage\n-|-|-\n${rows.join("\n")}`)).toMatchObject({
    others: [
      { name: "Dirk" },
      { name: "Dirk (silver)" },
      { name: "Bow", cost: 20, text: "Damage: 1d6; Price or more" },
      { name: "Ferry", cost: 2, text: "Price per day" },
      { name: "Awl", cost: 0.5 },
    ],
    skipped: [{ name: "Pot", reason: "its price, 5/10, is not a plain number" }],
    warnings: [],
  });
});

it("reads armor by other labels, and takes no animal for armor", async () => {
  const { others } = await importTables(
    "Armor|Effect on AC (base AC 10)|Cost\n-|-|-\nBanded|-6|90 gp\n\nItem|Notes|Cost\n-|-|-\nHelmet|1 AV|9 gp\nLight horse|AC 7, HD 2|40 gp",
  );
  expect(others).toMatchObject([{ ac: 6 }, { armor: 1 }, { name: "Light horse" }]);
  expect(others[2]).not.toHaveProperty("worn");
});

it("warns of costs that are not in gold, and of a coin whose worth is not known", async () => {
  expect((await importTables("Item|Cost\n-|-\nNet|4s\nBoat|90s\nBait|6p")).warnings).toEqual([
    "Prices: they are counted in sp, as most of them are printed, and not in gp",
    'Prices: those in "p" are taken as sp, since its worth is not known',
  ]);
});

it("reads the column of an armor's bonus", async () => {
  const { others } = await importTables("armor|bonus|cost\n-|-|-\nmail|+3|90\nfull plate|=16|800");
  expect(others).toMatchObject([{ ac: 3 }, { ac: 6 }]);
});

it("reads a column that is headed by a game's own money", async () => {
  const { others } = await importTables("TYPE|ARMOR|FLORINS\n-|-|-\nJack|1, bulky|20\nCuirass|2|40");
  expect(others).toMatchObject([
    { cost: 20, armor: 1, slots: 2 },
    { cost: 40, armor: 2 },
  ]);
});

it("reads lines as a shop's list is typed, and reports those that it cannot", async () => {
  const { others, skipped } = await importTables(
    "Gear\n- Torches, 6 ... 1gp\n- 10' pole ... 2gp\n- 12 iron spikes 1 gp\n- Mirror: five gp\n- Punt ... 40-60gp\n- Dog: ask\n\n" +
      "Arms and armor\n- Crossbow, d8 ... 30 gp\n- Plate mail, AC 3, 60gp",
  );
  expect(others).toMatchObject([
    { name: "Torches (6)", cost: 1 },
    { name: "10' pole", cost: 2 },
    { name: "12 iron spikes", cost: 1 },
    { name: "Punt", cost: 40, text: "Price up to 60 gp" },
    { name: "Crossbow", damage: "1d8" },
    { name: "Plate mail", worn: "body", ac: 6 },
  ]);
  expect(skipped.map(({ name }) => name)).toEqual(["Mirror: five gp", "Dog: ask"]);
});

it("reads dice and AC in a column of notes", async () => {
  const { others } = await importTables("Item\tPrice\tNotes\nKhopesh\t15gp\td8\nDou\t120gp\t+4 AC\nCharm\t90gp\t+1 AC");
  expect(others).toMatchObject([{ damage: "1d8" }, { worn: "body", ac: 4 }, { ac: 1 }]);
  expect(others[2]).not.toHaveProperty("worn");
});

it("adds up a price in several coins", async () => {
  const { others } = await importTables("Market\nKeg — 1gp 5sp\nRope — 2 gp, 1 sp\nNet — 3gp");
  expect(others).toMatchObject([{ cost: 1.5 }, { cost: 2.1 }, { cost: 3 }]);
});
