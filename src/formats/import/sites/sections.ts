// Where the text of a place, and the title of a key, lie among the rows.

import { headersIn } from "../spells/find-headers.ts";
import { titlesAList } from "../spells/lists.ts";
import type { AdventureRow } from "./rows.ts";
import type { KeyRun, Opening } from "./runs.ts";
import { BACK_MATTER, BARE_KEY_TITLE, LEVEL_TITLE, WANDERING_TITLE } from "./vocabulary.ts";

export interface PlaceSection extends Opening {
  /** The row after its last. */
  readonly end: number;
}

const LONGEST_TITLE = 60;
const MOST_ROWS_IN_A_PLACE = 200;
const ROWS_OF_A_HEADER = 8;
const REACH_OF_A_TITLE = 30;

const isBareTitle = ({ text, block, key }: AdventureRow): boolean =>
  block.type === "line" && !key && !block.isBullet && text.length <= LONGEST_TITLE && /^\p{Lu}[^.]*$/u.test(text);

export function placeSectionsOf(
  { openings }: KeyRun,
  rows: readonly AdventureRow[],
  most = MOST_ROWS_IN_A_PLACE,
): PlaceSection[] {
  return openings.map((opening, at) => {
    const next = openings[at + 1]?.row;
    const limit = Math.min(next ?? rows.length, opening.row + most);
    let end = opening.row + 1;
    const [first, isLast] = [rows[opening.row] as AdventureRow, next === undefined];
    const endsAt = (row: number): boolean =>
      endsPlace(rows[row] as AdventureRow, first, isLast) || (isLast && !first.depth && opensSpells(rows, row));
    while (end < limit && !endsAt(end)) end++;
    return { ...opening, end };
  });
}

/** Plain text has no heading to part the last place from a spell that follows it. */
function opensSpells(rows: readonly AdventureRow[], at: number): boolean {
  const title = rows[at] as AdventureRow;
  if (!isBareTitle(title)) return false;
  const from = titlesAList(title.text) ? at + 1 : at;
  const [header] = headersIn(rows.slice(from, from + ROWS_OF_A_HEADER).map(({ block }) => block));
  return header?.top === 0 && header.name !== "";
}

function endsPlace(row: AdventureRow, opening: AdventureRow, isLast: boolean): boolean {
  if (row.depth) return row.depth <= (opening.depth ?? (isLast ? Infinity : 2));
  if (opening.depth) return false;
  if (isLast && row.key?.number === 1 && row.key.isLabelled) return true;
  if (!isBareTitle(row) || /: \S/.test(row.text.replace(/^level \w+:/i, ""))) return false;
  // `Monsters:` in the midst of a key opens the list of a room's own.
  if (!isLast && row.text.endsWith(":")) return false;
  return BACK_MATTER.test(row.text) || (isLast && [WANDERING_TITLE, LEVEL_TITLE].some((title) => title.test(row.text)));
}

/** The heading that a row stands under or, in plain text, the nearest line above that could be one. */
export function titleAbove(rows: readonly AdventureRow[], at: number): string {
  const depth = rows[at]?.depth ?? Infinity;
  const above = rows.slice(Math.max(0, at - REACH_OF_A_TITLE), at);
  const last = above.at(-1);
  if (last && !last.depth && BARE_KEY_TITLE.test(last.text)) return last.text;
  return (above.findLast((row) => row.depth && row.depth < depth) ?? above.findLast(isBareTitle))?.text ?? "";
}
