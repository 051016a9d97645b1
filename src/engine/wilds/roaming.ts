// What the wilds have to say of a wandering check.
import { cellFor } from "../../rules/game/terrains.ts";
import { toId } from "../../tables/ids.ts";
import { isNight } from "../clock/time.ts";
import { cueOfStep, standIn } from "../events.ts";
import type { Play, Table } from "../feature.ts";
import { onWatch } from "./camp.ts";
import { terrainOf } from "./terrain.ts";

export function meets(play: Play): boolean | undefined {
  const ruled = terrainOf(play) === undefined ? undefined : standIn(play, "roaming", { met: 0 });
  return ruled && ruled().met !== 0;
}

/** The terrain's table for the time of day, while a rule for roaming is on. */
export function wanderers(table: Table): string | undefined {
  const terrain = terrainOf(table);
  if (terrain === undefined || !table.ruleset.cued.has(cueOfStep("roaming"))) return undefined;
  return toId(cellFor(terrain, isNight(table.state.clock.now) ? "night" : "day", table.content) ?? "") || undefined;
}

export function surprises(play: Play): boolean | undefined {
  const { activity, now } = play.state.clock;
  if (activity?.facts?.morning === undefined || !isNight(now)) return undefined;
  const who = onWatch(play.state);
  play.say(`${who?.name ?? "Nobody"} is on watch.`, true);
  const ruled = standIn(play, "watch", { who, surprised: 0 });
  return ruled && ruled().surprised !== 0;
}
