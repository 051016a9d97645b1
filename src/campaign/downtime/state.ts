import * as z from "zod/mini";

export const downtimeSchema = z.object({});

export function emptyDowntime(): z.infer<typeof downtimeSchema> {
  return {};
}
