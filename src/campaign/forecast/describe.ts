// A forecast in words.

import { formatDuration } from "../../engine/clock/time.ts";
import { formatChance, formatNumber } from "../../odds/format.ts";
import type { Chance, Forecast } from "./forecast.ts";

const WORDS: Readonly<Record<Chance["what"], string>> = {
  hit: "is hit",
  missed: "is missed",
  saves: "saves",
  fails: "fails a save",
  drops: "drops",
  dies: "dies",
  rises: "gets up",
  flees: "flees",
  joins: "joins",
  gains: "gains",
  loses: "loses",
  becomes: "gets the condition",
  recovers: "is rid of",
  asks: "Play stops to ask:",
  takes: "It takes",
  refused: "It is refused:",
};

/** What so many are of: "1 casting", "2 castings". */
export const unitFor = (count: number, of = ""): string =>
  count === 1 ? of.replace(/^(casting|coin|level)s$/, "$1") : of;

function phraseOf({ who, what, of, amount }: Chance): string {
  const subject = who?.name ?? (what === "gains" || what === "loses" ? "The party" : "");
  const lead = `${subject} ${WORDS[what]}`.trim();
  if (!amount) return of ? `${lead} ${of}` : lead;
  const { least, most, mean } = amount;
  const [write, unit] =
    what === "takes" ? [(seconds: number) => formatDuration(Math.round(seconds)), ""] : [formatNumber, ` ${of}`];
  if (least === most) return `${lead} ${write(least)}${unit && ` ${unitFor(least, of)}`}`;
  return `${lead} ${write(least)} to ${write(most)}${unit}, ${write(mean)} on average`;
}

/** A row for each chance, with those of one creature together. */
export function describeForecast(forecast: Forecast): [chance: string, what: string][] {
  const subjects = [...new Set(forecast.chances.map(({ who }) => who?.id))];
  return subjects
    .flatMap((id) => forecast.chances.filter(({ who }) => who?.id === id))
    .map((chance) => [formatChance(chance.probability, forecast), phraseOf(chance)]);
}

const MOST_IN_A_GIST = 2;

/** The little that matters most about one creature, as in "hits 55%, drops it 20%". */
export function gistOf(forecast: Forecast, id: string): string {
  const chances = forecast.chances.filter(({ who }) => who?.id === id);
  const find = (what: Chance["what"], of?: string): Chance | undefined =>
    chances.find((chance) => chance.what === what && (of === undefined || chance.of === of));
  const [hit, saves, condition] = [find("hit"), find("saves"), find("becomes")];
  const isStruckAt = hit ?? find("missed");
  const [harm, fall] = [find("loses", "hp"), find("drops")];
  const told: [words: string, isTold: unknown, chance: Chance | undefined][] = [
    ["hits", isStruckAt, hit],
    ["saves", !isStruckAt && !harm && (saves ?? find("fails")), saves],
    // A chip has room for one chance beside a fall, and harm that is certain says the least.
    ["harms", !isStruckAt && harm && !(fall && harm.probability === 1), harm],
    [fall ? "drops it" : "kills it", fall ?? find("dies"), fall ?? find("dies")],
    [condition?.of ?? "", condition, condition],
    ["heals", find("gains", "hp"), find("gains", "hp")],
  ];
  const gist = told
    .filter(([, isTold]) => isTold)
    .slice(0, MOST_IN_A_GIST)
    .map(([words, , chance]) => `${words} ${roughly(chance?.probability ?? 0, forecast)}`)
    .join(", ");
  return gist || "no change at once";
}

/** In whole percents, which never make a thing look impossible or sure when it is not. */
function roughly(probability: number, { method }: Forecast): string {
  const percent = Math.round(100 * probability);
  if (percent === 0 && probability > 0) return "<1%";
  if (percent === 100 && probability < 1 && method !== "truncated") return ">99%";
  return `${method === "sampled" ? "about " : ""}${percent}%`;
}
