import type { Content } from "../../content/content.ts";
import { namedNumbers } from "./defaults.ts";

const healing = namedNumbers<"ability points a day" | "hit points a day">("base.healing");

/** The damage left on one ability after some days of rest. */
export function abilityDamageAfterRest(damage: number, days: number, content: Content): number {
  return Math.max(0, damage - days * healing("ability points a day", content));
}

export function hitPointsHealed(days: number, content: Content): number {
  return days * healing("hit points a day", content);
}
