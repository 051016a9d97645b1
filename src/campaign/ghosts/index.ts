import type { Feature } from "../feature.ts";

export const ghostsFeature: Feature = { actions: [] };
