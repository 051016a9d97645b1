// Older books print 2-8 where later ones print 2d4.
import { addModifier } from "./format.ts";

const DIE_SIZES = [4, 6, 8, 10, 12, 20, 3, 2];

/** The dice that give a range: 2-8 is 2d4, and 2-7 is 1d6+1. */
export function diceFor(least: number, most: number): string {
  if (most <= least) return String(least);
  const span = most - least;
  const sides =
    [...DIE_SIZES, most].find((size) => least * size === most) ??
    DIE_SIZES.find((size) => span === size - 1) ??
    DIE_SIZES.find((size) => span % (size - 1) === 0 && span / (size - 1) <= least) ??
    span + 1;
  const count = span / (sides - 1);
  return addModifier(`${count}d${sides}`, least - count);
}

/** Where an amount is wanted, nobody means `1-6` to be −5. Any other notation is left as it is. */
export function withRangeAsDice(notation: string): string {
  const [, least, most] = /^(\d{1,4}) ?[-–] ?(\d{1,4})$/.exec(notation) ?? [];
  return Number(least) > 0 && Number(least) < Number(most) ? diceFor(Number(least), Number(most)) : notation;
}
