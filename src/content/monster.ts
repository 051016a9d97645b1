import type { DamageType } from "./damage.ts";
import type { ArmorWeight } from "./item.ts";
import type { Named } from "./named.ts";
import type { Bearable } from "./rule.ts";

/** The games whose stat blocks are alike, and whose numbers are on one scale. */
export const FAMILIES = ["bx", "adnd", "basic-fantasy", "shadowdark", "odd", "knave", "glog", "acks", "lotfp"] as const;
export type Family = (typeof FAMILIES)[number];

/** The damage of an attack that does none, such as a gaze. */
export const NO_DAMAGE = "0";

/** What a failed save against a poison costs, where that is not left to the game. */
export interface Venom {
  /** Dice, or `death`. */
  readonly harm?: string;
  /** The ability that the dice come off, in place of hit points. */
  readonly ability?: string;
  /** How long death takes, such as `1d4 turns`. */
  readonly delay?: string;
  /** Words for an effect that is none of those, which the referee applies. */
  readonly told?: string;
  /** Added to the save. */
  readonly bonus?: number;
  /** A passed save halves its harm. */
  readonly half?: boolean;
}

export interface Attack {
  readonly name: string;
  /** Dice notation, which may be a flat number. */
  readonly damage: string;
  readonly type?: DamageType;
  readonly missile?: boolean;
  readonly ignoreArmor?: boolean;
  /** Its wound calls for a save against poison. */
  readonly poisoned?: boolean;
  /** How many more times it can be made, if there is a limit. */
  readonly shots?: number;
  /** How many it makes in a round, if more than one. */
  readonly times?: number;
  /** It is made in the same round as the attack before it. Any other starts a routine that can be chosen instead. */
  readonly joined?: boolean;
  /** Added to its attack roll, in place of the monster's own bonus. */
  readonly bonus?: number;
  /** What else a hit does, in the book's words: `paralysis`. */
  readonly rider?: string;
  /** What a fight has made of the rider: a condition, the save that keeps it off, and a duration such as `2d4 turns`. */
  readonly inflicts?: {
    readonly condition: string;
    /** Empty, where there is none. */
    readonly save: string;
    readonly bonus?: number;
    readonly lasts?: string;
    readonly dc?: number;
  };
  /** What a fight has made of the words about its poison. */
  readonly venom?: Venom;
}

/** `4+1*` is an `hd` of 4, an `hdBonus` of 1 and a star; `1/2` is an `hd` of 1 and an `hdDivisor` of 2. */
export interface HitDice {
  /** How many dice: a number, or dice notation. For a game without Hit Dice, what its hit points are worth. */
  readonly hd: string;
  /** Hit points added to the dice, or taken off. */
  readonly hdBonus?: number;
  readonly hdDivisor?: number;
  /** One for each special ability that is worth more XP. */
  readonly hdStars?: number;
}

/** A stat block. Its dice notation is rolled for each individual, and all but `hd` may use `@hd`. */
export interface Monster extends Named, Bearable, HitDice {
  readonly kind: "monster";
  /** Whose scale its numbers are on. With none, they are on that of whatever game it is played in. */
  readonly family?: Family;
  /** Hit points, where they are not a d6 for each Hit Die. */
  readonly hp?: string;
  /** Ascending armor class, where it does not follow from `armorWeight`. */
  readonly ac?: number;
  /** As it is printed, beside the ascending one. */
  readonly descendingAc?: number;
  /** Armor points. */
  readonly armor?: string;
  readonly armorName?: string;
  readonly armorWeight?: ArmorWeight;
  /** Whether its armor is metal, which lets fire through. */
  readonly metal?: boolean;
  /** The kinds of damage that it takes at half. */
  readonly resists?: readonly DamageType[];
  readonly immune?: readonly DamageType[];
  readonly attacks: readonly Attack[];
  /** It is meant to have no attack, so nothing warns of that. */
  readonly noAttack?: boolean;
  /** Added to its attack rolls, where that does not follow from its Hit Dice. */
  readonly attackBonus?: number;
  readonly morale?: number;
  /** What morale is rolled on; 2d6 unless it says otherwise. */
  readonly moraleDice?: string;
  /** A d20 save passes on `save` or more, or on `saveUnder` or less. */
  readonly save?: string;
  readonly saveUnder?: string;
  /** What a d20 must reach against death, wands, paralysis, breath and spells, in that order. */
  readonly saves?: readonly number[];
  /** Whose saves it uses, as printed: `Fighter 4`, `F4`. */
  readonly saveAs?: string;
  /** Ability scores, by their names in small letters: `str`, `dex`, `wil`. */
  readonly abilities?: Readonly<Record<string, number>>;
  /** The same for a game that prints only their modifiers. */
  readonly modifiers?: Readonly<Record<string, number>>;
  readonly xp?: number;
  /** This and the next three are plain text, as printed. */
  readonly movement?: string;
  readonly appearing?: string;
  readonly treasure?: string;
  readonly alignment?: string;
  /** The ids of lore entries, such as `flyer`. A fight acts on those that it knows. */
  readonly traits?: readonly string[];
  readonly tactics?: readonly string[];
  /** The ids of the bombs that it carries, or dice for how many to roll. */
  readonly bombs?: readonly string[];
  readonly bombCount?: string;
  readonly breath?: { readonly damage: string; readonly type: DamageType; readonly perDay?: number };
  /** Dice for the rounds that it must wait between breaths. */
  readonly breathEvery?: string;
  readonly manaDice?: number;
  readonly spells?: readonly string[];
  /** The ids of rules that it can choose to run. */
  readonly powers?: readonly string[];
}

/** What it can choose between in a round: each a list of attacks that are all made. */
export function routinesOf(attacks: readonly Attack[]): Attack[][] {
  const routines: Attack[][] = [];
  for (const attack of attacks) {
    const last = routines.at(-1);
    if (last && attack.joined) last.push(attack);
    else routines.push([attack]);
  }
  return routines;
}

/** False if it has nothing that it could do to a foe in a fight. */
export function hasAttack(
  monster: Pick<Monster, "attacks" | "breath" | "bombs" | "bombCount" | "spells" | "powers">,
): boolean {
  const { attacks, breath, bombs, bombCount, spells, powers } = monster;
  const others = breath || bombCount || bombs?.length || spells?.length || powers?.length;
  return Boolean(others) || attacks.some(({ damage, rider }) => damage !== NO_DAMAGE || rider);
}
