// A site's places, as they are looked up.
import { memoizeFor } from "../dice/memoize.ts";
import { slug, toId } from "../tables/ids.ts";
import type { Content } from "./content.ts";
import { hexAt, hexesIn, hexName } from "./hexes.ts";
import type { Place, Site } from "./site.ts";

function withHexes({ places, land = [], terrain: usual }: Site): Place[] {
  const terrains = new Map(
    land.flatMap(({ terrain, hexes }) => hexes.flatMap(hexesIn).map((hex) => [hexName(hex), terrain])),
  );
  const keyed = places.map((place): Place => {
    const at = hexAt(place.hex ?? place.key);
    const hex = at && hexName(at);
    return hex ? { ...place, hex, terrain: place.terrain ?? terrains.get(hex) ?? usual } : place;
  });
  const taken = new Set(keyed.map(({ hex }) => hex));
  const open = [...terrains].filter(([hex]) => !taken.has(hex));
  return [...keyed, ...open.map(([hex, terrain]) => ({ key: hex, name: "", hex, terrain }))];
}

/** In a region that includes the hexes of its `land`, and each hex has its `hex` and `terrain` filled in. */
export const placesOf: (site: Site) => readonly Place[] = memoizeFor((site) =>
  site.type === "region" ? withHexes(site) : site.places,
);

const indexOf = memoizeFor((site: Site) => {
  const places = placesOf(site).toReversed();
  return new Map([
    ...places.flatMap((place) => (slug(place.name) ? [[slug(place.name), place] as const] : [])),
    ...places.flatMap((place) => (place.hex ? [[place.hex, place] as const] : [])),
    ...places.map((place) => [place.key.toLowerCase(), place] as const),
  ]);
});

/** By its key, its hex or its whole name. */
export function placeIn(site: Site, called: string): Place | undefined {
  return indexOf(site).get(called.toLowerCase()) ?? indexOf(site).get(slug(called));
}

export function entranceOf(site: Site): Place | undefined {
  return placeIn(site, site.entrance ?? "") ?? placesOf(site)[0];
}

const USUAL_HEX_MILES = 6;

/** A hex that is given no width is of the usual one, and `check` says so. */
export const milesAcrossHex = ({ hexMiles = 0 }: Site): number => (hexMiles > 0 ? hexMiles : USUAL_HEX_MILES);

/** By its id or its name. */
export function siteCalled(called: string, content: Content): Site | undefined {
  return [content.find(toId(called)), ...content.named(called)].find((entry) => entry?.kind === "site");
}

/** `3. Guardroom`, or whichever of the two says anything. */
export function titleOf({ key, name }: Pick<Place, "key" | "name">): string {
  if (name === "" || key === slug(name)) return name || key;
  return `${key}${hexAt(key) ? "" : "."} ${name}`;
}
