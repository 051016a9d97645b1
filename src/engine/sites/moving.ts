// Going from place to place, a way at a time, with the clock running.
import { knownNameOfSite } from "../../content/known-names.ts";
import { entranceOf, milesAcrossHex, placeIn, placesOf, siteCalled } from "../../content/places.ts";
import type { Place, Site } from "../../content/site.ts";
import { InputError, refuse } from "../../dice/errors.ts";
import { quote } from "../../dice/suggest.ts";
import { HOUR, secondsIn } from "../../rules/game/time.ts";
import { openFight } from "../audience.ts";
import { living } from "../characters/find.ts";
import { partySpeed } from "../characters/sheet.ts";
import { begin, carryOn, followWith } from "../clock/advance.ts";
import { goTo, type Setting } from "../clock/going.ts";
import type { Timer } from "../clock/state.ts";
import { forget } from "../clock/unfinished.ts";
import type { Play, Table } from "../feature.ts";
import { findNamed, nameKey } from "../names.ts";
import type { Facts } from "../shapes.ts";
import { putParty, whereNow } from "./arriving.ts";
import { contentsOf, isHeld } from "./contents.ts";
import { nameOf, type Position, positionAt, positionOf } from "./position.ts";
import { SITES } from "./state.ts";
import { paragraphsOf } from "./telling.ts";
import { goalOf, looksOf, routeFrom, type Way, waysFrom } from "./ways.ts";

const FEET_A_SQUARE = 10;
/** Someone who explores 120 feet in a turn marches 3 miles in an hour. */
const FEET_A_TURN_FOR_A_MILE_AN_HOUR = 40;
const TIMES_AS_FAST_ON_KNOWN_GROUND = 3;
const MINUTE = 60;

/** Where the party is bound after this way: a place of the site, just outside it, or beyond. */
type Bound = {
  readonly goal?: string;
  readonly beyond?: Setting | "outside";
  /** The ids of the ways that are left, a line each, so that the route is not sought again at every step. */
  readonly route?: string;
};

export function findSite(typed: string, { state, content, ruleset }: Table): Site {
  const rolled = ruleset.hooks.sites(state);
  const all = [...rolled, ...content.all("site")];
  return rolled.find(({ id }) => id === typed) ?? siteCalled(typed, content) ?? findNamed("site", all, typed);
}

export function findPlace(site: Site, typed: string): Place {
  return placeIn(site, typed.trim()) ?? findNamed("place", placesOf(site), typed);
}

/** By the key or the name of where it leads, or by what the party sees of it. */
function wayMeant(ways: readonly Way[], typed: string): Way | undefined {
  const key = nameKey(typed);
  const tests: ((way: Way) => boolean)[] = [
    ({ called }) => called.toLowerCase() === typed.trim().toLowerCase(),
    ({ to, label = "" }) => [label, to?.place.name ?? ""].some((name) => nameKey(name) === key),
    (way) =>
      [looksOf(way), way.aside, way.to?.place.name, way.called].some((name) =>
        `-${nameKey(name ?? "")}-`.includes(`-${key}-`),
      ),
  ];
  const [way, other] = (key && tests.map((test) => ways.filter(test)).find((found) => found.length > 0)) || [];
  if (way && other) throw new InputError(`${quote(typed)} could be the way to ${way.called} or to ${other.called}`);
  return way;
}

function noSuchWay(typed: string, here: Position, ways: readonly Way[]): InputError {
  const choices = ways.length > 0 ? `; choose from ${ways.map(({ called }) => called).join(", ")}` : "";
  return new InputError(`no way leads from ${nameOf(here.place)} to ${quote(typed)}${choices}`);
}

export function findWay(typed: string, table: Table): Way {
  const here = whereNow(table);
  const ways = waysFrom(here, table);
  const way = wayMeant(ways, typed);
  if (!way) throw noSuchWay(typed, here, ways);
  return way;
}

function feetBetween(...places: readonly (Place | undefined)[]): number | undefined {
  const [a, b] = places
    .map((place) => place?.floor?.[0])
    .map((r) => r && { x: r.x + r.width / 2, y: r.y + r.height / 2 });
  return a && b && (Math.abs(a.x - b.x) + Math.abs(a.y - b.y)) * FEET_A_SQUARE;
}

