/** How deep tables may call tables, and braces may lie inside braces. */
export const MAX_DEPTH = 100;
/** The tables, choices and dice that one roll may set off. */
export const MAX_NESTED_ROLLS = 10_000;
/** The characters that one roll may produce. */
export const MAX_OUTPUT = 1_000_000;
/** How many rows may share one total. */
export const MAX_OVERLAP = 100;
