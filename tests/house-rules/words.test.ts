import { describe, expect, it } from "vitest";
import { checkPack, readPack } from "../../src/formats/pack/index.ts";
import { bundledContent, roll } from "../../src/index.ts";
import { contentWith } from "../helpers.ts";
import { tableFor } from "../mechanics/table.ts";
import { entry, gameWith, rule } from "./game.ts";

describe("a kind of damage by another name", () => {
  const ward = entry("Frost ward", "condition: frost-ward", "immune: Cold");

  it("is that kind in an action and in a rule", () => {
    const pack = ward + rule("chill", "inputs: who = creature", 'hurt who, 3, "cold"\nhurt who, 2, "lightning"');
    const game = gameWith(pack, { on: [] }).do("condition.add", { who: "Ada", name: "frost ward" });
    expect(game.do("harm", { targets: "Ada", damage: "5", type: "COLD" }).of("Ada").hp).toBe(20);
    expect(game.do("roll", { target: "chill", input: { who: "Ada" } }).of("Ada").hp).toBe(18);
  });

  it("is that kind in a bundled rule's input", () => {
    const hit = (type) => roll("armor.hit", { input: { armor: 5, hp: 8, damage: "6", type } }).result;
    expect([hit("slashing").hp, hit("lightning").hp]).toEqual([7, 2]);
  });

  it("is that kind in a monster and in a trap", () => {
    const pack =
      entry("Rime hound", "monster: rime", "hd: 2", "attacks: Bite 1d6 piercing x2", "breath: 2d6 cold") +
      entry("Vault", "site: vault") +
      "### 1. Door\n\n- traps: Glyph (save vs magic or 2d4 lightning damage); Vent (1d6 cold)\n";
    const [hound, vault] = readPack(pack).pack.entries;
    expect(hound).toMatchObject({ attacks: [{ type: "sharp", times: 2 }], breath: { type: "ice" } });
    expect(vault.places[0].traps.map(({ damageType }) => damageType)).toEqual(["electrical", "ice"]);
  });
});

describe("a comparison with one of the game's texts", () => {
  const whenSaving = (game, against, written) => {
    const pack = rule("test", "when: save", `if against = "${written}"\n  who.xp += 1`);
    const played = tableFor(game, {}, pack).add("Ada").do("rule.on", { rule: "test" });
    return played.do("save", { who: "Ada", against }, [10]).of("Ada").xp === 1;
  };

  it.each([
    ["classic", "death", "poison", true],
    ["classic", "poison", "Death", true],
    ["classic", "magic", "spell", true],
    ["classic", "wands", "device", true],
    ["classic", "wands", "magic", false],
    ["classic", "death", "breath", false],
    ["base", "poison", "death", true],
    ["base", "magic", "spells", true],
    ["odd", "poison", "str", true],
    ["odd", "poison", "paralysis", false],
    ["odd", "str", "poison", false],
    ["odd", "dex", "Dexterity", true],
  ])("in %s, a save against %s is one against %s: %s", (game, against, written, expected) => {
    expect(whenSaving(game, against, written)).toBe(expected);
  });

  it.each([
    ["classic", "death", "con"],
    ["classic", "wands", "int"],
    ["odd", "str", "str"],
    ["odd", "dex", "dex"],
  ])("in %s, roll-under saves test a save against %s by %s", (game, against, ability) => {
    const played = tableFor(game).add("Ada").do("set", { who: "Ada", number: ability, value: 17 });
    played.do("rule.on", { rule: "saves.roll-under" }).do("save", { who: "Ada", against }, [16]);
    expect(played.heard).toContain("Ada saves");
  });

  it.each([
    ['type = "cold"', "ice", 19],
    ['"Cold" != type', "ice", 15],
    ['type = "cold"', "fire", 15],
    ['type = "frost"', undefined, 15],
    ['type = ""', undefined, 19],
  ])("%s, for %s damage", (test, type, hp) => {
    const game = gameWith(rule("test", "when: damage", `if ${test}\n  damage = 1`));
    expect(game.do("harm", { targets: "Ada", damage: "5", type }).of("Ada").hp).toBe(hp);
  });

  it("knows a class and a terrain by any of their names", () => {
    const game = gameWith("", { on: [], ada: { class: "magic-user" } })
      .do("go", { place: "wilds" })
      .do("travel.set", { terrain: "swamp" });
    const tests = [
      'who.class = "Magic User"',
      'who.class = "wizard"',
      'who.class = "cleric"',
      'party.terrain = "fen"',
      'party.terrain = "hills"',
    ];
    expect(tests.map((test) => game.read(test))).toEqual([1, 1, 0, 1, 0]);
  });

  it("knows a monster by its name without its number", () => {
    const game = gameWith("", { on: [] }).fight({}, {});
    expect(["orc", "Orc 2", "Orc 1"].map((name) => game.read(`who.name = "${name}"`, "Orc 2"))).toEqual([1, 1, 0]);
  });

  it.each([
    ['weapon = "sword"', 0],
    ['"Longsword" = weapon', 0],
    ['weapon.name = "longsword"', 0],
    ['target = "orc"', 0],
    ['weapon = "axe"', 5],
    ['target != "orc"', 5],
  ])("knows a weapon and a target by their kinds: %s", (test, damage) => {
    const game = gameWith(rule("test", "when: hit", `if ${test}\n  damage = 0`)).do("gear.add", {
      who: "Ada",
      item: "Longsword +1",
    });
    expect(game.fight({}).do("attack", { who: "Ada", target: "Orc 1" }, [19, 4]).of("Orc 1").hp).toBe(30 - damage);
  });

  it("leaves a rule's own names alone", () => {
    const pack = rule("test", ["inputs: type = ice | cold", "results: it"], 'it = type = "cold"');
    expect(roll("test", { content: contentWith(pack) }).result).toEqual({ it: 0 });
  });

  it.each([
    ["when: turn", 'party.place = "dungeon"', 'unknown place "dungeon"'],
    ["when: hit, miss", 'event = "hits"', 'unknown event "hits"'],
    ["when: damage", 'type = "holy"', 'unknown kind of damage "holy"'],
    ["when: turn", "1d6 = 2-7", "2-7 is a subtraction; write 1d6+1"],
    ["when: save", 'against = "fear"', 'unknown save "fear"'],
  ])("says when it can never hold: %s, %s", (when, test, problem) => {
    const pack = rule("test", when, `if ${test}\n  say "Now."`);
    expect(checkPack(readPack(pack), bundledContent().packs)).toMatchObject([
      { severity: "warning", line: 7, message: expect.stringContaining(problem) },
    ]);
    expect(gameWith(pack).said).toContain(problem);
  });
});