/** In whole minutes. A way of no known length takes a turn. */
function secondsAlong(way: Way, { site, place }: Position, { state, content, ruleset }: Table): number {
  const speed = living(state).length > 0 ? partySpeed(state, content) : (ruleset.game.speeds[0] ?? 0);
  if (speed === 0) throw new InputError("someone has a speed of 0, so the party cannot move; drop gear");
  const isWithin = way.to?.site === site;
  const feet = way.feet ?? (isWithin ? feetBetween(place, way.to?.place) : undefined);
  const exploring = ((feet ?? speed) / speed) * secondsIn("turn", content);
  const isOverland = site.type === "region" && isWithin && feet === undefined;
  const { miles = isOverland ? milesAcrossHex(site) : undefined, seconds: given } = way.span ?? {};
  const marching = miles && (miles * FEET_A_TURN_FOR_A_MILE_AN_HOUR * HOUR) / speed;
  const seconds = given ?? marching ?? exploring / (way.isCrossed ? TIMES_AS_FAST_ON_KNOWN_GROUND : 1);
  return Math.max(1, Math.round(seconds / MINUTE)) * MINUTE;
}

function setOut(play: Play, way: Way, bound: Bound, start = begin): void {
  if (way.to && play.ruleset.hooks.cross(play, way.to, bound, start)) return;
  const facts = { way: way.id, isLocal: true, ...bound };
  forget(play.state.clock, ({ kind }) => kind === "way");
  start(play, secondsAlong(way, whereNow(play), play), { kind: "way", label: "the way", facts });
}

const leadsOutdoors = ({ to }: Way, from: Site): boolean =>
  from.type !== "region" && (to?.site.type === "region" || (to?.site.type === "town" && from.type !== "town"));

/** The entrance, or a place with an open way out that the party has taken or is standing at. */
function isExit(position: Position, start: Position, table: Table): boolean {
  const isKnown = ({ isHidden, shut, isCrossed }: Way): boolean =>
    !isHidden && !shut && (isCrossed || position.place === start.place);
  return (
    position.place === entranceOf(position.site) ||
    waysFrom(position, table).some((way) => isKnown(way) && (way.isOut || leadsOutdoors(way, position.site)))
  );
}

/** Takes the next known way toward where the party is bound. */
function pressOn(play: Play, bound: Bound, start: typeof begin): void {
  const here = whereNow(play);
  const isGoal = (at: Position): boolean => (bound.beyond ? isExit(at, here, play) : at.place.key === bound.goal);
  const [next, ...later] = bound.route?.split("\n") ?? [];
  const planned = waysFrom(here, play).find(({ id, shut }) => id === next && !shut);
  const route = planned ? [planned] : routeFrom(here, isGoal, play);
  const [way, ...rest] = route ?? [];
  const left = planned ? later : rest.map(({ id }) => id);
  const lost = bound.beyond
    ? "the party knows no open way out from here; find one, or put the party at the entrance (site.enter)"
    : "the party knows no open way there; go a place at a time, or put the party there (site.enter)";
  if (way) setOut(play, way, { ...bound, route: left.join("\n") }, start);
  else if (route) void (bound.beyond && comeOut(play, bound.beyond, start));
  else if (start === begin) throw new InputError(lost);
  else play.say("The party knows no open way on from here.");
}

/** The place of a region or a town that lies just outside, or else the hex that the party came in from. */
function surroundingsOf(here: Position, table: Table): Position | undefined {
  const linked = waysFrom(here, table).find((way) => leadsOutdoors(way, here.site) && !way.isHidden && !way.shut);
  return linked?.to ?? positionAt(SITES.of(table.state).outside, table);
}

function comeOut(play: Play, beyond: NonNullable<Bound["beyond"]>, start: typeof begin): void {
  const here = whereNow(play);
  const round = surroundingsOf(here, play);
  const hours = here.site.hoursAway;
  play.say(`The party leaves ${knownNameOfSite(here.site)}.`);
  if (round && !(beyond === "town" && hours !== undefined)) {
    putParty(play, round);
    if (beyond === "town" && round.site.type === "region") pressOn(play, { beyond }, followWith);
  } else if (beyond === "town" && hours) {
    goTo(play, "wilds");
    start(play, hours * HOUR, { kind: "journey", label: "the way to town", facts: { isLocal: true } });
  } else goTo(play, beyond === "outside" ? "wilds" : beyond);
}

