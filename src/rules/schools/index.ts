import type { Rule } from "../define-rule.ts";

export const schoolsRules: readonly Rule[] = [];
