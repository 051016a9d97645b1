// Whatever a referee writes in an entry either acts, or is said not to.
import { describe, expect, it } from "vitest";
import { bundledContent } from "../../src/compendium/bundled.ts";
import { checkPack, readPack } from "../../src/formats/pack/index.ts";
import { entry } from "../house-rules/game.ts";
import { table, tableFor } from "../mechanics/table.ts";

const HEXED = entry("Hexed", "condition: hexed", "attack: -2");
const WOLF = entry("Fen wolf", "monster: fen-wolf", "hd: 2", "hp: 9", "attacks: Bite 1d6");

describe("a spell", () => {
  function cast(properties, faces, targets = ["Orc 1"]) {
    const game = table({ magic: "at-will" }, HEXED + WOLF + entry("Zap", "spell: zap", "level: 1", ...properties));
    game.add("Ada", { class: "magic-user", spells: ["zap"] }).set("Ada", { hp: 10 });
    return game.fight().do("cast", { who: "Ada", spell: "zap", targets }, faces);
  }

  it.each([
    [["damage: 1d6", "healing: 1d4"], [2, 5], "Ada", { hp: 12 }],
    [["damage: 1d6", "armor: 3"], [5], "Ada", { ward: 3 }],
    [["damage: 1d6", "healing: 2", "attack-roll: yes"], [1], "Ada", { hp: 10 }],
    [["grants: hexed", "save: negates"], [20], "Orc 1", { conditions: [] }],
    [["grants: hexed", "save: negates"], [1], "Orc 1", { conditions: ["Hexed"] }],
    [["grants: hexed", "attack-roll: yes"], [1], "Orc 1", { conditions: [] }],
    [["damage: 1d6", "condition: {#blind}", "resisted-by-hd: yes"], [5, 1], "Orc 1", { hp: 25, conditions: ["blind"] }],
    [["condition: {#mazy}"], [1], "Orc 1", { conditions: ["mazy"] }],
    [["damage: 1d6", "spares: Orcs"], [], "Orc 1", { hp: 30 }],
    [["summons: Fen wolf"], [], "Fen wolf 1", { hp: 9, ally: true }],
  ])("with %j and the faces %j leaves %s with %j", (properties, faces, who, left) => {
    expect(cast(properties, faces).of(who)).toMatchObject(left);
  });

  it("that is for the unarmored takes back what it granted", () => {
    const game = cast(["grants: hexed", "unarmored: yes"], [], []);
    expect(game.do("gear.add", { who: "Ada", item: "chain mail" }).of("Ada").conditions).toEqual([]);
  });
});

describe("an item", () => {
  const holding = (...properties) =>
    table({}, entry("Thing", "item: thing", ...properties)).add("Ada", { gear: ["thing"] });
  const use = { who: "Ada", item: "thing", targets: ["Orc 1", "Orc 2"] };

  it("with a radius is thrown once, at everyone, and is no weapon", () => {
    const game = holding("damage: 2d6", "radius: 10", "save: half").fight({}, {});
    expect(game.refusal("attack", { who: "Ada", target: "Orc 1", weapon: "thing" })).toContain("unknown weapon");
    expect(game.refusal("gear.use", { ...use, targets: [] })).toBe("Thing needs a target");
    game.do("gear.use", use, [4, 4, 1, 20]);
    expect([game.of("Orc 1").hp, game.of("Orc 2").hp, game.of("Ada").gear]).toEqual([22, 26, {}]);
    expect(game.campaign.state.fights[0].acted).toHaveLength(1);
  });

  it("with only a condition leaves it on those who fail the save", () => {
    const game = holding("condition: {#blind}", "save-against: poison").fight({}, {}).do("gear.use", use, [1, 20]);
    expect([game.of("Orc 1").conditions, game.of("Orc 2").conditions]).toEqual([["blind"], []]);
  });

  it("that is for the night does not work by day", () => {
    expect(holding("heals: 1", "night-only: yes").refusal("gear.use", { who: "Ada", item: "thing" })).toMatch(/night/);
  });

  it("with a weight of armor is worn", () => expect(holding("armor-weight: heavy").of("Ada").ac).toBe(18));

  it("that hinders a skill has the worse of two dice taken", () => {
    const game = holding("hinders: open doors").do("check", { who: "Ada", what: "open doors" }, [1, 6]);
    expect(game.said).toMatch(/Thing hinders Open Doors.*Ada fails/s);
  });

  it("is said to protect nobody where its points do not count", () => {
    const game = tableFor("classic", {}, entry("Thing", "item: thing", "worn: body", "armor: 3")).add("Ada");
    expect(game.do("gear.add", { who: "Ada", item: "thing" }).said).toContain("Edit it to give it AC.");
  });
});

