// Joining the party and leaving it, for good or for a while.

import { InputError } from "../../dice/errors.ts";
import { cancelTimers, schedule, withdrawDecisions } from "../clock/advance.ts";
import { forget } from "../clock/unfinished.ts";
import type { Play } from "../feature.ts";
import { refuseWhileWaiting } from "../fight/named.ts";
import { rejoin } from "../fight/rounds.ts";
import { nameKey } from "../names.ts";
import { newId, type State } from "../state.ts";
import { sayIfAddsAreIdle } from "./calling.ts";
import type { Character } from "./character.ts";

/** The name without its margins, if nobody but `owner` has it. */
export function freeName({ characters, retired = [] }: State, typed: string, owner?: Character): string {
  const name = typed.trim();
  if (!name) throw new InputError("the character needs a name");
  if (!nameKey(name) || name.includes(",")) throw new InputError("a name needs a letter or a digit, and no comma");
  const isTaken = (other: Character): boolean => other !== owner && nameKey(other.name) === nameKey(name);
  if (characters.some(isTaken)) throw new InputError(`there is already a ${name}`);
  if (retired.some(isTaken)) throw new InputError(`there is already a ${name}, who has retired`);
  return name;
}

export function blankCharacter(state: State, name: string): Character {
  return {
    ...{ id: newId(state), name: freeName(state, name), class: "", level: 1, xp: 0, abilities: {} },
    ...{ hp: { now: 1, max: 1 }, ward: 0, status: "up", conditions: [], traits: [], gear: [], purse: 0 },
    ...{ spells: [], overruled: {} },
  };
}

/** They take their place in any fight that is on, and their conditions run out when they were going to. */
export function admit(play: Play, character: Character): void {
  const { state } = play;
  const { now } = state.clock;
  character.conditions = character.conditions.filter(({ until = Infinity }) => until > now);
  for (const { name: label, until, secret } of character.conditions)
    if (until !== undefined) schedule(state, until - now, { kind: "condition", label, who: character.id, secret });
  state.characters.push(character);
  sayIfAddsAreIdle(play, character);
  rejoin(play, character);
}

export function dismiss(play: Play, { id }: Character): void {
  const { state } = play;
  refuseWhileWaiting(play);
  state.characters = state.characters.filter((other) => other.id !== id);
  cancelTimers(state, ({ who }) => who === id);
  withdrawDecisions(state, ({ who }) => who === id);
  forget(state.clock, ({ who }) => who === id);
}
