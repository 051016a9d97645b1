import type { DamageType } from "./damage.ts";
import type { Named } from "./named.ts";
import type { Bearable } from "./rule.ts";

export const ARMOR_WEIGHTS = ["none", "light", "medium", "heavy"] as const;
export type ArmorWeight = (typeof ARMOR_WEIGHTS)[number];

export const WORN_AS = ["body", "shield", "helm"] as const;

export interface Item extends Named, Bearable {
  readonly kind: "item";
  readonly slots?: number;
  /** How many share one slot. */
  readonly stack?: number;
  /** In the game's coin. */
  readonly cost?: number;
  /** How many shots, charges or doses one of it holds. */
  readonly uses?: number;
  /** The id or the name of what each shot from this weapon uses up. */
  readonly ammo?: string;
  /** Added to a weapon's attacks and damage, or to the AC that armor gives. */
  readonly bonus?: number;
  /** How much better it makes AC, in place of what the game gives for its weight or for a shield. */
  readonly ac?: number;
  /** Dice for the hit points that using it gives back. */
  readonly heals?: string;
  /** Turns of light. */
  readonly burns?: number;
  /** The id of the item that a light uses up each time it is lit. With none, the light itself is used up. */
  readonly fuel?: string;
  /** For weapons and bombs: dice notation. */
  readonly damage?: string;
  readonly damageType?: DamageType;
  readonly size?: "small" | "medium" | "large";
  readonly missile?: boolean;
  /** Armor points. */
  readonly armor?: number;
  readonly armorWeight?: ArmorWeight;
  readonly worn?: (typeof WORN_AS)[number];
  readonly metal?: boolean;
  /** The kinds of damage that this armor absorbs, in place of the usual ones. */
  readonly stops?: readonly DamageType[];
  /** The kinds of damage that its wearer takes at half. */
  readonly resists?: readonly DamageType[];
  /** What its wearer saves against with advantage: a saving throw such as breath, or a threat such as knockout. */
  readonly advantage?: readonly string[];
  /** What its wearer is worse at: stealth, initiative. */
  readonly hinders?: readonly string[];
  /** A bomb's reach, in feet. */
  readonly radius?: number;
  /** What a passed save against a bomb does: halves the damage, or avoids the condition. */
  readonly save?: "half" | "condition";
  /** The saving throw that a bomb calls for, such as breath. */
  readonly saveAgainst?: string;
  /** What a bomb leaves each victim with. Markup, rolled for each of them. */
  readonly condition?: string;
  /** What else happens where a bomb lands. Markup, rolled once. */
  readonly aftermath?: string;
  readonly nightOnly?: boolean;
  /** A weapon whose wound calls for a save against poison. */
  readonly poisoned?: boolean;
  /** The id of the rule that using it runs. */
  readonly use?: string;
  /** The id of the spell that using it casts, at no cost in magic. */
  readonly casts?: string;
  /** Using it does not use it up. */
  readonly reusable?: boolean;
}

/** It is thrown once, and catches everyone where it lands. */
export const isBomb = ({ radius, tags, condition, damage }: Item): boolean =>
  Boolean(radius ?? (condition && !damage)) || Boolean(tags?.includes("bomb"));