it.each([
  ["descending-ac: 2", { ac: 17 }],
  ["ac: 5 [14]", { ac: 14, descendingAc: 5 }],
])("a monster with %s has %j", (property, numbers) => {
  expect(readPack(entry("Beast", "monster: beast", "hd: 1", property)).pack.entries[0]).toMatchObject(numbers);
});

it("a monster saves as a class that is given with no level", () => {
  const game = table({}, entry("Beast", "monster: beast", "hd: 1", "save-as: Cleric")).fight("beast");
  game.add("Ada", { class: "cleric" }).do("save", { who: "Beast 1", against: "device" }, [1]);
  expect(game.said).toContain(`against ${game.of("Ada").device}`);
});

it("a bonus that this game has no use for is said to be idle", () => {
  const game = tableFor("odd", {}, HEXED + entry("Monk", "class: monk", "adds: ac = 1; initiative = 1"));
  expect(game.do("character.enter", { name: "Ada", class: "monk" }).said).toMatch(/initiative is each.*attacks or AC/s);
  expect(game.do("condition.add", { who: "Ada", name: "hexed" }).said).toContain("every attack hits");
});

it.each([
  [{ abilities: "STR 13, STR 9" }, "STR is given twice"],
  [{ attack: 3, thac0: 12 }, "THAC0 12 is an attack bonus of 7, not 3; give only one"],
])("a sheet with %j is refused", (numbers, refusal) => {
  expect(table().refusal("character.enter", { name: "Ada", class: "fighter", ...numbers })).toBe(refusal);
});

it("the second C on a sheet is CHA", () => {
  const game = table().do("character.enter", { name: "Ada", class: "fighter", abilities: "S13 I8 W9 D10 C12 C7" });
  expect(game.of("Ada")).toMatchObject({ con: 12, cha: 7 });
});

it("a night's sleep heals nobody who has a condition that rest cannot", () => {
  const game = tableFor("base", {}, entry("Rot", "condition: rot", "unhealing: yes"))
    .add("Ada")
    .add("Bo");
  game.set("Ada", { hp: 5 }).set("Bo", { hp: 5 }).do("condition.add", { who: "Ada", name: "rot" });
  game.arrange("rest", { length: 8, unit: "hours" });
  expect([game.of("Ada").hp, game.of("Bo").hp]).toEqual([5, 6]);
});

it("armor is said to do nothing where neither AC nor Armor counts", () => {
  const wearing = (modules) => table(modules).add("Ada").do("gear.add", { who: "Ada", item: "chain mail" }).said;
  expect(wearing({ attack: "dodge-block" })).toContain("protects nobody");
  expect(wearing({ attack: "dodge-block", harm: "armor" })).not.toContain("protects nobody");
});

it.each(["tags: Witch", "classes: witch 1"])("a spell with %s is on the witch's list", (property) => {
  const witch = entry("Witch", "class: witch", "caster: yes", "spell-list: Witch", "knows-all-spells: yes");
  const game = table({}, witch + entry("Zap", "spell: zap", property)).add("Ada", { class: "witch" });
  expect(game.of("Ada").spells).toEqual(["zap"]);
});

