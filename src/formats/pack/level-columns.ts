// A table of levels as a book prints it, under the headers that play reads.

import { InputError } from "../../dice/errors.ts";
import { quote } from "../../dice/suggest.ts";

const USUAL_HEADERS: Readonly<Record<string, RegExp>> = {
  XP: /^(?:xp|exp\.?|experience)(?: points)?(?: (?:needed|required))?$/i,
  Attack: /^(?:(?:base )?attack bonus|to[- ]hit(?: bonus)?|ab|atk)$/i,
  HP: /^hit points$/i,
  THAC0: /^thac[0o]$/i,
  HD: /^(?:hd|hit dice)$/i,
};
const SAVES: Readonly<Record<string, string>> = { D: "Death", W: "Wands", P: "Paralysis", B: "Breath", S: "Spells" };
const SPELL_LEVEL = /^[1-9](?:st|nd|rd|th)?$/i;
const HIT_DICE = /^(\d+)(d\d+)(?: ?\+ ?(\d+))?\**$/i;

/** Each column of spells by their level is a part of Slots. */
export function usualHeaders(printed: readonly string[]): string[] {
  const hasSaves = Object.keys(SAVES).every((initial) => printed.includes(initial));
  return printed.map((header) => {
    if (SPELL_LEVEL.test(header)) return "Slots";
    if (hasSaves && Object.hasOwn(SAVES, header)) return SAVES[header] as string;
    return Object.keys(USUAL_HEADERS).find((usual) => USUAL_HEADERS[usual]?.test(header)) ?? header;
  });
}

/** Reads a column such as `8d6`, `9d6`, `9d6+2*` from the top. A level that adds no die gives what it adds to the plus. */
export class HitDiceColumn {
  die: string | undefined;
  private count = 0;
  private plus = 0;

  read(cell: string): string | undefined {
    const [, dice, die, added = 0] = HIT_DICE.exec(cell) ?? [];
    if (!die) throw new InputError(`must be all the dice of that level, as 3d8 or 9d8+2, not ${quote(cell)}`);
    const gain = Number(dice) > this.count ? undefined : String(Number(added) - this.plus);
    [this.count, this.plus] = [Number(dice), Number(added)];
    this.die ??= `1${die.toLowerCase()}`;
    return gain;
  }
}
