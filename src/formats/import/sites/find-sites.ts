// The recogniser of keyed adventures. It claims the text of each place, and leaves the tables in it to be found.

import type { Monster } from "../../../content/monster.ts";
import { capitalized } from "../../../rules/words.ts";
import { escapeMarkup } from "../../../tables/markup.ts";
import type { Block, SourceLine } from "../document.ts";
import type { Findings } from "../findings.ts";
import { addMonster } from "../monsters/find-monsters.ts";
import { UNNAMED } from "../monsters/names.ts";
import { isTitle, joinParagraphs } from "../prose.ts";
import type { PlaceDraft } from "./draft.ts";
import { gazetteerOf } from "./exits.ts";
import { findKeys, type Level } from "./find-keys.ts";
import { joinLevels } from "./levels.ts";
import { Bestiary } from "./mentions.ts";
import { linesIn, rowsOfTables, withoutCatalogues } from "./prose.ts";
import { type PlaceContext, readPlace } from "./read-place.ts";
import { type AdventureRow, adventureRowsOf } from "./rows.ts";
import type { PlaceSection } from "./sections.ts";
import { BARE_KEY_TITLE, LEVEL_TITLE, PLACE_WORD } from "./vocabulary.ts";

export function findSites(blocks: readonly Block[], findings: Findings): void {
  const rows = adventureRowsOf(blocks);
  const sites = findKeys(rows);
  const monsterFor = monsterKeeper(findings);
  const sections = sites.flat().flatMap((level) => level.sections);
  const isInAPlace = new Uint8Array(rows.length);
  for (const { row, end } of sections) isInAPlace.fill(1, row, end);
  let from = 0;
  for (const levels of sites) {
    const { title, sections: own } = levels[0] as Level;
    const to = levels.at(-1)?.sections.at(-1)?.end ?? 0;
    const isNamed = sites.length > 1 && !BARE_KEY_TITLE.test(title) && !LEVEL_TITLE.test(title);
    findings.addSite({
      name: isNamed ? title : "",
      type: own[0]?.key.isHex ? "region" : "dungeon",
      text: textOf(rows.slice(from, to).filter((_, at) => !isInAPlace[from + at])),
      places: joinLevels(levels.map((level) => ({ ...level, places: readLevel(level, rows, monsterFor, findings) }))),
    });
    from = to;
  }
  reportStrays(rows, sections, isInAPlace, findings);
}

/** What an adventure says before its key, and between its levels. */
function textOf(rows: readonly AdventureRow[]): string {
  const own = withoutCatalogues(rows.slice(rows.findIndex(({ depth }) => depth === 1) + 1));
  const inTables = rowsOfTables(own);
  const lines = linesIn(own.filter((row) => !inTables.has(row)));
  const leadsText = (at: number): boolean => lines[at + 1] !== undefined && !lines[at + 1]?.depth;
  const paragraphs = joinParagraphs(lines.filter(({ depth }, at) => !depth || leadsText(at)));
  // Its first paragraph is shown on arrival, so the titles above that are dropped.
  const first = paragraphs.findIndex((paragraph) => !isTitle(paragraph));
  return escapeMarkup(first < 0 ? "" : paragraphs.slice(first).join("\n\n"));
}

function readLevel(
  { sections }: Level,
  rows: readonly AdventureRow[],
  monsterFor: PlaceContext["monsterFor"],
  findings: Findings,
): PlaceDraft[] {
  const firsts = new Map(sections.toReversed().map((section) => [section.key.key, section]));
  const places = gazetteerOf([...firsts.values()].map(({ key }) => key));
  return sections.flatMap((section) => {
    const { key, row, end } = section;
    const opening = rows[row] as AdventureRow;
    const body = rows.slice(row + 1, end);
    const inTables = rowsOfTables(body);
    const prose = body.filter((each) => !inTables.has(each));
    // A chart may be a stat block, which is for the reader of monsters.
    for (const { at, block } of [opening, ...prose]) if (block.type === "line") findings.claim(at, at + 1);
    const lines = { from: opening.block.line, to: linesIn(body).at(-1)?.line ?? opening.block.line };
    if (firsts.get(key.key) === section)
      return { ...readPlace(key, opening.block as SourceLine, linesIn(prose), { places, monsterFor }), lines };
    const reason = `an earlier place has the key ${key.key} already`;
    findings.skip({ kind: "place", name: opening.text.slice(0, 60), lines, reason });
    return [];
  });
}

/** Adventures print the same goblin in room after room, with only its hit points changed. */
function monsterKeeper(findings: Findings): PlaceContext["monsterFor"] {
  const kept = new Map<string, Monster>();
  const namesakes = new Map<string, number>();
  let bestiary: Bestiary | undefined;
  return ({ block, doubt }, prose, place) => {
    bestiary ??= new Bestiary();
    const spokenOf =
      block.name || prose.flatMap((each) => bestiary?.mentionsIn(each) ?? [])[0]?.monster || place || UNNAMED;
    const name = capitalized(spokenOf);
    const numbers = JSON.stringify([
      name.toLowerCase(),
      block.hd,
      block.ac,
      block.attacks,
      block.family === "odd" && block.hp,
    ]);
    if (!kept.has(numbers)) {
      const count = (namesakes.get(name.toLowerCase()) ?? 0) + 1;
      namesakes.set(name.toLowerCase(), count);
      const why = block.name ? doubt : "no name stands beside its numbers, so one was taken from its place";
      kept.set(numbers, addMonster({ ...block, name: count > 1 ? `${name} ${count}` : name }, findings, why));
    }
    return kept.get(numbers) as Monster;
  };
}

/** A line that is plainly a room's, and is in no key. */
function reportStrays(
  rows: readonly AdventureRow[],
  sections: readonly PlaceSection[],
  isInAPlace: Uint8Array,
  findings: Findings,
): void {
  const opens = new Set(sections.map(({ row }) => row));
  const keys = new Set(sections.map(({ key }) => key.key));
  rows.forEach(({ key, depth, text, block }, at) => {
    // "Ghouls (room 13)" only says where they are.
    if (!key?.name || opens.has(at) || (keys.has(key.key) && text.startsWith(key.name))) return;
    const isRoom = key.isLabelled
      ? key.mark !== "" || Boolean(depth)
      : sections.length > 0 && Boolean(depth) && PLACE_WORD.test(key.name);
    const reason = isInAPlace[at]
      ? "it is not numbered like the rest, and is kept in the notes of the place above"
      : "no other place is numbered with it";
    if (isRoom)
      findings.skip({ kind: "place", name: text.slice(0, 60), lines: { from: block.line, to: block.line }, reason });
  });
}
