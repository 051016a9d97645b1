import type { Feature } from "../feature.ts";

export const soulsFeature: Feature = { actions: [] };
