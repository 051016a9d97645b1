import type { Rule } from "../define-rule.ts";

export const baseRules: readonly Rule[] = [];
