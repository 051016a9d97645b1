import { plainDice } from "../checks.ts";
import type { Count } from "../dice.ts";
import { InputError } from "../errors.ts";
import { memoize } from "../memoize.ts";
import { parseNotation } from "./parse.ts";
import { NAME } from "./scanner.ts";

const NAMES = new RegExp(NAME.source, "giu");

export function namesIn(notation: string): string[] {
  return [...new Set(Array.from(notation.matchAll(NAMES), ([, name, word = ""]) => name ?? word.toLowerCase()))];
}

/** Notation with numbers in place of `@name`, `[dice]` and `[sum]`. */
export function withValues(notation: string, values: Readonly<Record<string, number>>): string {
  return notation.replace(NAMES, (written: string, name: string | undefined, word: string, at: number) => {
    const key = name ?? word.toLowerCase();
    const value = Object.hasOwn(values, key) ? values[key] : undefined;
    if (value === undefined) throw new InputError(`${written} has no value`);
    if (!Number.isSafeInteger(value)) throw new InputError(`${written} must be a whole number, not ${value}`);
    const before = notation.slice(0, at).trimEnd();
    const afterOperand = /(?:[\d)\]]|@\w+)$/.test(before);
    const afterModifier = /(?:[<>=≤≥r]|ro|cs)$/i.test(before);
    // Bare, a minus could join the sign before it, and d66 would be read as digits.
    const needsBrackets = (value < 0 && !afterModifier) || (/d$/i.test(before) && /^6{2,}$/.test(String(value)));
    return `${afterOperand ? "*" : ""}${needsBrackets ? `(${value})` : value}`;
  });
}

export function addModifier(notation: string, modifier: number): string {
  if (modifier === 0) return notation;
  const operand = /[<>=≤≥]|in/i.test(notation) ? `(${notation})` : notation;
  return `${operand}${modifier > 0 ? "+" : ""}${modifier}`;
}

export function countNotation({ dice, sides, hits: [min, max], again }: Count): string {
  const faces = min === max ? `=${min}` : min <= 1 ? `<=${max}` : max >= sides ? `>=${min}` : `=${min}..${max}`;
  return `${plainDice(dice, sides)}${again ? `!${faces}` : ""}cs${faces}`;
}

/** Says how notation was read, where other tools would read it another way. */
export function readingOf(notation: string): string | undefined {
  if (!/[<>=≤≥]/.test(notation)) return undefined;
  const top = parseNotation(notation);
  if (top.type === "dice" && top.counts) return "This counts the dice that meet the number.";
  if (top.type !== "binary" || !/[<>=]/.test(top.operator) || top.left.type !== "dice") return undefined;
  if (top.left.counts || (top.left.count.type === "number" && top.left.count.value === 1)) return undefined;
  const counting = notation.replace(/\s*([<>=≤≥]+)\s*([^<>=≤≥]*)$/, "cs$1$2");
  return `This compares the total, and gives 1 or 0. To count dice, write ${counting}.`;
}

/** Whether notation rolls anything, as `2d6` and `2-in-6` do and `2*[sum]` does not. */
export const hasDice: (notation: string) => boolean = memoize((notation) =>
  /d|(?<!m)in/i.test(notation.replace(NAMES, "")),
);
