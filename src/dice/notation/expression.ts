import { InputError } from "../errors.ts";

export type Comparison = "<" | "<=" | ">" | ">=" | "=";
export type Operator = "+" | "-" | "*" | "/" | "min" | "max" | Comparison;

/** The faces from `min` to `max`. Either end may be infinite. */
export interface Faces {
  readonly min: number;
  readonly max: number;
}

export interface Keep {
  readonly action: "keep" | "drop";
  readonly end: "highest" | "lowest";
  readonly count: number;
}

/** How a handful of numbers becomes one: some are set aside, and the rest are summed or counted. */
export interface Scoring {
  readonly keeps: readonly Keep[];
  readonly counts?: Faces;
  /** Where the term ends in its text, which is where a trace shows its dice. */
  readonly end?: number;
}

export interface DiceTerm extends Scoring {
  readonly type: "dice";
  readonly count: Expression;
  /** A Fudge die, a number of d6s read as digits, or the sides of a plain die. */
  readonly die: "fudge" | { readonly digits: number } | Expression;
  readonly reroll?: { readonly on: Faces; readonly once: boolean };
  /** It explodes on its highest face unless `on` says otherwise. */
  readonly explode?: { readonly on?: Faces; readonly style: "extra" | "compound" | "penetrate" };
}

export interface PoolTerm extends Scoring {
  readonly type: "pool";
  readonly members: readonly Expression[];
}

export type Expression =
  | { readonly type: "number"; readonly value: number }
  | { readonly type: "abs"; readonly of: Expression }
  | { readonly type: "binary"; readonly operator: Operator; readonly left: Expression; readonly right: Expression }
  | DiceTerm
  | PoolTerm;

function checked(value: number): number {
  if (!Number.isSafeInteger(value)) throw new InputError("the result is too large: totals stop at about 9 × 10^15");
  // Adding 0 turns −0 into 0.
  return value + 0;
}

export const OPERATIONS: Readonly<Record<Operator, (left: number, right: number) => number>> = {
  "+": (left, right) => checked(left + right),
  "-": (left, right) => checked(left - right),
  "*": (left, right) => checked(left * right),
  "/"(left, right) {
    if (right === 0) throw new InputError("cannot divide by zero");
    return checked(Math.floor(left / right));
  },
  min: Math.min,
  max: Math.max,
  "<": (left, right) => Number(left < right),
  "<=": (left, right) => Number(left <= right),
  ">": (left, right) => Number(left > right),
  ">=": (left, right) => Number(left >= right),
  "=": (left, right) => Number(left === right),
};

export function shows(faces: Faces, face: number): boolean {
  return face >= faces.min && face <= faces.max;
}

/** What one kept number adds to its term. */
export function scoreOf({ counts }: Scoring, value: number): number {
  return counts ? Number(shows(counts, value)) : value;
}

/** Which of `size` numbers are kept, as positions from the lowest: `from` up to but not including `to`. */
export function keptRange(keeps: readonly Keep[], size: number): { from: number; to: number } {
  let from = 0;
  let to = size;
  for (const { action, end, count } of keeps) {
    const named = Math.min(count, to - from);
    const dropped = action === "drop" ? named : to - from - named;
    if ((action === "drop") === (end === "lowest")) from += dropped;
    else to -= dropped;
  }
  return { from, to };
}
