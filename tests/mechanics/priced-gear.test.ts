import { describe, expect, it } from "vitest";
import { readGear } from "../../src/engine/characters/read-gear.ts";
import { importTables, toPack, writePack } from "../../src/formats/index.ts";
import { inGame } from "../../src/language/content.ts";
import { contentWith } from "../helpers.ts";
import { tableFor } from "./table.ts";

const packOf = async (list: string) => writePack(toPack(await importTables(list, { name: "Shop" })));
const GOODS =
  "## Goods\n- Torches (6) 3 gp\n- Lantern 9 gp\n- Oil 1 gp\n- Arrows (12) 2 gp\n- Mace 4 gp\n- Sword +1 500 gp\n- Chain (10 ft) 8 gp\n- Short bow (d8) 20 gp";

describe("gear that names a die", () => {
  it.each([
    ["Caltrops (d4)", {}],
    ["Candle (lasts 1d4 turns)", {}],
    ["Torches (usage die d6)", {}],
    ["Spike strip (1d4 damage to anyone who steps on it)", {}],
    ["Moss tea (heals 1d4)", { heals: "1d4" }],
    ["Bec de corbin (d10)", { damage: "1d10" }],
    ["Poison dart (d3)", { damage: "1d3" }],
  ])("reads %s alike in a price list and on a sheet", async (line, numbers) => {
    const { others, warnings } = await importTables(`## Weapons and gear\n- ${line} 2 gp\n- Soap 1 gp\n- Net 1 gp`);
    for (const { damage, heals } of [others[0], readGear(line, contentWith(""))])
      expect({ damage, heals }).toEqual(numbers);
    expect(warnings).toEqual(Object.keys(numbers).length > 0 ? [] : [expect.stringContaining("are only text")]);
  });
});

describe("imported armor", () => {
  const ARMOR =
    "## Armour\n| Armour | AC | Cost |\n|-|-|-|\n| Leather | 7 | 20 gp |\n| Chain | 5 | 40 gp |\n| Chain +1 | 4 | 900 gp |\n| Shield | +1 | 10 gp |";
  const MAGIC = "## For sale\n- Chain +1 900 gp\n- Soap 1 gp\n- Net 1 gp";

  it.each([
    ["odd", ARMOR, "Chain +1", { armor: 3 }],
    ["odd", ARMOR, "Chain +2", { armor: 4 }],
    ["odd", ARMOR, "Leather, Shield", { armor: 2 }],
    ["odd", MAGIC, "Chain +1", { armor: 3 }],
    ["classic", ARMOR, "Chain +1", { ac: 4 }],
    ["classic", MAGIC, "Chain +1", { ac: 4 }],
  ])("protects in %s (%#)", async (game, list, gear, numbers) => {
    const table = tableFor(game, {}, await packOf(list)).arrange("character.enter", {
      name: "Ada",
      hp: "9",
      gear,
      class: game === "odd" ? "wanderer" : "fighter",
    });
    expect(table.of("Ada")).toMatchObject(numbers);
  });
});

it.each([
  ["Torches (6)", { name: "Torch", count: 6, burns: 6, cost: 0.5 }],
  ["Lantern", { burns: 24, cost: 9 }],
  ["Arrows (12)", { name: "Arrows", count: 1, uses: 12, cost: 2 }],
  ["Mace", { damage: "1d6", cost: 4 }],
  ["Sword +1", { damage: "1d8", bonus: 1, cost: 500 }],
  ["Chain (10 ft)", { entry: "shop.chain-10-ft" }],
  ["Short bow", { damage: "1d8", ammo: "arrows", size: "medium" }],
])("gives a price list's %s what the game's own has, at the list's price", async (name, gear) => {
  expect(readGear(name, inGame(contentWith(await packOf(GOODS)), "classic"))).toMatchObject(gear);
});

it("lights a price list's lantern with its oil", async () => {
  const table = tableFor("classic", {}, await packOf(GOODS)).add("Ada", { gear: ["Lantern", "Oil"] });
  expect(table.do("gear.use", { who: "Ada", item: "lantern" }).of("Ada").gear).not.toHaveProperty("Oil");
});
