// What a stat block prints that has two readings. Its words are kept as a line of its text, so that it can be asked about.

import type { Monster } from "../monster.ts";
import { describeAttacks } from "../stat-block.ts";

/** It heads the line that keeps attacks with a slash between them. */
export const SLASHED = "Attacks as printed: ";
const LONE_ARMOR = /^Armou?r: ([4-9])\b/im;

export function questionsAbout({ text, attacks, ac, armor, armorWeight }: Omit<Monster, "kind" | "id">): string[] {
  const number = (ac ?? armor ?? armorWeight) === undefined && LONE_ARMOR.exec(text)?.[1];
  const slashed = text.includes(SLASHED);
  return [
    number &&
      `is its armor of ${number} an armor class, or points that come off damage? It has neither until you write "AC ${number}" or "${number} Armor"`,
    slashed &&
      `does the slash in its attacks mean "and" or "or"? They were read as ${describeAttacks(attacks)}; write the word in its place`,
  ].filter((question) => typeof question === "string");
}
