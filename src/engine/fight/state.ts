import * as z from "zod/mini";
import type { Monster } from "../../content/monster.ts";
import { type Character, creatureShape } from "../characters/character.ts";
import { partsSchema } from "../parts.ts";
import { poolSchema } from "../shapes.ts";

const words = z.optional(z.array(z.string()));
/** A stat block's lists of ids and words. */
export const statListsShape = {
  tags: words,
  traits: words,
  tactics: words,
  bombs: words,
  spells: words,
  rules: words,
  powers: words,
};
const statsSchema = z.looseObject({
  name: z.string(),
  hd: z.string(),
  attacks: z.array(z.looseObject({ damage: z.string() })),
  ...statListsShape,
  resists: words,
  immune: words,
});

const isStatBlock = (value: unknown): value is Monster => statsSchema.safeParse(value).success;

const foeSchema = z.object({
  ...creatureShape,
  /** A copy of its stat block, so that harming it never touches the library or its twins. */
  stats: z.custom<Monster>(isStatBlock),
  hd: z.int(),
  /** Ascending, on the scale of the campaign's game. */
  ac: z.int(),
  /** Its attack bonus, if the referee has typed one. */
  attack: z.optional(z.int()),
  armor: poolSchema,
  breathsUsed: z.int(),
  /** The round from which it can breathe again. */
  breathesFrom: z.int(),
  hidden: z.boolean(),
  /** The players had seen it before it hid. */
  met: z.optional(z.boolean()),
  fled: z.boolean(),
  /** It was summoned, and fights for the party. */
  ally: z.boolean(),
});
export type Foe = z.infer<typeof foeSchema>;
export type Creature = Character | Foe;

export const isFoe = (creature: Creature): creature is Foe => (creature as Foe).stats !== undefined;

export const fightSchema = z.object({
  name: z.string(),
  status: z.enum(["prepared", "active", "paused"]),
  round: z.int(),
  foes: z.array(foeSchema),
  /** By the id of each combatant. */
  initiative: z.record(z.string(), z.int()),
  /** The ids of those who have had their turn this round. */
  acted: words,
  /** What is left of a group's attacks, while one of them waits for its answer. */
  volley: z.optional(
    z.object({ attackers: z.array(z.string()), targets: z.array(z.string()), weapon: z.optional(z.string()) }),
  ),
  parts: partsSchema,
  /** The party has met it, and the rules have been told so. */
  begun: z.optional(z.boolean()),
});
export type Fight = z.infer<typeof fightSchema>;
