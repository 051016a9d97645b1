import { InputError } from "../../dice/errors.ts";
import { MAX_THROWN } from "../../dice/limits.ts";
import { memoize, memoizeLast } from "../../dice/memoize.ts";
import { type Binary, OPERATIONS } from "../../dice/notation/expression.ts";
import { hasDice, isNotation } from "../../dice/notation/parse.ts";
import { planRounding } from "../../dice/notation/rounding.ts";
import { sortAscending } from "../../dice/rolling/throw-dice.ts";
import type { Field } from "../../rules/fields.ts";
import { MAX_OUTPUT } from "../../tables/limits.ts";
import { pickOption } from "../../tables/pick.ts";
import { BETWEEN_RESULTS } from "../../tables/row-text.ts";
import { calleeOf, inputsOf, refuseCallee } from "../check/callee.ts";
import type { Addition, Call, Choice, Formula, Name, Pair, PoolOf, PoolQuestion, Text } from "../syntax/tree.ts";
import { fieldKey } from "../syntax/words.ts";
import { compileDeed, compileDuration } from "../world/compile.ts";
import { termBetween } from "../world/terms.ts";
import { isThingKind } from "../world/vocabulary.ts";
import { theWorld } from "../world/world.ts";
import { COSTS, charged, countSteps } from "./meter.ts";
import { compileNotation, isDiceInput, isOneRoll, termsIn } from "./notation.ts";
import { compileOperation, numberOf, type Operand } from "./operand.ts";
import { ANSWERS, handfulOf, type PoolDice, throwHandful } from "./pools.ts";
import type { Compiled, Scope } from "./run.ts";
import { areEqual, asNumber, asRow, asText, asThing, type Faces, Thing, Unseen, type Value } from "./values.ts";

const NO_FACES: Faces = [];

/** Turns formulas into closures. Rolling and odds run the same ones, with different dice. */
export class Compiler {
  private readonly scope: Scope;

  constructor(scope: Scope) {
    this.scope = scope;
  }

  readonly number = (formula: Formula): Compiled<number> => {
    const value = this.value(formula);
    return this.scope.names.kindOf(formula) === "number" ? (value as Compiled<number>) : (run) => asNumber(value(run));
  };

  text(formula: Formula): Compiled<string> {
    if (this.scope.names.kindOf(formula) === "pool") {
      const faces = this.faces(formula);
      return (run) => asText(faces(run));
    }
    const value = this.value(formula);
    if (formula.type !== "call") return (run) => asText(value(run));
    return (run) => {
      const before = run.speech?.said.length ?? 0;
      const text = asText(value(run));
      // What a rule says is its text, which must not be said twice.
      run.speech?.said.splice(before);
      return text;
    };
  }

  faces(pool: Formula): Compiled<Faces> {
    return this.question({
      type: "question",
      asking: "faces",
      pool,
      numbers: [],
      at: { line: 0, column: 0 },
    }) as Compiled<Faces>;
  }

  value(formula: Formula): Compiled {
    if (isOneRoll(formula, this.scope.names)) return this.roll(formula);
    switch (formula.type) {
      case "number": {
        const { value } = formula;
        return () => value;
      }
      case "abs": {
        const inner = this.number(formula.of);
        return (run) => Math.abs(inner(run));
      }
      case "rounded": {
        const { wholes, round } = planRounding(formula);
        const parts = wholes.map(this.number);
        return (run) => round(parts.map((part) => part(run)));
      }
      case "binary":
        return this.binary(formula);
      case "dice":
      case "pool":
        return this.roll(formula);
      default:
        return this.addition(formula);
    }
  }

  private addition(formula: Addition): Compiled {
    switch (formula.type) {
      case "name":
        return this.name(formula);
      case "text":
        return this.joined(formula);
      case "choice":
        return this.choice(formula);
      case "not": {
        const inner = this.number(formula.of);
        return (run) => (inner(run) === 0 ? 1 : 0);
      }
      case "pool-of":
        return this.pool(formula);
      case "question":
        return this.question(formula);
      case "field": {
        const [row, key] = [this.value(formula.of), fieldKey(formula.name)];
        return (run) => asRow(row(run)).field(formula.name, key);
      }
      case "deed":
        return compileDeed(formula, this);
      case "duration":
        return compileDuration(formula, this, this.scope);
      case "call":
        return this.call(formula);
      default:
        return this.pair(formula);
    }
  }

