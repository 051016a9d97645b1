// A game's table of terrains: a row for each, with whatever columns its rules read.

import type { Content } from "../../content/content.ts";
import { slug } from "../../tables/ids.ts";
import type { Row } from "../../tables/table.ts";
import { columnKey } from "./classes.ts";
import { gameOf } from "./game.ts";

const rowsOf = (content: Content): readonly Row[] => content.get("table", gameOf(content).terrains).rows;

/** A row may give several names, with commas between. */
const namesOf = ({ text }: Row): string[] => text.split(",").map((name) => name.trim());

export const terrainsOf = (content: Content): string[] => rowsOf(content).map((row) => namesOf(row)[0] ?? "");

export const allTerrainNames = (content: Content): string[] => rowsOf(content).flatMap(namesOf);

/** The row with that name or else, for such as "dark forest", with one of its words. */
export function rowFor(terrain: string, content: Content): Row | undefined {
  const key = slug(terrain);
  const find = (fits: (name: string) => boolean): Row | undefined =>
    rowsOf(content).find((row) => namesOf(row).map(slug).some(fits));
  return (
    find((name) => name === key) ?? find((name) => key.split("-").some((word) => [name, `${name}s`].includes(word)))
  );
}

/** A terrain that has no row counts as the first. */
export function cellFor(terrain: string, header: string, content: Content): string | undefined {
  const { fields = {} } = rowFor(terrain, content) ?? rowsOf(content)[0] ?? {};
  return Object.entries(fields).find(([name]) => columnKey(name) === columnKey(header))?.[1];
}

/** The first name of its row, so that a fen is a swamp. */
export function kindOfTerrain(terrain: string, content: Content): string {
  const row = terrain === "" ? undefined : rowFor(terrain, content);
  return (row && namesOf(row)[0]?.toLowerCase()) || terrain;
}
