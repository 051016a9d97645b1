import type { Rule } from "../define-rule.ts";
import { enduranceCatastrophe, enduranceHit, enduranceRest, enduranceTick } from "./rules.ts";

export const enduranceRules: readonly Rule[] = [enduranceHit, enduranceCatastrophe, enduranceTick, enduranceRest];
