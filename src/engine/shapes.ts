import * as z from "zod/mini";
import { DAMAGE_TYPES } from "../content/damage.ts";
import { isNotation } from "../dice/notation/parse.ts";
import type { Mark } from "./journal/marks.ts";

/** Points that are spent and come back: hit points, Armor, Mana Dice. */
export const poolSchema = z.object({ now: z.int(), max: z.int() });
export type Pool = z.infer<typeof poolSchema>;

/** By the id of each tracker that has been set. */
export const trackersSchema = z.optional(z.record(z.string(), z.int()));

/** Small facts that belong to whichever rule made the timer, decision, condition or item. */
export const factsSchema = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));
export type Facts = z.infer<typeof factsSchema>;

const maybe = z.optional(z.boolean());

export const attackSchema = z.object({
  name: z.string(),
  damage: z.string().check(z.refine(isNotation)),
  type: z.optional(z.enum(DAMAGE_TYPES)),
  missile: maybe,
  ignoreArmor: maybe,
  poisoned: maybe,
  shots: z.optional(z.int()),
  times: z.optional(z.int()),
  joined: maybe,
  bonus: z.optional(z.int()),
  rider: z.optional(z.string()),
  inflicts: z.optional(
    z.object({
      condition: z.string(),
      save: z.string(),
      bonus: z.optional(z.int()),
      lasts: z.optional(z.string()),
      dc: z.optional(z.int()),
    }),
  ),
  venom: z.optional(
    z.partial(
      z.object({
        harm: z.string(),
        ability: z.string(),
        delay: z.string(),
        told: z.string(),
        bonus: z.int(),
        half: z.boolean(),
      }),
    ),
  ),
});

/** One casting of a spell. Whatever it leaves behind, a condition or a timer, is marked with it. */
export const castingSchema = z.object({ id: z.string(), name: z.string(), caster: z.string(), secret: maybe });
export type Casting = z.infer<typeof castingSchema>;

/** A sentence about what happened. Players are never shown a secret one. */
export interface Line {
  readonly text: string;
  readonly secret?: true;
  /** The game clock as it happened, if that had moved since the action began. */
  readonly time?: number;
  /** A secret question stopped the action here, so the players have yet to hear any of it. */
  readonly holds?: true;
  /** The party came to this place, of which a recap tells though the action went on. */
  readonly came?: { readonly site: string; readonly place: string };
  /** The note or the evening that it is or, with `amends`, that it puts in place of another. */
  readonly mark?: Mark;
  /** The number of the entry that it changes or, with no `mark`, deletes. */
  readonly amends?: number;
}

export const shown = ({ now, max }: Pool): string => `${now}/${max}`;

export function totalOf(pools: readonly Pool[]): Pool {
  const total = (side: keyof Pool): number => pools.reduce((sum, pool) => sum + pool[side], 0);
  return { now: total("now"), max: total("max") };
}

/** What has been spent stays spent. */
export function resized({ now, max }: Pool, newMax: number): Pool {
  return { now: Math.max(0, Math.min(newMax, now + newMax - max)), max: Math.max(0, newMax) };
}

/** A pack as a campaign's file or a character's holds it. */
export const packSchema = z.looseObject({
  name: z.string(),
  entries: z.array(z.looseObject({ id: z.string(), kind: z.string(), name: z.string(), text: z.string() })),
});
