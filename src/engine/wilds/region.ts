// The way from hex to hex.

import { hexAt, hexesAround, hexName } from "../../content/hexes.ts";
import { knownNameOfPlace } from "../../content/known-names.ts";
import { milesAcrossHex, placeIn } from "../../content/places.ts";
import type { Place, Site } from "../../content/site.ts";
import { InputError } from "../../dice/errors.ts";
import { cellFor } from "../../rules/game/terrains.ts";
import { initialsOf } from "../../rules/words.ts";
import type { Play, Table } from "../feature.ts";
import { nameKey } from "../names.ts";
import { putParty } from "../sites/arriving.ts";
import { contentsOf, isHeld } from "../sites/contents.ts";
import { findPlace } from "../sites/moving.ts";
import { memoryOf, type Position } from "../sites/position.ts";
import { waysFrom } from "../sites/ways.ts";
import { editDay, settleCourse } from "./days.ts";
import { type Journey, MILE, WILDS } from "./state.ts";
import { hexOf, isOnlyTerrain } from "./terrain.ts";

export const yardsAcross = (site: Site): number => Math.max(1, Math.round(milesAcrossHex(site) * MILE));

/** Clockwise from the north. There is no place where the region ends. */
function around(site: Site, { hex = "" }: Place): { direction: string; place: Place | undefined }[] {
  const at = hexAt(hex);
  return (at ? hexesAround(at) : []).map(({ direction, hex }) => ({ direction, place: placeIn(site, hexName(hex)) }));
}

/** By its key or its name, or the next in a direction. */
export function findHex({ site, place }: Position, typed: string): Place {
  const bare = (words: string): string => nameKey(words).replace("-", "");
  const next = around(site, place).find(({ direction }) =>
    [direction, initialsOf(direction)].map(bare).includes(bare(typed)),
  );
  if (!next && !placeIn(site, typed.trim())) {
    if (/^(?:e|east|w|west)$/.test(bare(typed)))
      throw new InputError("no hex lies due east or west; go north-east, south-east, north-west or south-west");
    if (hexAt(typed.trim())) throw new InputError(`${site.name} has no hex ${typed.trim()}`);
  }
  if (next && !next.place) throw new InputError(`${site.name} has no hex to the ${next.direction}`);
  const found = next?.place ?? findPlace(site, typed);
  if (!found.hex) throw new InputError(`${found.name || found.key} is in no hex; go there with site.move`);
  if (found === place) throw new InputError("the party is already there");
  return found;
}

/** The referee's own pace, as of a boat, crosses anything. */
function passable({ content }: Table, { pace }: Journey): (place: Place) => boolean {
  const known = new Map<string, boolean>();
  return ({ terrain = "" }) => {
    if (!known.has(terrain)) known.set(terrain, Number.parseInt(cellFor(terrain, "pace", content) ?? "", 10) !== 0);
    return pace !== undefined || known.get(terrain) === true;
  };
}

/** The hexes that the party can step into from here. */
function openFrom(here: Position, table: Table): Place[] {
  return waysFrom(here, table).flatMap(({ to, shut, isHidden }) =>
    to?.site === here.site && !shut && !isHidden ? to.place : [],
  );
}

/** The first hex of the way with the fewest. Nothing, if there is no way. */
export function firstStep(table: Table, here: Position, journey: Journey): Place | undefined {
  const isPassable = passable(table, journey);
  const goal = placeIn(here.site, journey.to ?? "");
  const open = openFrom(here, table);
  // Outward from the goal, so that the first to touch the party's hex is the nearest to the goal.
  const reached = new Set(goal && isPassable(goal) ? [goal] : []);
  for (const place of reached) {
    const next = around(here.site, place).flatMap((each) => each.place ?? []);
    if (next.includes(here.place) && open.includes(place)) return place;
    for (const beyond of next) if (beyond !== here.place && isPassable(beyond)) reached.add(beyond);
  }
  return undefined;
}

/** Sets the party toward a hex. If it is lost it bears left or right of that, and does not know. */
export function headFor(play: Play, here: Position, aim: Place, journey: Journey): void {
  const wilds = WILDS.edit(play.state);
  const [from, to] = [here.place.key, aim.key];
  if (wilds.crossing?.from !== from || wilds.crossing.aim !== to) wilds.crossing = { from, aim: to, to, yards: 0 };
  const { crossing } = wilds;
  settleCourse(play);
  if (!editDay(play).lost || crossing.to !== crossing.aim) return;
  const ring = around(here.site, here.place).map(({ place }) => place);
  const [open, isPassable] = [openFrom(here, play), passable(play, journey)];
  const sides = [-1, 1]
    .flatMap((turn) => ring.at((ring.indexOf(aim) + turn) % ring.length) ?? [])
    .filter((side) => open.includes(side) && isPassable(side));
  const side = sides[sides.length > 1 ? play.dice.roll("1d2", "left or right") - 1 : 0];
  if (!side) return;
  crossing.to = side.key;
  play.say(`It is making for ${side.key}, and not for ${aim.key}.`, true);
}

/** What may halt a journey: something that the party can see, such as that it is astray, or something that only the referee knows of. */
type Holding = "a sight" | "a secret" | undefined;

function holdingOf(there: Position, table: Table): Holding {
  const { name, aloud, notes, traps, treasure, exits } = there.place;
  const isNew = memoryOf(table.state, there).seen === undefined;
  const isTelling = (words: string): boolean => words !== "" && !isOnlyTerrain(words, there.place, table.content);
  if (isNew && (aloud || isTelling(knownNameOfPlace(there.place)))) return "a sight";
  const isKeyed = isTelling(name) || notes || traps || treasure || exits;
  return (isNew && isKeyed) || isHeld(contentsOf(table.state, there)) ? "a secret" : undefined;
}

/** Puts the party in the next hex, if it has got that far. */
export function arrive(play: Play): { readonly key: string; readonly holds: Holding } | undefined {
  const { state } = play;
  const [here, { crossing }] = [hexOf(play), WILDS.of(state)];
  const place = here && crossing?.from === here.place.key ? placeIn(here.site, crossing.to) : undefined;
  if (!here || !place || !crossing || crossing.yards < yardsAcross(here.site)) return undefined;
  const there = { site: here.site, place };
  const holds = crossing.to === crossing.aim ? holdingOf(there, play) : "a sight";
  if (crossing.to !== crossing.aim) {
    play.say("The party finds that it has gone astray.");
    editDay(play).lost = false;
  }
  delete WILDS.edit(state).crossing;
  putParty(play, there);
  return { key: place.key, holds };
}
