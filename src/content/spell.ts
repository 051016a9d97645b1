import type { DamageType } from "./damage.ts";
import type { Named } from "./named.ts";

/** Its text, range, target, duration, tiers and options are markup that may use `[dice]`, `[sum]` and `@level`. */
export interface Spell extends Named {
  readonly kind: "spell";
  readonly range?: string;
  readonly target?: string;
  readonly duration?: string;
  /** The level or complexity of a spell cast from slots. Mana Dice spells have none. */
  readonly level?: number;
  /** Its level for each class that has it, by the class's name in small letters. */
  readonly classes?: Readonly<Record<string, number>>;
  /** What one target takes in one round, before any save. Amounts are dice notation. */
  readonly damage?: readonly { readonly amount: string; readonly type?: DamageType }[];
  /** Dice for the hit points that it gives back to one target. */
  readonly healing?: string;
  /** With "none", nobody saves even against its condition. */
  readonly save?: "half" | "negates" | "none";
  /** The save that it calls for, if not that against magic. */
  readonly saveAgainst?: string;
  /** Damage dice, weakest first. The spell starts on the first and climbs a step for each Mana Die. */
  readonly ladder?: readonly string[];
  /** It does nothing unless an attack roll hits. */
  readonly attackRoll?: boolean;
  /** It catches everyone in a place. */
  readonly area?: boolean;
  /** It strikes again in each round of its duration. */
  readonly repeats?: boolean;
  /** Damage in each later round, until the victim spends an action to end it. */
  readonly lingering?: string;
  readonly nightOnly?: boolean;
  /** What a failed save leaves the target with. */
  readonly condition?: string;
  /** A target with more Hit Dice than the casting has Mana Dice resists more easily. */
  readonly resistedByHd?: boolean;
  /** It does nothing to a creature of more Hit Dice or levels than this. */
  readonly maxHd?: number;
  /** Dice for how many Hit Dice it works on in all, the weakest first. */
  readonly totalHd?: string;
  /** The tags of the creatures that it does nothing to. */
  readonly spares?: readonly string[];
  /** The id of a condition that it gives, with no save, for as long as it lasts. */
  readonly grants?: string;
  /** The id of a rule that it runs on each target. */
  readonly use?: string;
  /** It stays with its caster, whoever it is aimed at. So does the weapon of a `ladder`. */
  readonly personal?: boolean;
  /** The Armor points that it grants. It ends when they are lost. */
  readonly armor?: string;
  /** It ends if its bearer puts on armor. */
  readonly unarmored?: boolean;
  /** How many decoys of the target it makes. */
  readonly copies?: string;
  /** The creature that it conjures: its name, hit points, Armor points and attack. */
  readonly summons?: string;
  readonly summonHp?: string;
  readonly summonArmor?: string;
  readonly summonDamage?: string;
  /** The number of the option without which it has no attack. */
  readonly summonDamageOption?: number;
  /** What one, two, three… Mana Dice achieve. The last tier holds for any more. */
  readonly tiers?: readonly string[];
  /** Durations for one, two, three… Mana Dice, in place of `duration`. */
  readonly tierDurations?: readonly string[];
  /** The caster picks one for each Mana Die after the first. */
  readonly options?: readonly string[];
}

/** It does the same whoever it is aimed at, so nobody need be picked. */
export const isUnaimed = ({ personal, summons, damage, condition }: Spell): boolean =>
  Boolean(personal ?? summons) && !(damage ?? condition);
