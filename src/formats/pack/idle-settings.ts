// What a game or a class says that names nothing, or that nothing would read.

import type { Content } from "../../content/content.ts";
import type { ClassEntry, GameEntry } from "../../content/game.ts";
import { attempt } from "../../dice/attempt.ts";
import { quote } from "../../dice/suggest.ts";
import { abilityCalled } from "../../rules/game/abilities.ts";
import { classOf, columnKey, isOnSpellList } from "../../rules/game/classes.ts";
import { definitionsIn, gameOf } from "../../rules/game/game.ts";
import { readKit } from "../../rules/game/kit.ts";
import { savesOfAnyGame, USUAL_SAVES } from "../../rules/game/saves.ts";
import { trialKey } from "../../rules/game/trials.ts";

type Idle = [field: string, why: string | false | undefined];

const CALLINGS = ["fighter", "specialist", "cleric", "magic-user"];
const MOST_TRAITS = 2;
const READ_BY_PLAY = ["xp", "hp", "hd", "attack", "thac0", "slots", "caster-level", "spirit", "mana-dice"];

const lacking = (
  kind: string,
  names: readonly (string | undefined)[] = [],
  has: (name: string) => unknown,
): string | undefined => {
  const name = names.find((each) => each && !has(each));
  return name && `there is no ${kind} ${quote(name)}, so it does nothing`;
};

function idleInGame(entry: GameEntry, content: Content): Idle[] {
  const game = gameOf(content);
  const saves = game.saves.map(trialKey);
  const isAbility = (name: string): boolean => game.abilities.includes(name);
  const isReadable = (name: string): unknown =>
    [...saves, ...USUAL_SAVES].includes(name) || abilityCalled(name, content) || Object.hasOwn(game.readsAs, name);
  const opensAnId = (start: string): boolean => content.all("table").some(({ id }) => id.startsWith(`${start}-`));
  return [
    ["deadAtZero", lacking("ability", entry.deadAtZero, isAbility)],
    ["outAtZero", lacking("ability", entry.outAtZero, isAbility)],
    ["readsAs", lacking("save or ability", Object.values(entry.readsAs ?? {}), isReadable)],
    ["monsterClass", lacking("class", [entry.monsterClass], (id) => definitionsIn(content).has(`class ${id}`))],
    ["monsterSave", lacking("save", [entry.monsterSave], (name) => saves.includes(name))],
    ["treasure", lacking("table whose id begins", [entry.treasure], opensAnId)],
    ["provisions", lacking("item", [entry.provisions], (name) => attempt(() => readKit([name], content)))],
    ["traits", (entry.traits?.length ?? 0) > MOST_TRAITS && `only the first ${MOST_TRAITS} are rolled on`],
  ];
}

function idleInClass(entry: ClassEntry, content: Content): Idle[] {
  const { caster, columns } = classOf(entry.id, content);
  const noCaster = !caster && "does nothing without caster: yes";
  const isOnAList = (tag: string): boolean => content.all("spell").some((spell) => isOnSpellList(spell, tag));
  const isCalling = !entry.countsAs || CALLINGS.includes(entry.countsAs);
  return [
    ["spellList", entry.spellList && (noCaster || lacking("spell with the tag", [entry.spellList], isOnAList))],
    ["startingSpells", Boolean(entry.startingSpells) && noCaster],
    ["knowsAllSpells", entry.knowsAllSpells && noCaster],
    ["levels", noCaster && columns.includes("slots") && headersOf(entry).includes("Slots") && `Slots ${noCaster}`],
    ["countsAs", !isCalling && `the blogs' rules know only ${CALLINGS.join(", ")}`],
  ];
}

const headersOf = ({ levels = [] }: GameEntry | ClassEntry): string[] => [
  ...new Set(levels.flatMap(({ cells }) => Object.keys(cells))),
];

/** A column is read by play, as a save or a skill, or by a formula or a rule that names it. */
function unreadColumns(entry: GameEntry | ClassEntry, content: Content): string[] {
  const read = [...READ_BY_PLAY, ...savesOfAnyGame(content)];
  const others = headersOf(entry).filter((header) => !read.includes(columnKey(header)));
  if (others.length === 0) return [];
  const definitions = [...definitionsIn(content).values()].flat();
  const written = JSON.stringify([definitions, content.all("rule")]);
  const named = Array.from(
    written.matchAll(/@(\w+)|column\([^,]+, *\\"([^\\]+)/g),
    ([, value, column]) => value ?? column ?? "",
  );
  const skills = definitions.flatMap(({ skills = [] }) => skills.flatMap(({ name, test }) => (test ? [] : name)));
  const keys = new Set([...named, ...skills].map(columnKey));
  return others.filter((header) => !keys.has(columnKey(header)));
}

/** Each such field, with the reason. `content` is for the game that it is played in. */
export function idleSettingsIn(entry: GameEntry | ClassEntry, content: Content): [field: string, why: string][] {
  const found = entry.kind === "game" ? idleInGame(entry, content) : idleInClass(entry, content);
  const columns = unreadColumns(entry, content).map(
    (header): Idle => [
      "levels",
      `nothing reads the column ${quote(header)}; name it as @${columnKey(header).replaceAll("-", "_")} under adds or skills, or in a rule`,
    ],
  );
  return [...found, ...columns].flatMap(([field, why]) => (why ? [[field, why]] : []));
}
