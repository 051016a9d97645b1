import type { Rule } from "../define-rule.ts";

export const soulsRules: readonly Rule[] = [];
