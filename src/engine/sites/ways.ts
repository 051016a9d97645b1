// The ways out of a place, from what both of their ends list and from what has happened to them.
import { hexAt, hexesAround, hexName } from "../../content/hexes.ts";
import { partedWordsOfWay } from "../../content/known-names.ts";
import { entranceOf, placeIn, placesOf, siteCalled, titleOf } from "../../content/places.ts";
import { type Exit, OUT, type Place, type Site } from "../../content/site.ts";
import { memoizeFor } from "../../dice/memoize.ts";
import type { Table } from "../feature.ts";
import { isRolledSite, memoryOf, type Position, spotOf } from "./position.ts";
import { spanIn, type WaySpan } from "./spans.ts";
import { SITES, spotKey } from "./state.ts";

/** A way as it stands, seen from one end. */
export interface Way extends Pick<Exit, "label" | "door" | "secret" | "oneWay" | "feet" | "at"> {
  /** The same from both ends. */
  readonly id: string;
  /** Nothing, if it leads out of the site or is a dead exit. */
  readonly to?: Position;
  readonly isOut: boolean;
  /** What is written of it that the party cannot see. The rest is its `label`. */
  readonly aside?: string;
  /** Its length in miles or in time, if the words at either end give one. */
  readonly span?: WaySpan;
  /** What `site.move` takes for it. */
  readonly called: string;
  /** The party has yet to find it. */
  readonly isHidden: boolean;
  readonly isCrossed: boolean;
  readonly shut?: "stuck" | "locked";
  /** It only joins two hexes that touch. */
  readonly isOpenCountry?: boolean;
}

interface Listed {
  readonly place: Place;
  readonly exit: Exit;
}

/** A site's exits by the place of its own that they lead to, and those that lead to other sites. */
const exitsOf = memoizeFor((site: Site) => {
  const inward = new Map<Place | undefined, Listed[]>();
  const abroad: Listed[] = [];
  for (const place of placesOf(site)) {
    for (const exit of place.exits ?? []) {
      const end = exit.site === undefined ? placeIn(site, exit.to) : undefined;
      if (exit.site !== undefined) abroad.push({ place, exit });
      else if (!inward.get(end)?.push({ place, exit })) inward.set(end, [{ place, exit }]);
    }
  }
  return { inward, abroad };
});

function endOf(exit: Exit, from: Site, { content }: Table): Position | undefined {
  const site = exit.site === undefined ? from : siteCalled(exit.site, content);
  const place = site && (exit.to === "" ? entranceOf(site) : placeIn(site, exit.to));
  return site && place && { site, place };
}

export const positionKey = (position: Position): string => spotKey(spotOf(position));

/** What other places list that leads here, and can be taken back. */
function exitsInto(here: Position, table: Table): { to: Position; exit: Exit }[] {
  const near = (exitsOf(here.site).inward.get(here.place) ?? []).map((listed) => ({ site: here.site, ...listed }));
  const far = table.content
    .all("site")
    .flatMap((site) => exitsOf(site).abroad.map((listed) => ({ site, ...listed })))
    .filter(({ site, exit }) => endOf(exit, site, table)?.place === here.place);
  return [...near, ...far].flatMap(({ exit, ...to }) => (exit.oneWay || to.place === here.place ? [] : { to, exit }));
}

const OPPOSITES = new Map(
  ["north south", "east west", "up down"].flatMap((pair) => {
    const [one = "", other = ""] = pair.split(" ");
    return [[one, other] as const, [other, one] as const];
  }),
);

/** "North" is south from the far end. Its other words need not be true there, and are left out. */
function turnedRound(label = ""): string | undefined {
  const bearing =
    /\b(?:(?:stairs|steps|ladder) )?(?:up|down)\b|\b(?:(?:north|south)-?(?:east|west)|north|south|east|west)\b/i;
  return bearing
    .exec(label)?.[0]
    .replace(/north|south|east|west|up|down/gi, (word) => OPPOSITES.get(word.toLowerCase()) ?? word);
}

/** One way that both ends list is all that either says of it. */
function joined(own: Exit | undefined, theirs: Exit | undefined): Omit<Exit, "to"> & { readonly words: string } {
  return {
    ...theirs,
    ...own,
    words: [own?.label, theirs?.label].filter(Boolean).join(", "),
    label: own?.label ?? turnedRound(partedWordsOfWay(theirs?.label).label),
  };
}

