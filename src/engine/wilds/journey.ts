// A journey is a chain of marches and camps. The web app fetches all of this when it is first needed.

import { InputError, refuse } from "../../dice/errors.ts";
import { terrainsOf } from "../../rules/game/terrains.ts";
import { capitalized } from "../../rules/words.ts";
import { begin, carryOn, checkFree, followWith, halt, interrupt } from "../clock/advance.ts";
import { goTo } from "../clock/going.ts";
import type { Timer } from "../clock/state.ts";
import { forget, type Task } from "../clock/unfinished.ts";
import type { Play } from "../feature.ts";
import type { Facts } from "../shapes.ts";
import { goOn as goOnFromSite } from "../sites/moving.ts";
import { keyedPositionOf, type Position } from "../sites/position.ts";
import { waysFrom } from "../sites/ways.ts";
import { keepToMorning, makeCamp, pitchCamp, strikeCamp } from "./camp.ts";
import { editDay, judgeMarch, settleCourse, settleWeather } from "./days.ts";
import {
  footingOf,
  hoursADay,
  keepFooting,
  marchLeft,
  paceOf,
  secondsFor,
  speedOf,
  tellGround,
  walk,
} from "./march.ts";
import { overruleWilds, setTerrain, warnOfForaging, warnOfTerrain } from "./overruling.ts";
import { arrive, findHex, firstStep, headFor, yardsAcross } from "./region.ts";
import { meets, surprises, wanderers } from "./roaming.ts";
import type { Orders } from "./state.ts";
import { type Journey, MILE, WILDS } from "./state.ts";
import { wildsSection } from "./status.ts";
import { hexOf, terrainOf } from "./terrain.ts";
import { forgetTrail, trailMaps } from "./trail.ts";

/** Under a rule by which the party is always lost, a journey would never end. */
const MOST_NIGHTS = 200;

interface Plan extends Readonly<Orders> {
  readonly terrain?: string;
  readonly days?: number;
  readonly miles?: number;
  readonly to?: string;
}

const isLeg = ({ kind }: Task): boolean => kind === "march" || kind === "halt";

/** What is to be travelled, with the party put in the wilds. A terrain takes it off any map. */
function goalOf(play: Play, { terrain, days, miles, to, forced }: Plan): Partial<Journey> {
  const here = hexOf(play);
  if (to !== undefined) {
    if (!here) throw new InputError("the party is in no region; go to one with site.enter, or give days or miles");
    if (terrain !== undefined) throw new InputError("the map gives the terrain on the way to a hex");
    return { to: findHex(here, to).key };
  }
  if (here && terrain === undefined) throw new InputError("say which hex to go to, or give a terrain to leave the map");
  if (here || play.state.party.place === "town") forgetTrail(play);
  leaveForTheWilds(play);
  if (terrain !== undefined || !terrainOf(play)) setTerrain(play, terrain ?? terrainsOf(play.content)[0] ?? "");
  return miles === undefined ? { seconds: (days ?? 1) * hoursADay({ forced }) } : { yards: miles * MILE };
}

function leaveForTheWilds(play: Play): void {
  const site = keyedPositionOf(play)?.site;
  if (site && play.state.party.place === "underground")
    throw new InputError(`leave ${site.name} first, with site.leave`);
  refuse(play.ruleset.hooks.whyNotLeave(play.state));
  goTo(play, "wilds");
}

function setOut(play: Play, plan: Plan): void {
  const { days, miles, to } = plan;
  const { orders = {} } = WILDS.of(play.state);
  const { forage = orders.forage, forced = orders.forced, pace = orders.pace } = plan;
  if ([days, miles, to].filter((goal) => goal !== undefined).length > 1)
    throw new InputError("give one of days, miles and to");
  const isNew = Object.values(plan).some((given) => given !== undefined && given !== false);
  if (!isNew && carryOn(play, isLeg)) return;
  checkFree(play.state);
  halt(play);
  if (plan.forage) warnOfForaging(play);
  start(play, { ...goalOf(play, { ...plan, forced }), forage, forced, pace, nights: 0 });
}

/** A site's way across open country is a journey of one hex. */
function cross(play: Play, to: Position, onward: Facts, setOff: typeof begin): true | undefined {
  const here = hexOf(play);
  if (!here || !waysFrom(here, play).some((way) => way.isOpenCountry && way.to?.place === to.place)) return undefined;
  if (setOff === begin) checkFree(play.state);
  halt(play);
  start(play, { ...WILDS.of(play.state).orders, to: to.place.key, onward, nights: 0 });
  return true;
}

