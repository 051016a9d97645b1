// In the page's build this stands in for the modules that language.ts names (see scripts/first-load.ts). They are a sixth
// of the first load, and a game that has only the bundled packs and no house rule on seldom runs them.

import type { Campaign } from "../../campaign/campaign.ts";
import { bundledContent } from "../../compendium/bundled.ts";
import type { Content } from "../../content/content.ts";
import type { Pack } from "../../content/entry.ts";
import { InputError } from "../../dice/errors.ts";
import { everyoneIn } from "../../engine/characters/find.ts";
import { type Creature, isFoe } from "../../engine/fight/state.ts";
import { SITES } from "../../engine/sites/state.ts";
import { WILDS } from "../../engine/wilds/state.ts";
import { DEFAULT_GAME } from "../../rules/game/game.ts";
import type * as Language from "./language.ts";

let language: typeof Language | undefined;
let loading: Promise<void> | undefined;

/** It never fails, so that packs are still shown. What needs the language then says that it is missing. */
export function loadLanguage(): Promise<void> {
  loading ??= import("./language.ts").then((loaded) => {
    language = loaded;
  }, console.error);
  return loading;
}

/** For a screen that is fetched on demand, and needs the language. */
export async function withLanguage<T>(screen: Promise<T>): Promise<T> {
  return (await Promise.all([screen, loadLanguage()]))[0];
}

/** To be awaited before any packs but the bundled ones are put to use. */
export async function loadLanguageFor(packs: readonly Pack[]): Promise<void> {
  await (packs.length > 0 ? loadLanguage() : loading);
}

/** The ids of the entries that a creature's rules and spells are looked up by. */
function idsHeldBy(creature: Creature): (string | undefined)[] {
  const own = isFoe(creature)
    ? [...(creature.stats.rules ?? []), ...(creature.stats.powers ?? [])]
    : [...creature.spells.map(({ id }) => id), ...creature.gear.flatMap(({ entry, rules = [] }) => [entry, ...rules])];
  return [...own, ...creature.conditions.map(({ entry }) => entry)];
}

/** The other games come with the language, and any campaign may have borrowed a monster or a spell from one, or travelled. */
const drawsOnAGame = (state: Campaign["state"]): boolean =>
  state.game !== DEFAULT_GAME ||
  WILDS.isKept(state) ||
  everyoneIn(state)
    .flatMap(idsHeldBy)
    .some((id) => id && !bundledContent().find(id));

export function loadLanguageToPlay({ packs, state }: Campaign): Promise<void> {
  return state.rules?.length || SITES.isKept(state) || drawsOnAGame(state) ? loadLanguage() : loadLanguageFor(packs);
}

export class LanguageNeeded extends InputError {}

/** Takes a step that changes nothing by failing, and again with the language if a written rule turns out to have a part in it. */
export async function withLanguageIfNeeded<T>(step: () => T): Promise<T> {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof LanguageNeeded)) throw error;
    await loadLanguage();
    return step();
  }
}

function loaded(): typeof Language {
  if (language) return language;
  throw new LanguageNeeded("the part of the app that runs written rules has not loaded; reload the page");
}

export const scriptFor: typeof Language.scriptFor = (...given) => loaded().scriptFor(...given);
export const textRule: typeof Language.textRule = (...given) => loaded().textRule(...given);
export const scriptOf: typeof Language.scriptOf = (...given) => loaded().scriptOf(...given);
export const readStatBlock: typeof Language.readStatBlock = (text) => loaded().readStatBlock(text);
export const readAttacks: typeof Language.readAttacks = (...given) => loaded().readAttacks(...given);

export const running = new Proxy({} as typeof Language.running, {
  get: (_, name) => Reflect.get(loaded().running, name),
});

/** Every action asks for its world, but only a written rule looks into it. */
export const worldOf: typeof Language.worldOf = (play) =>
  language?.worldOf(play) ?? new Proxy({} as ReturnType<typeof Language.worldOf>, { get: loaded });

export const journeys = new Proxy({} as typeof Language.journeys, {
  get: (_, name) => Reflect.get(loaded().journeys, name),
});

/** Until the language has been needed, there is no written rule. */
export function needsCampaign(target: string, content: Content): boolean {
  const entry = content.find(target);
  return Boolean(entry && language?.needsCampaign(entry, content));
}
