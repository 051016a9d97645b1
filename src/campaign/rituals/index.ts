import type { Feature } from "../feature.ts";

export const ritualsFeature: Feature = { actions: [] };
