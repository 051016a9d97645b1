import * as z from "zod/mini";
import { DAMAGE_TYPES } from "../../content/damage.ts";
import { ARMOR_WEIGHTS, WORN_AS } from "../../content/item.ts";
import { partsSchema } from "../parts.ts";
import { attackSchema, castingSchema, factsSchema, poolSchema, trackersSchema } from "../shapes.ts";

const conditionSchema = z.object({
  name: z.string(),
  /** The id of the condition entry that it came from. */
  entry: z.optional(z.string()),
  note: z.optional(z.string()),
  /** When it ends, on the clock. */
  until: z.optional(z.int()),
  secret: z.optional(z.boolean()),
  /** Asleep, paralysed or the like: unable to act. */
  helpless: z.optional(z.boolean()),
  /** What it lets its bearer attack with. */
  attacks: z.optional(z.array(attackSchema)),
  facts: z.optional(factsSchema),
  /** The casting that gave it, and with which it ends. */
  casting: z.optional(castingSchema),
});
export type Condition = z.infer<typeof conditionSchema>;

/** Something carried. Its numbers are copied from the pack, so a later edit of the pack leaves it as it was. */
export const gearSchema = z.object({
  name: z.string(),
  /** The id of the item entry that it came from. */
  entry: z.optional(z.string()),
  count: z.int(),
  slots: z.number(),
  stack: z.optional(z.int()),
  cost: z.optional(z.number()),
  uses: z.optional(z.int().check(z.positive())),
  /** How many uses are gone from the one that is open. */
  spent: z.optional(z.int()),
  ammo: z.optional(z.string()),
  /** It has shot the last of its ammunition, and cannot shoot without more. */
  ranDry: z.optional(z.boolean()),
  bonus: z.optional(z.int()),
  ac: z.optional(z.int()),
  heals: z.optional(z.string()),
  /** The id of the spell that using it casts. */
  casts: z.optional(z.string()),
  /** The ids of rules that the referee has given it, besides those of its entry. */
  rules: z.optional(z.array(z.string())),
  burns: z.optional(z.int()),
  damage: z.optional(z.string()),
  damageType: z.optional(z.enum(DAMAGE_TYPES)),
  size: z.optional(z.enum(["small", "medium", "large"])),
  missile: z.optional(z.boolean()),
  poisoned: z.optional(z.boolean()),
  /** A bomb has one, and is used, where a weapon is attacked with. */
  radius: z.optional(z.int()),
  /** Where it goes, if it is armor. */
  worn: z.optional(z.enum(WORN_AS)),
  armor: z.optional(poolSchema),
  armorWeight: z.optional(z.enum(ARMOR_WEIGHTS)),
  metal: z.optional(z.boolean()),
  stops: z.optional(z.array(z.enum(DAMAGE_TYPES))),
  resists: z.optional(z.array(z.enum(DAMAGE_TYPES))),
  advantage: z.optional(z.array(z.string())),
  hinders: z.optional(z.array(z.string())),
  /** Worn or wielded now. */
  equipped: z.optional(z.boolean()),
  flaw: z.optional(z.string()),
  trackers: trackersSchema,
  facts: z.optional(factsSchema),
});
export type Gear = z.infer<typeof gearSchema>;

/** Its kind is a module of magic, which says what else it holds. `lost` is how much of it has been given up for good. */
const magicSchema = z.looseObject({ kind: z.string(), lost: z.optional(z.int()) });
export interface Magic {
  kind: string;
  lost?: number | undefined;
}

const knownSpellSchema = z.object({
  /** That of its entry or, if no pack has it, its name. */
  id: z.string(),
  name: z.string(),
  flaw: z.optional(z.string()),
  /** The referee's numbers for it. */
  level: z.optional(z.int()),
  damage: z.optional(z.string()),
  healing: z.optional(z.string()),
});
export type KnownSpell = z.infer<typeof knownSpellSchema>;

export const STATUSES = ["up", "exhausted", "unconscious", "dead"] as const;

/** What any creature has, a monster too. */
export const creatureShape = {
  id: z.string(),
  name: z.string(),
  /** By the game's names for them. One that is missing is average. */
  abilities: z.record(z.string(), z.object({ score: z.int(), damage: z.int() })),
  hp: poolSchema,
  /** Armor that is not worn, as from a spell. It is lost first. */
  ward: z.int(),
  status: z.enum(STATUSES),
  conditions: z.array(conditionSchema),
  trackers: trackersSchema,
  magic: z.optional(magicSchema as z.ZodMiniType<Magic>),
  parts: partsSchema,
};

export const characterSchema = z.object({
  ...creatureShape,
  /** The id of a class, or only a name. */
  class: z.string(),
  /** What the class is called, if it has only borrowed that one's numbers. */
  title: z.optional(z.string()),
  level: z.int(),
  /** The level that the hit points are for, if another has been typed since. */
  hpLevel: z.optional(z.int()),
  xp: z.int(),
  /** Besides the class's, or in place of those of the same name. */
  skills: z.optional(z.array(z.object({ name: z.string(), test: z.string() }))),
  notes: z.optional(z.string()),
  traits: z.array(z.string()),
  gear: z.array(gearSchema),
  /** Coins of their own, apart from the party's purse. */
  purse: z.int(),
  spells: z.array(knownSpellSchema),
  /** A hireling, who gets a smaller share of XP. */
  retainer: z.optional(z.boolean()),
  /** The referee's numbers, by the name of the derived number that each replaces. */
  overruled: z.record(z.string(), z.int()),
});
export type Character = z.infer<typeof characterSchema>;
