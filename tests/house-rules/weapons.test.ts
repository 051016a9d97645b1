// Rules that a weapon brings, against those of anything else that is carried.
import { describe, expect, it } from "vitest";
import { tableFor } from "../mechanics/table.ts";
import { entry, gameWith, rule } from "./game.ts";

const BLADE = entry("Brand", "item: brand", "damage: 1d6", "rules: test");
const RING = entry("Band", "item: band", "rules: test");

function armed(pack, ...gear) {
  const game = gameWith(pack, { on: [], ada: { gear: [...gear, "Club 1d4"], attack: 0 } }).fight();
  const lost = (weapon, faces) => {
    const { hp } = game.do("attack", { who: "Ada", target: "Orc 1", weapon }, faces).of("Orc 1");
    game.undo();
    return 30 - hp;
  };
  return Object.assign(game, { lost });
}

describe.each([
  ["when: hit", "damage += 5", [15, 1], [15, 1], 6, 1],
  ["when: miss", "damage += 5", [2], [2], 5, 0],
  ["when: attack", "bonus += 10", [2, 1], [2], 1, 0],
  ["replaces: attack", "hurt target, 7", [], [15, 1], 7, 1],
  ["adds: melee = 10", "", [2, 1], [2], 1, 0],
  ["adds: melee-damage = 3", "", [15, 1], [15, 1], 4, 1],
])("a rule with %s", (property, statements, faces, plainFaces, damage, plainDamage) => {
  const test = statements ? rule("test", property, statements) : entry("Test", "rule: test", property);

  it("acts for a weapon only when that is the one used", () => {
    const game = armed(test + BLADE, "Brand");
    expect([game.lost("Brand", faces), game.lost("Club", plainFaces)]).toEqual([damage, plainDamage]);
  });

  it("acts for a ring whatever is used", () => {
    expect(armed(test + RING, "Band").lost("Club", faces)).toBe(damage);
  });
});

it("a weapon's rule about anything but a blow runs while it is carried", () => {
  const game = armed(rule("test", "when: damage", "damage -= 2") + BLADE, "Brand");
  expect(game.do("harm", { targets: "Ada", damage: "5" }).of("Ada").hp).toBe(17);
});

describe("a typed weapon", () => {
  const FLAME = rule("flame", "when: hit", 'hurt target, 1d6, "fire"') + rule("by-hand", "results: it", "it = 1");
  const given = (item) => gameWith(FLAME, { on: [] }).do("gear.add", { who: "Ada", item });

  it.each([
    ["Sword +1: flaming", "Sword +1 (flaming): 1d8+1, +1 to hit", "flaming"],
    ["Sword +1, flaming", "Sword +1 (flaming): 1d8+1", "flaming"],
    ["Sword +1 - sheds light 30'", "Sword +1 (sheds light 30'): 1d8+1", "sheds light 30'"],
    ["Sword +1 (+1d6 fire)", "Sword +1 (+1d6 fire): 1d8+1", "+1d6 fire"],
    ["Sword (+1d6)", "Sword (+1d6): 1d8.", "+1d6"],
    ["Sword (1d10 + 1d6 fire)", "Sword (+ 1d6 fire): 1d10.", "+ 1d6 fire"],
    ["Sword (+2 vs undead)", "Sword (+2 vs undead): 1d8.", "+2 vs undead"],
    ["Frostbrand (1d8+2, freezes)", "Frostbrand (freezes): 1d8+2", "freezes"],
    ["Flaming sword", "Flaming sword: 1d8", "Flaming"],
    ["Dagger of venom +1", "Dagger of venom +1: ", "of venom"],
    ["Shield +1 (reflects gaze)", "Shield +1 (reflects gaze): AC 2 better", "reflects gaze"],
  ])("%s keeps its numbers, and says what is only text", (item, facts, words) => {
    const { said } = given(item);
    expect(said).toContain(`(${facts}`);
    expect(said).toContain(`("${words}" in `);
    expect(said).toContain("is only text. Edit an item to give it other numbers or a rule.");
  });

  it.each(["Sword +1", "Longsword", "Sword +1, two-handed", "Plate armour", "Silver dagger", "Glaive 1d10"])(
    "%s has no such words",
    (item) => expect(given(item).said).not.toContain("only text"),
  );

  it("is given a rule, which goes with it from hand to hand until it is taken away", () => {
    const game = given("Sword +1: flaming").do("gear.edit", { who: "Ada", item: "sword", rules: "flame" });
    expect(game.said).toContain("1d8+1, +1 to hit, flame.)");
    expect(game.said).not.toContain("only text");
    game.add("Bo").do("gear.drop", { who: "Ada", item: "sword", to: "Bo" }).fight();
    const strike = (weapon, faces) => game.do("attack", { who: "Bo", target: "Orc 1", weapon }, faces).of("Orc 1").hp;
    expect([strike("sword", [15, 2, 4]), strike("fists", [15, 1])]).toEqual([23, 22]);
    game.do("gear.edit", { who: "Bo", item: "sword", rules: "none", bonus: 2 });
    expect(strike("Sword +2 (flaming)", [15, 2])).toBe(18);
  });

  it("is refused a rule that nothing would set off", () => {
    expect(given("Sword").refusal("gear.edit", { who: "Ada", item: "sword", rules: "by-hand" })).toContain(
      "nothing would set it off",
    );
  });

  it("is silver if its name says so", () => {
    const game = gameWith(rule("test", "when: hit", 'damage += 10 * (weapon has "silver")'), {
      ada: { gear: ["Silvered axe 1d6"] },
    }).fight();
    expect(game.do("attack", { who: "Ada", target: "Orc 1" }, [15, 1]).of("Orc 1").hp).toBe(19);
  });
});

