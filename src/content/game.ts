import type { Named } from "./named.ts";
import type { Adding, Bearable } from "./rule.ts";

export const DEFAULT_GAME = "base";

/** Formulas by the number from which each holds, lowest first. The first holds below its number too. */
export type Scale = readonly { readonly from: number; readonly value: string }[];

/** A save or a skill. With no `test`, a d20 must reach the number in the column of its name. */
export interface Trial {
  readonly name: string;
  /** Such as `1d20 <= @dex`. */
  readonly test?: string;
}

/** A row of a table of levels. Its cells are by their headers. */
export interface LevelRow {
  readonly min: number;
  readonly max: number | null;
  readonly cells: Readonly<Record<string, string>>;
}

type Pairs = Readonly<Record<string, string>>;

/** What a class may say for itself, and a game for all of its classes. */
export interface Calling extends Bearable, Adding {
  readonly hitDie?: string;
  readonly topLevel?: number;
  readonly skills?: readonly Trial[];
  /** The ids or names of the items that a rolled character starts with. */
  readonly kit?: readonly string[];
  /** The ids of rules that a character can choose to run. */
  readonly powers?: readonly string[];
  readonly caster?: boolean;
  /** The tag of the spells that it can learn. */
  readonly spellList?: string;
  readonly startingSpells?: number;
  readonly knowsAllSpells?: boolean;
  readonly levels?: readonly LevelRow[];
}

export interface ClassEntry extends Named, Calling {
  readonly kind: "class";
  readonly extends?: string;
  /** What the rules of the blogs take it for, such as a fighter. */
  readonly countsAs?: string;
  /** Its prime requisites: the abilities whose lowest score changes the XP that it earns. */
  readonly prime?: readonly string[];
}

export const AC_STYLES = ["ascending", "descending", "none"] as const;
export const AT_ZERO = ["save", "dead", "down", "standing"] as const;

/** All that a game settles. docs/games.md describes each. */
export interface Settings {
  readonly abilities: readonly string[];
  readonly abilityDice: string;
  /** The score of whoever has none, and the least that anyone can have. */
  readonly averageScore: number;
  readonly lowestScore: number;
  readonly modifiers: Scale;
  readonly abilityCheck: string;
  readonly deadAtZero: readonly string[];
  readonly outAtZero: readonly string[];
  readonly saves: readonly Trial[];
  readonly readsAs: Pairs;
  readonly classes: readonly string[];
  readonly hitPointBonus: string;
  readonly nextXp: string;
  readonly xpPerCoin: number;
  readonly primeBonus: Scale;
  readonly retainerShare: number;
  readonly coin: readonly string[];
  readonly startingCoins: string;
  readonly traits: readonly string[];
  readonly attackRoll: string;
  readonly armorClass: (typeof AC_STYLES)[number];
  readonly descendsFrom: number;
  readonly unarmored: number;
  readonly lightArmor: number;
  readonly mediumArmor: number;
  readonly heavyArmor: number;
  readonly shield: number;
  readonly unarmed: string;
  /** What a failed save against a poisoned wound costs: dice, or `death`. */
  readonly poison: string;
  readonly itemSlots: number;
  readonly atZero: (typeof AT_ZERO)[number];
  readonly encumbrance: readonly string[];
  readonly encumbranceLevels: readonly number[];
  readonly speeds: readonly number[];
  readonly roundSeconds: number;
  readonly turnMinutes: number;
  readonly weekDays: number;
  readonly monthDays: number;
  readonly dailyHealing: string;
  readonly dailyAbilityHealing: number;
  readonly initiative: string;
  readonly morale: string;
  readonly reaction: string;
  readonly wanderingChance: number;
  readonly wanderingDie: number;
  readonly wanderingTurns: number;
  /** On how many faces of a d6 each side of a chance meeting is surprised. */
  readonly surprise: number;
  /** Dice for how many feet away wandering monsters are met, and the same in the wilds. */
  readonly distance: string;
  readonly wildDistance: string;
  /** The item whose count matters on a journey. */
  readonly provisions: string;
  readonly terrains: string;
  /** Without them, a monster is known by its hit points. */
  readonly monstersHaveHitDice: boolean;
  readonly monsterHitDie: number;
  readonly monsterAttack: Scale;
  /** A monster of 2+1 Hit Dice attacks as one of 3. */
  readonly monsterPlusCounts: boolean;
  readonly monsterArmor: Scale;
  readonly monsterClass: string;
  readonly monsterSave: string;
  readonly treasure: string;
  readonly modules: Pairs;
  readonly without: Pairs;
  readonly switches: readonly string[];
}

export interface GameEntry extends Named, Calling, Partial<Settings> {
  readonly kind: "game";
  readonly extends?: string;
}
