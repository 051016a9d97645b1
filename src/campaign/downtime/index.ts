import type { Feature } from "../feature.ts";

export const downtimeFeature: Feature = { actions: [] };