it("the players' sheet does not name an item's secret rule", () => {
  const pack =
    rule("thirst", ["when: hit", "tags: secret"], "hurt self, 1") + rule("flame", "when: hit", "damage += 1");
  const game = gameWith(pack, { on: [], ada: { gear: ["Sword"] } });
  expect(game.do("gear.edit", { who: "Ada", item: "sword", rules: "thirst, flame" }).said).toContain(
    "(Sword: 1d8, flame.)",
  );
});

it("treasure tells the referee alone what of it is only text", () => {
  const game = gameWith("## Kiln\n\n- site: kiln\n\n### 1. Gate\n\n- treasure: Sword +1: returning\n", { on: [] });
  game.arrange("site.enter", { site: "kiln" }).arrange("site.take");
  expect(game.said).toContain('"returning" in Sword +1 (returning) is only text');
  expect(game.heard).not.toContain("only text");
});

it("a plus is nothing to hit in a game where every attack hits", () => {
  const game = tableFor("odd").arrange("character.enter", { name: "Ada", class: "poacher" });
  expect(game.arrange("gear.add", { who: "Ada", item: "Sword +1" }).said).toContain("(Sword +1: 1d8+1.)");
});

it("switching on a rule that something bears says that it will run twice", () => {
  const game = armed(rule("test", "when: hit", "damage += 5") + BLADE, "Sword");
  game.do("gear.edit", { who: "Ada", item: "sword", rules: "test" }).do("rule.on", { rule: "test" });
  expect(game.said).toContain(
    "It ran by itself for Brand, Ada's Sword. Now it runs for everyone, and so twice for those.",
  );
  expect([game.lost("Sword", [15, 1]), game.lost("Club", [15, 1])]).toEqual([11, 6]);
});

it.each([
  ["when: hit", "hurt target, 4"],
  ["when: damage", "hurt who, 4"],
])("a rule with %s that fells someone does not make a second, killing blow of the first", (when, statements) => {
  const game = tableFor("falls", {}, entry("Falls", "game: falls", "at-zero: down") + rule("test", when, statements));
  game.add("Ada", { hp: 3 }).do("rule.on", { rule: "test" }).fight();
  const bite = () => game.do("attack", { who: "Orc 1", target: "Ada" }, [20, 2]).of("Ada").status;
  expect([bite(), bite()]).toEqual(["unconscious", "dead"]);
});
