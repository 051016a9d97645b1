import type { Rule } from "../define-rule.ts";

export const ritualsRules: readonly Rule[] = [];
