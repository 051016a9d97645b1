import { oneOf } from "../dice/checks.ts";
import type { Dice } from "../dice/dice.ts";

/** Some of the options, none twice. It is all of them if there are too few. */
export function severalOf<T>(dice: Dice, options: readonly T[], count: number, label: string): T[] {
  const chosen: T[] = [];
  while (chosen.length < Math.min(count, options.length)) {
    const left = options.filter((option) => !chosen.includes(option));
    chosen.push(oneOf(dice, left, label));
  }
  return chosen;
}
