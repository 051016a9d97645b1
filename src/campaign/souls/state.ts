import * as z from "zod/mini";

export const soulsSchema = z.object({});

export function emptySouls(): z.infer<typeof soulsSchema> {
  return {};
}
