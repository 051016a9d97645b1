// Tells the key of a map from the tables, steps and chapters that are numbered in the same way.
import { isUsualSize } from "../choose-die.ts";
import { INVITES_A_ROLL } from "../layouts/vocabulary.ts";
import { exitsIn, gazetteerOf } from "./exits.ts";
import type { AdventureRow } from "./rows.ts";
import type { KeyRun } from "./runs.ts";
import { placeSectionsOf, titleAbove } from "./sections.ts";
import { BARE_KEY_TITLE, FABRIC, KEY_TITLE, PLACE_WORD } from "./vocabulary.ts";

/** So much of a run says enough about it. */
const PLACES_SAMPLED = 40;
const ROWS_SAMPLED = 15;
const STOCK = /\d ?[csegp]p\b|\btrap(?:s|ped)?\b/i;

/** Each is the share of a run's entries of which it is true. */
interface Signs {
  /** Its name is that of a place. */
  readonly named: number;
  /** It speaks of doors, walls or the points of the compass. */
  readonly built: number;
  /** It has coins, a trap, or text to read aloud. */
  readonly stocked: number;
  readonly described: number;
  readonly oneLine: number;
  /** It has a way to another. */
  linked(): number;
}

export function isAKey(run: KeyRun, rows: readonly AdventureRow[]): boolean {
  const { openings, highest } = run;
  const [first] = openings;
  if (!first || openings.length < 2) return false;
  const title = titleAbove(rows, first.row);
  if (first.key.isHex) return isAHexKey(run, title);
  if (first.key.isLabelled) return true;
  const isCounted = Number(/^(?:1?d)?(\d+) \p{L}/iu.exec(title)?.[1]) === openings.length;
  if (highest === openings.at(-1)?.key.number || isCounted) return false;
  const signs = signsOf(run, rows);
  const { named, built } = signs;
  const areHeadings = Boolean(rows[first.row]?.depth);
  // Rooms with fanciful names, whose doors are left to the map, are known by what is in them.
  const isStocked = areHeadings && first.key.series !== "name" && openings.length > 2 && signs.stocked >= 0.5;
  if (isStocked && named + built + signs.stocked >= 0.7 && highest === undefined) return true;
  const isTitledAKey = BARE_KEY_TITLE.test(title) && signs.described > 0.5;
  if (named + built < 0.3 && !isTitledAKey) return areLinkedRooms(signs, areHeadings);
  if (signs.linked() >= Math.max(0.3, Math.min(0.5, 2 / openings.length))) return true;
  if (first.key.series === "name") return isTitledAKey && openings.length > 2 && named + built >= 0.3;
  // With no ways between them, rooms of a line each may as well be a table of rooms.
  const mayBeRolled = highest !== undefined || INVITES_A_ROLL.test(title) || isUsualSize(openings.length);
  if (mayBeRolled && signs.oneLine > 0.5 && !/\bkey/i.test(title)) return false;
  return isTitledAKey || (openings.length > 2 && readsAsRooms(signs, title, areHeadings));
}

const areLinkedRooms = (signs: Signs, areHeadings: boolean): boolean =>
  areHeadings && signs.stocked > 0 && signs.linked() >= 0.5;

function readsAsRooms({ named, built }: Signs, title: string, areHeadings: boolean): boolean {
  if (areHeadings && named >= 0.6) return true;
  return KEY_TITLE.test(title) ? named + built >= 0.6 : named >= 0.4 && built >= 0.3;
}

function signsOf({ openings }: KeyRun, rows: readonly AdventureRow[]): Signs {
  const sample = placeSectionsOf({ openings: openings.slice(0, PLACES_SAMPLED) }, rows, ROWS_SAMPLED).map(
    ({ key, row, end }) => ({
      ...key,
      texts: [key.rest, ...rows.slice(row + 1, end).map(({ text }) => text)].filter(Boolean),
      isQuoted: rows.slice(row + 1, end).some(({ block }) => block.type === "line" && block.isQuoted),
      isOneLine: end === row + 1,
    }),
  );
  const share = (holds: (entry: (typeof sample)[number]) => boolean): number =>
    sample.filter(holds).length / sample.length;
  return {
    named: share(({ name }) => PLACE_WORD.test(name)),
    built: share(({ texts }) => texts.some((text) => FABRIC.test(text))),
    stocked: share(({ texts, isQuoted }) => isQuoted || texts.some((text) => STOCK.test(text))),
    described: share(({ texts }) => texts.length > 0),
    oneLine: share(({ isOneLine }) => isOneLine),
    linked() {
      const known = gazetteerOf(openings.map(({ key }) => key));
      return share(({ key, texts }) => exitsIn(texts, key, known).some(({ to }) => known.find(to)));
    },
  };
}

/** Years, and the rows of a very long table, have four digits too. */
function isAHexKey({ openings, highest }: KeyRun, title: string): boolean {
  const keys = openings.map(({ key }) => key);
  if (keys.some(({ isLabelled }) => isLabelled)) return true;
  const isOnAMap = keys.some(({ key }) => /^0[1-9]/.test(key)) && !keys.some(({ key }) => key === "0099");
  return highest === undefined && (isOnAMap || /\bhex/i.test(title));
}
