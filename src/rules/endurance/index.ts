import type { Rule } from "../define-rule.ts";

export const enduranceRules: readonly Rule[] = [];
