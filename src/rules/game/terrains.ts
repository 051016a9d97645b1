// A game's table of terrains: a row for each, with whatever columns its rules read.

import type { Content } from "../../content/content.ts";
import { slug } from "../../tables/ids.ts";
import type { Row } from "../../tables/table.ts";
import { columnKey } from "./classes.ts";
import { gameOf } from "./game.ts";

const rowsOf = (content: Content): readonly Row[] => content.get("table", gameOf(content).terrains).rows;

/** A row may give several names, with commas between. */
const namesOf = ({ text }: Row): string[] => text.split(",").map((name) => name.trim());

const cellIn = (row: Row | undefined, header: string): string | undefined =>
  Object.entries(row?.fields ?? {}).find(([name]) => columnKey(name) === columnKey(header))?.[1];

export const terrainsOf = (content: Content): string[] => rowsOf(content).map((row) => namesOf(row)[0] ?? "");

export const allTerrainNames = (content: Content): string[] => rowsOf(content).flatMap(namesOf);

/** The row with that name or else, for such as "dark forest", with one of its words. */
export function rowFor(terrain: string, content: Content): Row | undefined {
  const key = slug(terrain);
  const find = (fits: (name: string) => boolean): Row | undefined =>
    rowsOf(content).find((row) => namesOf(row).map(slug).some(fits));
  const among = (words: readonly string[]) => (name: string) =>
    words.some((word) => [name, `${name}s`, `${name}es`].includes(word));
  const words = key.split("-");
  const row = find((name) => name === key) ?? find(among(words));
  // A salt lake cannot be walked, but a lake shore can.
  const isOnlyBeside =
    row &&
    cellIn(row, "pace") === "0" &&
    !namesOf(row)
      .map(slug)
      .some(among([key, ...words.slice(-1)]));
  return isOnlyBeside ? undefined : row;
}

/** A terrain that has no row counts as the first. */
export function cellFor(terrain: string, header: string, content: Content): string | undefined {
  return cellIn(rowFor(terrain, content) ?? rowsOf(content)[0], header);
}

/** The first name of its row, so that a fen is a swamp. */
export function kindOfTerrain(terrain: string, content: Content): string {
  const row = terrain === "" ? undefined : rowFor(terrain, content);
  return (row && namesOf(row)[0]?.toLowerCase()) || terrain;
}
