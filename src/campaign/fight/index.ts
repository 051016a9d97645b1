import type { Feature } from "../feature.ts";

export const fightFeature: Feature = { actions: [] };
