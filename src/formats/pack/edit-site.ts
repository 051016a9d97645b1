// A place as texts to edit in a form, which are read just as a pack file's are, and a site with one place changed.
import type { Content } from "../../content/content.ts";
import { placeIn, siteCalled } from "../../content/places.ts";
import { type Exit, OUT, type Place, type Site } from "../../content/site.ts";
import { attempt } from "../../dice/attempt.ts";
import { InputError } from "../../dice/errors.ts";
import { quote } from "../../dice/suggest.ts";
import { slug } from "../../tables/ids.ts";
import { parseMarkup } from "../../tables/markup.ts";
import type { Codec } from "./codecs.ts";
import { readTyped, writeText } from "./edit-entry.ts";
import { exitCodec, PLACE_CODECS } from "./site-codecs.ts";

/** By field. A list has an item on each line. */
export type PlaceTexts = Readonly<Record<string, string>>;

const CODECS = Object.entries<Codec<unknown>>(PLACE_CODECS).filter(([field]) => field !== "key");

export function placeTexts(place: Place): PlaceTexts {
  const { key, name, aloud = "", notes = "" } = place;
  const properties = CODECS.flatMap(([field, codec]) => {
    const value = place[field as keyof Place];
    if (value === undefined) return [];
    const texts = Array.isArray(value) ? value.map((item) => writeText(codec, [item])) : [writeText(codec, value)];
    return [[field, texts.join("\n")]];
  });
  return { ...Object.fromEntries(properties), key, name, aloud, notes };
}

/** The place has no field that is at fault. */
export function readPlaceTexts(texts: PlaceTexts): { place: Place; faults: Record<string, string> } {
  const name = texts.name?.trim() ?? "";
  const place: Record<string, unknown> = { key: texts.key?.trim() || slug(name), name };
  const faults: Record<string, string> = {};
  for (const [field, codec] of CODECS) {
    const { value, fault } = readTyped(codec, texts[field]);
    if (fault) faults[field] = fault;
    if (value !== undefined) place[field] = value;
  }
  for (const field of ["aloud", "notes"]) {
    const markup = texts[field]?.trim() ?? "";
    try {
      if (parseMarkup(markup).length > 0) place[field] = markup;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults[field] = error.message;
    }
  }
  return { place: place as unknown as Place, faults };
}

/** The brackets of `Crypt (lower)` are read as remarks on a way to `Crypt`. This is the way without them, if it names that. */
function besideName(exit: Exit, name: string): Exit | undefined {
  const named = name.includes("(") ? attempt(() => exitCodec.parse(name)) : undefined;
  if (!named || slug(named.to) !== slug(exit.to)) return undefined;
  const { to, label, ...sorts } = named;
  const [ofName = [], ofWay = []] = [label, exit.label].map((words) => words?.split(", "));
  const isNamed =
    ofName.every((words, at) => slug(words) === slug(ofWay[at] ?? "")) &&
    Object.keys(sorts).every((sort) => sort in exit);
  if (!isNamed) return undefined;
  const rest = Object.entries({ ...exit, label: ofWay.slice(ofName.length).join(", ") });
  return { ...Object.fromEntries(rest.filter(([field, value]) => value !== "" && !(field in sorts))), to };
}

/** A way to a place or a site whose name has brackets. */
function towardBrackets(exit: Exit, site: Site, content: Content): Exit | undefined {
  const ends = [
    ...site.places.map(({ name, key }) => ({ name, end: { to: key } })),
    ...content.all("site").flatMap(({ name, id }) => (id === site.id ? [] : { name, end: { site: id, to: "" } })),
  ];
  return ends.flatMap(({ name, end }) => {
    const way = besideName(exit, name);
    return way ? { ...way, ...end } : [];
  })[0];
}

/** A way that names another site, and no other place of its own, leads into that: a hex is often called after its town. */
export function withWaysAbroad(place: Place, site: Site, content: Content): Place {
  const exits = place.exits?.map((exit) => {
    const isElsewhere = exit.site !== undefined || (placeIn(site, exit.to)?.key ?? place.key) !== place.key;
    if (isElsewhere) return exit;
    const far = siteCalled(exit.to, content);
    const abroad = far && far.id !== site.id ? { ...exit, site: far.id, to: "" } : exit;
    return towardBrackets(exit, site, content) ?? abroad;
  });
  return exits ? { ...place, exits } : place;
}

const leadsTo = (exit: Exit, place: Place | undefined, site: Site): boolean =>
  place !== undefined && exit.site === undefined && placeIn(site, exit.to) === place;

/** The other places that list a way to this one. */
export function placesLeadingTo(site: Site, key: string): Place[] {
  const place = placeIn(site, key);
  return site.places.filter((other) => other !== place && other.exits?.some((exit) => leadsTo(exit, place, site)));
}

/** The site with `place` for the one that had the key `was`, or else after the rest. Ways follow a change of key or name. */
export function withPlace(site: Site, place: Place, was?: string): Site {
  const old = site.places.find(({ key }) => key === was);
  const key = place.key.toLowerCase();
  if (key === "" || key === OUT) throw new InputError(key ? `${OUT} cannot be a key` : "it needs a key or a name");
  const holder = site.places.find((other) => other !== old && other.key.toLowerCase() === key);
  if (holder) throw new InputError(`${holder.name || "another place"} has the key ${quote(place.key)} already`);
  if (!old) return { ...site, places: [...site.places, place] };
  const redirected = (other: Place): Place =>
    other.exits?.some((exit) => leadsTo(exit, old, site))
      ? { ...other, exits: other.exits.map((exit) => (leadsTo(exit, old, site) ? { ...exit, to: place.key } : exit)) }
      : other;
  return {
    ...site,
    ...(placeIn(site, site.entrance ?? "") === old && { entrance: place.key }),
    places: site.places.map((other) => (other === old ? place : redirected(other))),
  };
}

/** The ways to it go with it. */
export function withoutPlace(site: Site, key: string): Site {
  const old = placeIn(site, key);
  const { entrance, ...rest } = site;
  const places = site.places.flatMap((place) => {
    if (place.key === key) return [];
    const { exits = [], ...others } = place;
    const left = exits.filter((exit) => !leadsTo(exit, old, site));
    return left.length > 0 ? { ...place, exits: left } : others;
  });
  return { ...rest, ...(entrance && placeIn(site, entrance) !== old && { entrance }), places };
}

/** The number after the highest. A region's keys are its hexes, which only the referee knows. */
export function nextKeyIn({ type, places }: Site): string {
  return type === "region" ? "" : String(places.reduce((most, { key }) => Math.max(most, Number(key) || 0), 0) + 1);
}
