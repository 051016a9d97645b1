import type { DamageType } from "./damage.ts";
import type { Named } from "./named.ts";

export const ARMOR_WEIGHTS = ["none", "light", "medium", "heavy"] as const;
export type ArmorWeight = (typeof ARMOR_WEIGHTS)[number];

export interface Item extends Named {
  readonly kind: "item";
  readonly slots?: number;
  /** How many share one slot. */
  readonly stack?: number;
  /** In obols. */
  readonly cost?: number;
  /** Turns of light. */
  readonly burns?: number;
  /** For weapons and bombs: dice notation. */
  readonly damage?: string;
  readonly damageType?: DamageType;
  readonly size?: "small" | "medium" | "large";
  readonly missile?: boolean;
  /** Armor points. */
  readonly armor?: number;
  readonly armorWeight?: ArmorWeight;
  readonly worn?: "body" | "shield" | "helm";
  readonly metal?: boolean;
  /** The kinds of damage that this armor absorbs, in place of the usual ones. */
  readonly stops?: readonly DamageType[];
}
