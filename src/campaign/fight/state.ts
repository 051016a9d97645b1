import * as z from "zod/mini";

export const fightsSchema = z.array(z.object({}));

export function emptyFights(): z.infer<typeof fightsSchema> {
  return [];
}
