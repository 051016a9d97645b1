import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readAttacks } from "../../src/content/printed/attacks.ts";
import { readAmount } from "../../src/content/printed/numbers.ts";
import { readStatBlock } from "../../src/content/printed/read-stat-block.ts";

describe("each family", () => {
  it("reads B/X, and keeps all of it", () => {
    expect(
      readStatBlock(
        "Barrow Cat\nAC 5 [14], HD 3+1* (14hp), Att 2 × claw (1d3), 1 × bite (1d6 + paralysis) or 1 × sword (1d8),\n" +
          "THAC0 16 [+3], MV 120' (40'), SV D12 W13 P14 B15 S16 (3), ML 9, AL Chaotic, XP 1,200, NA 1d6 (2d8), TT B\n" +
          "It sleeps on graves.",
      ),
    ).toEqual({
      name: "Barrow Cat",
      family: "bx",
      ac: 14,
      descendingAc: 5,
      hd: "3",
      hdBonus: 1,
      hdStars: 1,
      hp: "14",
      attacks: [
        { name: "claw", damage: "1d3", times: 2 },
        { name: "bite", damage: "1d6", rider: "paralysis", joined: true },
        { name: "sword", damage: "1d8" },
      ],
      attackBonus: 3,
      movement: "120' (40')",
      saves: [12, 13, 14, 15, 16],
      saveAs: "3",
      morale: 9,
      alignment: "Chaotic",
      xp: 1200,
      appearing: "1d6 (2d8)",
      treasure: "B",
      text: "It sleeps on graves.",
    });
  });

  it.each([
    [
      "Moor Ape (AC 6; MV 12; HD 4+1; hp 20; #AT 3; D 1-3/1-3/2-8; THAC0 15; ML 55%)",
      { name: "Moor Ape", family: "adnd", ac: 14, descendingAc: 6, hd: "4", hdBonus: 1, hp: "20", attackBonus: 5 },
      [
        { damage: "1d3", times: 2 },
        { damage: "2d4", joined: true },
      ],
    ],
    [
      "Crag Owl\nArmor Class: 13\nHit Dice: 10* (+9)\nNo. of Attacks: 2 talons, 1 beak\nDamage: 1d6 talon, 1d4 beak\n" +
        "Save As: Fighter: 2\nMorale: 7 (12 at the nest)",
      { family: "basic-fantasy", ac: 13, attackBonus: 9, saveAs: "Fighter 2", text: "Morale: 7 (12 at the nest)" },
      [
        { name: "talons", damage: "1d6", times: 2 },
        { name: "beak", damage: "1d4", joined: true },
      ],
    ],
    [
      "**AC** 9, **HP** 10, **ATK** 2 claw +3 (1d6) and 1 sting -1 (1 + poison), **MV** near, **S** +2 **D** -1 **Ch** +0, **LV** 2",
      { name: "", family: "shadowdark", ac: 9, hd: "2", movement: "near", modifiers: { str: 2, dex: -1, cha: 0 } },
      [
        { name: "claw", times: 2, bonus: 3 },
        { damage: "1", bonus: -1, poisoned: true, joined: true },
      ],
    ],
    [
      "Heron: 9 HP, 1 Armor, 12 STR, 7 WIL, beak (d8), wings (d6+d6, blast)",
      { name: "Heron", family: "odd", hd: "2", hp: "9", armor: "1", abilities: { str: 12, wil: 7 } },
      [
        { name: "beak", damage: "1d8" },
        { name: "wings", damage: "2d6kh1", rider: "blast" },
      ],
    ],
    [
      "Stoat\n6hp, STR 12, DEX 12, WIL 10, Armour 1\nAttacks: d8 bite or d6 knife",
      { family: "odd", hp: "6", armor: "1", abilities: { str: 12, dex: 12, wil: 10 } },
      [
        { name: "bite", damage: "1d8" },
        { name: "knife", damage: "1d6" },
      ],
    ],
    ["RAM\nHD 3, AD 13, ATT 1D8, ML 7", { family: "knave", ac: 13, morale: 7 }, [{ damage: "1d8" }]],
    ["Mole HD 1/2 Armor as chain Move 9 Damage 1d4", { family: "glog", ac: 16, hdDivisor: 2 }, [{ damage: "1d4" }]],
    ["Imp: AC7, HD1-1, Att 1 (1d4), Save F1", { ac: 12, hd: "1", hdBonus: -1, saveAs: "F1" }, [{ damage: "1d4" }]],
  ])("reads %s", (text, numbers, attacks) => {
    expect(readStatBlock(text)).toMatchObject({ ...numbers, attacks });
  });
});

