import type { Feature } from "../feature.ts";

export const medicineFeature: Feature = { actions: [] };
