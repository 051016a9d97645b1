import { memoize } from "../../dice/memoize.ts";
import { isNotation } from "../../dice/notation/parse.ts";
import { totalsOf } from "../../tables/coverage.ts";
import { formatMarkup, type Markup } from "../../tables/markup.ts";
import type { Range } from "../../tables/range.ts";
import { DICE_IN_TEXT } from "./dice-in-text.ts";
import type { Linker } from "./draft.ts";
import { inlineTablesIn } from "./inline-tables.ts";

/** Where a row stands, for the phrases that call other tables or its own. */
export interface RowPlace {
  readonly link: Linker;
  readonly id: string;
  readonly dice: string;
  readonly range: Range;
}

const LIVE = new RegExp(
  String.raw`\[\[(?<linked>[^[\]]{1,200})\]\]|(?<dice>${DICE_IN_TEXT})|\b(?<call>(?:[Rr]oll(?: (?<times>once|twice|thrice|\w{1,5} times))? on|[Ss]ee|[Cc]onsult|[Uu]se) (?:the )?)`,
  "gu",
);
const MIGHT_BE_LIVE = /d[\d%]|%|\[\[|roll|see |consult|use /i;
const AGAIN =
  /(?:^|[(.!:;,–—-] ?|\band )(?:re-?roll|roll (?=again|twice|thrice|\w+ (?:more )?times|two more))(?: ?again)?(?: ?(twice|thrice|\w+(?= (?:more )?times)|two(?= more)))?(?= ?(?:$|[.,;:)!(]|more|times|and\b|but\b|ignor|combin|on this))/i;
const TIMES: Readonly<Record<string, string>> = { twice: "2", two: "2", thrice: "3", three: "3", four: "4" };
const LONGEST_TITLE = 10;
const MOST_NESTING = 4;

const text = (words: string): Markup => ({ type: "text", text: words });

/** A row's words as markup, with its counts, sub-tables and references live. */
export function liveMarkup(words: string, place: RowPlace): string {
  const title = words.length < 80 ? place.link(words.replace(/ table\.?$/i, "")) : undefined;
  const named = title === place.id ? undefined : title;
  if (named) return formatMarkup([{ type: "reference", id: named }]);
  if (!MIGHT_BE_LIVE.test(words)) return formatMarkup([text(words)]);
  const pieces = withInlineTables(words, place, 0);
  const again = AGAIN.exec(words);
  if (!again || pieces.some(({ type }) => type === "reference")) return formatMarkup(pieces);
  // The further rolls skip this row: that changes nothing for one roll, and is how "roll twice" is played.
  const { min, max } = place.range;
  const faces = min === max ? `=${min}` : `=${min ?? -999}..${max ?? 999}`;
  const skipping = `${place.dice}r${faces}`;
  const skips =
    /^1d\d+$/.test(place.dice) &&
    totalsOf(skipping) &&
    (!again[1] || /ignor|re-?roll(?:ing)? (?:any|further)/i.test(words));
  return formatMarkup([
    ...pieces,
    text(" → "),
    { type: "reference", id: place.id, times: timesOf(again[1]), dice: skips ? skipping : undefined },
  ]);
}

function timesOf(written = ""): string | undefined {
  const [word = ""] = written.toLowerCase().split(" ");
  return Object.hasOwn(TIMES, word) ? TIMES[word] : isNotation(word) ? word : undefined;
}

function withInlineTables(words: string, place: RowPlace, depth: number): Markup[] {
  const pieces: Markup[] = [];
  let read = 0;
  for (const { start, end, options } of depth < MOST_NESTING ? inlineTablesIn(words) : []) {
    const choices = options.map((option) => ({
      weight: option.weight,
      markup: withInlineTables(option.text, place, depth + 1),
    }));
    pieces.push(...withDiceAndCalls(words.slice(read, start), place), { type: "choice", options: choices });
    read = end;
  }
  return [...pieces, ...withDiceAndCalls(words.slice(read), place)];
}

function withDiceAndCalls(words: string, place: RowPlace): Markup[] {
  const pieces: Markup[] = [];
  let read = 0;
  for (const match of words.matchAll(LIVE)) {
    const live = match.index < read ? undefined : livePiece(words, match, place);
    if (!live) continue;
    pieces.push(text(words.slice(read, match.index)), ...live.pieces);
    read = live.end;
  }
  return [...pieces, text(words.slice(read))];
}

function livePiece(
  words: string,
  match: RegExpExecArray,
  { link, id }: RowPlace,
): { pieces: Markup[]; end: number } | undefined {
  const { linked, dice, call, times } = match.groups ?? {};
  const end = match.index + match[0].length;
  const [before, after] = [words.slice(Math.max(0, match.index - 40), match.index), words.slice(end, end + 120)];
  if (dice)
    return isCount(before, dice, after) && isRollable(dice)
      ? { pieces: [{ type: "dice", notation: dice }], end }
      : undefined;
  if (linked) {
    const target = link(linked) ?? link(linked.replace(/^.*[#^]|\|.*$/g, ""));
    if (target) return { pieces: [{ type: "reference", id: target }], end };
    return isRollable(linked) ? { pieces: [{ type: "dice", notation: linked }], end } : undefined;
  }
  const title = titleAtStart(after, link);
  if (!title || title.id === id || (!/roll/i.test(call ?? "") && !title.saysTable)) return undefined;
  const said = words.slice(match.index, end + title.length);
  return {
    pieces: [text(`${said} → `), { type: "reference", id: title.id, times: timesOf(times) }],
    end: end + title.length,
  };
}

export const isRollable: (notation: string) => boolean = memoize((notation) => {
  return !/[@[{]/.test(notation) && !/d0+(?!\d)|\d{6}/i.test(notation.replace(/d00\b/i, "")) && isNotation(notation);
});

/** Dice that say how many or how long are rolled. Damage, and rolls that the row asks for later, are left. */
function isCount(before: string, dice: string, after: string): boolean {
  if (/^ for how many/i.test(after)) return true;
  if (/^(?:\p{L}{3}|s\b| ?[-+] ?\p{L})/u.test(after) || /^ (?:[\p{L}-]+ ){0,3}(?:damage|dmg)\b/iu.test(after))
    return false;
  if (
    /(?:\broll(?:s|ing)?(?: an?)?|\ban?|\bon|damage:?|dmg:?|deals?|does) ?\+?$/i.test(before) &&
    !/^ (?:rounds|turns|hours|days)/.test(after)
  )
    return false;
  if (!/[([]$/.test(before)) return !/\([^()]*$/.test(before) || /^ \p{L}/u.test(after);
  // In brackets, dice after a plural are a count, as in "Goblins (2d4)", and after anything else they are damage.
  return /^[)\]]/.test(after)
    ? /^\d/.test(dice) && /(?<!claw|fang|talon|horn|jaw|fist|s)s ?[([]$/i.test(before)
    : /^ \p{L}{3}/u.test(after);
}

function titleAtStart(after: string, link: Linker): { id: string; length: number; saysTable: boolean } | undefined {
  const ends = Array.from(after.matchAll(/[\p{L}\p{N}'’]+[?"”]*/gu), ({ 0: word, index }) => index + word.length);
  for (const length of ends.slice(0, LONGEST_TITLE).reverse()) {
    const id = link(after.slice(0, length));
    if (!id) continue;
    const [suffix = ""] = /^ (?:sub-?)?(?:table|list)\b/i.exec(after.slice(length)) ?? [];
    return { id, length: length + suffix.length, saysTable: suffix !== "" || /table$/i.test(after.slice(0, length)) };
  }
  return undefined;
}
