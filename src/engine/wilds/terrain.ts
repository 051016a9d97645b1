// The ground that the party is on.

import type { Content } from "../../content/content.ts";
import { placeIn } from "../../content/places.ts";
import type { Place } from "../../content/site.ts";
import { InputError } from "../../dice/errors.ts";
import { quote } from "../../dice/suggest.ts";
import { gameOf } from "../../rules/game/game.ts";
import { allTerrainNames, cellFor, terrainsOf } from "../../rules/game/terrains.ts";
import type { Table } from "../feature.ts";
import { nameKey } from "../names.ts";
import { type Position, positionOf } from "../sites/position.ts";
import { WILDS } from "./state.ts";

/** A hex that is called "Marsh" is no landmark. */
export function isOnlyTerrain(name: string, { terrain = "" }: Place, content: Content): boolean {
  const words = [terrain, ...allTerrainNames(content)].map(nameKey);
  return words.some((word) => [word, `${word}s`].includes(nameKey(name)));
}

/** The hex that the party is in, if it is on a region's map. */
export function hexOf(table: Table): Position | undefined {
  const here = positionOf(table);
  return here?.site.type === "region" && here.place.hex ? here : undefined;
}

/** What the party is crossing: on a map, the hex that it is entering. Nothing outside the wilds, or until it has travelled. */
export function terrainOf(table: Table): string | undefined {
  const { terrain, crossing } = WILDS.of(table.state);
  const here = hexOf(table);
  if (!here) return table.state.party.place === "wilds" ? terrain : undefined;
  const entered = crossing?.from === here.place.key ? placeIn(here.site, crossing.to) : undefined;
  return ((entered ?? here.place).terrain ?? terrainsOf(table.content)[0])?.toLowerCase();
}

export function numberOfTerrain(table: Table, header: string): number {
  const [terrain, { content }] = [terrainOf(table) ?? "", table];
  const number = Number.parseInt(cellFor(terrain, header, content) ?? "", 10);
  if (!Number.isNaN(number)) return number;
  throw new InputError(
    `the table ${gameOf(content).terrains} has no number under ${quote(header)} for ${terrain || "its first row"}`,
  );
}
