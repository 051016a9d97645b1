import * as z from "zod/mini";

export const medicineSchema = z.object({});

export function emptyMedicine(): z.infer<typeof medicineSchema> {
  return {};
}
