// Lines of text as blocks, with any table among them that is set with tabs, bars or ampersands.
import type { Block, GridRow, SourceLine } from "../document.ts";
import { inlineAsText } from "./markdown-inline.ts";

const BULLET = /^[-*+•◦▪●‣] +/;
const OPENS_IN_BOLD = /^(?:[-*+•] +|\d{1,3}[.)] +)?(\*\*|__)([^*_]{2,40})\1 +\S/;
const HAS_WORDS = /[^\s|=_*+-]/;
/** A line that is drawn between the rows of a table. */
const RULE = /^\s*(?:[+|][-=+|: ]+|\\(?:hline|midrule) *)$/;
const THREE_CELLS_WITH_TABS = /\S\t+\S.*\t\S/;
const OUTER_BARS = /^\s*\||\|\s*$/g;
/** One that is not escaped, nor inside a `[[link|alias]]`. */
const BAR_BETWEEN_CELLS = /(?<!\\)\|(?![^[]{0,200}\]\])/;
/** As LaTeX sets a table, under a header that starts with its die. */
const DIE_AND_AMPERSAND = /^\s*\d*[dD][\d%]+ &/;
const AMPERSAND = / &(?= |$)/;
const END_OF_A_LATEX_ROW = /\\\\ *(?:\\hline *)?$/;
const ITEM_NUMBER = /^\s*(\d{1,3})(?=[.)]\s)/;
const LONGEST_FIRST_CELL = 30;

interface Item {
  readonly at: number;
  readonly indent: number;
  readonly isOne: boolean;
}

export function linesOf(texts: readonly string[], first: number, startsAfterBlank: boolean): Block[] {
  const blocks: Block[] = [];
  let followsBlank = startsAfterBlank;
  for (let at = 0; at < texts.length; at++) {
    const written = texts[at] as string;
    const rows = delimitedRows(texts, at, first);
    if (rows.length > 1) {
      blocks.push({ type: "grid", rows, line: first + at });
      at = (rows.at(-1) as GridRow).line - first;
    } else if (HAS_WORDS.test(written)) blocks.push(lineOf(written, first + at, followsBlank));
    followsBlank = written.trim() === "";
  }
  return blocks;
}

function indentOf(written: string): number {
  return written.slice(0, written.length - written.trimStart().length).replaceAll("\t", "    ").length;
}

function lineOf(written: string, line: number, followsBlank: boolean): SourceLine {
  const trimmed = written.trimStart();
  const isBullet = BULLET.test(trimmed);
  const text = inlineAsText(isBullet ? trimmed.replace(BULLET, "") : trimmed);
  const bold = OPENS_IN_BOLD.exec(trimmed)?.[2];
  return {
    type: "line",
    text,
    line,
    indent: indentOf(written),
    isBullet,
    followsBlank,
    ...(bold && { bold: inlineAsText(bold) }),
    ...(written.includes("   ") && { spaced: written }),
  };
}

/** What parts the cells, if a table could start at this line. Two cells with a tab between them read as well as lines. */
function delimiterAt(opening: string): RegExp | undefined {
  if (opening.includes("|")) return BAR_BETWEEN_CELLS;
  if (DIE_AND_AMPERSAND.test(opening)) return AMPERSAND;
  return opening.includes("\t") && THREE_CELLS_WITH_TABS.test(opening.slice(0, 500)) ? /\t/ : undefined;
}

/** Bold that runs on past a bar, as in `**HD 3 | AC 13**`, cannot be in a table. */
function couldBeACell(written: string): boolean {
  const text = inlineAsText(written);
  return text.length <= LONGEST_FIRST_CELL && !text.startsWith("**");
}

function delimitedRows(texts: readonly string[], from: number, first: number): GridRow[] {
  const mark = delimiterAt(texts[from] ?? "");
  const rows: GridRow[] = [];
  for (let at = from; mark && at < texts.length; at++) {
    const written = texts[at] as string;
    if (at > from && RULE.test(written)) continue;
    const cells = written.replace(mark === AMPERSAND ? END_OF_A_LATEX_ROW : OUTER_BARS, "").split(mark);
    const mayBeProse = mark === BAR_BETWEEN_CELLS && !written.trimStart().startsWith("|");
    if (cells.length < 2 || (mayBeProse && !couldBeACell(cells[0] ?? ""))) break;
    rows.push({ cells: cells.map(inlineAsText), line: first + at });
  }
  return rows;
}

/** Markdown lets every item of a list be `1.`, and counts them itself. Each level of indent is a list of its own. */
export function withoutLazyNumbers(texts: readonly string[]): string[] {
  const lists: Item[][] = [];
  const open: Item[][] = [];
  const indentOfOpen = (): number => open.at(-1)?.[0]?.indent ?? -Infinity;
  for (const [at, written] of texts.entries()) {
    const [, number] = ITEM_NUMBER.exec(written) ?? [];
    if (number === undefined) continue;
    const item = { at, indent: indentOf(written), isOne: number === "1" };
    while (indentOfOpen() >= item.indent + 2) open.pop();
    if (indentOfOpen() > item.indent - 2) open.at(-1)?.push(item);
    else {
      open.push([item]);
      lists.push(open.at(-1) as Item[]);
    }
  }
  const counted = [...texts];
  for (const list of lists.filter((items) => items.every(({ isOne }) => isOne)))
    for (const [before, { at }] of list.entries()) counted[at] = (texts[at] as string).replace("1", String(before + 1));
  return counted;
}
