// An adventure is worth running with a door that leads nowhere, so all that is missing from a site is only a warning.
import { monsterCalled } from "../../content/bands.ts";
import type { Content } from "../../content/content.ts";
import type { Kind } from "../../content/entry.ts";
import { milesAcrossHex, placeIn, placesOf, siteCalled } from "../../content/places.ts";
import { actsByItself } from "../../content/rule.ts";
import { type Exit, OUT, type Place, type Site } from "../../content/site.ts";
import { attempt } from "../../dice/attempt.ts";
import { nearest, quote, unknownName } from "../../dice/suggest.ts";
import { inGame } from "../../language/content.ts";
import { gamesIn } from "../../rules/game/game.ts";
import { findSave, USUAL_SAVES } from "../../rules/game/saves.ts";
import type { Use } from "./codecs.ts";
import type { PlaceLines } from "./places.ts";
import type { Reporter } from "./problem.ts";
import type { LocatedEntry } from "./read-entry.ts";

/** The line of a list's item, which is the property's own unless the item has a bullet. */
function lineOf({ line, properties }: PlaceLines, property: string, item = 0, count = 0): number {
  const bullet = properties.get(property);
  if (!bullet) return line;
  const starts = bullet.lines.flatMap((text, at) => (at > 0 && /^\s*(?:[-*+]|\d+[.)])\s/.test(text) ? at : []));
  return bullet.line + (starts[item - (count - starts.length)] ?? 0);
}

/** The markup in a site's places. */
export function usesInPlaces({ placeLines = [] }: LocatedEntry): { line: number; field: string; use: Use }[] {
  return placeLines.flatMap(({ paragraphs }) =>
    paragraphs.map(({ line, text }) => ({ line, field: "text", use: { markup: text } })),
  );
}

function faultInExit({ to, site: other }: Exit, site: Site, content: Content): string | undefined {
  const far = other === undefined ? site : siteCalled(other, content);
  const ids = content.all("site").map(({ id }) => id);
  if (!far) return `dead exit: ${unknownName("site", other ?? "", ids).message}`;
  const leadsOn = placeIn(far, to) || (other === undefined ? to.toLowerCase() === OUT : to === "");
  return leadsOn ? undefined : `dead exit: ${far.name} has no place ${quote(to)}`;
}

function faultInMonster(called: string, content: Content): string | undefined {
  if (monsterCalled(called, content)) return undefined;
  const names = content.all("monster").map(({ name }) => name);
  const meant = nearest(called, names);
  return `unknown monster ${quote(called)}; ${meant ? `did you mean ${meant}?` : "it is only text until a pack has it"}`;
}

/** An entry may be played under any game. */
export function faultInSave(save: string | undefined, content: Content): string | undefined {
  const games = gamesIn(content);
  const isKnown =
    !save || games.length === 0 || games.some(({ id }) => attempt(() => findSave(save, inGame(content, id))));
  return isKnown ? undefined : unknownName("save", save, USUAL_SAVES).message;
}

function faultInId(kind: Kind, id: string | undefined, content: Content): string | undefined {
  if (!id) return undefined;
  const found = content.find(id);
  const known = content.all(kind).map((entry) => entry.id);
  if (found?.kind !== kind) return unknownName(kind, id, known).message;
  return found.kind === "rule" && !actsByItself(found)
    ? `${id} has no "when" or "replaces", so nothing sets it off`
    : undefined;
}

/** For each property, what is missing for each of its items. */
export function faultsInPlace(
  place: Place,
  site: Site,
  content: Content,
): Record<string, (string | undefined)[] | undefined> {
  return {
    exits: place.exits?.map((exit) => faultInExit(exit, site, content)),
    monsters: place.monsters?.map(({ monster }) => faultInMonster(monster, content)),
    traps: place.traps?.map(({ hazard, save }) => faultInId("hazard", hazard, content) ?? faultInSave(save, content)),
    rules: place.rules?.map((id) => faultInId("rule", id, content)),
    wandering: [faultInId("table", place.wandering, content)],
    pin: [place.pin && !site.picture ? "this pin has no picture to go on" : undefined],
    hex: [place.hex && site.type !== "region" ? 'only a site of "- type: region" has hexes' : undefined],
  };
}

export function checkSite(
  { entry, line, propertyLines, placeLines = [] }: LocatedEntry,
  content: Content,
  report: Reporter,
): void {
  if (entry.kind !== "site") return;
  const warn = (property: string, fault: string | false | undefined): void => {
    if (fault) report.warn(propertyLines.get(property) ?? line, fault);
  };
  const { entrance, wandering, type, land, hexMiles } = entry;
  const miles = milesAcrossHex(entry);
  warn(
    "",
    placesOf(entry).length === 0 && `${entry.name} has no places; start each with a heading such as "### 1. Gate"`,
  );
  warn("entrance", entrance && !placeIn(entry, entrance) && `there is no place ${quote(entrance)} to be the entrance`);
  warn("land", land && type !== "region" && 'only a site of "- type: region" has hexes');
  warn("hexMiles", (hexMiles ?? miles) !== miles && `hex-miles must be more than 0, so a hex counts as ${miles} miles`);
  if (wandering && content.find(wandering)) warn("wandering", faultInId("table", wandering, content));
  entry.places.forEach((place, at) => {
    for (const [property, faults = []] of Object.entries(faultsInPlace(place, entry, content)))
      faults.forEach((fault, item) => {
        if (fault) report.warn(lineOf(placeLines[at] as PlaceLines, property, item, faults.length), fault);
      });
  });
}
