import { parseRange, type Range } from "../../../tables/range.ts";

/** One way to read the start of a line as the key of a row. */
export interface Key extends Range {
  readonly rest: string;
  /** What parts it from its text: a mark, a space, "alone" on its line, or "glued". */
  readonly style: string;
}

const NUMBER = String.raw`[-–−]?\d{1,6}`;
const END = String.raw`(?![\d%]|[dD]\d|[.,:/]\d)`;
const OPEN_END = ` ?[+<>]| (?:or|and) (?:more|higher|above|over|up|greater|better|less|lower|below|under|fewer|worse)`;
const SHAPES = [
  new RegExp(String.raw`^${NUMBER} ?(?:[-–—−‒]{1,2}|to|\.\.\.?) ?${NUMBER}${END}`, "i"),
  /^\d{1,3}(?:(?:, ?| or |\/)\d{1,3}){1,5}(?=[.:)=] )/,
  new RegExp(`^(?:${NUMBER}(?:${OPEN_END})|(?:[<>]=?|[≤≥]|up to) ?${NUMBER})(?!\\d)`, "i"),
  new RegExp(`^\\+?${NUMBER}${END}`),
];
const SEPARATOR = /^(?: ?([.):=|\]–—]+|-+(?!\d)|-(?=\d+d\d))[-–]? ?| )/;
const GLUED = /^(\d{1,3})(?!(?:st|nd|rd|th|s|ft|gp|sp|cp|x|d\d+)\b)(?=[\p{L}"“(])/u;

/** Every way to read a line's key, the widest first. `1 - 2 goblins` has two, and the rows around it decide. */
export function keysOf(line: string): Key[] {
  if (!/^(?:[([#]?[-–−+<>≤≥=]{0,2} ?\d|up to)/i.test(line)) return [];
  const text = line.replace(/^[([#]/, "");
  const keys = SHAPES.flatMap((shape): Key | [] => {
    const [written] = shape.exec(text) ?? [];
    const range = written && rangeOf(written);
    if (!range) return [];
    const after = text.slice(written.length);
    const [separator, mark] = SEPARATOR.exec(after) ?? [];
    if (after === (separator ?? "")) return { ...range, rest: "", style: "alone" };
    if (separator === undefined) return /^\p{Lu}/u.test(after) ? { ...range, rest: after, style: "glued" } : [];
    return { ...range, rest: after.slice(separator.length), style: mark?.[0]?.replace(/[–—]/, "-") ?? " " };
  });
  const [, digits] = (keys.length === 0 && GLUED.exec(text)) || [];
  const glued = digits && parseRange(digits);
  return glued ? [{ ...glued, rest: text.slice(digits.length), style: "glued" }] : keys;
}

/** Like `parseRange`, and also `3, 4`, `[5]`, `01-50%`, and the `9-0` of a d10. */
export function rangeOf(cell: string): Range | undefined {
  if (cell.length > 24 || !/\d/.test(cell)) return undefined;
  if (/^\d{1,6}$/.test(cell) && cell[0] !== "0") return { min: Number(cell), max: Number(cell) };
  const listed = cell.split(/, ?| or |\//).map(Number);
  if (listed.length > 1 && listed.every((number, at) => number === (listed[0] ?? 0) + at)) {
    return { min: listed[0] ?? null, max: listed.at(-1) ?? null };
  }
  return parseRange(
    cell
      .replace(/^[([]|[)\]]$/g, "")
      .replace(/^(\d+ ?[-–] ?\d+)%$/, "$1")
      .replace(/^([2-9] ?[-–] ?)0$/, (_, from) => `${from}10`),
  );
}

/** Whether `next` starts just where `before` ends. After 16, a d66 goes on at 21. */
export function follows(before: Range, next: Range): boolean {
  if (before.max === null || next.min === null) return false;
  if (next.min === before.max + 1) return true;
  const sixes = /^[1-6]*[1-5](6+)$/.exec(String(before.max))?.[1]?.length ?? 0;
  return sixes > 0 && String(next.min) === `${Math.floor(before.max / 10 ** sixes) + 1}${"1".repeat(sixes)}`;
}

/** The share of rows that follow on from the one before, in order of their keys. */
export function continuity(ranges: readonly Range[]): number {
  const sorted = ranges.toSorted((a, b) => (a.min ?? -1e9) - (b.min ?? -1e9));
  return sorted.filter((range, at) => at > 0 && follows(sorted[at - 1] as Range, range)).length / (sorted.length - 1);
}
