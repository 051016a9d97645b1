import { describe, expect, it } from "vitest";
import { describeSheet } from "../../src/campaign/character-sheet.ts";
import { exportCharacter } from "../../src/campaign/export-character.ts";
import { tableOf } from "../../src/campaign/features.ts";
import { contentOf } from "../../src/campaign/kept-packs.ts";
import { readCampaign, writeCampaign } from "../../src/campaign.ts";
import { table, tableFor } from "./table.ts";

const first = ({ campaign }) => [campaign.state.characters[0], tableOf(campaign.state, contentOf(campaign))] as const;
const sheet = (game) => Object.fromEntries(describeSheet(...first(game)).map(({ title, lines }) => [title, lines]));
const wren = (more = {}, game = table()) =>
  game.do("character.enter", { name: "Wren", class: "thief", hp: "9", ...more });
const who = "Wren";

describe("a character from paper", () => {
  it("has what was typed and nothing else, with no die rolled", () => {
    const paper = {
      xp: "2,500",
      abilities: "9 13 12 16 8 11",
      hp: "7/9",
      gear: "Sword +1, leather, 1,200 gp, bow, 12 arrows",
    };
    expect(sheet(wren(paper, tableFor("classic")))).toMatchObject({
      "Wren, Thief 3": [
        "hp 7/9, AC 6, speed 120",
        "2500 XP, next level at 4800, 1200 gp",
        "STR 9 (+0), DEX 13 (+1), CON 12 (+0), INT 16 (+2), WIS 8 (-1), CHA 11 (+0)",
      ],
      Saves: ["Death 13+, Wands 14+ on d20-1, Paralysis 13+, Breath 16+, Spells 15+ on d20-1"],
      Weapons: ["Sword +1: +1 to hit, 1d8+1", "Bow: +1 to hit, 1d6, 12 arrows", "Fists: +0 to hit, 1d2"],
    });
    expect(wren().of(who)).toMatchObject({ gear: {}, purse: 0, traits: [], level: 1, str: 10 });
    expect(wren({ class: "fighter", kit: true }).of(who).gear).toMatchObject({ Sword: 1, Torch: 3 });
  });

  it.each(["base", "classic", "odd"])("can be a thief, a dwarf or a torchbearer in %s", (id) => {
    const game = wren({}, tableFor(id))
      .do("character.enter", { name: "Durin", class: "Dwarf", level: 3, hp: "14" })
      .do("character.enter", { name: "Pip", class: "torchbearer", level: 0, retainer: true });
    expect(game.said).toMatch(
      /Pip joins the party: Torchbearer 0.*no class Torchbearer.*ordinary folk.*to be like.*average/,
    );
    expect(game.heard).not.toContain("ordinary");
    expect(game.do("share", { xp: 300 }).of("Pip")).toMatchObject({ level: 0, xp: 50 });
    expect(game.arrange("character.add", { name: "Tam", class: "bard" }).said).toMatch(/Level 1 Bard.*no class Bard/s);
  });

  it("shows three abilities that are its saves, and no modifiers, level or attack bonus", () => {
    const lines = sheet(
      wren({ class: "burglar", abilities: "Wil 14, Strength 7/9, DEX 12", gear: "sword" }, tableFor("odd")),
    );
    expect(lines["Wren, Burglar"].at(-1)).toBe("STR 7/9, DEX 12, WIL 14");
    expect([lines.Saves, lines.Weapons[0]]).toEqual([undefined, "Sword: 1d8"]);
  });

  it("keeps a number that differs from the game's, and lets one that agrees follow", () => {
    const game = wren({ ac: 7, thac0: 17, saves: "D9 W14", gear: "leather" }, tableFor("classic"));
    expect(game.said).toContain("Kept as typed, and not worked out: thac0 17 (not 19), death 9 (not 13).");
    expect(game.do("gear.add", { who, item: "shield" }).of(who)).toMatchObject({ ac: 6, attack: 2, death: 9 });
    expect(game.do("set", { who, number: "thac0" }).of(who).attack).toBe(0);
  });

  it("rolls skills of its own, and can borrow a class's numbers under its own name", () => {
    const game = wren({ level: 4, skills: "Open Locks 30%, listen 2-in-6, Open Doors 3-in-6" });
    expect(sheet(game).Skills).toEqual(["Open Doors 3-in-6, Arcana 1-in-6, Open Locks 30%, Listen 2-in-6"]);
    expect([30, 31].map((face) => /succeeds/.test(game.do("check", { who, what: "locks" }, [face]).said))).toEqual([
      true,
      false,
    ]);
    expect(game.of(who).magic).toBeUndefined();
    expect(game.of(who).paralysis).toBe(16);
    expect(game.do("character.edit", { who, like: "specialist" }).of(who).paralysis).toBe(12);
    expect(game.status()["The party"][0]).toMatch(/^Wren, Thief 4/);
  });

  it.each([
    [{ abilities: "9 13 12" }, "abilities needs 6 numbers (str, dex, con, int, wis, cha), or a name before each"],
    [{ abilities: "STR 9, LUCK 3" }, 'unknown ability "LUCK"'],
    [
      { abilities: "STR 9 DEX 1b" },
      'DEX must be a whole number above 0, or what is left and then the most, as 7/9; not "1b"',
    ],
    [{ abilities: "STR" }, "STR must be a whole number"],
    [{ hp: "9/7" }, 'hp must be a whole number above 0, or what is left and then the most, as 7/9; not "9/7"'],
    [{ skills: "Climb well" }, 'write the skill "Climb well" as Climb 85%'],
    [{ gear: "0 torches" }, '"0 torches" needs a count from 1'],
    [{ like: "figter" }, "did you mean fighter?"],
    [{ name: " " }, "needs a name"],
  ])("names what is wrong with %j", (input, why) => {
    expect(table().refusal("character.enter", { name: "Wren", class: "thief", ...input })).toContain(why);
  });

  it("joins a fight with its side's initiative", () => {
    const game = table().add("Ada").prepare("Brawl", {}).do("fight.start", {}, [5, 2]);
    expect(wren({}, game).world.order).toEqual(["Ada", "Wren", "Orc 1"]);
    expect(game.of(who).initiative).toBe(5);
  });
});

