import { InputError } from "../../dice/errors.ts";
import { quote, unknownName } from "../../dice/suggest.ts";
import type { Creature, Fight } from "../fight/state.ts";
import type { State } from "../state.ts";
import type { Character } from "./character.ts";

/** Lower case with hyphens, so that "Old Meg" and "old-meg" are one name. */
export function nameKey(name: string): string {
  return name
    .normalize("NFC")
    .toLowerCase()
    .split(/[^\p{L}\p{M}\p{N}\p{So}]+/u)
    .filter(Boolean)
    .join("-");
}

/** The thing with this id or name, or else the only one with a word of its name that starts so. */
export function findNamed<T extends { readonly id?: string; readonly name: string }>(
  what: string,
  things: readonly T[],
  typed: string,
): T {
  const key = nameKey(typed);
  const exact = things.find(({ id }) => id === typed) ?? things.find(({ name }) => nameKey(name) === key);
  if (exact) return exact;
  const close = key === "" ? [] : things.filter(({ name }) => `-${nameKey(name)}`.includes(`-${key}`));
  const names = new Set(close.map(({ name }) => name));
  if (names.size > 1) throw new InputError(`${quote(typed)} could be ${[...names].join(" or ")}`);
  if (!close[0]) throw unknownName(what, typed, new Set(things.map(({ name }) => name)));
  return close[0];
}

export function findCharacter(state: State, typed: string): Character {
  return findNamed("character", state.characters, typed);
}

/** The living, in marching order. */
export function living(state: State): Character[] {
  return state.characters.filter(({ status }) => status !== "dead");
}

/** Like `findCharacter`, but refuses someone who is in no state to do anything. */
export function findActor(state: State, typed: string): Character {
  const character = findCharacter(state, typed);
  const hindrance = whyUnable(character);
  if (hindrance) throw new InputError(`${character.name} is ${hindrance}`);
  return character;
}

export function whyUnable({ status, conditions }: Pick<Character, "status" | "conditions">): string | undefined {
  if (status === "dead" || status === "unconscious") return status;
  return conditions.find(({ helpless }) => helpless)?.name;
}

export function activeFight(state: State): Fight | undefined {
  return state.fights.find(({ status }) => status === "active");
}

/** The party, and the monsters of the fight in progress. */
export function creaturesOf(state: State): Creature[] {
  return [...state.characters, ...(activeFight(state)?.foes ?? [])];
}

export function findCreature(state: State, typed: string): Creature {
  return findNamed("character or monster", creaturesOf(state), typed);
}

/** The party, and the monsters of every encounter, prepared and paused ones too. */
export function everyoneIn(state: State): Creature[] {
  return [...state.characters, ...state.fights.flatMap(({ foes }) => foes)];
}