it.each([
  [
    "yak: AC 13, HP 8, LVL 2, ATK horns (d8), MOV 30’, MRL 7. Smells of wet wool.",
    { hd: "2", morale: 7, text: "Smells of wet wool.", attacks: [{ name: "horns" }] },
  ],
  [
    "Yak HD 4 AC 6 1d4/1d4/1d8 F2 MV 12 ML 5",
    { saveAs: "F2", attacks: [{ damage: "1d4", times: 2 }, { damage: "1d8" }] },
  ],
  ["Yak\n1+1 HD\nArmor: as chainmail\nDamage: 1d8", { hd: "1", hdBonus: 1, ac: 16 }],
  ["Gnat\nHD: 0.5\nAC: 16", { hd: "1", hdDivisor: 2 }],
  ["Gnat: 1 HP, 4 STR, sting (1 dmg)", { attacks: [{ name: "sting", damage: "1" }] }],
  ["Yak\nHD: 3 + 5HP\nArmor: none", { hd: "3", hdBonus: 5 }],
  ["Yak\nHit Dice: 3\nDamage: 2-8\nAttack/Defense Modes: Nil\nAt dusk it sings.", { attacks: [{ damage: "2d4" }] }],
  ["Tyrant\nHit Dice: 80 hit points\nArmor Class: -2", { hd: "20", hp: "80", ac: 21 }],
])("reads %j", (text, expected) => {
  expect(readStatBlock(text)).toMatchObject(expected);
});

it.each([
  ["+5/+5 claws (1d6)", "2 claws 1d6 +5"],
  ["claws +5/+5 (1d6/1d6)", "2 claws 1d6 +5"],
  ["+3/+3 claws 1d4, +3 bite 1d8", "2 claws 1d4 +3 & bite 1d8 +3"],
  ["sword +6/+1 (1d8)", "sword 1d8 +6 & sword 1d8 +1"],
  ["+3/+3/+1 claw/claw/bite (1d4/1d4/1d8)", "2 claw 1d4 +3 & bite 1d8 +1"],
  ["+4x2 bite 1d6", "2 bite 1d6 +4"],
  ["2 claws (+3, 1d3) and bite (1d6, +2 to hit)", "2 claws 1d3 +3 & bite 1d6 +2"],
  ["bite +3 melee (1d4)", "bite 1d4 +3"],
  ["2 attacks at +5 for 1d8 each", "2 Attack 1d8 +5"],
  ["Weapon, usually spear (1d6)", "spear 1d6"],
  ["two handed sword (1d10)", "two handed sword 1d10"],
  ["sword (d8), mace (d6), or spear (d6)", "sword 1d8 mace 1d6 spear 1d6"],
  ["claw (d4), bite (d6), or spear (d6)", "claw 1d4 & bite 1d6 spear 1d6"],
  ["two bites for 1d6 each", "2 bites 1d6"],
])("reads every blow and bonus of %s", (printed, expected) => {
  const blows = readAttacks(printed).map(({ joined, times, name, damage, bonus, rider }) =>
    [joined && "&", times, name, damage, bonus && `+${bonus}`, rider].filter(Boolean).join(" "),
  );
  expect(blows.join(" ")).toBe(expected);
});