describe("changing a character", () => {
  it("renames, changes class and hires", () => {
    const game = wren().add("Bo").do("character.edit", { who, name: "Robin", class: "wizard", retainer: "yes" });
    expect(game.of("Robin")).toMatchObject({ class: "magic-user", magic: "mana", spells: [], hp: 9 });
    expect(game.refusal("character.edit", { who: "Robin", name: "bo" })).toBe("there is already a bo");
    expect(game.do("character.edit", { who: "Robin", class: "fighter" }).of("Robin").magic).toBeUndefined();
    expect(game.do("share", { xp: 200 }).of("Robin").xp).toBe(50);
  });

  it("adds and removes spells, and pays for one that is only text", () => {
    const game = wren({ class: "magic-user", level: 3, spells: "Sleep, Glitter, Zap (level 2)" }, tableFor("classic"));
    expect(game.said).toMatch(/Glitter is only text.*Zap is only text/);
    expect(sheet(game).Spells[0]).toBe("in mind: Sleep, Glitter, Zap");
    game.do("spell.forget", { who, spell: "sleep" }).do("cast", { who, spell: "glitter" });
    expect(game.refusal("cast", { who, spell: "glitter" })).toContain("does not have Glitter in mind");
    game.do("spell.learn", { who, spell: "zap", damage: "2d6" }).fight();
    expect(game.do("cast", { who, spell: "zap", targets: "Orc" }, [3, 4]).of("Orc 1").hp).toBe(23);
    expect(game.of(who).spells).toEqual(["Glitter", "Zap"]);
  });

  it("retires and comes back, less the conditions that have run out", () => {
    const game = wren({ gear: "sword" }).add("Bo");
    for (const [name, length] of Object.entries({ lame: 1, cursed: 3 }))
      game.do("condition.add", { who, name, length, unit: "hour" });
    game.do("character.retire", { who }).do("share", { xp: 10 }).do("wait", { length: 2, unit: "hour" });
    expect([game.world.party, game.status().Retired]).toEqual([["Bo"], ["Wren, Thief 1"]]);
    game.campaign = readCampaign(writeCampaign(game.campaign));
    expect(game.do("character.return", { who }).of(who)).toMatchObject({
      xp: 0,
      gear: { Sword: 1 },
      conditions: ["cursed"],
    });
    expect(game.do("wait", { length: 1, unit: "hour" }).of(who).conditions).toEqual([]);
  });
});

