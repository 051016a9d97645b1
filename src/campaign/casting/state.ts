import * as z from "zod/mini";

export const castingSchema = z.object({});

export function emptyCasting(): z.infer<typeof castingSchema> {
  return {};
}
