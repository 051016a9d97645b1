import { describe, expect, it } from "vitest";
import { readPack } from "../../src/formats/pack/index.ts";
import { roll } from "../../src/index.ts";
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
