import type { Rule } from "../define-rule.ts";

export const medicineRules: readonly Rule[] = [];
