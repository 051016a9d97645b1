import type { Dice } from "./dice.ts";
import { InputError } from "./errors.ts";

/** A d20 save, passed on `target` or more. */
export function saves(dice: Dice, target: number, label = "save"): boolean {
  return dice.pick("1d20", (face) => face >= target, label);
}

/** An x-in-y chance, which comes up on the low faces. */
export function chance(dice: Dice, times: number, sides: number, label?: string): boolean {
  return dice.pick(plainDice(1, sides), (face) => face <= times, label);
}

/** One of the options, each as likely as the rest. A single option needs no die. */
export function oneOf<T>(dice: Dice, options: readonly T[], label?: string): T {
  if (options.length === 0) throw new InputError(`there is nothing to choose from${label ? ` for ${label}` : ""}`);
  return options[options.length === 1 ? 0 : dice.roll(plainDice(1, options.length), label) - 1] as T;
}

/** Notation for dice of any size. `d66` and `d666` are read as digits, so such sizes take brackets. */
export function plainDice(count: number, sides: number): string {
  return /^6{2,}$/.test(String(sides)) ? `${count}d(${sides})` : `${count}d${sides}`;
}
