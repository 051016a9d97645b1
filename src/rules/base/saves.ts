import type { Content } from "../../content/content.ts";
import { saves } from "../../dice/checks.ts";
import { unknownName } from "../../dice/suggest.ts";
import { BASE_GAME } from "../credits.ts";
import { defineRule } from "../define-rule.ts";
import { choice, level, modifier } from "../fields.ts";
import { type CharacterClass, CLASSES } from "./classes.ts";
import { cached, namedNumbers, rowNamed } from "./defaults.ts";

export const SAVE_CATEGORIES = ["paralysis", "poison", "breath", "device", "magic"] as const;
export type SaveCategory = (typeof SAVE_CATEGORIES)[number];
export type SaveTargets = Readonly<Record<SaveCategory, number>>;

const OTHER_NAMES = new Map<string, SaveCategory>([
  ["death", "poison"],
  ["law", "magic"],
]);

/** Reads a save as a post or a hazard names it: death is poison, and Law is magic. */
export function saveCategoryNamed(name: string): SaveCategory {
  const typed = name.trim().toLowerCase();
  const category = SAVE_CATEGORIES.find((known) => known === typed) ?? OTHER_NAMES.get(typed);
  if (!category) throw unknownName("save", name, [...SAVE_CATEGORIES, ...OTHER_NAMES.keys()]);
  return category;
}

const progress = namedNumbers<"levels a step" | "better by" | "never under">("base.save-progress");

function targetsAt(characterClass: CharacterClass, level: number, content: Content): SaveTargets {
  const row = rowNamed("base.saves", level === 0 ? "level 0" : characterClass, content);
  const steps = Math.floor(Math.max(0, level - 1) / Math.max(1, progress("levels a step", content)));
  const target = (category: SaveCategory): number =>
    Math.max(progress("never under", content), row.number(category) - steps * progress("better by", content));
  return Object.freeze({
    paralysis: target("paralysis"),
    poison: target("poison"),
    breath: target("breath"),
    device: target("device"),
    magic: target("magic"),
  });
}

const targetsByClass = cached((characterClass: CharacterClass) =>
  cached((level: number, content) => targetsAt(characterClass, level, content)),
);

/** The d20 roll that passes each of the five saves. */
export function saveTargets(characterClass: CharacterClass, level: number, content: Content): SaveTargets {
  return targetsByClass(characterClass, content)(level, content);
}

export const categorySave = defineRule({
  id: "save.category",
  name: "Five-category save",
  summary:
    "Roll a d20 and meet the number for your class against paralysis, poison, breath, devices or magic. " +
    "It is 2 better every three levels, and never under 2. Death reads as poison, and Law as magic.",
  credit: BASE_GAME,
  rulings: [
    "Anxiety Wizard gives a level-1 Fighter 16/16/16/15/18, worse than the published game does. " +
      "Those numbers serve that blog's examples, and level-0 folk.",
  ],
  input: {
    class: choice("character class", CLASSES),
    level: level("character level, or 0 for ordinary folk", 0),
    against: choice("what the save is against", [...SAVE_CATEGORIES, "death", "law"]),
    bonus: modifier("added to the roll"),
  },
  run(dice, input, content) {
    const target = saveTargets(input.class, input.level, content)[saveCategoryNamed(input.against)] - input.bonus;
    return { saved: saves(dice, target, `save against ${input.against}`), target };
  },
  headline: "saved",
  describe: ({ saved, target }, { against }) => `${saved ? "Saved" : "Failed"} against ${against}, needing ${target}.`,
});