function start(play: Play, journey: Journey): void {
  const { state } = play;
  if (journey.pace === undefined && speedOf(play) === 0)
    throw new InputError("someone has a speed of 0, so the party cannot walk; drop gear, or give a pace");
  const here = journey.to === undefined ? undefined : hexOf(play);
  if (here && !firstStep(play, here, journey))
    throw new InputError(`${noWayTo(journey)}; overrule the miles a day, as for a boat, to cross any terrain`);
  forget(state.clock, isLeg);
  WILDS.edit(state).journey = journey;
  goOn(play);
}

const noWayTo = ({ to }: Journey): string => `there is no way on foot to ${to}`;

function finish(play: Play, words: string): void {
  delete WILDS.edit(play.state).journey;
  play.say(words);
}

/** Takes the next leg of the journey, or ends it. */
function goOn(play: Play): void {
  const { journey } = WILDS.edit(play.state);
  if (!journey) return;
  if ((journey.yards ?? 1) <= 0) return finish(play, "The party has come the whole way.");
  if (journey.nights >= MOST_NIGHTS) return finish(play, "The party gives up the journey.");
  // The party may have gone elsewhere while the journey was set aside.
  if ((journey.to === undefined) === (hexOf(play) !== undefined)) return finish(play, "The party has left that road.");
  if (play.state.party.place !== "wilds") leaveForTheWilds(play);
  const isDone = (journey.seconds ?? 1) <= 0;
  if (marchLeft(play, journey) > 0) return isDone ? finish(play, "The journey is over.") : march(play, journey);
  journey.nights++;
  // The last night is an ordinary camp, after which nothing follows.
  if (isDone) delete WILDS.edit(play.state).journey;
  pitchCamp(play, isDone ? "camp" : "halt");
}

function march(play: Play, journey: Journey): void {
  settleWeather(play);
  const here = hexOf(play);
  const aim = here && firstStep(play, here, journey);
  if (here && !aim) return finish(play, `${capitalized(noWayTo(journey))}.`);
  if (here && aim) headFor(play, here, aim, journey);
  else settleCourse(play);
  const [pace, terrain = ""] = [paceOf(play, journey), terrainOf(play)];
  if (pace <= 0) return finish(play, `The party can make no headway in the ${terrain}.`);
  const crossed = WILDS.of(play.state).crossing?.yards ?? 0;
  if (here && crossed === 0) warnOfTerrain(play, terrain);
  const yards = here ? yardsAcross(here.site) - crossed : editDay(play).lost ? undefined : journey.yards;
  const seconds = Math.min(marchLeft(play, journey), journey.seconds ?? Infinity, secondsFor(yards ?? Infinity, pace));
  const facts = {
    pace,
    terrain,
    footing: footingOf(play),
    seconds: 0,
    yards: 0,
    told: 0,
    ...(yards !== undefined && { most: yards }),
  };
  followWith(play, Math.max(0, seconds), { kind: "march", label: "the march", facts });
}

function endMarch(play: Play, leg: Timer): void {
  tellGround(play, leg);
  const { journey } = WILDS.of(play.state);
  if (!journey) return;
  if (marchLeft(play, journey) === 0) judgeMarch(play);
  const arrival = arrive(play);
  if (!arrival) return goOn(play);
  if (arrival.key === journey.to) {
    delete WILDS.edit(play.state).journey;
    return goOnFromSite(play, { ...journey.onward });
  }
  if (arrival.holds === "a sight") return finish(play, "The party stops here.");
  if (arrival.holds === "a secret") interrupt(play, `Hex ${arrival.key} has something that the party may come upon.`);
  goOn(play);
}

function stopMarch(play: Play, leg: Timer, open: boolean): void {
  tellGround(play, leg, open);
  // Until it has taken a step toward the next hex, the party is in the terrain of its own.
  if (open && WILDS.of(play.state).crossing?.yards === 0) delete WILDS.edit(play.state).crossing;
}

export const journeys = {
  ...{ setOut, cross, endMarch, keepFooting, walk, stopMarch, makeCamp, keepToMorning, strikeCamp },
  ...{ overrule: overruleWilds, wildsSection, trailMaps, meets, wanderers, surprises },
  endHalt(play: Play, camp: Timer): void {
    strikeCamp(play, camp);
    goOn(play);
  },
};
