// The referee's say over a day in the wilds.

import { isWeather } from "../../content/weather.ts";
import { InputError } from "../../dice/errors.ts";
import { gameOf } from "../../rules/game/game.ts";
import { rowFor, terrainsOf } from "../../rules/game/terrains.ts";
import { capitalized, plural } from "../../rules/words.ts";
import { isListenedFor } from "../events.ts";
import type { Play } from "../feature.ts";
import { rulesInPlay } from "../house-rules/in-force.ts";
import { describeWatches, setWatches } from "./camp.ts";
import { editDay } from "./days.ts";
import type { Orders } from "./state.ts";
import { WILDS } from "./state.ts";
import { hexOf } from "./terrain.ts";

interface Ruling extends Readonly<Orders> {
  readonly terrain?: string;
  readonly weather?: string;
  readonly lost?: boolean;
  readonly watches?: readonly string[];
}

export function warnOfTerrain({ content, say }: Play, terrain: string): void {
  if (rowFor(terrain, content)) return;
  const table = gameOf(content).terrains;
  say(`${capitalized(terrain)} has no row in the table ${table}, so it counts as ${terrainsOf(content)[0]}.`, true);
}

/** Rules know the weather by its name, and a fine day is one that they pass over. */
function warnOfWeather(play: Play, weather: string): void {
  const isNamed = rulesInPlay(play)
    .flatMap(({ source }) => (/weather/i.test(source) && source.match(/"[^"\n]*"/g)) || [])
    .some((kind) => isWeather(weather, kind));
  if (weather && !isNamed) play.say(`(No rule in play names the weather ${weather}, so it counts as fair.)`, true);
}

export function setTerrain(play: Play, typed: string): void {
  const terrain = typed.replace(/\s+/g, " ").trim().toLowerCase();
  if (terrain === "") throw new InputError(`name a terrain, such as ${terrainsOf(play.content).join(", ")}`);
  WILDS.edit(play.state).terrain = terrain;
  warnOfTerrain(play, terrain);
}

export function warnOfForaging(play: Play): void {
  if (!isListenedFor(play, "march")) play.say("No rule of this game says what foraging finds.", true);
}

/** They hold for the rest of an unfinished journey too. */
function giveOrders(play: Play, { forage, forced, pace }: Orders): void {
  const wilds = WILDS.edit(play.state);
  wilds.orders ??= {};
  for (const orders of wilds.journey ? [wilds.orders, wilds.journey] : [wilds.orders]) {
    if (forage !== undefined) orders.forage = forage;
    if (forced !== undefined) orders.forced = forced;
    if (pace !== undefined) orders.pace = pace || undefined;
  }
  if (forage !== undefined) play.say(forage ? "The party forages as it goes." : "The party stops foraging.");
  if (forced !== undefined) play.say(forced ? "The party forces its march." : "The party marches by day alone.");
  if (pace !== undefined)
    play.say(pace ? `The party makes ${plural(pace, "mile")} a day.` : "The party goes at its own pace.");
  if (forage) warnOfForaging(play);
}

export function overruleWilds(play: Play, ruling: Ruling): void {
  const { state, say } = play;
  const { terrain, weather, lost, watches, ...orders } = ruling;
  const isBlank = (given: object): boolean => Object.values(given).every((each) => each === undefined);
  if (isBlank(ruling))
    throw new InputError("give a terrain, the weather, the watches, how the party marches, or whether it is lost");
  if (!isBlank(orders)) giveOrders(play, orders);
  if (watches) {
    setWatches(state, watches);
    say(describeWatches(state));
  }
  if (terrain !== undefined) {
    if (hexOf(play)) throw new InputError("the map gives the terrain; change it in the region");
    setTerrain(play, terrain);
    say(`The terrain is ${WILDS.of(state).terrain}.`);
  }
  if (weather !== undefined) {
    editDay(play).weather = weather.trim().toLowerCase() || undefined;
    say(weather.trim() ? `The weather is ${weather.trim()}.` : "The weather will be rolled afresh.");
    warnOfWeather(play, weather.trim().toLowerCase());
  }
  if (lost !== undefined) {
    editDay(play).lost = lost;
    const { crossing } = WILDS.edit(state);
    if (crossing && !lost) crossing.to = crossing.aim;
    say(lost ? "The party is lost today." : "The party knows its way today.", true);
  }
}