describe("typed levels and XP", () => {
  const fighter = () => wren({ class: "fighter", hp: "10" });

  it("offers the level", () => {
    const game = fighter().do("set", { who, number: "xp", value: "4,000", offer: true });
    expect([game.of(who).level, game.said]).toEqual([1, expect.stringContaining("sheet: advance to level 3")]);
    expect(game.do("level.gain", { who }, [5, 3]).of(who)).toMatchObject({ level: 3, maxHp: 18 });
    expect(game.refusal("level.gain", { who })).toBe("Wren has too few XP for another level");
  });

  it("offers the hit points, up or down, until they are typed", () => {
    const game = fighter().do("set", { who, number: "level", value: 3 });
    expect(game.said).toContain("sheet: roll hit points for level 3");
    expect(game.do("level.hp", { who }, [6, 2]).of(who)).toMatchObject({ hp: 18, maxHp: 18 });
    expect(game.set(who, { level: 2 }).do("level.hp", { who }).of(who).maxHp).toBe(12);
    expect(game.set(who, { level: 5, "max-hp": 30 }).refusal("level.hp", { who })).toContain("are those of level 5");
  });

  it("leaves a corrected level as it is, until XP cross the next threshold", () => {
    const game = fighter().do("share", { xp: 4000 }, [1, 1]).set(who, { level: 1 });
    expect(game.do("share", { xp: 100 }).do("set", { who, number: "xp", value: 4200 }).of(who).level).toBe(1);
    expect(game.do("share", { xp: 3800 }, [1]).of(who).level).toBe(2);
  });
});

describe("a character's file", () => {
  it("keeps every field, and the time that a condition has left", () => {
    const home = wren(
      {
        like: "magic-user",
        ac: 3,
        skills: "Climb 85%",
        notes: "Owes Bo",
        spells: "sleep, Zap",
        gear: "Sword +1, 7 arrows, plate",
        retainer: true,
      },
      table({ harm: "armor" }),
    );
    home.do("wait", { length: 5, unit: "hour" }).set(who, { level: 2, spirit: 0, armor: 3, luck: 2 });
    home
      .do("ability.damage", { who, ability: "str", amount: "2" })
      .do("condition.add", { who, name: "blind", length: 1, unit: "hour" });
    const away = table({ harm: "armor" }).do("character.import", { sheet: exportCharacter(...first(home)) });
    const [[there], [here]] = [first(away), first(home)];
    expect(there).toEqual({ ...here, conditions: [{ ...here.conditions[0], until: 9 * 3600 }] });
    expect(away.do("wait", { length: 1, unit: "hour" }).of(who).conditions).toEqual([]);
  });

  it("takes another game's class of the same name, and says what no pack there has", () => {
    const home = wren(
      { class: "fighter", gear: "glaive of ash" },
      table({}, "## Glaive of ash\n\n- item: ash\n- damage: 2d6\n"),
    );
    const sheet = JSON.stringify({ ...JSON.parse(exportCharacter(...first(home))), packs: [] }, null, 2);
    const away = tableFor("classic").do("character.import", { sheet });
    expect([away.of(who).class, away.said]).toEqual([
      "classic.fighter",
      expect.stringContaining("No pack here has Glaive of ash"),
    ]);
    expect(away.refusal("character.import", { sheet })).toBe("there is already a Wren");
    expect(away.do("character.import", { sheet, name: "Twin" }).world.party).toEqual(["Wren", "Twin"]);
    expect(away.refusal("character.import", { sheet: "Wren" })).toBe("that is not a character that Houserule exported");
    expect(away.refusal("character.import", { sheet: sheet.replace('"xp": 0', '"xp": "x"') })).toContain(
      "character.xp",
    );
  });
});

