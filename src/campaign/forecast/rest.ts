// What a rest will restore, said before it is taken.

import { living } from "../../engine/characters/find.ts";
import { journalOf } from "../../engine/journal/journal.ts";
import type { Campaign } from "../campaign.ts";
import { unitFor } from "./describe.ts";
import { type Chance, type ForecastOptions, forecast } from "./forecast.ts";

/** Enough to show the usual run of a week's healing, and quick enough to come before a tap. */
const SAMPLES = 40;
/** What would break off a rest before its end. */
const DISTURBANCES = ["wandering", "light"];

function shiftOf(sign: string, { amount, of }: Chance): string {
  const mean = Math.round(amount?.mean ?? 0);
  return `${amount?.least === amount?.most ? "" : "about "}${sign}${mean} ${unitFor(mean, of)}`;
}

function phraseOf(chance: Chance): string | undefined {
  const { what, of, probability } = chance;
  const words: Partial<Record<Chance["what"], string>> = {
    gains: shiftOf("+", chance),
    loses: shiftOf("-", chance),
    recovers: `no longer ${of}`,
    becomes: `becomes ${of}`,
    rises: "gets up",
    drops: "drops",
    dies: "dies",
  };
  return words[what] && `${probability < 1 ? "perhaps " : ""}${words[what]}`;
}

/**
 * A line for those who fare alike, such as "Ada: +1 hp, -1 Rations", if nothing disturbs the rest. It is the rest itself,
 * played on a copy, so every module and house rule has its say. `action` is "rest" or "camp".
 */
export function restOutlook(
  { state, packs }: Omit<Campaign, "journal">,
  action: string,
  input: Readonly<Record<string, unknown>>,
  options: Pick<ForecastOptions, "packs"> = {},
): string[] {
  const timers = state.clock.timers.filter(({ kind }) => !DISTURBANCES.includes(kind));
  const quiet = { state: { ...state, clock: { ...state.clock, timers } }, packs, journal: journalOf([]) };
  const { chances } = forecast(quiet, action, input, { ...options, samples: SAMPLES });
  const alike = new Map<string, string[]>();
  const members = living(state);
  for (const { id, name } of members) {
    const phrases = chances.filter(({ who }) => who?.id === id).flatMap((chance) => phraseOf(chance) ?? []);
    const outlook = phrases.join(", ") || "no change";
    alike.set(outlook, [...(alike.get(outlook) ?? []), name]);
  }
  const lines = Array.from(
    alike,
    ([outlook, names]) => `${alike.size === 1 && members.length > 1 ? "Everyone" : names.join(", ")}: ${outlook}`,
  );
  const stops = chances.filter(({ what, probability }) => what === "asks" && probability === 1);
  return [...lines, ...stops.map(({ of }) => `It will stop to ask: ${of}`)];
}
