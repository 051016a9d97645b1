import type { DamageType } from "./damage.ts";
import type { Named } from "./named.ts";

/** Its text, range, target, duration, tiers and options are markup that may use `[dice]` and `[sum]`. */
export interface Spell extends Named {
  readonly kind: "spell";
  readonly range?: string;
  readonly target?: string;
  readonly duration?: string;
  /** The level or complexity of a spell cast from slots. Mana Dice spells have none. */
  readonly level?: number;
  /** What one target takes in one round, before any save. Amounts are dice notation. */
  readonly damage?: readonly { readonly amount: string; readonly type?: DamageType }[];
  readonly save?: "half" | "negates";
  /** What one, two, three… Mana Dice achieve. The last tier holds for any more. */
  readonly tiers?: readonly string[];
  /** The caster picks one for each Mana Die after the first. */
  readonly options?: readonly string[];
}
