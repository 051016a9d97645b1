import type { Rule } from "../define-rule.ts";

export const ghostsRules: readonly Rule[] = [];
