import type { Content } from "../../content/content.ts";
import type { Input } from "../inputs.ts";
import {
  type Assignment,
  type Call,
  type For,
  type Formula,
  type StatementList,
  statementsIn,
} from "../syntax/tree.ts";
import { fieldOf, isThingKind, MEMBERS, type ThingKind } from "../world/vocabulary.ts";

/** What a formula gives. A `row` is what a call gives; `any` is not known until the rule is run. */
export type ValueKind = "number" | "text" | "pool" | "row" | ThingKind | "any";

/** What is known of a rule's names before it is run. */
export class Names {
  /** The inputs that are rolled wherever they are named. */
  readonly dice = new Set<string>();
  /** The choices of the inputs, which may be written without quotes. */
  readonly words = new Set<string>();
  /** The calls whose results each name may hold. */
  private readonly calls = new Map<string, Set<Call>>();
  private readonly given = new Set<string>();
  private readonly content: Content;
  private readonly kinds = new Map<string, ValueKind | undefined>();

  constructor(block: StatementList, inputs: readonly Input[], results: readonly string[], content: Content) {
    this.content = content;
    for (const name of results) this.kinds.set(name, undefined);
    for (const input of inputs) this.declare(input);
    const statements = statementsIn(block).filter((statement) => statement.type === "set" || statement.type === "for");
    for (const { name } of statements.filter((statement) => statement.type === "for" || statement.sign === 0)) {
      if (!this.kinds.has(name)) this.kinds.set(name, undefined);
    }
    const teaches = (statement: Assignment | For): boolean =>
      statement.type === "for"
        ? this.learn(statement.name, undefined, this.kindOfMembers(statement))
        : this.learn(statement.name, statement.sign === 0 ? statement.value : undefined);
    // A name may be given one that is set further down, so this goes round until nothing more is learned.
    while (statements.filter(teaches).length > 0);
  }

  private declare({ name, holds, field: { control }, isGiven }: Input): void {
    if (isGiven) this.given.add(name);
    this.kinds.set(name, holds === "dice" || holds === "truth" ? "number" : holds);
    if (holds === "dice") this.dice.add(name);
    if (holds !== "text" || control.type !== "choice") return;
    for (const word of control.choices) this.words.add(String(word).toLowerCase());
  }

  has(name: string): boolean {
    return this.kinds.has(name);
  }

  /** Whether it holds a text of the game's own. */
  isGiven(name: string): boolean {
    return this.given.has(name) && !this.isAssigned(name);
  }

  isAssigned(name: string): boolean {
    return this.calls.has(name);
  }

  all(): string[] {
    return [...this.kinds.keys()];
  }

  /** Whether a name that the rule does not set stands for something in the campaign. */
  isWorldly(name: string): name is "party" | "foes" {
    return (name === "party" || name === "foes") && !this.has(name);
  }

  kindOfMembers({ over, upTo }: For): ValueKind {
    return (!upTo && MEMBERS[this.kindOf(over)]) || "number";
  }

  /** Any other name that the rule does not set is one of the words, or else a mistake. */
  kindOfName(name: string): ValueKind {
    if (this.isWorldly(name)) return name;
    return this.kinds.has(name) ? (this.kinds.get(name) ?? "number") : "text";
  }

  kindOf(formula: Formula): ValueKind {
    switch (formula.type) {
      case "name":
        return this.kindOfName(formula.name);
      case "text":
      case "choice":
        return "text";
      case "pool-of":
        return "pool";
      case "question":
        return formula.asking === "faces" || formula.asking === "rest" ? "pool" : "number";
      case "call":
        return formula.times ? "text" : "row";
      case "field": {
        const owner = this.kindOf(formula.of);
        return (isThingKind(owner) && fieldOf(owner, formula.name, this.content)?.kind) || "any";
      }
      default:
        return "number";
    }
  }

  callsIn(formula: Formula): readonly Call[] {
    if (formula.type === "call") return [formula];
    return formula.type === "name" ? [...(this.calls.get(formula.name) ?? [])] : [];
  }

  /** For a name that odds make for themselves. */
  add(name: string, kind: ValueKind): void {
    this.kinds.set(name, kind);
  }

  private learn(name: string, value: Formula | undefined, otherwise: ValueKind = "number"): boolean {
    if (!this.kinds.has(name) || (value?.type === "name" && this.has(value.name) && !this.kinds.get(value.name)))
      return false;
    const before = this.kinds.get(name);
    const after = joined(before, value ? this.kindOf(value) : otherwise);
    this.kinds.set(name, after);
    const calls = this.calls.get(name) ?? new Set();
    const { size } = calls;
    for (const call of value ? this.callsIn(value) : []) calls.add(call);
    this.calls.set(name, calls);
    return after !== before || calls.size > size;
  }
}

/** A pool stays a pool, so that the checker can say where it is given something else. */
function joined(first: ValueKind | undefined, second: ValueKind): ValueKind {
  if (first === undefined || first === second) return second;
  return first === "pool" || second === "pool" ? "pool" : "any";
}