it.each([
  [
    "Ghast HP 6 Morale 7 Ropy skin -d2 Knife d4",
    { hp: "6", morale: 7, armor: "1d2", armorName: "Ropy skin", attacks: [{ name: "Knife", damage: "1d4" }] },
  ],
  ["Cur HP 8 Morale - No armor Bite d4", { text: "", attacks: [{ name: "Bite", damage: "1d4" }] }],
  ["Wan HP: 10, Armor: Leather -d2, Attack: Claws d6", { family: "odd", armor: "1d2" }],
  [
    "Clod: Armor 14, 3 Hit Dice, Move 60', slam 1d8",
    { family: "lotfp", hd: "3", ac: 14, attacks: [{ damage: "1d8" }] },
  ],
  ["Yak\nHD: 2\nArmor: medium", { armorWeight: "medium" }],
  ["Yak HD 4, AC 14, DMG: 1d4/1d4 claws + 1d6 bite", { attacks: [{ name: "claws", times: 2 }, { name: "bite" }] }],
  [
    "Yak: Spd 120', AC 4, HD 7, #AT 3 (2 claws/bite 4+), Dmg 1d8 {S} /1d8 {S} /2d6 {B}, ML +1",
    {
      name: "Yak",
      family: "acks",
      ac: 14,
      attackBonus: 6,
      morale: 9,
      attacks: [
        { name: "claws", times: 2, type: "sharp" },
        { name: "bite", damage: "2d6", type: "bludgeoning" },
      ],
    },
  ],
])("reads the numbers of %j by their own game's custom", (text, expected) => {
  expect(readStatBlock(text)).toMatchObject(expected);
});

it("finds no stat block in prose", () => {
  for (const text of ["", "Creatures of 3 HD or less flee.", "Attack at dawn.", "AC 12"])
    expect(readStatBlock(text)).toBeUndefined();
});

it.each([
  ["Sword 1d8", "", "Sword 1d8"],
  ["2 claws 1d6", "", "2 claws 1d6"],
  ["Claw 1d6, Bite 1d10", "", "Claw 1d6 & Bite 1d10"],
  ["two claws (1d4) and a bite (2-7), or a spear (1d6)", "", "2 claws 1d4 & bite 1d6+1 | spear 1d6"],
  ["[2 × claw (1d4), 1 × bite (3d8)] or breath", "", "2 claw 1d4 & bite 3d8 | breath 0"],
  ["1 × weapon (1d6 or by weapon)", "", "weapon 1d6 <or by weapon>"],
  ["1 × gaze (petrification)", "", "gaze 0 <petrification>"],
  ["3 (2 claws, bite)", "1d3/1d3/1d6", "2 claws 1d3 & bite 1d6"],
  ["2 claws/1 bite", "1d3/1d6 + poison", "2 claws 1d3 & bite 1d6 <poison>"],
  ["1 bite, 2 claws", "1d4 claw, 1d8 bite", "bite 1d8 & 2 claws 1d4"],
  ["2", "1-6", "2 Attack 1d6"],
  ["1 weapon", "By weapon", "weapon 1d6"],
  ["1", "1d6 or by weapon", "Attack 1d6 <or by weapon>"],
  ["3 or 1", "1d3/1d3/1d6 or 1d8", "2 Attack 1d3 & Attack 1d6 | Attack 1d8"],
  ["1 × tusk/bite (2d6)", "", "tusk/bite 2d6"],
  ["2x Claw (1 point) Bite (1d8)", "", "2 Claw 1 & Bite 1d8"],
  ["5 to 8 × bite (1d6), goat: 1 × butt (2d4)", "", "5 bite 1d6 & goat butt 2d4"],
  ["1 bite, 1 gaze", "1d6 bite", "bite 1d6 & gaze 0"],
  ["6", "Paralysis", "6 Attack 0 <Paralysis>"],
  ["", "1d6 claws (2), 1d10 bite", "2 claws 1d6 & bite 1d10"],
  ["", "1d8 or by weapon", "Attack 1d8 <or by weapon>"],
  ["None", "None", ""],
])("reads the attacks %s with the damage %j", (attacks, damage, expected) => {
  const brief = readAttacks(attacks, damage).map(({ joined, times, name, damage: dice, rider }, at) =>
    [at > 0 && (joined ? "&" : "|"), times, name, dice, rider && `<${rider}>`].filter(Boolean).join(" "),
  );
  expect(brief.join(" ")).toBe(expected);
});

