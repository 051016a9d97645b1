import type { Feature } from "../feature.ts";

export const castingFeature: Feature = { actions: [] };
