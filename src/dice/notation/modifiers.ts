import type { Comparison, DiceTerm, Faces, Keep, Scoring } from "./expression.ts";
import type { Scanner } from "./scanner.ts";

export const COMPARISON = /[<>=]=?|[≤≥]/y;
const SPELLINGS: Readonly<Record<string, Comparison>> = { "≤": "<=", "≥": ">=", "==": "=" };
const EXPLOSIONS = { "!": "extra", "!!": "compound", "!p": "penetrate" } as const;

export function comparisonOf(written: string): Comparison {
  return SPELLINGS[written] ?? (written as Comparison);
}

/** Reads what may follow any handful of numbers: `kh3`, `dl1`, `cs>=8`. */
export function readScoring(scanner: Scanner, before: Scoring = { keeps: [] }): Scoring {
  const keeps = [...before.keeps];
  for (let keep = readKeep(scanner); keep; keep = readKeep(scanner)) keeps.push(keep);
  const counts = before.counts ?? (scanner.take(/cs/iy) ? readFaces(scanner) : undefined);
  return { keeps, counts, end: scanner.at };
}

/** Reads all that follows a die. Whatever the order written, dice are rerolled, exploded, kept and then counted. */
export function readModifiers(scanner: Scanner): Omit<DiceTerm, "type" | "count" | "die"> {
  let scoring = readScoring(scanner);
  let reroll: DiceTerm["reroll"];
  let explode: DiceTerm["explode"];
  for (;;) {
    const rerolling = reroll ? undefined : scanner.take(/ro?(?=\s*[-\d<>=≤≥@[])/iy);
    if (rerolling) reroll = { on: readFaces(scanner), once: rerolling === "ro" };
    const bang = explode ? undefined : scanner.take(/![!p]?/iy);
    if (bang) {
      const hasThreshold = scanner.touch(/(?=[\d<>=≤≥])/y) !== undefined;
      explode = { style: EXPLOSIONS[bang as "!"], on: hasThreshold ? readFaces(scanner) : undefined };
    }
    if (!rerolling && !bang) return { ...scoring, reroll, explode };
    scoring = readScoring(scanner, scoring);
  }
}

function readKeep(scanner: Scanner): Keep | undefined {
  const written = scanner.take(/k[hl]?|d[hl]/iy);
  if (!written) return undefined;
  return {
    action: written.startsWith("k") ? "keep" : "drop",
    end: written.endsWith("l") ? "lowest" : "highest",
    count: scanner.number() ?? 1,
  };
}

function readFaces(scanner: Scanner): Faces {
  const comparison = comparisonOf(scanner.take(COMPARISON) ?? "=");
  const face = readFace(scanner);
  if (comparison === "=") return { min: face, max: scanner.take(/\.\./y) ? readFace(scanner) : face };
  const strict = comparison.length === 1 ? 1 : 0;
  return comparison.startsWith("<") ? { min: -Infinity, max: face - strict } : { min: face + strict, max: Infinity };
}

function readFace(scanner: Scanner): number {
  const sign = scanner.take(/[-–−]/y) ? -1 : 1;
  return sign * (scanner.number() ?? scanner.fail("expected a face to compare with"));
}
