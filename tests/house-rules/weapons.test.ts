// Rules that a weapon brings, against those of anything else that is carried.
import { describe, expect, it } from "vitest";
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
