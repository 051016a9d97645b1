import { emptyCasting } from "./casting/state.ts";
import { HOUR } from "./clock/time.ts";
import { emptyDelve } from "./delve/state.ts";
import { emptyDowntime } from "./downtime/state.ts";
import { emptyFights } from "./fight/state.ts";
import { emptyGhosts } from "./ghosts/state.ts";
import { emptyMedicine } from "./medicine/state.ts";
import { emptyRituals } from "./rituals/state.ts";
import { emptySouls } from "./souls/state.ts";
import type { Modules, State } from "./state.ts";

const DEFAULT_MODULES: Modules = {
  attack: "classic",
  harm: "hit-points",
  saves: "categories",
  partialFailures: false,
  criticalSaves: true,
  magic: "mana",
};

export function emptyState(name: string, modules: Partial<Modules> = {}): State {
  return {
    name,
    modules: { ...DEFAULT_MODULES, ...modules },
    clock: { now: 8 * HOUR, timers: [], decisions: [] },
    characters: [],
    party: { purse: 0, place: "town", dropped: [] },
    delve: emptyDelve(),
    fights: emptyFights(),
    casting: emptyCasting(),
    souls: emptySouls(),
    ghosts: emptyGhosts(),
    downtime: emptyDowntime(),
    rituals: emptyRituals(),
    medicine: emptyMedicine(),
  };
}
