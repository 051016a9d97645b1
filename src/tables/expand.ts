import type { Dice } from "../dice/dice.ts";
import { Expansion } from "./expansion.ts";
import type { Lookup, NamedValues } from "./lookup.ts";
import { type Markup, parseMarkup } from "./markup.ts";

export interface Expanded {
  readonly text: string;
  /** The named rolls, such as `{damage=1d3}`. Rolls that share a name add up. */
  readonly values: NamedValues;
  readonly tags: readonly string[];
}

/** Rolls everything in some markup, from left to right. */
export function expand(
  dice: Dice,
  markup: string | readonly Markup[],
  lookup: Lookup,
  values: NamedValues = {},
): Expanded {
  const expansion = new Expansion(dice, lookup);
  const text = expansion.text(typeof markup === "string" ? parseMarkup(markup) : markup, { values });
  return { text, values: expansion.values, tags: expansion.tags };
}

/** A roll is shown with its dice, as `7 (2d6) gems`. This leaves the number alone. */
export const withoutFormulas = (text: string): string =>
  text.replace(/(?<=\d) \((?:[^()]|\([^()]*\))*\)/g, (brackets) => (/d\d/.test(brackets) ? "" : brackets));
