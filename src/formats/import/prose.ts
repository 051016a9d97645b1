// The prose that goes with a monster or a spell.
import { diceNamedIn } from "./dice-in-text.ts";
import type { SourceLine } from "./document.ts";

const LONGEST_TITLE = 60;
const MOST_WORDS_IN_SMALL_LETTERS = 4;
const SMALL_WORDS = /^(?:of|the|a|an|and|or|to|in|on|from|with|by|for|de|von)$/;
const NUMBERED = /^\d+(?: ?[-–] ?\d+)?[-.):]? |^\d+[-.)]/;

/** What a blog prints under every post. */
export const UNDER_A_POST = /^(?:posted by .{1,60}\d|labels: |\d+ comments?:?$|email this ?blogthis|share this:)/i;

/** Short, with capitals, and no sentence: "Moth, Giant" or "Giant rat". */
export function isTitle(text: string): boolean {
  if (text.length > LONGEST_TITLE || !/^["“']?\p{Lu}/u.test(text) || /[.!?,;]["”]?$|: /.test(text)) return false;
  const words = text.replace(/ ?\(.*\)/, "").split(" ");
  if (SMALL_WORDS.test(words.at(-1) ?? "")) return false;
  if (words.every((word) => !/^\p{Ll}/u.test(word) || SMALL_WORDS.test(word))) return true;
  return words.length <= MOST_WORDS_IN_SMALL_LETTERS && !/^(?:an?|it|they|these|this) /i.test(text);
}

/** The first line of what may be a table, which no description should swallow. */
export function opensTable({ text, followsBlank }: SourceLine, next: SourceLine | undefined): boolean {
  const isDieAlone = text.length <= LONGEST_TITLE && !text.endsWith(".") && diceNamedIn(text).length > 0;
  return (
    /^1(?: ?[-–] ?\d+)?[-.):] ?\D/.test(text) ||
    (NUMBERED.test(next?.text ?? "") && (isDieAlone || (followsBlank && NUMBERED.test(text))))
  );
}

/** One line leaves a bracket open, and the next closes it. */
export function isWrappedInBrackets(above: string, below: string): boolean {
  return above.lastIndexOf("(") > above.lastIndexOf(")") && /^[^(]*\)/.test(below) && !/^\w{1,3}\) /.test(below);
}

/** Lines as paragraphs. A line that stops in the middle of a sentence was wrapped. */
export function joinParagraphs(lines: readonly SourceLine[]): string[] {
  const paragraphs: string[] = [];
  lines.forEach(({ text, isBullet, followsBlank, depth }, at) => {
    const before = lines[at - 1];
    const isWrapped =
      before &&
      !followsBlank &&
      !isBullet &&
      !depth &&
      !before.depth &&
      (/^\p{Ll}/u.test(text) ||
        isWrappedInBrackets(before.text, text) ||
        (/[\p{Ll},]$/u.test(before.text) && before.text.length > 30 && !/^[^.]{1,30}:/.test(text)));
    paragraphs.push(isWrapped ? `${paragraphs.pop()} ${text}` : isBullet ? `• ${text}` : text);
  });
  return paragraphs;
}
