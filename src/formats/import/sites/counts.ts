// How many of something a sentence says there are: "three", "2d4", "2-8", "a pair of", or "(4)" after the name.

import { readCount } from "../../../content/bands.ts";
import { HEADS_IN_WORDS } from "../../../content/printed/number-words.ts";
import { AMOUNT, readAmount } from "../../../content/printed/numbers.ts";
import { anyWordOf } from "./vocabulary.ts";

const NO_ADJECTIVE =
  anyWordOf(`an?, the, of, in, on, at, by, to, for, from, with, and, or, is, are, was, were, has, have, that, which,
  where, feet, ft, turns?, rounds?, hp, [cseg]p, damage, chance, hold, holds, contains?, ${HEADS_IN_WORDS}`);
const BEFORE = new RegExp(
  String.raw`(?<![\w'’/-])(?:(${AMOUNT})(?: ?[x×])?|(${HEADS_IN_WORDS}|an?(?: single| lone)?)(?: of| \(\d+\))?) (?:(?!${NO_ADJECTIVE}\b)[\p{L}-]+,? ){0,3}$`,
  "iu",
);
const AFTER = new RegExp(String.raw`^ ?(?:\((?:[x×] ?)?(${AMOUNT})\)|[x×] ?(${AMOUNT})\b)`, "i");
const IS_A_KEY = /\b(?:room|area|level|hex|to|in) $/i;
const REACH = 70;

/** `start` and `end` are those of the thing's name in the text. */
export function countAround(text: string, start: number, end: number): string | undefined {
  const [, bracketed, times] = AFTER.exec(text.slice(end, end + 20)) ?? [];
  if (bracketed ?? times) return readAmount(bracketed ?? times ?? "");
  const before = text.slice(Math.max(0, start - REACH), start);
  const found = BEFORE.exec(before);
  if (!found) return undefined;
  const [, amount, word = ""] = found;
  if (amount)
    return /^\d+$/.test(amount) && IS_A_KEY.test(before.slice(0, found.index)) ? undefined : readAmount(amount);
  return readCount(word.replace(/ (?:single|lone)$/i, ""));
}
