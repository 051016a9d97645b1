// The words of a stretch of rows, without the tables that are rolled among them.

import { diceNamedIn } from "../dice-in-text.ts";
import type { SourceLine } from "../document.ts";
import { findTables } from "../layouts/find-tables.ts";
import { SIGN } from "../monsters/runs.ts";
import { pricedLines } from "../prices/priced-lines.ts";
import { FEWEST_IN_A_LIST } from "../spells/lists.ts";
import type { AdventureRow } from "./rows.ts";

/** The rows that belong to tables with a die, and the title of each. */
export function rowsOfTables(rows: readonly AdventureRow[]): Set<AdventureRow> {
  const mayHoldOne = rows.some(({ block, text }) => block.type === "grid" || /^\d/.test(text) || /^\d*d\d/i.test(text));
  const { drafts } = mayHoldOne ? findTables(rows.map(({ block }) => block)) : { drafts: [] };
  const spans = drafts.flatMap(({ lines, hints }) =>
    hints.some((hint) => hint.isFirm || hint.isStated) ? (lines ?? []) : [],
  );
  const isInside = (row?: AdventureRow): boolean =>
    spans.some(({ from, to }) => row && row.block.line >= from && row.block.line <= to);
  const isTitle = ({ text, depth }: AdventureRow, at: number): boolean =>
    isInside(rows[at + 1]) && (Boolean(depth) || diceNamedIn(text).length > 0) && text.length < 80;
  return new Set(spans.length > 0 ? rows.filter((row, at) => isInside(row) || isTitle(row, at)) : []);
}

/** A chart becomes a line for each of its rows. */
export function linesIn(rows: readonly AdventureRow[]): SourceLine[] {
  return rows.flatMap(({ block }): SourceLine | SourceLine[] => {
    if (block.type !== "grid") return block.type === "line" ? block : [];
    return block.rows.map(({ cells, line }) => ({
      type: "line",
      text: cells.filter(Boolean).join(", "),
      line,
      indent: 0,
      isBullet: true,
      followsBlank: false,
    }));
  });
}

const BESTIARY = /^(?:the |new )?(?:monsters|bestiary|creatures|stat ?blocks)$/i;

/** Without the sections of monsters, spells and prices, which become entries of their own. */
export function withoutCatalogues(rows: readonly AdventureRow[]): AdventureRow[] {
  const kept: AdventureRow[] = [];
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] as AdventureRow;
    let end = at + 1;
    while (row.depth && end < rows.length && (rows[end]?.depth || Infinity) > row.depth) end++;
    if (row.depth && isACatalogue(row.text, rows.slice(at + 1, end))) at = end - 1;
    else kept.push(row);
  }
  return kept;
}

function isACatalogue(title: string, rows: readonly AdventureRow[]): boolean {
  if (BESTIARY.test(title)) return rows.some(({ text }) => SIGN.test(text));
  if (rows.length < FEWEST_IN_A_LIST) return false;
  return (
    /^(?:new )?spells$/i.test(title) ||
    pricedLines(
      rows.map(({ block }) => block),
      0,
      title,
    ).length === rows.length
  );
}