export function waysFrom(here: Position, table: Table): Way[] {
  const unpaired = exitsInto(here, table);
  const listed = (here.place.exits ?? []).map((exit) => {
    const to = endOf(exit, here.site, table);
    const at = exit.oneWay ? -1 : unpaired.findIndex((back) => back.to.place === to?.place);
    return { to, written: exit.to, exit: joined(exit, at < 0 ? undefined : unpaired.splice(at, 1)[0]?.exit) };
  });
  const ends = [...listed, ...unpaired.map(({ to, exit }) => ({ to, written: "", exit: joined(undefined, exit) }))];
  const { ways } = SITES.of(table.state);
  const counts = new Map<string, number>();
  const built = ends.map(({ to, written, exit }): Way => {
    const { label, door, secret, oneWay, feet, at, locked, stuck } = exit;
    const pair = [positionKey(here), to ? positionKey(to) : written];
    const between = oneWay ? pair.join(">") : pair.sort().join("|");
    counts.set(between, (counts.get(between) ?? 0) + 1);
    const id = `${between}#${counts.get(between)}`;
    const {
      found = !secret,
      crossed = isRolledSite(here.site),
      is = (locked && "locked") || (stuck && "stuck") || "open",
    } = ways[id] ?? {};
    return {
      ...{ id, to, door, secret, oneWay, feet, at },
      ...partedWordsOfWay(label),
      span: spanIn(exit.words, table.content),
      isOut: !to && written.toLowerCase() === OUT,
      called: !to
        ? written || String(exit.site)
        : to.site === here.site
          ? to.place.key
          : `${to.site.name} ${to.place.key}`,
      isHidden: !found,
      isCrossed: crossed,
      shut: is === "open" ? undefined : is,
    };
  });
  const country = waysAcross(here, table).filter(({ to }) => !built.some((way) => way.to?.place === to?.place));
  // A second way to one place needs a name of its own.
  return [...built, ...country].map((way, at, all) => {
    const before = all.slice(0, at).filter(({ called }) => called === way.called).length;
    return before > 0 ? { ...way, called: `${way.called}/${before + 1}` } : way;
  });
}

function waysAcross({ site, place }: Position, { state }: Table): Way[] {
  const hex = site.type === "region" && hexAt(place.hex ?? "");
  return (hex ? hexesAround(hex) : []).flatMap(({ direction, hex: next }) => {
    const beyond = placeIn(site, hexName(next));
    if (!beyond) return [];
    const to = { site, place: beyond };
    const isCrossed = memoryOf(state, to).seen !== undefined;
    return {
      id: positionKey(to),
      to,
      label: direction,
      called: beyond.key,
      isOut: false,
      isHidden: false,
      isCrossed,
      isOpenCountry: true,
    };
  });
}

/** What the party sees of a way. */
export function looksOf({ label, door, secret, isOut }: Pick<Way, "label" | "door" | "secret" | "isOut">): string {
  const noun = door && !/door/i.test(label ?? "") ? "door" : "";
  const thing = [secret && (noun ? "secret" : "secret way"), noun].filter(Boolean).join(" ");
  return [thing, label].filter(Boolean).join(", ") || (isOut ? "way out" : "passage");
}

/** Where it leads, for the referee. */
export function goalOf({ to, isOut, called }: Way, from: Site): string {
  if (!to) return isOut ? "Out" : `${called} (no such place)`;
  const title = to.place.name ? titleOf(to.place) : `${to.place.key} ${to.place.terrain ?? ""}`.trim();
  return to.site === from ? title : `${to.site.name}: ${title}`;
}

/** What only the referee knows of it. */
export function catchesOf({ isHidden, shut, oneWay, feet, aside }: Way): string[] {
  return [isHidden && "not found", shut, oneWay && "one-way", feet && `${feet} feet`, aside].filter(
    (word) => typeof word === "string",
  );
}

/** The fewest known ways from one place of a site to another that `isGoal`. None, if the party knows of no route. */
export function routeFrom(start: Position, isGoal: (position: Position) => boolean, table: Table): Way[] | undefined {
  const routes = new Map<Place, Way[]>([[start.place, []]]);
  for (const [place, route] of routes) {
    const here = { site: start.site, place };
    if (isGoal(here)) return route;
    for (const way of waysFrom(here, table)) {
      const isKnown = way.isCrossed && !way.shut && !way.isHidden;
      if (isKnown && way.to?.site === start.site && !routes.has(way.to.place))
        routes.set(way.to.place, [...route, way]);
    }
  }
  return undefined;
}
