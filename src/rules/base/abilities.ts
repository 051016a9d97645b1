import type { Content } from "../../content/content.ts";
import type { Dice, Part } from "../../dice/dice.ts";
import { BASE_GAME } from "../credits.ts";
import { defineRule } from "../define-rule.ts";
import { cached, rowAt } from "./defaults.ts";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];
export type Abilities = Readonly<Record<Ability, number>>;

const MODIFIERS = "base.ability-modifier";

/** Pass the score as it stands after ability damage, which lowers the modifier with it. */
export const abilityModifier: (score: number, content: Content) => number = cached((score: number, content) =>
  rowAt(MODIFIERS, score, content).number("modifier"),
);

export function rollAbilities(dice: Dice, content: Content): Record<Ability, Part<number>> {
  const notation = content.get("table", MODIFIERS).dice;
  const score = (ability: Ability): Part<number> =>
    dice.part(ability, () => dice.roll(notation, ability.toUpperCase()));
  return {
    str: score("str"),
    dex: score("dex"),
    con: score("con"),
    int: score("int"),
    wis: score("wis"),
    cha: score("cha"),
  };
}

export function describeAbilities(scores: Abilities, content: Content): string {
  return ABILITIES.map((ability) => {
    const modifier = abilityModifier(scores[ability], content);
    const shown = modifier === 0 ? "" : ` (${modifier > 0 ? "+" : ""}${modifier})`;
    return `${ability.toUpperCase()} ${scores[ability]}${shown}`;
  }).join(", ");
}

export const characterAbilities = defineRule({
  id: "character.abilities",
  name: "Ability scores",
  summary:
    "Roll 3d6 for each of the six abilities, in order. COG and KNO read as INT, and WIL and Perception as WIS. " +
    "Ability damage lowers the modifier, and heals a point for each day of rest.",
  credit: BASE_GAME,
  input: {},
  run: (dice, _input, content) => rollAbilities(dice, content),
  headline: "str",
  describe: (scores, _input, content) => describeAbilities(scores, content),
});
