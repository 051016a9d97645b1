import type { Content } from "../../content/content.ts";
import { isNotation } from "../../dice/notation/parse.ts";
import { nearest } from "../../dice/suggest.ts";
import type { Mistake } from "../../language/mistake.ts";
import { readProgram } from "../../language/program.ts";
import { RULES } from "../../rules/all-rules.ts";
import type { Reporter } from "./problem.ts";
import type { LocatedEntry } from "./read-entry.ts";

/** The mistakes in a rule's statements, at their places in the file, and what would make it useless. */
export function checkRule(
  { entry, line, sourceStart, propertyLines }: LocatedEntry,
  content: Content,
  report: Reporter,
): void {
  if (entry.kind !== "rule" || !sourceStart) return;
  const { mistakes, doubts, names, inputs, results } = readProgram(entry, content);
  const inFile = (found: Mistake): [line: number, problem: string, column: number] => [
    sourceStart.line + found.line - 1,
    found.problem,
    sourceStart.column + found.column - 1,
  ];
  for (const mistake of mistakes) report.error(...inFile(mistake));
  for (const doubt of doubts) report.warn(...inFile(doubt));
  if (RULES.some(({ id }) => id === entry.id))
    report.error(line, `${entry.id} is one of Houserule's own rules, so this one would never run; give it another id`);
  if (isNotation(entry.id)) report.error(line, `${entry.id} reads as dice; give this rule another id`);
  if (mistakes.length > 0) return;
  const others = names.all().filter((name) => !results.includes(name));
  for (const result of entry.results?.length ? results : []) {
    if (names.isAssigned(result) || inputs.some(({ name }) => name === result)) continue;
    const meant = nearest(result, others);
    const advice = meant ? `; did you mean ${meant}?` : "";
    report.warn(propertyLines.get("results") ?? line, `the result ${result} is never set, so it is always 0${advice}`);
  }
}
