import { distributionOf } from "../dice/distribution-of.ts";
import { namesIn, withValues } from "../dice/format.ts";
import type { NamedValues } from "./lookup.ts";
import { memoize } from "./memoize.ts";

const namesOf = memoize(namesIn);

/** Whether notation rolls anything, as `2d6` and `2-in-6` do and `2*[sum]` does not. */
export const hasDice: (notation: string) => boolean = memoize((notation) =>
  /d|(?<!m)in/i.test(notation.replace(/@[\p{L}\p{N}_]+|\[\w+\]/gu, "")),
);

/** Notation that is ready to roll. Most has no names in it, and is returned at once. */
export function filled(notation: string, values: NamedValues): string {
  return namesOf(notation).length === 0 ? notation : withValues(notation, values);
}

/** The value of notation that has neither dice nor names. */
export function constantOf(notation: string): number {
  return distributionOf(notation).values[0] as number;
}
