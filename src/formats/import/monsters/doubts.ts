// Why a monster's name may be wrong. Each function gives the words of a warning, or nothing if the name is sure.

import { singularOf } from "../../../content/bands.ts";
import { HEADS_IN_WORDS } from "../../../content/printed/number-words.ts";
import { isTitle } from "../prose.ts";
import { CREATURES, ROLE } from "../sites/vocabulary.ts";
import type { StatRow } from "./rows.ts";

const KNOWN_CREATURES = new Set(CREATURES);
const ENDS_IN_A_COUNT = new RegExp(String.raw`(?:\d[x×]?|\b(?:(?!one )${HEADS_IN_WORDS}|called|named)) $`, "i");
const WORDS_QUOTED = 8;
/** With more lines than this between them, a title may belong to something else. */
const MOST_LINES_BETWEEN = 2;
const LETTERS_OF_A_STEM = 4;

const wordsOf = (name: string): string[] => name.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
const isACreature = (word = ""): boolean => KNOWN_CREATURES.has(singularOf(word)) || ROLE.test(singularOf(word));

export const takenFromSentence = (sentence: string): string => `its name was taken from the sentence "${sentence}"`;

/** `words` hold the name. It is sure if it is counted, has capitals there, stands alone, or is a well-known creature's. */
export function doubtInSentence(name: string, words: string): string | undefined {
  const at = words.toLowerCase().lastIndexOf(name.toLowerCase());
  const before = words.slice(0, Math.max(0, at));
  const isMarked =
    !/\p{L}/u.test(before) || ENDS_IN_A_COUNT.test(before.slice(-12)) || /^\p{Lu}/u.test(words.slice(at));
  const isShaped = isTitle(
    name.replace(/^\P{L}*(\p{L})/u, (_, first: string) => first.toUpperCase()).replace(/\.$/, ""),
  );
  if (isShaped && !/\b\d*d\d/.test(name) && (isMarked || isACreature(wordsOf(name).at(-1)))) return undefined;
  const quoted = words.slice(0, at < 0 ? undefined : at + name.length).split(" ");
  return `its name was taken from the words "${quoted.slice(-WORDS_QUOTED).join(" ")}"`;
}

/** A description between a title and the numbers speaks of what the title names. */
export function doubtInTitle(name: string, title: StatRow, between: readonly StatRow[]): string | undefined {
  if (between.length <= MOST_LINES_BETWEEN || title.role) return undefined;
  const said = between.map(({ text }) => text.toLowerCase()).join(" ");
  const isSpokenOf = wordsOf(name).some((word) => isACreature(word) || said.includes(word.slice(0, LETTERS_OF_A_STEM)));
  return isSpokenOf ? undefined : `its name was taken from a title that is far above its numbers`;
}
