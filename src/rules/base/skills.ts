import type { Content } from "../../content/content.ts";
import { chance } from "../../dice/checks.ts";
import type { Dice } from "../../dice/dice.ts";
import { BASE_GAME } from "../credits.ts";
import { defineRule } from "../define-rule.ts";
import { modifier } from "../fields.ts";
import { rowNamed } from "./defaults.ts";

type Skill = "Open Doors" | "Arcana";

/** The x of an x-in-6 chance. Open Doors takes the STR modifier, and Arcana the INT modifier. */
function skillChance(skill: Skill, abilityModifier: number, content: Content): number {
  return rowNamed("base.skills", skill, content).number("chance in 6", { modifier: abilityModifier });
}

export function rollOpenDoors(dice: Dice, strModifier: number, content: Content): boolean {
  return chance(dice, skillChance("Open Doors", strModifier, content), 6, "Open Doors");
}

export function rollArcana(dice: Dice, intModifier: number, content: Content): boolean {
  return chance(dice, skillChance("Arcana", intModifier, content), 6, "Arcana");
}

export const openDoorsCheck = defineRule({
  id: "check.open-doors",
  name: "Open Doors",
  summary: "Force a door, or wrench yourself free: (1 + STR modifier)-in-6, and at least 1-in-6.",
  credit: BASE_GAME,
  input: { strMod: modifier("STR modifier") },
  run: (dice, { strMod }, content) => ({ success: rollOpenDoors(dice, strMod, content) }),
  headline: "success",
  describe: ({ success }) => (success ? "It gives way." : "It holds fast."),
});

export const arcanaCheck = defineRule({
  id: "check.arcana",
  name: "Arcana",
  summary: "Make sense of a scroll or other magic: (1 + INT modifier)-in-6, and at least 1-in-6.",
  credit: BASE_GAME,
  input: { intMod: modifier("INT modifier") },
  run: (dice, { intMod }, content) => ({ success: rollArcana(dice, intMod, content) }),
  headline: "success",
  describe: ({ success }) => (success ? "The magic makes sense." : "The magic stays a riddle."),
});
