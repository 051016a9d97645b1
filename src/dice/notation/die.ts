import { InputError } from "../errors.ts";
import { MAX_DICE, MAX_SIDES } from "../limits.ts";
import type { DiceTerm, Faces } from "./expression.ts";

/** The die of a term, once its size is known. */
export interface Die extends Faces {
  /** How many d6s are read as its digits; 0 for any other die. */
  readonly digits: number;
  readonly explodesOn?: Faces;
}

/** Refuses a die that cannot exist or would never stop. `sides` matters only to a plain die. */
export function dieOf({ die, reroll, explode }: DiceTerm, sides: number): Die {
  const digits = die !== "fudge" && "digits" in die ? die.digits : 0;
  const { min, max } = die === "fudge" ? { min: -1, max: 1 } : digits ? digitFaces(digits) : plainFaces(sides);
  const rerolled = reroll && !reroll.once ? [reroll.on] : [];
  const explodesOn = explode && (explode.on ?? { min: max, max });
  if (covers(rerolled, min, max)) throw new InputError("every face is rerolled, so the roll would never end");
  if (explodesOn && covers([...rerolled, explodesOn], min, max)) {
    throw new InputError("every face explodes, so the roll would never end");
  }
  return { min, max, digits, explodesOn };
}

export function checkedCount(count: number): number {
  if (count < 0) throw new InputError(`cannot roll ${count} dice`);
  if (count > MAX_DICE) throw new InputError(`${count} dice are too many: the limit is ${MAX_DICE}`);
  return count;
}

function plainFaces(sides: number): Faces {
  if (sides < 1 || sides > MAX_SIDES) throw new InputError(`a die has from 1 to ${MAX_SIDES} sides, not ${sides}`);
  return { min: 1, max: sides };
}

function digitFaces(digits: number): Faces {
  return { min: Number("1".repeat(digits)), max: Number("6".repeat(digits)) };
}

function covers(ranges: readonly Faces[], min: number, max: number): boolean {
  let next = min;
  for (const range of ranges.toSorted((a, b) => (a.min < b.min ? -1 : 1))) {
    if (range.min <= next) next = Math.max(next, range.max + 1);
  }
  return next > max;
}
