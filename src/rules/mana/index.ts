import type { Rule } from "../define-rule.ts";

export const manaRules: readonly Rule[] = [];
