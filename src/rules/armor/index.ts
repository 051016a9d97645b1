import type { Rule } from "../define-rule.ts";

export const armorRules: readonly Rule[] = [];
