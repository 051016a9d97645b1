import type { Content } from "../../content/content.ts";
import type { Expression } from "../../dice/notation/expression.ts";
import { withRangeAsDice } from "../../dice/notation/range.ts";
import { writeNotation } from "../../dice/notation/write.ts";
import { rollableOf } from "../../dice/rolling/compile.ts";
import { unknownName } from "../../dice/suggest.ts";
import type { Input } from "../inputs.ts";
import { areEqual } from "../run/values.ts";
import {
  type FieldOf,
  type Formula,
  formulasInside,
  holds,
  isAddition,
  type Name,
  type Pair,
  type PoolQuestion,
} from "../syntax/tree.ts";
import { isThingKind, MEMBERS } from "../world/vocabulary.ts";
import { checkCall, checkFieldOfCall } from "./calls.ts";
import { type Checking, Mistakes } from "./findings.ts";
import type { Names, ValueKind } from "./names.ts";
import { notSet, wrongKind } from "./wording.ts";
import { checkDeed, checkFieldOfThing, checkTerm } from "./worldly.ts";

export class FormulaChecker implements Checking {
  readonly names: Names;
  readonly content: Content;
  readonly found = new Mistakes();
  /** The names that may have been set by this point. */
  readonly set: Set<string>;
  private readonly inputs: readonly Input[];

  constructor(names: Names, inputs: readonly Input[], results: readonly string[], content: Content) {
    this.names = names;
    this.inputs = inputs;
    this.content = content;
    this.set = new Set([...inputs.map(({ name }) => name), ...results]);
  }

  expect(formula: Formula, wanted: ValueKind): void {
    if (!this.found.passes(() => this.formula(formula))) return;
    const kind = this.names.kindOf(formula);
    if (kind !== wanted && kind !== "any") this.found.note(wrongKind(formula, wanted, this), formula);
  }

  /** A creature is true unless it is nobody. */
  truth(formula: Formula): void {
    if (this.names.kindOf(formula) === "creature") this.formula(formula);
    else this.expect(formula, "number");
  }

  formula(formula: Formula): void {
    switch (formula.type) {
      case "name":
        return this.name(formula);
      case "call":
        return checkCall(formula, this);
      case "field":
        return this.field(formula);
      case "deed":
        return checkDeed(formula, this);
      case "and":
      case "not":
        return formulasInside(formula).forEach(this.truth, this);
      case "or":
        return this.either(formula);
      case "has":
        this.owner(formula.left);
        return this.expect(formula.right, "text");
      case "ask":
        this.expect(formula.left, "text");
        return this.expect(formula.right, "number");
      case "question":
        return this.question(formula);
      case "text":
      case "choice":
        return formulasInside(formula).forEach(this.formula, this);
      case "pool-of":
        for (const member of formula.members)
          this.expect(member, this.names.kindOf(member) === "pool" ? "pool" : "number");
        return;
      default:
        return this.arithmetic(formula);
    }
  }

  private name(formula: Name): void {
    const { names } = this;
    const { name } = formula;
    if (this.set.has(name) || names.isWorldly(name) || (!names.has(name) && names.words.has(name))) return;
    this.found.note(notSet(name, names), formula);
    this.set.add(name);
    names.add(name, "any");
  }

  /** Something that has fields. */
  private owner(formula: Formula): void {
    if (isThingKind(this.names.kindOf(formula))) this.formula(formula);
    else this.expect(formula, "row");
  }

  private field(formula: FieldOf): void {
    if (!this.found.passes(() => this.owner(formula.of))) return;
    const owner = this.names.kindOf(formula.of);
    if (isThingKind(owner)) checkFieldOfThing(formula, owner, this);
    else if (owner === "row") checkFieldOfCall(formula, this);
  }

  private question({ asking, pool, numbers }: PoolQuestion): void {
    for (const number of numbers) this.expect(number, "number");
    const countsMembers = asking === "count" && numbers.length === 0 && MEMBERS[this.names.kindOf(pool)];
    if (countsMembers) this.formula(pool);
    else this.expect(pool, "pool");
  }

  /** `face = 1 or 2` reads well, and would always be true. */
  private either(formula: Pair): void {
    const { left, right } = formula;
    const isValue = right.type === "number" ? right.value !== 0 : this.names.kindOf(right) === "text";
    const isTest = left.type === "binary" && left.operator === "=" && left.left.type !== "number";
    this.truth(left);
    if (isValue && isTest) this.found.note("compare on each side of or, as in: face = 1 or face = 2", formula);
    else this.truth(right);
  }

  private arithmetic(formula: Formula): void {
    if (formula.type === "binary" && (formula.operator === "=" || formula.operator === "!=")) {
      const kinds = [formula.left, formula.right].map((side) => this.names.kindOf(side));
      const comparesTexts = kinds.some((kind) => kind === "text" || kind === "any" || isThingKind(kind));
      if (comparesTexts && !kinds.includes("pool")) return this.texts(formula.left, formula.right);
    }
    for (const part of formulasInside(formula)) this.expect(part, "number");
    if (formula.type === "binary" && formula.operator === "-") this.difference(formula.left, formula.right);
    const isRoll = formula.type === "dice" || formula.type === "pool";
    // Making it ready to roll finds dice that cannot exist.
    if (isRoll && !holds(formula, isAddition))
      this.found.attempt(() => rollableOf(writeNotation(formula as Expression)));
  }

  /** `1-6` is a range in a book, and −5 here. */
  private difference(left: Formula, right: Formula): void {
    if (left.type !== "number" || right.type !== "number") return;
    const [written, range] = [`${left.value}-${right.value}`, `${left.value}..${right.value}`];
    const dice = withRangeAsDice(written);
    if (dice !== written)
      this.found.doubt(`${written} is a subtraction; write ${dice} for dice, or ${range} for a range`);
  }

  /** A choice can only be one of its options, so to compare it with another is a slip. */
  private texts(left: Formula, right: Formula): void {
    this.formula(left);
    this.formula(right);
    checkTerm(left, right, this);
    const control = this.inputs.find(({ name }) => left.type === "name" && name === left.name)?.field.control;
    const [quoted, more] = right.type === "text" ? right.parts : [];
    const written = right.type === "number" ? right.value : quoted;
    if (typeof written === "object" || written === undefined || more) return;
    if (left.type !== "name" || control?.type !== "choice" || this.names.isAssigned(left.name)) return;
    if (!control.choices.some((option) => areEqual(option, written)))
      this.found.note(unknownName("choice", String(written), control.choices.map(String)).message, right);
  }
}