it("an exported character brings the class, the items and the rules that they use, and nothing else", () => {
  const pack = [
    "## Witch\n- class: witch\n- extends: fighter\n- adds: ac = 3",
    "## Toad\n- item: toad\n- use: toad.lick",
    "## Lick\n- rule: toad.lick\n```rule\nhurt self, 2\n```",
    "## Plot\n- item: plot",
  ].join("\n\n");
  const sheet = exportCharacter(...first(wren({ class: "witch", gear: "toad" }, table({}, pack))));
  expect(sheet).not.toContain("Plot");
  const damaged = sheet.replace('"kind": "item"', '"kind": "table"');
  expect(table().refusal("character.import", { sheet: damaged })).toContain("its entry Toad is damaged");
  const away = table().do("character.import", { sheet });
  away.campaign = readCampaign(writeCampaign(away.campaign));
  expect(away.do("gear.use", { who: "Wren", item: "toad" }).of("Wren")).toMatchObject({ ac: 15, hp: 7 });
  const rival = table({}, "## Witch\n- class: witch\n- extends: fighter").do("character.import", { sheet });
  expect(rival.of("Wren").ac).toBe(12);
});

it("reads a level after the class, and potions, vials and arrows as they are counted", () => {
  const gear = "2 healing potions, 2 vials of holy water, silver arrows (5), long bow";
  const game = wren({ class: "Dwarf 3", gear }, tableFor("classic"));
  expect(game.said).toBe("Wren joins the party: Dwarf 3, hp 9/9, AC 9.");
  expect(game.of("Wren")).toMatchObject({ xp: 4400, gear: { "Potion of healing": 2, "Holy water": 2 } });
});

it("gives a class that is written after an ancestry its numbers, under the whole name", () => {
  const game = tableFor("classic").do("character.enter", { name: "Brak", class: "Half-orc Fighter 4", hp: "20" });
  expect(game.said).toMatch(/Half-orc Fighter 4, hp 20\/20.*has the numbers of the class Fighter/s);
  expect(game.of("Brak")).toMatchObject({ class: "classic.fighter", thac0: 17, xp: 8000 });
});

