// One place of a key, from its rows.
import type { Monster } from "../../../content/monster.ts";
import { escapeMarkup } from "../../../tables/markup.ts";
import type { SourceLine } from "../document.ts";
import { joinParagraphs } from "../prose.ts";
import type { PlaceDraft } from "./draft.ts";
import { exitsIn, type Gazetteer } from "./exits.ts";
import type { PlaceKey } from "./keys.ts";
import { type Printed, printedIn } from "./printed-monsters.ts";
import { trapsIn } from "./traps.ts";
import { treasureIn } from "./treasure.ts";
import { TERRAIN_WORDS, WAY } from "./vocabulary.ts";

export interface PlaceContext {
  readonly places: Gazetteer;
  /** The import's monster with these numbers, which is added if it is new. */
  monsterFor(printed: Printed, prose: readonly string[], place: string): Monster;
}

const TO_READ_ALOUD = /^(?:read[- ]aloud(?: text)?|boxed text|read this|players)[:.] ?/i;
/** A quotation that holds numbers for the rules is only set off, and is not for the players. */
const FOR_THE_REFEREE = /\b(?:AC|HD|HP|hp|[Ss]aves?|\d*d\d+|[GD]M|[Rr]eferee|PCs?|secret)\b|^notes?\b/;
const STATES_TERRAIN = /^(?:• )?terrain: ?(.+)/i;

/** `opening` is the line with the key, and `body` those below it. */
export function readPlace(
  key: PlaceKey,
  opening: SourceLine,
  body: readonly SourceLine[],
  setting: PlaceContext,
): PlaceDraft {
  const lines = unbroken(
    key.rest ? [{ ...opening, text: key.rest, depth: undefined, isBullet: false }, ...body] : body,
  );
  const isAloud = (line: SourceLine): boolean =>
    TO_READ_ALOUD.test(line.text) || (Boolean(line.isQuoted) && !opening.isQuoted);
  const quoted = joinParagraphs(lines.filter(isAloud));
  const isSafe = !quoted.some((paragraph) => FOR_THE_REFEREE.test(paragraph));
  const aloud = isSafe ? quoted.map((paragraph) => paragraph.replace(TO_READ_ALOUD, "")).filter(Boolean) : [];
  const notes = joinParagraphs(isSafe ? lines.filter((line) => !isAloud(line)) : lines);
  const { printed, prose } = printedIn(lines, key.key);
  const heads = printed.reduce((sum, { count = "1" }) => sum + (Number(count) || 0), 0);
  const lists = {
    // A hex speaks of many others, and needs no way to its neighbours.
    exits: exitsIn(prose, key.key, setting.places).filter(
      ({ door, label = "" }) => !key.isHex || door || WAY.test(label),
    ),
    traps: trapsIn(prose, key.name),
    treasure: treasureIn(prose, heads),
  };
  const terrain = key.isHex ? terrainOf(key.name, prose) : undefined;
  return {
    place: {
      key: key.key,
      name: key.name,
      ...(aloud.length > 0 && { aloud: escapeMarkup(aloud.join("\n\n")) }),
      ...(notes.length > 0 && { notes: escapeMarkup(notes.join("\n\n")) }),
      ...(terrain && { terrain }),
      ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
    },
    paragraphs: prose,
    printed: printed.map((each) => ({
      count: each.count,
      note: each.note,
      isAway: each.isAway,
      monster: setting.monsterFor(each, prose, key.name),
    })),
    lines: { from: opening.line, to: body.at(-1)?.line ?? opening.line },
  };
}

/** A line that was wrapped after "vs." looks like the end of a paragraph. */
function unbroken(lines: readonly SourceLine[]): SourceLine[] {
  const whole: SourceLine[] = [];
  for (const line of lines) {
    const above = !line.followsBlank && / vs?\.$/.test(whole.at(-1)?.text.slice(-4) ?? "") && whole.pop();
    whole.push(above ? { ...above, text: `${above.text} ${line.text}` } : line);
  }
  return whole;
}

function terrainOf(name: string, paragraphs: readonly string[]): string | undefined {
  const stated = paragraphs.map((paragraph) => STATES_TERRAIN.exec(paragraph)?.[1]).find(Boolean);
  const spokenOf = (text = ""): string | undefined =>
    Object.entries(TERRAIN_WORDS)
      .map(([terrain, words]) => ({ terrain, at: text.search(words) }))
      .filter(({ at }) => at >= 0)
      .sort((a, b) => a.at - b.at)[0]?.terrain;
  return stated ? (spokenOf(stated) ?? stated.toLowerCase()) : (spokenOf(name) ?? spokenOf(paragraphs[0]));
}
