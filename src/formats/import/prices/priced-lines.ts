// A price list that is set as lines: `Rope (50') ... 1 gp`.
import type { Block, SourceLine } from "../document.ts";
import { isTitle } from "../prose.ts";
import { COIN, readPrice, SMALL_CHANGE } from "./price.ts";
import type { Ware } from "./ware.ts";

export interface PricedLines {
  readonly wares: Ware[];
  /** Lines among them that give no price. */
  readonly unread: SourceLine[];
  /** How many blocks they all take. */
  readonly length: number;
}

/** `10' pole` and `6 torches`, but not the roll of a table's row. */
const LENGTH_OR_COUNT = String.raw`\d{1,3}(?:['’]| ?ft\.?| ?[x×]) |(?:[2-9]|\d\d) (?=(?:\p{L}+ )?\p{L}+s\b)`;
const PRICED_LINE = new RegExp(
  String.raw`^((?:${LENGTH_OR_COUNT})?\p{L}.{1,70}?)[ .…:,–—(-]+(\d[\d,]*(?:-\d+)?(?:\.\d+)? ?(?:${COIN})${SMALL_CHANGE}*)\)?(?:[ ,;]+(.{1,60}?))??[,;]?$`,
  "iu",
);
/** A table that has lost its columns has its weights and damage between name and price. */
const NAME_THEN_NUMBERS = /^(.*?)(?: (?<!\([^)]*)(\d\S*(?: [\d(]\S*)*))?$/;
/** `Torches, 6` and `Plate, AC 3` say what brackets would. */
const AFTER_A_COMMA = /(?<!\([^)]*), ((?:AC \+?|Armou?r \+?|d|\+(?=\d AC))?\d[^()]*)$/;
const LONGEST_LINE = 140;
const LONGEST_UNREAD = 40;
const MOST_UNREAD_TOGETHER = 2;
const MOST_WORDS = 6;

/** Those from `start` on. A line or two with no price do not end a list. */
export function pricedLines(blocks: readonly Block[], start: number, section: string): PricedLines {
  const [wares, unread, since]: [Ware[], SourceLine[], SourceLine[]] = [[], [], []];
  for (let at = start; blocks[at]?.type === "line"; at++) {
    const line = blocks[at] as SourceLine;
    const ware = wareIn(line, section);
    if (ware) {
      wares.push(ware);
      unread.push(...since.splice(0));
    } else if (wares.length > 0 && since.length < MOST_UNREAD_TOGETHER && isOfTheList(line)) since.push(line);
    else break;
  }
  if (since.every(({ isBullet }) => isBullet)) unread.push(...since);
  return { wares, unread, length: wares.length + unread.length };
}

const isOfTheList = ({ text, depth, followsBlank, isBullet }: SourceLine): boolean =>
  !depth &&
  !followsBlank &&
  text.length <= LONGEST_UNREAD &&
  (Boolean(isBullet) || !(isTitle(text) || /^\d|[.:]$/.test(text)));

function wareIn({ text, depth }: SourceLine, section: string): Ware | undefined {
  const [, name, printed = "", rest] =
    (!depth && text.length <= LONGEST_LINE && /\d ?[a-z]/i.test(text) && PRICED_LINE.exec(text)) || [];
  const price = name && readPrice(printed);
  if (!price) return undefined;
  const [, bare = "", numbers] = NAME_THEN_NUMBERS.exec(name.replace(AFTER_A_COMMA, " ($1)")) ?? [];
  if (bare.replace(/\(.*\)/, "").split(" ").length > MOST_WORDS || / [x×=]$/.test(bare)) return undefined;
  return { name: bare, price, facts: [numbers, rest].flatMap((fact) => (fact ? [["", fact] as const] : [])), section };
}
