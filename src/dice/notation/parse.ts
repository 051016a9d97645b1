import { InputError } from "../errors.ts";
import { MAX_LENGTH, MAX_NESTING } from "../limits.ts";
import type { DiceTerm, Expression, Operator } from "./expression.ts";
import { COMPARISON, comparisonOf, readModifiers, readScoring } from "./modifiers.ts";
import { NAME, Scanner } from "./scanner.ts";

const MOST_SPREAD_DICE = 1000;

/** Reads dice notation that is ready to roll. Fill in any named values first, with `withValues`. */
export function parseNotation(text: string): Expression {
  const { expression, names } = parse(text);
  if (names[0]) throw new InputError(`${names[0]} has no value`);
  return expression;
}

/** Throws what is wrong with some notation, which may still have names in it. */
export function checkNotation(text: string): void {
  parse(text);
}

export function isNotation(text: string): boolean {
  try {
    parse(text);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function parse(text: string): { expression: Expression; names: readonly string[] } {
  if (text.length > MAX_LENGTH) throw new InputError(`the notation is longer than ${MAX_LENGTH} characters`);
  const scanner = new Scanner(text);
  const expression = readComparison(scanner, 0);
  if (scanner.take(/$/y) === undefined) scanner.fail("unexpected text");
  return { expression, names: scanner.names };
}

const constant = (value: number): Expression => ({ type: "number", value });

function binary(operator: Operator, left: Expression, right: Expression): Expression {
  return { type: "binary", operator, left, right };
}

function readComparison(scanner: Scanner, depth: number): Expression {
  if (depth > MAX_NESTING) throw new InputError(`brackets are nested more than ${MAX_NESTING} deep`);
  const left = readSum(scanner, depth);
  const comparison = scanner.take(COMPARISON);
  return comparison ? binary(comparisonOf(comparison), left, readSum(scanner, depth)) : left;
}

function readSum(scanner: Scanner, depth: number): Expression {
  let sum = readProduct(scanner, depth);
  for (;;) {
    const sign = scanner.take(/[-+–−]/y);
    if (!sign) return sum;
    sum = binary(sign === "+" ? "+" : "-", sum, readProduct(scanner, depth));
  }
}

function readProduct(scanner: Scanner, depth: number): Expression {
  let product = readSigned(scanner, depth);
  for (;;) {
    // Spells write twice the sum as `2[sum]`.
    const sign = scanner.take(/[*x×/÷]/iy) ?? (scanner.sees(NAME) ? "*" : undefined);
    if (!sign) return product;
    product = binary(sign === "/" || sign === "÷" ? "/" : "*", product, readSigned(scanner, depth));
  }
}

function readSigned(scanner: Scanner, depth: number): Expression {
  const sign = scanner.take(/[-+–−]/y);
  const term = readTerm(scanner, depth);
  return sign && sign !== "+" ? binary("-", constant(0), term) : term;
}

function readTerm(scanner: Scanner, depth: number): Expression {
  if (scanner.take(/\{/y)) {
    const members = readList(scanner, depth, "}");
    return { type: "pool", members: spread(members) ?? members, ...readScoring(scanner) };
  }
  const count = readOperand(scanner, depth);
  if (scanner.take(/d/iy)) {
    return { type: "dice", count: count ?? constant(1), die: readDie(scanner, depth), ...readModifiers(scanner) };
  }
  if (!count) return scanner.fail("expected a number or dice");
  if (!scanner.take(/[-–]?\s*in\s*[-–]?/iy)) return count;
  const sides = readOperand(scanner, depth) ?? scanner.fail("expected the sides of the die");
  return binary("<=", { type: "dice", count: constant(1), die: sides, keeps: [], end: scanner.at }, count);
}

function readDie(scanner: Scanner, depth: number): DiceTerm["die"] {
  if (scanner.take(/%|00(?!\d)/y)) return constant(100);
  if (scanner.take(/f/iy)) return "fudge";
  const sixes = scanner.take(/6{2,6}(?!\d)/y);
  if (sixes) return { digits: sixes.length };
  return readOperand(scanner, depth) ?? scanner.fail("expected the sides of the die");
}

function readOperand(scanner: Scanner, depth: number): Expression | undefined {
  const value = scanner.number();
  if (value !== undefined) return constant(value);
  const opening = scanner.take(/(?:(?:min|max|abs)\s*)?\(/iy)?.slice(0, 3);
  if (opening === undefined) return undefined;
  if (opening === "min" || opening === "max") {
    return readList(scanner, depth, ")").reduce((left, right) => binary(opening, left, right));
  }
  const inner = readComparison(scanner, depth + 1);
  if (!scanner.take(/\)/y)) scanner.fail('expected ")"');
  return opening === "abs" ? { type: "abs", of: inner } : inner;
}

function readList(scanner: Scanner, depth: number, closer: ")" | "}"): Expression[] {
  scanner.lists++;
  const items = [readComparison(scanner, depth + 1)];
  while (scanner.take(/,/y)) items.push(readComparison(scanner, depth + 1));
  if (!scanner.take(closer === ")" ? /\)/y : /\}/y)) scanner.fail(`expected "," or "${closer}"`);
  scanner.lists--;
  return items;
}

/** With no commas, as in `{3d6+2d8}kh2`, a pool holds the single dice and not their total. */
function spread([only, second]: readonly Expression[]): Expression[] | undefined {
  if (!only || second) return undefined;
  if (only.type === "binary" && only.operator === "+") {
    const [left, right] = [spread([only.left]), spread([only.right])];
    return left && right && [...left, ...right];
  }
  if (only.type !== "dice" || only.count.type !== "number" || only.keeps.length > 0 || only.counts) return undefined;
  if (only.count.value > MOST_SPREAD_DICE)
    throw new InputError(`a term in braces has at most ${MOST_SPREAD_DICE} dice`);
  return Array(only.count.value).fill({ ...only, count: constant(1), end: undefined });
}
