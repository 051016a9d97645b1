import type { Content } from "../../content/content.ts";
import type { Calling, ClassEntry, LevelRow } from "../../content/game.ts";
import type { Spell } from "../../content/spell.ts";
import { memoize, memoizeFor } from "../../dice/memoize.ts";
import { unknownName } from "../../dice/suggest.ts";
import { slug, toId } from "../../tables/ids.ts";
import { cached } from "../data-rows.ts";
import type { Field } from "../fields.ts";
import { entry } from "../fields.ts";
import { definitionsIn, type Game, gameOf, idsOf, layered, lineageOf } from "./game.ts";

export const HIGHEST_LEVEL = 36;

/** A class as it is played: its entry, over all that it extends and what the game gives everyone. */
export interface CharacterClass extends Calling {
  readonly id: string;
  readonly name: string;
  readonly aliases: readonly string[];
  /** What the rules of the blogs take it for. */
  readonly countsAs: string;
  readonly prime: readonly string[];
  /** No pack has it, so it has the numbers of ordinary folk. */
  readonly isOnlyNamed: boolean;
  /** The formula in a column of its table, by that column's key. */
  cell(column: string, level: number): string | undefined;
  readonly columns: readonly string[];
}

/** "Open Locks" and `@open_locks` are one column. */
export const columnKey: (header: string) => string = memoize((header) => slug(header.replaceAll("_", " ")));

function cellIn(rows: readonly LevelRow[], column: string, level: number): string | undefined {
  // A level's XP is its own, where any other number holds until the next.
  const holds = ({ min, max }: LevelRow): boolean => min <= level && (column !== "xp" || level <= (max ?? level));
  const cells = rows.filter(holds).sort((a, b) => a.min - b.min);
  return cells.flatMap((row) => Object.entries(row.cells)).findLast(([header]) => columnKey(header) === column)?.[1];
}

/** Attack and THAC0 are one number, so the nearest table that has either settles it. */
function formulaIn(rows: readonly LevelRow[], column: string, level: number, game: Game): string | undefined {
  const thac0 = column === "attack" ? cellIn(rows, "thac0", level) : undefined;
  return thac0 === undefined ? cellIn(rows, column, level) : `${game.descendsFrom} - (${thac0})`;
}

/** Any id or name at all, since a character keeps its class when a pack or the game changes. */
export const classOf: (id: string, content: Content) => CharacterClass = cached((id: string, content) => {
  const game = gameOf(content);
  const lineage = definitionsIn(content).has(`class ${id}`) ? (lineageOf("class", id, content) as ClassEntry[]) : [];
  const own = layered(lineage);
  const tables = [...own.tables, ...game.tables];
  const inherited = lineage[0] && slug(lineage[0].name);
  const joined = <T>(...lists: (readonly T[] | undefined)[]): T[] => lists.flatMap((list) => list ?? []);
  const cellsOf = memoize((column) =>
    memoize((level: number) => tables.map((rows) => formulaIn(rows, column, level, game)).find(Boolean) ?? ""),
  );
  return {
    id,
    name: own.name ?? id,
    aliases: lineage.flatMap((entry) => (entry.id === id ? (entry.aliases ?? []) : [])),
    countsAs: own.countsAs ?? inherited ?? slug(id),
    prime: own.prime ?? [],
    isOnlyNamed: lineage.length === 0,
    hitDie: own.hitDie ?? game.hitDie,
    topLevel: own.topLevel ?? game.topLevel,
    caster: own.caster ?? game.caster,
    spellList: own.spellList ?? game.spellList,
    startingSpells: own.startingSpells ?? game.startingSpells,
    knowsAllSpells: own.knowsAllSpells ?? game.knowsAllSpells,
    skills: [...new Map(joined(game.skills, own.skills).map((skill) => [columnKey(skill.name), skill])).values()],
    kit: joined(own.kit, game.kit),
    powers: joined(own.powers, game.powers),
    rules: own.rules,
    adds: own.adds,
    columns: [...new Set(tables.flat().flatMap(({ cells }) => Object.keys(cells).map(columnKey)))],
    cell: (column, level) => cellsOf(column)(level) || undefined,
  };
});

/** Those that the game lists, and then the referee's own that no game does. */
export const classesIn: (content: Content) => readonly CharacterClass[] = memoizeFor((content) => {
  const definitions = [...definitionsIn(content).values()].flat();
  const listed = new Set(definitions.flatMap((entry) => (entry.kind === "game" ? (entry.classes ?? []) : [])));
  const ids = [...gameOf(content).classes, ...idsOf("class", content).filter((id) => !listed.has(id))];
  return ids.map((id) => classOf(id, content));
});

const bare = (name: string): string => slug(name).replaceAll("-", "");

/** By its id, its name or an alias, with or without hyphens and stops: "M-U" is MU. */
export function classCalled(typed: string, content: Content): CharacterClass | undefined {
  const classes = classesIn(content);
  const isIt = (name: string): boolean => bare(name) === bare(typed);
  return (
    classes.find(({ id }) => id === toId(typed)) ??
    classes.findLast(({ name }) => isIt(name)) ??
    classes.find(({ aliases }) => aliases.some(isIt))
  );
}

export function findClass(typed: string, content: Content): CharacterClass {
  const found = classCalled(typed, content);
  if (found) return found;
  throw unknownName(
    "class",
    typed,
    classesIn(content).map(({ name }) => slug(name)),
  );
}

export const className = (id: string, content: Content): string => classOf(id, content).name;

export const classField = (help = "character class"): Field<string> => entry(help, "class", { default: "fighter" });

/** By one of its tags, or by the level that it has for a class of that name. */
export const isOnSpellList = ({ tags = [], classes = {} }: Spell, list: string): boolean =>
  [...tags, ...Object.keys(classes)].some((name) => toId(name) === list);
