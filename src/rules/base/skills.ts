import type { Content } from "../../content/content.ts";
import { chance } from "../../dice/checks.ts";
import type { Dice } from "../../dice/dice.ts";
import { BASE_GAME } from "../credits.ts";
import { defineRule } from "../define-rule.ts";
import { modifier } from "../fields.ts";
import { rowNamed } from "./defaults.ts";

function skill(name: string): (dice: Dice, abilityModifier: number, content: Content) => boolean {
  return (dice, abilityModifier, content) => {
    const row = rowNamed("base.skills", name, content);
    return chance(dice, row.number("chance", { modifier: abilityModifier }), row.number("in"), name);
  };
}

/** Takes the STR modifier. */
export const rollOpenDoors = skill("Open Doors");
/** Takes the INT modifier. */
export const rollArcana = skill("Arcana");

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
