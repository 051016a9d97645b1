// What some games print in a list of attacks, and how the rest of the reader would say it.
import { DICE } from "./numbers.ts";

type Idiom = readonly [printed: RegExp, meant: string];

const IDIOMS: readonly Idiom[] = Object.values({
  /** `{B}` */
  blunt: [/\{B!?\}/g, "bludgeoning"],
  /** `{S}` and `{P}` */
  slashingOrPiercing: [/\{[SP]!?\}/g, "sharp"],
  /** `2-8 (2d4)` */
  rangeThenDice: [new RegExp(String.raw`(?<![\d-])\d{1,3}-\d{1,3} \((${DICE})\)`, "gi"), "$1"],
  /** `Claws - STR (2 Close) 3 dmg`, where the players roll an ability to defend. */
  defendedByAbility: [
    /(?: [-:] )?\b(?:STR|DEX|CON|INT|WIS|CHA) \((\d) (?:close|near\w*|far[- ]?\w*|distant)\) (\d{1,3}) (?:dmg|damage)/gi,
    " x$1 ($2)",
  ],
  /** `2 1d4 claws`, or `1 or 2 2d4 tusks` */
  countThenDice: [/(?<=^|[,;] )(?:\d or )?(\d) (?=\d?d\d+ \p{L})/gu, "$1 × "],
  /** `1d6 [Strangle]` */
  nameInSquareBrackets: [/(?<=d\d{1,2}) \[(\p{Lu}\p{Ll}+)\]/gu, " $1"],
  /** `| 30ft | claws (d6) | bite (d8)` */
  bars: [/ ?\| /g, ", "],
  /** In `claw (d4) + claw (d4) / spit (d6)`, the plus makes the routine and the slash a choice. */
  slashAfterARoutine: [/(?<=\) \+ [^/]{1,80}\)) \/ /g, " or "],
  /** `(1hp + poison)` */
  flatPoints: [/\((\d{1,2})hp(?= \+|\))/g, "($1"],
  /** `(1 hp/round)` */
  eachRound: [/(?<=\(\d{1,2}|d\d{1,2})(?: ?hp)? ?\/ ?(?:round|rd)\)/g, ", each round)"],
  /** `attacks with its hammer` */
  attacksWith: [/^(?:attacks? )?with (?:(?:an?|its|his|her|their) )?/gi, ""],
  /** `swarm + 6 melee` */
  spacedBonus: [/ \+ (\d{1,2}) (?=melee|ranged|missile|to hit)/g, " +$1 "],
  /** In `maul +1d4+1 melee (1d8)`, the first dice are added to the attack roll. */
  rolledBonus: [
    new RegExp(String.raw` \+(${DICE}) (?:melee|ranged|missile) \(([^()]{1,80})\)`, "gi"),
    " ($2, $1 to hit)",
  ],
} satisfies Record<string, Idiom>);

export const withoutIdioms = (text: string): string =>
  IDIOMS.reduce((plain, [printed, meant]) => plain.replace(printed, meant), text);
