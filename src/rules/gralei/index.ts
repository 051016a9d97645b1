import type { Rule } from "../define-rule.ts";

export const graleiRules: readonly Rule[] = [];
