import type { Content } from "../../content/content.ts";
import { cached, type DataRow, namedNumbers, rowAt, rowNamed } from "./defaults.ts";

export const CLASSES = ["fighter", "specialist", "cleric", "magic-user", "sage"] as const;
export type CharacterClass = (typeof CLASSES)[number];

export const HIGHEST_LEVEL = 36;

function classRow(characterClass: CharacterClass, content: Content): DataRow {
  return rowNamed("base.class", characterClass, content);
}

/** As it is printed, such as "Magic-User". */
export function className(characterClass: CharacterClass, content: Content): string {
  return classRow(characterClass, content).text;
}

/** Reads a column of the class table, whose formula may use `@level`. */
function classNumber(column: string): (characterClass: CharacterClass, level: number, content: Content) => number {
  const byClass = cached((characterClass: CharacterClass) =>
    cached((level: number, content) => classRow(characterClass, content).number(column, { level })),
  );
  return (characterClass, level, content) => byClass(characterClass, content)(level, content);
}

/** The number of sides. */
export const hitDie = classNumber("hit die");
export const attackBonus = classNumber("attack");
export const fightingSpirit = classNumber("spirit");
/** For a caster who uses Mana Dice. */
export const manaDiceAt = classNumber("mana dice");

/** How many slots a caster has of each spell level, from the first up. Empty for a class that casts none. */
export function spellSlotsAt(characterClass: CharacterClass, level: number, content: Content): number[] {
  const casterLevel = classRow(characterClass, content).number("caster level", { level });
  if (casterLevel < 1) return [];
  const row = rowAt("base.spell-slots", casterLevel, content);
  return row.columns.map((spellLevel) => row.number(spellLevel)).filter((slots) => slots > 0);
}

const experience = namedNumbers<"xp for level 2" | "multiplier a level" | "xp an obol">("base.experience");

export function xpForLevel(level: number, content: Content): number {
  if (level <= 1) return 0;
  return experience("xp for level 2", content) * experience("multiplier a level", content) ** (level - 2);
}

export function levelForXp(xp: number, content: Content): number {
  let level = 1;
  while (level < HIGHEST_LEVEL && xp >= xpForLevel(level + 1, content)) level += 1;
  return level;
}

export function xpForTreasure(obols: number, content: Content): number {
  return obols * experience("xp an obol", content);
}
