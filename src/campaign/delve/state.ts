import * as z from "zod/mini";

export const delveSchema = z.object({});

export function emptyDelve(): z.infer<typeof delveSchema> {
  return {};
}
