// Numbers and dice as books print them.
import { isNotation } from "../../dice/notation/parse.ts";
import { diceFor } from "../../dice/notation/range.ts";

/** The source of a pattern for `2D6`, `d8 + 1` or `1d6+1d4`. What follows a plus may be a count: `1d6 + 2 claws`. */
export const DICE = String.raw`\d{0,3}d[1-9]\d{0,2}(?:[-+]\d{0,3}d[1-9]\d{0,2}| [-+] ?\d{0,3}d[1-9]\d{0,2}(?! ?[\p{L}\d/])|[-+]\d{1,3}(?![d\d%])| [-+] ?\d{1,3}(?! ?[\p{L}\d×%]|-in))*`;
/** The same for dice, a range such as `2-8`, or a bare number. */
export const AMOUNT = String.raw`(?:\d{1,3}\+(?=\d*d\d))?${DICE}|\d{1,3}(?:-\d{1,3}(?![d\d]))?`;

/** And for the money of games that do not count in metals. */
export const OTHER_MONEY = "coins|pips|obols|credits|crowns|shillings|pennies|florins|ducats|guilders|ryo";

/** One kind of dash and of space, and fractions spelt out. Line breaks stay. */
export function plainly(text: string): string {
  return text
    .replace(/[‐-—−]/g, "-")
    .replace(/[^\S\n]+/g, " ")
    .replace(/[¼½⅓⅛０-９]/g, (figure) => figure.normalize("NFKD"))
    .replaceAll("⁄", "/");
}

/** `1,200`, `+2` or `–1`; NaN for anything else. */
export function readNumber(text: string): number {
  const plain = plainly(text).trim();
  return plain === ""
    ? Number.NaN
    : Number(/^[-+]?\d{1,3}([, ]\d{3})+(\.\d+)?$/.test(plain) ? plain.replace(/[, ]/g, "") : plain);
}

/** The notation for what `AMOUNT` matched. Nothing for `d0` and the like. */
export function readAmount(text: string): string | undefined {
  const plain = text.toLowerCase().replaceAll(" ", "");
  const [, least, most] = /^(\d+)-(\d+)$/.exec(plain) ?? [];
  const notation = least ? diceFor(Number(least), Number(most)) : plain.replace(/(?<!\d)d/g, "1d");
  return isNotation(notation) ? notation : undefined;
}

export const signed = (number: number): string => (number < 0 ? String(number) : `+${number}`);