describe("a character from another game", () => {
  const SIGNED = "## Signed\n- game: signed\n- average-score: 0\n- lowest-score: -3\n- modifiers: @score\n- coin: sp";
  const sheetOf = (game, sheet) => exportCharacter(...first(wren(sheet, tableFor(game))));

  it("has each ability that either game reads as one of the other's, and is told what is left over", () => {
    const sheet = sheetOf("base", { class: "fighter", abilities: "16 9 14 7 13 5", coins: 30, saves: "poison 3" });
    const away = tableFor("odd").do("character.import", { sheet });
    expect(away.of(who)).toMatchObject({ str: 16, dex: 9, wil: 13, purse: 30 });
    expect(away.said).toContain(
      "WIL 13 is from WIS; this game has no use for CON 14, INT 7, CHA 5; 30 obols became 30 gp",
    );
    expect(away.said).toContain("nothing here uses the typed poison 3");
    const back = table().do("character.import", { sheet: sheetOf("odd", { class: "x", abilities: "15 8 6" }) });
    expect(back.of(who)).toMatchObject({ str: 15, dex: 8, con: 15, int: 6, wis: 6, cha: 6 });
  });

  it("keeps their modifiers on another scale, their coins' worth, and their kind of class", () => {
    const sheet = sheetOf("classic", { class: "dwarf", abilities: "16 5 10 10 10 10", coins: 30 });
    const away = tableFor("signed", {}, SIGNED).do("character.import", { sheet });
    expect(away.of(who)).toMatchObject({ class: "fighter", str: 2, dex: -2, con: 0, purse: 300 });
    expect(away.said).toContain("the class Dwarf is Fighter here; STR 2 is from STR 16 (+2)");
  });

  it("has armor on the new game's scale, and keeps the numbers that were typed", () => {
    const sheet = sheetOf("base", { class: "MU", gear: "chain, shield, dagger, Sword 1d12, 12 arrows" });
    const away = tableFor("odd").do("character.import", { sheet });
    const native = wren({ class: "x", gear: "chain, shield, dagger, Sword 1d12" }, tableFor("odd"));
    const numbersOf = (game) =>
      first(game)[0]
        .gear.slice(0, 4)
        .map(({ entry, armor, damage, slots }) => [entry, armor, damage, slots]);
    expect(numbersOf(away)).toEqual(numbersOf(native));
    expect(away.said).toMatch(/Magic-User.*this game's numbers hold for Chain, Shield, Dagger, Sword/);
  });

  it("has their own scores again when the campaign goes back to their game", () => {
    const game = wren({ class: "fighter", abilities: "16 9 14 7 13 5" }, table());
    expect(game.do("game", { game: "odd" }).said).toContain("WIL 13 is from WIS");
    expect(game.do("game", { game: "base" }).of(who)).toMatchObject({ con: 14, int: 7, wis: 13, cha: 5 });
  });
});

describe("a sheet in its owner's shorthand", () => {
  const classic = (sheet) => wren(sheet, tableFor("classic"));

  it.each(["F3", "Lvl 3 Fighter", "3rd level fighter", "Fighter (level 3)", "Fighter, 3rd level"])(
    "reads %s",
    (calling) => expect(classic({ class: calling }).of(who)).toMatchObject({ class: "classic.fighter", level: 3 }),
  );

  it("reads abilities by their initials, and an exceptional strength as 18", () => {
    const game = classic({ abilities: "S18/76 I9 W10 D13 C14 Ch8" });
    expect(first(game)[0].abilities).toMatchObject({
      str: { score: 18, damage: 0 },
      con: { score: 14 },
      cha: { score: 8 },
    });
    expect(game.said).toContain("counts as 18");
  });

  it("reads spells under their levels", () => {
    const game = classic({ class: "MU 3", spells: "1st: Sleep x2, Light and Shield; 2nd: Web, Glitter" });
    expect(first(game)[0].spells).toMatchObject([
      ...["sleep", "light", "shield", "web"].map((id) => ({ id: expect.stringContaining(id) })),
      { name: "Glitter", level: 2 },
    ]);
  });

  it("reads skills by their initials, and a range on a d6", () => {
    expect(classic({ class: "thief", skills: "OL 45%, Listen 1-3" }).of(who)).toMatchObject({
      "open-locks": 45,
      listen: 3,
    });
  });

  it("gives what is petty no slot", () => {
    expect(wren({ gear: "Gloves (petty), Drum (bulky)" }, tableFor("odd")).of(who).load).toBe(2);
  });

  it("reads counts in words, and a weapon with two pluses", () => {
    const game = classic({
      gear: "two torches, 1 wk iron rations, 2 flasks oil, two handed sword, sword +1/+3 vs undead",
    });
    expect(game.said.match(/\([^(]*\(.* only text/g)).toEqual([
      '("+3 vs undead" in Sword +1 (+3 vs undead) is only text',
    ]);
    expect(first(game)[0].gear).toMatchObject([
      { count: 2 },
      { count: 7 },
      { count: 2 },
      { damage: "1d10" },
      { damage: "1d8", bonus: 1 },
    ]);
  });
});
