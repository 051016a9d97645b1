// What is in a place now: what its key says, less what has happened to it.

import { monsterCalled } from "../../content/bands.ts";
import type { Content } from "../../content/content.ts";
import { signed } from "../../content/printed/numbers.ts";
import type { MonsterBand, Trap } from "../../content/site.ts";
import { findSave, USUAL_SAVES } from "../../rules/game/saves.ts";
import type { Fight, Foe } from "../fight/state.ts";
import type { State } from "../state.ts";
import { memoryOf, type Position } from "./position.ts";
import { LAIR, type PlaceMemory, spotKey } from "./state.ts";
import { positionKey } from "./ways.ts";

export interface SetTrap extends Trap {
  readonly is: NonNullable<PlaceMemory["traps"]>[number]["is"] | "hidden";
}

export interface Contents {
  readonly bands: readonly MonsterBand[];
  readonly survivors: readonly Foe[];
  /** A fight with its monsters that has begun and not ended. */
  readonly fight: Fight | undefined;
  readonly traps: readonly SetTrap[];
  readonly treasure: readonly string[];
}

/** Each word in `gone` takes out one thing, so that the second of two chests is still there. */
function less<T>(things: readonly T[], gone: readonly string[], wordOf: (thing: T) => string): T[] {
  const left = [...gone];
  return things.filter((thing) => {
    const at = left.indexOf(wordOf(thing));
    return at < 0 || !left.splice(at, 1);
  });
}

export function contentsOf(state: State, position: Position): Contents {
  const { monsters = [], traps = [], treasure = [] } = position.place;
  const memory = memoryOf(state, position);
  return {
    bands: less(monsters, memory.met ?? [], ({ monster }) => monster),
    survivors: memory.survivors ?? [],
    fight: state.fights.find((fight) => spotKey(LAIR.of(fight)) === positionKey(position)),
    traps: traps.map((trap) => ({ ...trap, is: memory.traps?.find(({ name }) => name === trap.name)?.is ?? "hidden" })),
    treasure: less(treasure, memory.taken ?? [], String),
  };
}

export const lyingIn = (position: Position, { party }: State): State["party"]["dropped"] =>
  party.dropped.filter(({ spot }) => spot === positionKey(position));

export const isHeld = ({ bands, survivors, fight }: Contents): boolean =>
  bands.length + survivors.length > 0 || fight !== undefined;

/** "2 × Goblin, 1 × Ogre" */
export function describeBands(names: readonly string[]): string {
  return [...new Set(names)].map((name) => `${names.filter((each) => each === name).length} × ${name}`).join(", ");
}

const bracketed = (remarks: readonly (string | false | undefined)[]): string =>
  remarks.some(Boolean) ? ` (${remarks.filter(Boolean).join(", ")})` : "";

/** A place lists its monsters in the key's own words or, where it was imported, by their ids. */
export function nameOfKind(listed: string, content: Content): string {
  const kind = content.find(listed);
  return kind?.kind === "monster" && kind.name.toLowerCase() !== listed ? kind.name : listed;
}

export function describeBand({ count, monster, note }: MonsterBand, content: Content): string {
  const name = nameOfKind(monster, content);
  const kind = monsterCalled(monster, content);
  const remarks = bracketed([note, !kind && "only text: no pack has it"]);
  // "3 skeletons" reads as it stands, and "3 Skeleton" does not.
  return `${count} ${name === kind?.name ? "× " : ""}${name}${remarks}`;
}

export const describeSurvivor = ({ name, hp }: Foe): string => `${name} (${hp.now} of ${hp.max} hp)`;

export const isTextOnlyTrap = ({ save, damage, condition, hazard }: Trap): boolean =>
  save === undefined && !damage && !condition && !hazard;

/** An import files a save under one of the usual five, which this game may call something else. */
function saveCalled(save: string, content: Content): string {
  const { name } = USUAL_SAVES.some((usual) => usual === save) ? findSave(save, content) : { name: save };
  return name.toLowerCase().includes(save) ? save : name;
}

export function describeTrap(trap: SetTrap, content: Content): string {
  const { name, save, dc, bonus, half, damage, damageType, regardless, condition, note, is } = trap;
  const terms = [
    save && `vs ${saveCalled(save, content)}`,
    dc && `DC ${dc}`,
    bonus && signed(bonus),
    half && "for half",
  ];
  return `${name}${bracketed([
    save !== undefined && ["save", ...terms.filter(Boolean)].join(" "),
    damage && `${damage} ${damageType ?? "damage"}${regardless ? " regardless" : ""}`,
    condition && `leaves ${condition}`,
    note,
    isTextOnlyTrap(trap) && "only text",
    is !== "hidden" && is,
  ])}`;
}

/** What has happened there, which the players know too. */
export function historyOf({ searched, slain = [] }: PlaceMemory): string[] {
  return [
    ...(slain.length > 0 ? [`Fell here: ${describeBands(slain)}.`] : []),
    ...(searched ? [`Searched ${["once", "twice"][searched - 1] ?? `${searched} times`}.`] : []),
  ];
}
