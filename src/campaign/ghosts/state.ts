import * as z from "zod/mini";

export const ghostsSchema = z.object({});

export function emptyGhosts(): z.infer<typeof ghostsSchema> {
  return {};
}
