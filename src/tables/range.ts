import type { Row } from "./table.ts";

export type Range = Pick<Row, "min" | "max">;

const NUMBER = String.raw`([-+]?\d{1,15})`;
const pattern = (source: string): RegExp => new RegExp(`^${source.replaceAll("#", NUMBER)}$`);
const SINGLE = pattern("#");
const CLOSED = pattern(String.raw`# ?(?:-{1,2}|to|\.{2,3}|…|~) ?#`);
const AT_LEAST = pattern(
  String.raw`(?:(?:>=|≥) ?#|# ?(?:\+|<|(?:or|and) (?:more|higher|above|over|up|greater|better)))`,
);
const AT_MOST = pattern("(?:(?:<=|≤|up to) ?#|# ?(?:-|>|(?:or|and) (?:less|lower|below|under|fewer|worse)))");
const ABOVE = pattern("> ?#");
const BELOW = pattern("< ?#");

/** Reads the key of a row: `7`, `01–05`, `91-00`, `-3 to -1`, `26+`, `4 or less`, `any`. */
export function parseRange(written: string): Range | undefined {
  const key = written
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase()
    .replace(/[.):]$/, "");
  const numbers = (shape: RegExp): string[] => shape.exec(key)?.slice(1).filter(Boolean) ?? [];
  if (key === "any") return { min: null, max: null };
  // Between negative numbers, the second of two dashes is a sign.
  const [from, to] = CLOSED.exec(key.replace(/^(-\d+)--/, "$1 to -"))?.slice(1) ?? [];
  if (from && to) {
    // `00-09` counts from zero, where `91-00` ends on a hundred.
    const ends = [faceValue(from) > 2 * faceValue(to) ? Number(from) : faceValue(from), faceValue(to)];
    return { min: Math.min(...ends), max: Math.max(...ends) };
  }
  const first = (shape: RegExp): number | undefined => numbers(shape).map(faceValue)[0];
  const [single, above, below] = [first(SINGLE), first(ABOVE), first(BELOW)];
  const min = single ?? first(AT_LEAST) ?? (above === undefined ? null : above + 1);
  const max = single ?? first(AT_MOST) ?? (below === undefined ? null : below - 1);
  return min === null && max === null ? undefined : { min, max };
}

/** The inverse of `parseRange`. */
export function formatRange({ min, max }: Range): string {
  if (min === null) return max === null ? "any" : `${max} or less`;
  if (max === null) return `${min}+`;
  if (min === max) return String(min);
  return min < 0 ? `${min} to ${max}` : `${min}-${max}`;
}

/** Percentile dice show 100 as `00`, and three of them show 1000 as `000`. */
function faceValue(digits: string): number {
  return /^0{2,}$/.test(digits) ? 10 ** digits.length : Number(digits) || 0;
}
