import { nameOfKey } from "../../rules/fields.ts";
import { capitalized } from "../../rules/words.ts";

/** `foeAttack` and `foe-attack` as a label: "Foe attack". */
export function labelOf(key: string, coin?: string): string {
  return capitalized(nameOfKey(key, coin).replaceAll("-", " "));
}

/** Options that are labelled by their own values. */
export function optionsOf<T extends string | number>(values: readonly T[]): { value: T; label: string }[] {
  return values.map((value) => ({ value, label: typeof value === "string" ? labelOf(value) : String(value) }));
}

/** Options for things that have an id and a name. */
export function namedOptions(things: readonly { id: string; name: string }[]): { value: string; label: string }[] {
  return things.map(({ id, name }) => ({ value: id, label: name }));
}

/** For a box of code, in which a phone must neither capitalise nor correct. */
export const VERBATIM = { autoCapitalize: "off", autoCorrect: "off", spellcheck: false } as const;

const MOST_NAMED = 8;

/** "Omens, Crows and 3 more". */
export function someNames(things: readonly { name: string }[]): string {
  const names = things.slice(0, MOST_NAMED).map(({ name }) => name);
  const rest = things.length > MOST_NAMED ? [`${things.length - MOST_NAMED} more`] : [];
  return new Intl.ListFormat("en-GB").format([...names, ...rest]);
}

export function numbersFrom(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, at) => first + at);
}