export function endWay(play: Play, { facts = {} }: Timer): void {
  const here = positionOf(play);
  const way = here && waysFrom(here, play).find(({ id }) => id === facts.way);
  if (!way) return play.say("That way is no longer there.");
  const { ways } = SITES.edit(play.state);
  if (!way.isOpenCountry) ways[way.id] = { ...ways[way.id], found: true, crossed: true };
  if (!way.to) return comeOut(play, "outside", followWith);
  putParty(play, way.to, { isPassing: Boolean(facts.route) && !isHeld(contentsOf(play.state, way.to)) });
  const { way: _taken, isLocal: _local, ...bound } = facts;
  goOn(play, bound);
}

/** From a place that the party has just come to, if it is bound for another. */
export function goOn(play: Play, bound: Facts): void {
  const here = whereNow(play);
  if (!bound.goal && !bound.beyond) return;
  if (!isHeld(contentsOf(play.state, here))) pressOn(play, bound, followWith);
  else if (bound.goal !== here.place.key) play.say("The party stops here, since the way is held.", true);
}

export function endJourney(play: Play, { facts = {} }: Timer): void {
  const there = facts.site ? positionAt({ site: String(facts.site), place: "" }, play) : undefined;
  if (there) putParty(play, there);
  else goTo(play, "town");
}

export function move(play: Play, { to }: { readonly to: string }): void {
  refuse(play.ruleset.hooks.whyNotLeave(play.state));
  const here = whereNow(play);
  const ways = waysFrom(here, play);
  const named = placeIn(here.site, to.trim());
  const way = named && !ways.some((each) => each.to?.place === named) ? undefined : wayMeant(ways, to);
  if (named === here.place && !way) throw new InputError("the party is already there");
  if (!way && !named) throw noSuchWay(to, here, ways);
  if (way?.shut)
    throw new InputError(
      `that way is ${way.shut}; force it with site.force, or let the party through with site.mark ${way.called} open`,
    );
  if (way && !way.to && !way.isOut) throw new InputError(`that way leads to ${goalOf(way, here.site)}; mend the site`);
  if (carryOn(play, ({ kind, facts }) => kind === "way" && (way ? facts?.way === way.id : facts?.goal === named?.key)))
    return;
  if (way) setOut(play, way, {});
  else pressOn(play, { goal: named?.key }, begin);
}

export function leave(play: Play, beyond: NonNullable<Bound["beyond"]>): void {
  refuse(play.ruleset.hooks.whyNotLeave(play.state));
  refuse(openFight(play.state) && "there is a fight on; end it or pause it first");
  if (!carryOn(play, ({ kind, facts }) => kind === "way" && facts?.beyond === beyond)) pressOn(play, { beyond }, begin);
}

export function enter(play: Play, input: { readonly site: string; readonly place?: string | undefined }): void {
  const { state } = play;
  refuse(play.ruleset.hooks.whyNotLeave(state));
  const site = findSite(input.site, play);
  const { at, outside } = SITES.of(state);
  const left = !at && outside?.site === site.id ? placeIn(site, outside.place) : undefined;
  const place = input.place ? findPlace(site, input.place) : (left ?? entranceOf(site));
  if (!place) throw new InputError(`${site.name} has no places yet`);
  if (!input.place && carryOn(play, ({ kind, facts }) => kind === "journey" && facts?.site === site.id)) return;
  if (site.text && !SITES.of(state).last.some((spot) => spot.site === site.id))
    play.say(paragraphsOf(site.text, play).slice(0, 1).join(), true);
  if (input.place || left || !site.hoursAway || state.party.place !== "town") return putParty(play, { site, place });
  goTo(play, "wilds");
  begin(play, site.hoursAway * HOUR, {
    kind: "journey",
    label: `the way to ${knownNameOfSite(site)}`,
    facts: { site: site.id, isLocal: true },
  });
}
