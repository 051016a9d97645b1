import Papa from "papaparse";
import { InputError } from "../../../dice/errors.ts";
import { type Block, tidy } from "../document.ts";

const DELIMITERS = [",", ";", "\t"];
const SAMPLE = 20_000;

/** The delimiter that most lines have just after a roll, a die or some other short first cell. */
export function delimiterOf(source: string, isSheet: boolean): string | undefined {
  const declared = /^sep=(.)\n/.exec(source)?.[1];
  if (declared) return declared;
  const lines = source
    .slice(0, SAMPLE)
    .split("\n")
    .filter((line) => /[^\s,;]/.test(line));
  const firstCell = isSheet
    ? '(?:"[^"]*"|[^,;\\t"]*)'
    : String.raw`[,;]*(?:"?(?:[-\d –+<>]{1,12}|\d*[dD][\d%]+(?: from)?)"?)`;
  const shares = DELIMITERS.map(
    (mark) => lines.filter((line) => new RegExp(`^${firstCell}${mark}`).test(line)).length / lines.length,
  );
  const best = Math.max(...shares);
  const delimiter = DELIMITERS[shares.indexOf(best)];
  if (isSheet) return delimiter ?? ",";
  if (best >= 0.6) return delimiter === "\t" && !/\t"/.test(source) ? undefined : delimiter;
  // With its rolls in a later column, or weights, it is known by a header and rows of one width.
  const widths = (mark: string): Set<number> =>
    new Set(lines.slice(0, -1).map((line) => line.replace(/"[^"]*"/g, "").split(mark).length));
  return [",", ";"].find(
    (mark) => lines.length > 2 && new RegExp(`${mark}\\S`).test(lines[0] ?? "") && widths(mark).size === 1,
  );
}

export function delimitedBlocks(source: string, delimiter: string): Block[] {
  const { data, errors } = Papa.parse<string[]>(source.replace(/^sep=.\n/, "\n"), { delimiter, newline: "\n" });
  const unclosed = errors.find(({ code }) => code === "MissingQuotes");
  if (unclosed) throw new InputError(`a quotation mark in row ${(unclosed.row ?? 0) + 1} is never closed`);
  // More cells than the header has means that the writer did not quote a delimiter in the last of them.
  let width = Infinity;
  const rows = data.map((written, at) => {
    const filled = written.filter((cell) => cell.trim()).length;
    if (filled > 1 && !/^[\s\d–+<>-]*$/.test(written[0] ?? "")) width = written.length;
    const cells =
      written.length > width
        ? [
            ...written.slice(0, width - 1),
            written
              .slice(width - 1)
              .join(delimiter)
              .replace(/[,;\t]+$/, ""),
          ]
        : written;
    return { cells: cells.map((cell) => tidy(cell).replace(/^'(?=[-=+@'])/, "")), line: at + 1 };
  });
  return [{ type: "grid", rows, line: 1, isSheet: true }];
}
