import type { Rule } from "../define-rule.ts";

export const dragonsRules: readonly Rule[] = [];
