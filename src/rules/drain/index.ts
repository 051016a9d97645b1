import type { Rule } from "../define-rule.ts";

export const drainRules: readonly Rule[] = [];
