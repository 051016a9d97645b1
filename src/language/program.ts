import type { Content } from "../content/content.ts";
import type { RuleEntry } from "../content/rule.ts";
import { calleeOf } from "./check/callee.ts";
import { checkStatements } from "./check/check.ts";
import { Names } from "./check/names.ts";
import { checkedName, type Input } from "./inputs.ts";
import type { Mistake } from "./mistake.ts";
import { parseStatements } from "./syntax/statements.ts";
import type { StatementList } from "./syntax/tree.ts";
import { inputsFor, occasionsOf, resultsOf } from "./world/given.ts";

export type RuleText = Pick<RuleEntry, "id" | "name" | "inputs" | "results" | "when" | "replaces" | "source">;

/** A rule that has been read and checked beside the packs that it may call on. */
export interface Program {
  readonly id: string;
  readonly name: string;
  readonly inputs: readonly Input[];
  readonly results: readonly string[];
  /** Those of its results that the game reads back, when an event sets it off. */
  readonly readBack: readonly string[];
  readonly block: StatementList;
  readonly names: Names;
  /** In the order of their lines. A program that has any cannot be run. */
  readonly mistakes: readonly Mistake[];
  /** These do not keep it from being run. */
  readonly doubts: readonly Mistake[];
}

export function readProgram(rule: RuleText, content: Content): Program {
  const [inputs, occasions] = [inputsFor(rule), occasionsOf(rule)];
  const results = resultsOf(rule).map(checkedName);
  const { block, mistakes: misread } = parseStatements(
    rule.source,
    (callee) => calleeOf(callee, content) !== undefined,
  );
  const names = new Names(block, inputs, results, content);
  // A line that could not be read may have set anything, so its names would all seem wrong.
  const found = misread.length > 0 ? undefined : checkStatements({ block, names, inputs, results, occasions }, content);
  const [mistakes, doubts] = [firstAtEachPlace(found?.mistakes ?? misread), found?.doubts ?? []];
  const readBack = results.filter((name) => occasions.some(({ changes }) => changes === name));
  return { id: rule.id, name: rule.name, inputs, results, readBack, block, names, mistakes, doubts };
}

/** A second mistake at one place follows from the first. */
function firstAtEachPlace(found: readonly Mistake[]): Mistake[] {
  const order = (a: Mistake, b: Mistake): number => a.line - b.line || a.column - b.column;
  return found.toSorted(order).filter((own, at, all) => at === 0 || order(all[at - 1] as Mistake, own) !== 0);
}
