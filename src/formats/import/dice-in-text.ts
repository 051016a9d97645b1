/** Dice as prose prints them: `d6`, `2D6+1`, `d%`, `3d6 x 10`, `1d6+1d8`. */
export const DICE_IN_TEXT = String.raw`(?<![\p{L}\d.])\d{0,4}[dD](?:\d{1,7}|%)(?: ?[-+–−x×*] ?(?:\d{0,4}[dD]\d{1,4}|\d{1,3}(?:,\d{3})+|\d{1,7})(?![\d%]))*`;
const DIE_NAMED = new RegExp(`${DICE_IN_TEXT}(?![\\p{L}\\d])`, "gu");

/** As the importer reports dice: `1d20`, `2d6+1`, `d66`. */
export function standardDice(written: string): string {
  return written
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/[–−]/g, "-")
    .replace(/d(?:%|00(?!\d))/g, "d100")
    .replace(/^d/, "1d")
    .replace(/^1(d6{2,})$/, "$1")
    .replace(/^1d6\*10\+1?d6$/, "d66");
}

export function diceNamedIn(text: string): string[] {
  if (!/d[\d%]|percentile/i.test(text)) return [];
  const named = Array.from(text.matchAll(DIE_NAMED), ([dice]) => standardDice(dice));
  return /percentile/i.test(text) ? [...named, "1d100"] : named;
}

/** A title without its die, or the words and marks that went with the die. */
export function withoutDice(title: string): string {
  const bare = title.replace(DIE_NAMED, "\0");
  const rest =
    bare === title ? title : bare.replace(/(?:dice: ?|roll(?: an?)? )?[([]?(?:roll(?: an?)? )?\0[)\]]?/gi, " ");
  return rest
    .replace(/ {2,}/g, " ")
    .replace(/^[ :,.\-–—|]+/, "")
    .replace(/[ :,\-–—|]{1,9}$/, "");
}
