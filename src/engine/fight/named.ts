import { singularsOf } from "../../content/bands.ts";
import { InputError, refuse } from "../../dice/errors.ts";
import { activeFight, creaturesOf, findCreature, living, whyUnable } from "../characters/find.ts";
import type { Table } from "../feature.ts";
import { nameKey } from "../names.ts";
import type { State } from "../state.ts";
import type { Creature, Fight, Foe } from "./state.ts";

export function whyNotAct(creature: Creature): string | undefined {
  const hindrance = "fled" in creature && creature.fled ? "gone" : whyUnable(creature);
  return hindrance && `${creature.name} is ${hindrance}`;
}

export function able<T extends Creature>(creature: T): T {
  refuse(whyNotAct(creature));
  return creature;
}

/** Those in the fight whose kind has this name, in the singular or the plural. Failing that, "wolves" are every kind of wolf. */
export function kindCalled(state: State, name: string): Foe[] {
  const foes = activeFight(state)?.foes ?? [];
  const keys = singularsOf(nameKey(name));
  const whole = foes.filter(({ stats }) => keys.includes(nameKey(stats.name)));
  if (whole.length > 0) return whole;
  return foes.filter(({ stats }) => keys.slice(1).some((key) => nameKey(stats.name).endsWith(`-${key}`)));
}

/** "party" is the living characters, and "orcs" every orc that is in sight and still there. Anyone's own name comes first. */
function severalCalled(state: State, name: string): Creature[] {
  const key = nameKey(name);
  if (creaturesOf(state).some((each) => nameKey(each.name) === key)) return [];
  if (key === "party") return living(state);
  return kindCalled(state, name).filter(
    ({ stats, status, hidden, fled }) => nameKey(stats.name) !== key && status !== "dead" && !hidden && !fled,
  );
}

export function creaturesNamed(state: State, names: readonly string[]): Creature[] {
  return names.flatMap((name) => {
    const several = severalCalled(state, name);
    return several.length > 0 ? several : findCreature(state, name);
  });
}

export function victimsNamed(state: State, names: readonly string[]): Creature[] {
  if (names.length === 0) throw new InputError("name who is caught, with commas between");
  // The command line cuts "Bear, Black 1" in two.
  const whole = names.length > 1 && creaturesOf(state).find(({ name }) => nameKey(name) === nameKey(names.join()));
  return whole ? [whole] : [...new Set(creaturesNamed(state, names))];
}

export function refuseWhileWaiting(table: Table, fights: readonly Fight[] = table.state.fights): void {
  if (fights.some((fight) => table.ruleset.hooks.waiting(fight)))
    throw new InputError("an attack is waiting for its answer; give that first, with defend");
}