it("a condition's STR is whatever the game reads that as", () => {
  const pack = entry("Mine", "game: mine", "abilities: might, wits", "reads-as: str = might");
  const game = tableFor("mine", {}, pack + entry("Huge", "condition: huge", "str: 18")).add("Ada");
  expect(game.do("condition.add", { who: "Ada", name: "huge" }).of("Ada").might).toBe(18);
});

it("a summoning outside a fight says that it joins none", () => {
  const game = table({ magic: "at-will" }, WOLF + entry("Zap", "spell: zap", "level: 1", "summons: Fen wolf"));
  game.add("Ada", { class: "magic-user", spells: ["zap"] }).do("cast", { who: "Ada", spell: "zap" });
  expect(game.said).toContain("joins no later fight");
});

it("harm to the dead says that they are", () => {
  const game = table()
    .add("Ada")
    .fight({}, {})
    .arrange("harm", { targets: ["Orc 1"], damage: "99" });
  expect(game.do("harm", { targets: ["Orc 1"] }).said).toBe("(Orc 1 is dead already.)");
});

const problemsIn = (pack) => checkPack(readPack(pack), bundledContent().packs).map(({ message }) => message);

it.each([
  ["spell", "damage: 1d6; save-against: poison", "save-against: does nothing without save"],
  ["spell", "damage: 1d6; save: half; save-against: luck", 'unknown save "luck"'],
  ["spell", "damage: 1d6; repeats: yes", "without a duration"],
  ["spell", "lingering: 1d4", "lingering: does nothing"],
  ["spell", "damage: 1d6; personal: yes", "personal: does nothing"],
  ["spell", "summon-hp: 8", "without summons"],
  ["spell", "summons: Grue", "no pack has a monster called Grue"],
  ["spell", "summons: Grue; summon-hp: 4; damage: 1d6", "damage: does nothing beside summons"],
  ["item", "armor: 2", "without worn"],
  ["item", "bonus: 1", "bonus: does nothing"],
  ["item", "damage: 1d6; condition: {#blind}", "when: hit"],
  ["item", "damage: 1d6; uses: 3", "an attack spends none"],
  ["item", "heals: 1d6; casts: sleep", "heals: does nothing beside casts"],
  ["monster", "hd: 1; no-attack: yes; save-as: Wombat 3", "no game has that class"],
  ["monster", "hd: 1; no-attack: yes; breath-every: 1d4", "without breath"],
  ["monster", "hd: 1; no-attack: yes; spells: sword", "where a spell is needed"],
  ["hazard", "full-on: 1-4; full: Dead.; partial: You take 1d6 damage.", "write {damage=1d6}"],
  ["condition", "fails: poison", "poison is a save"],
  ["class", "spell-list: cleric", "without caster: yes"],
  ["class", "caster: yes; spell-list: psionics", 'no spell with the tag "psionics"'],
  ["class", "counts-as: wizard", "know only fighter"],
  ["game", "dead-at-zero: vigor", 'no ability "vigor"'],
  ["game", "reads-as: poison = luck", 'no save or ability "luck"'],
  ["game", "monster-class: ogre", 'no class "ogre"'],
  ["game", "monster-save: luck", 'no save "luck"'],
  ["game", "treasure: my.hoard", "no table whose id begins"],
  ["game", "provisions: pemmican", 'no item "pemmican"'],
  ["game", "initiative: 1d6+@dex_mod", "@dex_mod has no value in play"],
])("check says what is idle in a %s with %s", (kind, properties, problem) => {
  expect(problemsIn(entry("Mine", `${kind}: mine`, ...properties.split("; ")))).toEqual([
    expect.stringContaining(problem),
  ]);
});

it("check names the columns that nothing reads", () => {
  const levels = "| Level | Hit Points | Guard | Speed | Slots |\n|---|---|---|---|---|\n| 1+ | 4 | 1 | 150 | 2 |\n";
  expect(problemsIn(entry("Monk", "class: monk", "adds: ac = @guard") + levels)).toEqual([
    "Slots does nothing without caster: yes",
    expect.stringContaining('nothing reads the column "Speed"'),
  ]);
});
