import { memoize } from "../dice/memoize.ts";
import { namesIn, withValues } from "../dice/notation/format.ts";
import type { NamedValues } from "./lookup.ts";

export const hasNames: (notation: string) => boolean = memoize((notation) => namesIn(notation).length > 0);

/** Notation that is ready to roll. Most has no names in it, and is returned at once. */
export function filled(notation: string, values: NamedValues): string {
  return hasNames(notation) ? withValues(notation, values) : notation;
}
