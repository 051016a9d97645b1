import type { Rule } from "../define-rule.ts";

export const pendulumRules: readonly Rule[] = [];
