import { memoize } from "../dice/memoize.ts";
import { namesIn, withValues } from "../dice/notation/format.ts";
import type { NamedValues } from "./lookup.ts";

const namesOf = memoize(namesIn);

/** Notation that is ready to roll. Most has no names in it, and is returned at once. */
export function filled(notation: string, values: NamedValues): string {
  return namesOf(notation).length === 0 ? notation : withValues(notation, values);
}
