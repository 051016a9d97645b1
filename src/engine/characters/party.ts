import * as z from "zod/mini";
import { SETTINGS } from "../../content/occasions.ts";
import { trackersSchema } from "../shapes.ts";
import { gearSchema } from "./character.ts";

export const partySchema = z.object({
  purse: z.int(),
  /** Wandering checks are made anywhere but in town; light matters underground and at night. */
  place: z.enum(SETTINGS),
  trackers: trackersSchema,
  /** `spot` is the place of a site where it lies, whatever that is called now. */
  dropped: z.array(z.object({ gear: gearSchema, owner: z.string(), where: z.string(), spot: z.optional(z.string()) })),
});
