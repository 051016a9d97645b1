import * as z from "zod/mini";
import { castingSchema } from "./casting/state.ts";
import { characterSchema } from "./characters/character.ts";
import { partySchema } from "./characters/party.ts";
import { clockSchema } from "./clock/state.ts";
import { delveSchema } from "./delve/state.ts";
import { downtimeSchema } from "./downtime/state.ts";
import { fightsSchema } from "./fight/state.ts";
import { ghostsSchema } from "./ghosts/state.ts";
import { medicineSchema } from "./medicine/state.ts";
import { ATTACK_MODULES, HARM_MODULES, MAGIC_MODULES, SAVE_MODULES } from "./modules.ts";
import { ritualsSchema } from "./rituals/state.ts";
import { soulsSchema } from "./souls/state.ts";

const modulesSchema = z.object({
  attack: z.enum(ATTACK_MODULES),
  harm: z.enum(HARM_MODULES),
  saves: z.enum(SAVE_MODULES),
  partialFailures: z.boolean(),
  /** Whether a single-score save can be critical. */
  criticalSaves: z.boolean(),
  magic: z.enum(MAGIC_MODULES),
});
export type Modules = z.infer<typeof modulesSchema>;

/** All that is true of a campaign at one moment, as plain JSON. */
export const stateSchema = z.object({
  name: z.string(),
  modules: modulesSchema,
  clock: clockSchema,
  /** In marching order. */
  characters: z.array(characterSchema),
  party: partySchema,
  delve: delveSchema,
  fights: fightsSchema,
  casting: castingSchema,
  souls: soulsSchema,
  ghosts: ghostsSchema,
  downtime: downtimeSchema,
  rituals: ritualsSchema,
  medicine: medicineSchema,
});
export type State = z.infer<typeof stateSchema>;
