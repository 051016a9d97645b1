import type { Rule } from "../define-rule.ts";
import { characterAbilities } from "./abilities.ts";
import { initiativeCheck, moraleCheck, reactionCheck, wanderingCheck } from "./encounters.ts";
import { characterEncumbrance } from "./encumbrance.ts";
import { characterHitPoints, monsterNumbers } from "./hit-points.ts";
import { categorySave } from "./saves.ts";
import { arcanaCheck, openDoorsCheck } from "./skills.ts";

export const baseRules: readonly Rule[] = [
  characterAbilities,
  characterHitPoints,
  characterEncumbrance,
  monsterNumbers,
  categorySave,
  initiativeCheck,
  reactionCheck,
  moraleCheck,
  wanderingCheck,
  openDoorsCheck,
  arcanaCheck,
];
