import { formatRange, type Range } from "./range.ts";
import type { RandomTable, Row } from "./table.ts";

/** What comes between the results of an overlap, or of a table rolled several times. */
export const BETWEEN_RESULTS = "; ";

/** A row read across, as in `Three eels (distance: 30)`. A name that opens the row is not said twice. */
export function readAcross({ text, fields }: Pick<Row, "text" | "fields">): string {
  let further = "";
  for (const header in fields) {
    const cell = fields[header];
    if (cell !== "" && !(header === "name" && text.startsWith(`${cell}:`)))
      further += `${further && "; "}${header}: ${cell}`;
  }
  return further ? `${text} (${further})` : text;
}

export function gapText(table: RandomTable, gap: Range): string {
  return `(${table.name} has no row for ${formatRange(gap)})`;
}

/** The headers of a table's further columns, in order. */
export function columnsOf(table: Pick<RandomTable, "rows">): string[] {
  const headers = new Set<string>();
  for (const { fields } of table.rows) for (const header of Object.keys(fields ?? {})) headers.add(header);
  return [...headers];
}

/** Every piece of markup in a row. */
export function cellsOf(row: Row): string[] {
  return [row.text, ...Object.values(row.fields ?? {})];
}

/** A cell that is one roll shows its dice, as in `7 (2d6)`. */
const NUMBER = /^([-+–−]?(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d+)?)(?: \([^()]*d[\d%F(].*\))?$/;

/** The number that a cell is, if it is one. */
export function numberIn(cell: string): number | undefined {
  const [, digits] = NUMBER.exec(cell) ?? [];
  return digits === undefined ? undefined : Number(digits.replace(/[–−]/, "-").replaceAll(",", "")) + 0;
}
