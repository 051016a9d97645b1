import type { Rule } from "../define-rule.ts";

export const lexestinsRules: readonly Rule[] = [];
