import { unknownName } from "../dice/suggest.ts";
import { castingFeature } from "./casting/index.ts";
import { downtimeFeature } from "./downtime/index.ts";
import type { Action, Feature } from "./feature.ts";
import { fightFeature } from "./fight/index.ts";
import { ghostsFeature } from "./ghosts/index.ts";
import { medicineFeature } from "./medicine/index.ts";
import { ritualsFeature } from "./rituals/index.ts";
import { soulsFeature } from "./souls/index.ts";

export const FEATURES: readonly Feature[] = [
  fightFeature,
  castingFeature,
  soulsFeature,
  ghostsFeature,
  ritualsFeature,
  medicineFeature,
  downtimeFeature,
];

export const ACTIONS: readonly Action[] = FEATURES.flatMap((feature) => feature.actions);

const byId = new Map(ACTIONS.map((action) => [action.id, action]));

export function findAction(id: string): Action {
  const action = byId.get(id);
  if (!action) throw unknownName("action", id, byId.keys());
  return action;
}
