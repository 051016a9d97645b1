import type { DamageType } from "./damage.ts";
import type { Named } from "./named.ts";
import type { Bearable } from "./rule.ts";

export const SITE_TYPES = ["dungeon", "cave", "town", "region"] as const;
export type SiteType = (typeof SITE_TYPES)[number];

/** What an exit gives as its `to` when it simply leaves the site. */
export const OUT = "out";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** In the squares of a floor plan, from the top left. */
export interface Rectangle extends Point {
  readonly width: number;
  readonly height: number;
}

/** A way as one of its ends lists it. Unless it is one-way, the other end has it too without listing it. */
export interface Exit {
  /** The key or the name of a place, or `OUT`. Empty for the entrance of another site. */
  readonly to: string;
  /** The id or the name of the other site that it leads into. */
  readonly site?: string;
  readonly door?: boolean;
  readonly locked?: boolean;
  readonly stuck?: boolean;
  readonly secret?: boolean;
  readonly oneWay?: boolean;
  readonly feet?: number;
  /** The square of the floor plan that its door is in. */
  readonly at?: Point;
  /** What the party sees of it, such as "north" or "stairs down". */
  readonly label?: string;
}

/** Some monsters of one kind. */
export interface MonsterBand {
  /** A number, or dice. */
  readonly count: string;
  /** An id, or a name in the singular or the plural. */
  readonly monster: string;
  readonly note?: string;
}

export interface Trap {
  readonly name: string;
  /** The saving throw that avoids it. Empty for the game's first. */
  readonly save?: string;
  /** Added to that save, and the number that it must reach in place of the usual one. */
  readonly bonus?: number;
  readonly dc?: number;
  /** A passed save only halves the damage. */
  readonly half?: boolean;
  readonly damage?: string;
  readonly damageType?: DamageType;
  /** A passed save does nothing against the damage. */
  readonly regardless?: boolean;
  /** What it leaves its victim with. "dead" kills. */
  readonly condition?: string;
  /** The id of a hazard that stands for all of the above. */
  readonly hazard?: string;
  readonly note?: string;
}

export interface Place extends Bearable {
  /** Unique in its site, in any letter case: `1`, `2b`, `0304`. */
  readonly key: string;
  readonly name: string;
  /** What the players are told that it is called, in place of its name. */
  readonly knownAs?: string;
  /** Markup to read to the players. */
  readonly aloud?: string;
  /** Markup for the referee alone. */
  readonly notes?: string;
  readonly exits?: readonly Exit[];
  readonly monsters?: readonly MonsterBand[];
  readonly traps?: readonly Trap[];
  /** Each as a stat block prints it: `120 gp`, `Silver key`, `Garnet (50 gp)`, or a table. */
  readonly treasure?: readonly string[];
  /** The id of a table to use here in place of the site's. Empty if nothing wanders here. */
  readonly wandering?: string;
  /** In place of its site's. */
  readonly lit?: boolean;
  readonly floor?: readonly Rectangle[];
  /** In hundredths of the width and the height of the site's picture. */
  readonly pin?: Point;
  /** Its column and row, as `0304`, where its key is not that. */
  readonly hex?: string;
  readonly terrain?: string;
}

/** Hexes of one terrain. Each is one hex, or two corners such as `0101-0305`. */
export interface Land {
  readonly terrain: string;
  readonly hexes: readonly string[];
}

export interface Site extends Named, Bearable {
  readonly kind: "site";
  readonly type: SiteType;
  /** What the players are told that it is called, in place of its name. */
  readonly knownAs?: string;
  /** The key of the place where the party comes in, if not the first. */
  readonly entrance?: string;
  /** The id of its table of wandering monsters. Empty if nothing wanders there. */
  readonly wandering?: string;
  /** In place of the game's. */
  readonly wanderingChance?: number;
  readonly wanderingTurns?: number;
  /** Nobody needs a light there. */
  readonly lit?: boolean;
  /** How many hours it lies from town. */
  readonly hoursAway?: number;
  /** The picture that its places are pinned on, as a `data:` address. */
  readonly picture?: string;
  /** How far it is across a hex. */
  readonly hexMiles?: number;
  /** The terrain of a hex that has no other. */
  readonly terrain?: string;
  /** The hexes that need no heading of their own. */
  readonly land?: readonly Land[];
  readonly places: readonly Place[];
}
