import type { Table } from "./table.ts";

/** Finds what `[[id]]` means: a table to roll, or anything else with a name. A `Content` is one. */
export interface Lookup {
  find(id: string): Table | { readonly name: string } | undefined;
}

/** The numbers behind `@name`, `[dice]` and `[sum]`. */
export type NamedValues = Readonly<Record<string, number>>;

export function isTable(found: ReturnType<Lookup["find"]>): found is Table {
  return found !== undefined && "rows" in found;
}