it("turns any range into dice with the same ends", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 30 }), fc.integer({ min: 1, max: 60 }), (least, span) => {
      const [count = 0, sides = 0, bonus = 0] =
        readAmount(`${least}-${least + span}`)
          ?.split(/d|(?=[-+])/)
          .map(Number) ?? [];
      expect([count + bonus, count * sides + bonus]).toEqual([least, least + span]);
    }),
  );
});

describe("damage that is listed apart from its attacks", () => {
  const blows = (attacks: string, damage?: string): string[] =>
    readAttacks(attacks, damage).map(({ times = 1, name, damage: dice, rider }) =>
      [times, name, dice, rider].filter(Boolean).join(" "),
    );

  it.each([
    ["2 paws, 1 bite + crush", "1d4 paw, 1d8 bite, 2d8 crush", ["2 paws 1d4", "1 bite 1d8 crush 2d8"]],
    ["2 hooves, 1 weapon", "1d4 hoof, 1d8 or by weapon", ["2 hooves 1d4", "1 weapon 1d8 or by weapon"]],
    ["1 sting", "1d3 + poison sting", ["1 sting 1d3 poison"]],
    ["claw/claw/bite (1d3/1d3/1d8)", "", ["2 claw 1d3", "1 bite 1d8"]],
    ["2 claws, 1 bite (1-3/1-3/2-8)", "", ["2 claws 1d3", "1 bite 2d4"]],
    ["club (1d8) or rage (fist/bite for 1d4/1d6)", "", ["1 club 1d8", "1 fist 1d4", "1 bite 1d6"]],
    ["tusks d6 & d6, stamp d10", "", ["2 tusks 1d6", "1 stamp 1d10"]],
    ["claw/claw/bite 1d3/1d3/1d8", "", ["2 claw 1d3", "1 bite 1d8"]],
    ["bite +2, 1d8 damage", "", ["1 bite 1d8"]],
    ["drain 3 hp", "", ["1 drain 3"]],
  ])("%s", (attacks, damage, expected) => expect(blows(attacks, damage)).toEqual(expected));
});

it.each([
  ["AC 8 (ascending), HD 2", 8],
  ["AC 8 asc., HD 2", 8],
  ["AC 8, HD 2, AB +2", 8],
  ["AC 8, HD 2, THAC0 18 [+1]", 11],
  ["AC 8 [11], HD 2, AB +1", 11],
  ["AC: Unarmoured, HD 2", 10],
])("reads %s on the scale that it gives", (text, ac) => expect(readStatBlock(text)?.ac).toBe(ac));

it("keeps what stands among unlabelled attacks and is none", () => {
  expect(readStatBlock("4 HP, 9 STR, flail (d8), prayer wheel")).toMatchObject({
    attacks: [{ name: "flail" }],
    text: "flail (d8), prayer wheel",
  });
  expect(readStatBlock("4 HP, 9 STR, bite (d6), SAN 0/1d4")).toMatchObject({
    attacks: [{ name: "bite" }],
    text: "bite (d6), SAN 0/1d4",
  });
});

it.each([
  ["Thug: AC 7 HD 1 club 1d6", ["1d6"]],
  ["Thug AC 7 HD 2+1 rusty axe (1d8) ML 8", ["1d8"]],
  ["Thug: AC 7, HD 2 plus 1d4, ML 7", []],
])("tells an attack that follows the Hit Dice from more of them, in %s", (line, damage) => {
  expect(readStatBlock(line).attacks.map((attack) => attack.damage)).toEqual(damage);
});