  private roll(formula: Formula): Compiled<number> {
    const notation = compileNotation(formula, this.scope, this.number);
    const { label } = this.scope;
    return (run) => {
      countSteps(COSTS.roll);
      return run.dice.roll(notation(run), label);
    };
  }

  private name(formula: Name): Compiled {
    const { name } = formula;
    if (this.scope.names.isWorldly(name)) return () => theWorld()[name]();
    if (!this.scope.names.has(name)) return () => name;
    const slot = this.scope.slotOf(name);
    if (this.scope.names.kindOf(formula) !== "pool") return (run) => run.frame[slot] as Value;
    return ({ frame }) => {
      const pool = frame[slot] as Value;
      return pool instanceof Unseen ? pool.handOver(formula, frame) : pool;
    };
  }

  private binary({ operator, left, right }: Binary<Addition>): Compiled<number> {
    const { names } = this.scope;
    if ((operator === "=" || operator === "!=") && [left, right].some((side) => names.kindOf(side) !== "number")) {
      const [isEqual, ifEqual] = [this.equality(left, right), Number(operator === "=")];
      return (run) => (isEqual(run) ? ifEqual : 1 - ifEqual);
    }
    return compileOperation(operator, this.operand(left), this.operand(right));
  }

  private equality(left: Formula, right: Formula): Compiled<boolean> {
    const { term, given = left, written = right } = termBetween(left, right, this.scope.names) ?? {};
    const [first, second] = [this.value(given), this.value(written)];
    if (!term) return (run) => areEqual(first(run), second(run));
    const means = memoize((one) =>
      memoize((other) => areEqual(one, other) || term.means(one, other, this.scope.content)),
    );
    return (run) => means(asText(first(run)))(asText(second(run)));
  }

  operand(formula: Formula): Operand {
    const { names, slotOf } = this.scope;
    if (formula.type === "number") return { work: undefined, slot: -1, fixed: formula.value };
    const isHeld = formula.type === "name" && names.kindOf(formula) === "number" && !isDiceInput(formula, names);
    return { work: isHeld ? undefined : this.number(formula), slot: isHeld ? slotOf(formula.name) : -1, fixed: 0 };
  }

  private pair({ type, left, right }: Pair): Compiled<number> {
    if (type === "has") {
      const [row, tag] = [this.value(left), this.text(right)];
      return (run) => asRow(row(run)).has(tag(run));
    }
    const second = this.number(right);
    if (type === "ask") {
      const question = this.text(left);
      return (run) => {
        countSteps(COSTS.roll);
        return Number(run.dice.ask(question(run), second(run) !== 0));
      };
    }
    const first = this.number(left);
    if (type === "and") return (run) => (first(run) !== 0 && second(run) !== 0 ? 1 : 0);
    if (type === "or") return (run) => (first(run) !== 0 || second(run) !== 0 ? 1 : 0);
    return (run) => {
      const [whole, by] = [first(run), second(run)];
      return whole - by * OPERATIONS["/"](whole, by) + 0;
    };
  }

  private joined({ parts }: Text): Compiled<string> {
    const [only = ""] = parts;
    if (parts.length <= 1 && typeof only === "string") return () => only;
    const pieces = parts.map((part) => (typeof part === "string" ? () => part : this.text(part)));
    return (run) => {
      let text = "";
      for (const piece of pieces) text = withinLength(text + piece(run));
      return charged(text);
    };
  }

  private choice(formula: Choice): Compiled<string> {
    const options = formula.options.map(({ weight, text }) => ({ weight, text: this.joined(text) }));
    const { label } = this.scope;
    return (run) => {
      countSteps(COSTS.roll);
      return pickOption(run.dice, options, label).text(run);
    };
  }

