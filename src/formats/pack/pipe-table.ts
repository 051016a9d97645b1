import { hasDice, isNotation } from "../../dice/notation/parse.ts";
import { quote } from "../../dice/suggest.ts";
import { formatRange, parseRange } from "../../tables/range.ts";
import { columnsOf } from "../../tables/row-text.ts";
import type { RandomTable, Row } from "../../tables/table.ts";
import type { PackBlock } from "./blocks.ts";
import { notationCodec } from "./codecs.ts";
import { encodeText, unescapeInline } from "./inline-text.ts";
import type { Reporter } from "./problem.ts";

export interface PipeTable extends Pick<RandomTable, "dice" | "heading" | "rows"> {
  /** The line of each row. */
  readonly lines: readonly number[];
}

const USUAL_HEADING = "Result";
/** Lines that are joined while they are new are freed at once. Kept to the end, they take thrice the room of their text. */
const LINES_AT_ONCE = 1000;

export function isDiceHeaded(block: PackBlock): boolean {
  if (block.token.type !== "table") return false;
  const dice = unescapeInline(diceCell(block));
  return hasDice(dice) && isNotation(dice);
}

/** Its rows are numbered as if to be rolled. */
export const isNumbered = ({ token, lines }: PackBlock): boolean =>
  token.type === "table" && lines.length > 2 && lines.slice(2).every((line) => parseRange(cellsIn(line)[0] ?? ""));

export function readPipeTable(block: PackBlock, report: Reporter): PipeTable | undefined {
  const dice = report.attempt(
    block.line,
    () => notationCodec.parse(diceCell(block)),
    "the first header must be the dice",
  );
  const headers = cellsIn(block.lines[0] ?? "")
    .slice(2)
    .map(unescapeInline);
  if (new Set(headers).size < headers.length) report.error(block.line, "two columns have the same header");
  const rows: Row[] = [];
  const lines: number[] = [];
  block.lines.slice(2).forEach((written, at) => {
    const line = block.line + 2 + at;
    const [key = "", text = "", ...further] = cellsIn(written);
    if ([key, text, ...further].every((cell) => cell === "")) return;
    if (further.slice(headers.length).some((cell) => cell !== "")) {
      report.error(line, "this row has more cells than the header; write a | in the text as \\|");
    }
    const cells = headers.flatMap((header, column) =>
      further[column] ? [[header, unescapeInline(further[column])]] : [],
    );
    const fields = cells.length > 0 && { fields: Object.fromEntries(cells) };
    for (const part of unstyled(key).split(/,(?!\d{3})/)) {
      const range = parseRange(unescapeInline(part));
      if (!range) {
        report.error(line, `${quote(key)} is not a roll; write one such as 3, 4-6, 12+ or 2 or less`);
        return;
      }
      rows.push({ ...range, text: unescapeInline(text), ...fields });
      lines.push(line);
    }
  });
  if (rows.length === 0) report.error(block.line, "this table has no rows");
  const heading = unescapeInline(unstyled(cellsIn(block.lines[0] ?? "")[1] ?? ""));
  if (dice === undefined || rows.length === 0) return undefined;
  return { dice, heading: heading === USUAL_HEADING ? undefined : heading, rows, lines };
}

export function writePipeTable(table: RandomTable): string {
  const headers = columnsOf(table);
  return writeGrid([table.dice, table.heading ?? USUAL_HEADING, ...headers], cellsOfRows(table.rows, headers));
}

/** One at a time, since a table may have half a million. */
function* cellsOfRows(rows: readonly Row[], headers: readonly string[]): Iterable<(string | undefined)[]> {
  for (const row of rows) {
    const { text, fields = {} } = row;
    const further = headers.map((header) => (Object.hasOwn(fields, header) ? fields[header] : undefined));
    yield [formatRange(row), text || undefined, ...further];
  }
}

/** The first cell of each row is a range, which needs no escaping. */
export function writeGrid(top: readonly string[], rows: Iterable<readonly (string | undefined)[]>): string {
  const cell = (text: string | undefined): string => (text === undefined ? "" : encodeText(text, /\|/));
  const line = (cells: readonly (string | undefined)[]): string => ["|", cells.join(" | "), "|"].join(" ");
  let text = `${line(top.map(cell))}\n|${"---|".repeat(top.length)}`;
  let lines = [""];
  for (const [range, ...cells] of rows) {
    if (lines.push(line([range, ...cells.map(cell)])) < LINES_AT_ONCE) continue;
    text += lines.join("\n");
    lines = [""];
  }
  return text + lines.join("\n");
}

/** The lexer drops cells past the last header without a word, so rows are split here, where that can be reported. */
export function cellsIn(line: string): string[] {
  const inner = line
    .trim()
    .replace(/^\|/, "")
    .replace(/(?<!\\)\|$/, "");
  return inner.split(/(?<!\\)\|/).map((cell) => cell.trim().replaceAll("\\|", "|"));
}

function diceCell(block: PackBlock): string {
  return unstyled(cellsIn(block.lines[0] ?? "")[0] ?? "").replace(/^(?:dice:|roll(?: a)?)\s+/i, "");
}

export function unstyled(cell: string): string {
  return cell.replace(/^(\*\*|__|[*_`])(.*)\1$/, "$2");
}
