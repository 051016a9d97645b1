import type { Content } from "../../content/content.ts";
import type { Occasion } from "../../content/occasions.ts";
import type { Input } from "../inputs.ts";
import { type Assignment, type For, type Statement, type StatementList, statementsIn } from "../syntax/tree.ts";
import type { Mistakes } from "./findings.ts";
import { FormulaChecker } from "./formulas.ts";
import type { Names, ValueKind } from "./names.ts";
import { KIND_NAMES } from "./wording.ts";
import { checkDeed, checkPut, faultInChanging } from "./worldly.ts";

interface Checked {
  readonly block: StatementList;
  readonly names: Names;
  readonly inputs: readonly Input[];
  readonly results: readonly string[];
  readonly occasions: readonly Occasion[];
}

/** The mistakes that can be found in a rule without running it. */
export function checkStatements(rule: Checked, content: Content): Pick<Mistakes, "mistakes" | "doubts"> {
  const check = new FormulaChecker(rule.names, rule.inputs, rule.results, content);
  new StatementChecker(rule, check).block(rule.block);
  return check.found;
}

class StatementChecker {
  private readonly rule: Checked;
  private readonly check: FormulaChecker;

  constructor(rule: Checked, check: FormulaChecker) {
    this.rule = rule;
    this.check = check;
  }

  block(block: StatementList): void {
    for (const statement of block) {
      this.check.found.at = statement.at;
      this.statement(statement);
    }
  }

  private statement(statement: Statement): void {
    const { check } = this;
    switch (statement.type) {
      case "set":
        return this.assignment(statement);
      case "say":
        return check.formula(statement.text);
      case "stop":
        return;
      case "deed":
        return checkDeed(statement, check);
      case "put":
        return checkPut(statement, check);
      case "after":
        check.formula(statement.delay);
        return this.block(statement.body);
      case "if":
        check.truth(statement.condition);
        this.block(statement.body);
        return this.block(statement.otherwise);
      case "while":
        this.enterLoop(statement.body);
        check.truth(statement.condition);
        return this.block(statement.body);
      case "repeat":
        check.expect(statement.times, "number");
        this.enterLoop(statement.body);
        return this.block(statement.body);
      case "for":
        return this.going(statement);
    }
  }

  private going(loop: For): void {
    const { check } = this;
    const { name, over, upTo, body } = loop;
    const member = check.names.kindOfMembers(loop);
    if (member === "number") check.expect(over, upTo ? "number" : "pool");
    else check.formula(over);
    if (upTo) check.expect(upTo, "number");
    this.give(name, member);
    this.enterLoop(body);
    this.block(body);
  }

  /** What a loop sets may be read earlier in it, the next time round. */
  private enterLoop(body: StatementList): void {
    for (const statement of statementsIn(body))
      if (statement.type === "set" && statement.sign === 0) this.check.set.add(statement.name);
  }

  private assignment({ name, sign, value, at }: Assignment): void {
    const { check } = this;
    const fault = faultInChanging(name, this.rule.occasions);
    if (fault) check.found.note(fault);
    if (sign === 0) {
      check.formula(value);
      this.give(name, check.names.kindOf(value));
      return;
    }
    check.expect({ type: "name", name, at }, "number");
    check.expect(value, "number");
    if (check.names.dice.has(name)) this.give(name, "number");
  }

  private give(name: string, kind: ValueKind): void {
    const { names, found, set } = this.check;
    set.add(name);
    if (names.dice.has(name))
      found.note(`${name} is dice, rolled wherever it is named; keep a roll under another name`);
    else if (names.kindOfName(name) === "pool" && kind !== "pool" && kind !== "any") {
      found.note(`${name} holds a pool of dice elsewhere, so it cannot hold ${KIND_NAMES[kind]} here`);
    } else if (kind === "pool" && this.rule.inputs.some((input) => input.name === name)) {
      found.note(`${name} is an input, so it cannot hold a pool of dice`);
    }
  }
}
