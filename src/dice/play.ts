import type { Dice } from "./dice.ts";
import { InputError } from "./errors.ts";
import type { Seed } from "./random.ts";

/** One roll that a rule made, as plain data. */
export interface RollRecord {
  readonly label: string;
  readonly notation: string;
  /** The path of the part that it was rolled for, such as `leader/armor`; empty outside any part. */
  readonly part: string;
  /** Every face in the order drawn. Empty if the player gave only the total. */
  readonly faces: readonly number[];
  readonly total: number;
}

/** What a player gives when asked for a die: its face, the whole roll's total, or the rest of that roll to chance. */
export type Entered = number | { readonly total: number } | "random";

export interface PlayOptions {
  /** The same seed gives the same rolls. */
  readonly seed?: Seed;
  /** Physical dice, in order. Any left over at the end are an error. */
  readonly faces?: readonly Entered[];
  /** What happens when `faces` run out: `DieNeeded` is thrown (the default), or the generator takes over. */
  readonly rest?: "ask" | "random";
  /** Earlier rolls to reuse, each within its own part and only for the same notation. */
  readonly keep?: readonly RollRecord[];
}

export interface Played<T> {
  readonly result: T;
  readonly rolls: readonly RollRecord[];
}

/** The die that play stopped at. Add it to `faces` and play again, with the same seed. */
export class DieNeeded extends InputError {
  override name = "DieNeeded";
  declare readonly label: string;
  declare readonly notation: string;
  /** The faces that it can show: 1 to its sides, or −1 to 1 for a Fudge die. */
  declare readonly lowest: number;
  declare readonly highest: number;
  /** The faces already given for this roll. */
  declare readonly given: readonly number[];
  /** Whether the roll's total would do in place of its faces. */
  declare readonly takesTotal: boolean;
  /** The rolls completed so far. */
  declare readonly rolls: readonly RollRecord[];
}

/** Runs anything that uses dice once, with the generator or with physical dice, and records its rolls. */
export declare function play<T>(run: (dice: Dice) => T, options?: PlayOptions): Played<T>;
