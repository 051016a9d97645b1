import type { Rule } from "../define-rule.ts";

export const downtimeRules: readonly Rule[] = [];
