import { describe, expect, it } from "vitest";
import { describeAttacks } from "../../src/content/stat-block.ts";
import { importTables } from "../../src/formats/index.ts";
import { table } from "../mechanics/table.ts";

async function read(text: string) {
  const { monsters, warnings } = await importTables(text);
  return { ...monsters[0], described: describeAttacks(monsters[0].attacks), warnings };
}

describe("a slash between attacks", () => {
  it.each([
    ["Claws (d8) / Grapple", "Claws (1d8) or Grapple"],
    ["Claws d8 / Grapple / Howl", "Claws (1d8) or Grapple or Howl"],
    ["Claws (d8) / Bite (d6)", "Claws (1d8) and Bite (1d6)"],
  ])("is asked about in %s", async (printed, described) => {
    expect(await read(`Owl: HD 3, AC 5, Att ${printed}`)).toMatchObject({
      described,
      warnings: [
        `Owl: does the slash in its attacks mean "and" or "or"? They were read as ${described}; write the word in its place`,
      ],
    });
  });

  it.each(["claw/claw/bite (1d3/1d3/1d8)", "claw (d4) + claw (d4) / spit (d6)", "Claws (d8) or Grapple"])(
    "is not in %s",
    async (printed) => {
      expect(await read(`Owl: HD 3, AC 5, Att ${printed}`)).toMatchObject({ text: "", warnings: [] });
    },
  );
});

it.each([
  ["#AT 1, D energy drain", "Attack (energy drain)"],
  ["#AT 3; D paralysis; ML 9", "3 × Attack (paralysis)"],
  ["#AT 1 touch, Dmg drains a level, MV 12", "touch (drains a level)"],
])("takes the words of %s for what the attack does", async (printed, described) => {
  expect(await read(`Wight: AC 5, HD 3, ${printed}`)).toMatchObject({ described });
});

describe("a number after Armor", () => {
  it("is left as text, and asked about, where it may be on either scale", async () => {
    const { ac, armor, text, warnings } = await read("Bog man\nHD: 2\nArmour: 9\nAttack: club 1d6");
    expect({ ac, armor, text }).toEqual({ text: "Armour: 9" });
    expect(warnings).toEqual([
      expect.stringMatching(/^Bog man: is its armor of 9 an armor class.*"AC 9" or "9 Armor"$/),
    ]);
  });

  it("is asked about when it is typed into a fight", () => {
    expect(table().do("encounter.add", { monster: "Bog man: HD 2, Armour 7, club 1d6" }, [3, 3]).said).toContain(
      "is its armor of 7",
    );
  });

  it.each([
    ["HD 2, Armour: 9, THAC0 18", { ac: 10 }],
    ["HD 2, Armour: 2, THAC0 18", { ac: 17 }],
    ["HD 2, Armour: 7 [12]", { ac: 12 }],
    ["HD 2, AC 12, Armour: 6", { ac: 12, armor: "6" }],
    ["HD 2, 9 Armor", { armor: "9" }],
    ["HD 2, Armour 2", { armor: "2" }],
    ["HP 9, Armour 4, STR 14", { armor: "4" }],
  ])("is settled in %s", async (printed, numbers) => {
    const { ac, armor, warnings } = await read(`Bog man: ${printed}, Att club 1d6`);
    expect({ ac, armor, warnings }).toEqual({ ...numbers, warnings: [] });
  });
});

it.each([
  ["Reed Knights (2d6): AC 16, HD 1, lance 1d8", { name: "Reed Knights", warnings: [] }],
  ["Hound: HD 2, Armour 6, Bite (d6), Morale 8", { described: "Bite (1d6)", text: "Armour: 6" }],
  ["Ghost: HD 5, AC 15, attacks with hammer +5 (1d8)", { described: "hammer +5 (1d8)" }],
  ["Rat: HD 1, AC 7, Att bite (1d3 + 5% disease)", { described: "bite (1d3, 5% disease)" }],
  ["Eel: 5 HP, 8 STR, shock (d6) / coil", { text: "Attacks as printed: shock (d6) / coil" }],
  ["Ooze: 3HD, 11AC, slam +3 d8, half damage from weapons", { described: "slam +3 (1d8)" }],
  ["Pig\nhd 5 ac 13 atk gore 2d6 mv 15 sv 12", { described: "gore (2d6)", save: "12" }],
  ["Cop: 7 HP, 3 Armor, prod (STR save or stunned for d6 rounds)", { attacks: [{ name: "prod", damage: "0" }] }],
  ["Heron\n*HD* 8 *AC* 15 *Attacks* beak 2d8", { described: "beak (2d8)" }],
  ["Toad: HD 4, AC 13, Att tongue (grab), then bite (1d10)", { described: "tongue (grab) and bite (1d10)" }],
  ["Leeches: HD 2; AC 9; Atk swarm (1 hp/round)", { described: "swarm (1, each round)" }],
  ["Tom: HD 1, AC 9, Att stick 1d4, Morale 2d6\n\nPosted by Al at 10:14 PM\nLabels: monsters", { text: "Morale: 2d6" }],
])("reads a blog's %j", async (printed, monster) => {
  expect(await read(printed)).toMatchObject(monster);
});
