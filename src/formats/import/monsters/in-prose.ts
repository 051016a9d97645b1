// Stat blocks in the middle of a sentence, as adventures print them: `guarded by 3 orcs (AC 6, HD 1, D 1-8)`.

import { outsideBrackets, trimmed } from "../../../content/printed/brackets.ts";
import { HEADS_IN_WORDS } from "../../../content/printed/number-words.ts";
import { capitalized } from "../../../rules/words.ts";
import type { SourceLine } from "../document.ts";
import { doubtInSentence } from "./doubts.ts";

const MOST_WORDS = 4;
/** In `Abel is here in his suit (HD 3`, the last words are no creature. */
const BELONGING = /\b(?:his|her|its|their) \S+ ?$/;
const BLANKED_BRACKETS = / ?[([]_+[)\]]/g;
/** A name runs back to the nearest of these. */
const BEFORE_A_NAME = new RegExp(
  String.raw`[.,;:!?)] |\b(?:\d+(?:d\d+|-\d+)?|${HEADS_IN_WORDS}|an?|the|and|or|are|is|by|on|with|called|named|\w+self|their|his|her|its|some) `,
  "i",
);

/** Whatever is in brackets and may be a stat block, with the words before it. */
export function statBlocksInProse({ text, isBullet }: SourceLine): { name: string; stats: string; doubt?: string }[] {
  // A bullet such as `Wolf (2 HP, bite)` is one of a character's belongings.
  if (!/[([]/.test(text) || !(isBullet ? /\bHD\b/ : /\b(?:HD|HP|hp)\b|\bHealth:/).test(text)) return [];
  const outside = outsideBrackets(text);
  return [...outside.matchAll(/[([](_{12,})/g)].map(({ 1: inside = "", index }) => {
    const before = outside.slice(Math.max(0, index - 80), index);
    const name = nameAtEndOf(before);
    const stats = text.slice(index + 1, index + 1 + inside.length);
    return { name, stats, doubt: name ? doubtInSentence(name, plainWords(before)) : undefined };
  });
}

/** The name before a bracket that is still open at the end of a line's first words, or just inside it. */
export function nameAtOpenBracket(lead: string): string | undefined {
  const outside = outsideBrackets(lead);
  const open = outside.search(/[([](?!_*[)\]])/);
  if (open < 0 || BELONGING.test(outside.slice(Math.max(0, open - 40), open))) return undefined;
  return nameAtEndOf(outside.slice(open + 1)) || nameAtEndOf(outside.slice(0, open));
}

const plainWords = (outside: string): string => trimmed(outside.replace(BLANKED_BRACKETS, "").replace(/["“”*]/g, ""));

export function nameAtEndOf(outside: string): string {
  const name = plainWords(outside).split(BEFORE_A_NAME).at(-1)?.split(" ").slice(-MOST_WORDS).join(" ") ?? "";
  return capitalized(name);
}
