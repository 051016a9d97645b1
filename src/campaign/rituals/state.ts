import * as z from "zod/mini";

export const ritualsSchema = z.object({});

export function emptyRituals(): z.infer<typeof ritualsSchema> {
  return {};
}