  private pool({ members }: PoolOf): Compiled {
    const { names, label } = this.scope;
    const parts = members.map((member): Compiled<PoolDice | Value> => {
      if (member.type !== "dice" && !isDiceInput(member, names)) {
        if (names.kindOf(member) === "pool" || names.kindOf(member) === "any") return this.value(member);
        return this.number(member);
      }
      const notation = compileNotation(member, this.scope, this.number, true);
      const handful = memoizeLast(handfulOf);
      return (run) => handful(notation(run));
    });
    return (run) => {
      if (run.gather) return run.gather(parts.map((part) => part(run)));
      let faces = NO_FACES;
      for (let at = 0; at < parts.length; at++) {
        const member = (parts[at] as Compiled<PoolDice | Value>)(run);
        const more = isHandful(member) ? throwHandful(run.dice, member, label) : asFaces(member);
        faces = faces.length === 0 ? more : sortAscending([...faces, ...more]);
        if (faces.length > MAX_THROWN) throw new InputError(`a pool holds at most ${MAX_THROWN} dice`);
        countSteps(COSTS.roll + faces.length / COSTS.facesAStep);
      }
      return faces;
    };
  }

  private question(formula: PoolQuestion): Compiled {
    const [first, second] = formula.numbers.map((number) => this.operand(number));
    const slot =
      formula.pool.type === "name" && this.scope.names.has(formula.pool.name)
        ? this.scope.slotOf(formula.pool.name)
        : undefined;
    const pool = this.value(formula.pool);
    const answer = ANSWERS[formula.asking];
    return (run) => {
      const one = first && numberOf(first, run);
      const other = second && numberOf(second, run);
      const asked = slot === undefined ? pool(run) : (run.frame[slot] as Value);
      if (!Array.isArray(asked)) {
        if (asked instanceof Unseen) return asked.answer(formula, run.frame, one, other);
        if (asked instanceof Thing) return asked.members().length;
      }
      const faces = asFaces(asked);
      countSteps(faces.length / COSTS.facesAStep);
      return answer(faces, one, other);
    };
  }

  private call(formula: Call): Compiled {
    const { content, call } = this.scope;
    const callee = calleeOf(formula.callee, content) ?? refuseCallee(formula.callee, content);
    const fields = inputsOf(callee);
    const on = formula.on && compileNotation(formula.on, this.scope, this.number);
    const given = formula.with.map(({ name, value }) => {
      const key = Object.keys(fields || {}).find((known) => fieldKey(known) === fieldKey(name)) ?? name;
      return [key, this.argument(value, fields ? fields[key] : undefined)] as const;
    });
    const once: Compiled = (run) => {
      countSteps(COSTS.call);
      const dice = on?.(run);
      return call(
        callee,
        { on: dice, inputs: Object.fromEntries(given.map(([key, value]) => [key, value(run)])) },
        run,
        content,
      );
    };
    if (!formula.times) return once;
    const times = this.number(formula.times);
    if (!fields) return (run) => `${times(run)} × ${callee.name}`;
    return (run) => {
      let text = "";
      for (let left = times(run); left > 0; left--)
        text = withinLength(text + asText(once(run)) + (left > 1 ? BETWEEN_RESULTS : ""));
      return text;
    };
  }

  /** An input that takes dice is given the dice, to roll as often as it names them. */
  private argument(value: Formula, field: Field<unknown> | undefined): Compiled<unknown> {
    const type = field?.control.type ?? "integer";
    const takesDice =
      type === "dice" || (type === "choice" && isNotation(String(field?.default)) && hasDice(String(field?.default)));
    if (takesDice && termsIn(value, this.scope.names) > 0) return compileNotation(value, this.scope, this.number);
    if (isThingKind(this.scope.names.kindOf(value)) && type === "text" && field?.default === undefined) {
      const thing = this.value(value);
      return (run) => asThing(thing(run)).key;
    }
    if (type === "integer") return this.number(value);
    if (type !== "flag") return this.text(value);
    const truth = this.number(value);
    return (run) => truth(run) !== 0;
  }
}

export function isHandful(member: PoolDice | Value): member is PoolDice {
  return typeof member === "object" && "single" in member;
}

export function asFaces(value: Value): Faces {
  return Array.isArray(value) ? value : [asNumber(value)];
}

function withinLength(text: string): string {
  if (text.length > MAX_OUTPUT) throw new InputError(`a text has at most ${MAX_OUTPUT} characters`);
  return text;
}
