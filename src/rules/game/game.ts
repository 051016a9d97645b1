// A game as it is played: its entry, over all that it extends.

import type { Content } from "../../content/content.ts";
import type { Entry } from "../../content/entry.ts";
import type { ClassEntry, GameEntry, LevelRow, Settings } from "../../content/game.ts";
import { DEFAULT_GAME } from "../../content/game.ts";
import { InputError } from "../../dice/errors.ts";
import { memoizeFor } from "../../dice/memoize.ts";
import { unknownName } from "../../dice/suggest.ts";
import { slug, toId } from "../../tables/ids.ts";
import { plural } from "../words.ts";
import { changesInTables } from "./format-1-tables.ts";

export { DEFAULT_GAME };

/** The tables of levels, the one that is looked in first coming first. */
type Layered<E> = Omit<E, "levels"> & { readonly tables: readonly (readonly LevelRow[])[] };

export interface Game extends Layered<GameEntry & Settings> {
  /** The ids of this game and of those that it extends. */
  readonly lineage: readonly string[];
}

type Definition = GameEntry | ClassEntry;

/** These hold names with a value each, and one that is not mentioned keeps its value. */
const BY_NAME = ["readsAs", "modules", "without", "adds"] as const;

/** By kind and id. They are read from the packs, since a monster called Thief must not hide the class. */
export const definitionsIn: (content: Content) => ReadonlyMap<string, readonly Definition[]> = memoizeFor((content) => {
  const found = new Map<string, Definition[]>();
  const note = (entry: Entry): void => {
    const key = `${entry.kind} ${entry.id}`;
    if (entry.kind === "game" || entry.kind === "class") found.set(key, [...(found.get(key) ?? []), entry]);
  };
  for (const { entries } of content.packs) entries.forEach(note);
  changesInTables(content, [...found.values()].flat()).forEach(note);
  return found;
});

export function idsOf(kind: Definition["kind"], content: Content): string[] {
  return [...definitionsIn(content).values()].flatMap(([first]) => (first?.kind === kind ? first.id : []));
}

/** Every entry that has a say in a game or a class, the last word last. */
export function lineageOf(kind: Definition["kind"], id: string, content: Content, heirs: string[] = []): Definition[] {
  const own = definitionsIn(content).get(`${kind} ${id}`);
  if (!own) throw unknownName(kind, id, idsOf(kind, content));
  if (heirs.includes(id)) throw new InputError(`${kind} ${[...heirs, id].join(" extends ")}, so it has no start`);
  const usual = kind === "game" && id !== DEFAULT_GAME ? DEFAULT_GAME : undefined;
  const parent = own.findLast((entry) => entry.extends && entry.extends !== id)?.extends ?? usual;
  return [...(parent ? lineageOf(kind, parent, content, [...heirs, id]) : []), ...own];
}

export function layered<E extends Definition>(lineage: readonly E[]): Layered<E> {
  const byName = BY_NAME.map((key) => [key, Object.assign({}, ...lineage.map((entry) => (entry as GameEntry)[key]))]);
  const tables = lineage.flatMap(({ levels }) => (levels ? [levels] : [])).reverse();
  return Object.assign({}, ...lineage, Object.fromEntries(byName), { tables });
}

/** The game that some content is for. */
export const gameOf: (content: Content) => Game = memoizeFor((content) => {
  const lineage = lineageOf("game", content.game ?? DEFAULT_GAME, content);
  return { ...layered(lineage as GameEntry[]), lineage: [...new Set(lineage.map(({ id }) => id))] } as Game;
});

/** The last entry for each. */
export function gamesIn(content: Content): GameEntry[] {
  return [...definitionsIn(content).values()].map((own) => own.at(-1)).filter((entry) => entry?.kind === "game");
}

/** Its id, from that or its name. */
export function findGame(typed: string, content: Content): string {
  const games = gamesIn(content);
  const found = games.find(({ id }) => id === toId(typed)) ?? games.findLast(({ name }) => slug(name) === slug(typed));
  if (!found) throw unknownName("game", typed, idsOf("game", content));
  return found.id;
}

const MOST_READINGS = 5;

/** Which of the game's own saves or abilities a name from any game stands for. */
export function readAs(name: string, own: readonly string[], { readsAs }: Game): string | undefined {
  let reading: string | undefined = name;
  for (let tries = 0; reading !== undefined && tries < MOST_READINGS; tries++) {
    if (own.includes(reading)) return reading;
    reading = Object.hasOwn(readsAs, reading) ? readsAs[reading] : undefined;
  }
  return undefined;
}

/** "obols", "gp" */
export const coinName = (content: Content): string => gameOf(content).coin.at(-1) ?? "coins";

/** "1 obol", "30 gp" */
export function coins(count: number, content: Content): string {
  const [one = "coin", many = one] = gameOf(content).coin;
  return plural(count, one, many);
}
