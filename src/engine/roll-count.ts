import type { Dice } from "../dice/dice.ts";

/** How many there are of something, from a number or dice. A plain number throws no die, and none comes to less than 0. */
export function rollCount(dice: Dice, count: number | string, of?: string): number {
  if (/^\d+$/.test(String(count))) return Number(count);
  return Math.max(0, dice.roll(String(count), of ? `how many ${of}` : "how many"));
}
