// Lengths of time, as spells and stat blocks print them and as a fight shows them.

import { readCount } from "../../content/bands.ts";
import type { Content } from "../../content/content.ts";
import { NUMBER_WORD, readNumberWord } from "../../content/printed/number-words.ts";
import { memoize } from "../../dice/memoize.ts";
import { choice } from "../../rules/fields.ts";
import { DAY, HOUR, secondsIn, TIME_UNITS, type TimeUnit } from "../../rules/game/time.ts";
import { plural } from "../../rules/words.ts";
import type { Expanded } from "../../tables/expand.ts";
import { withoutFormulas } from "../../tables/expand.ts";
import type { Play } from "../feature.ts";
import { formatDuration } from "./time.ts";

const UNITS_IN_FULL = "round minute turn hour day week month year".split(" ");
const SHORT_UNITS: Readonly<Record<string, string>> = {
  rd: "round",
  rnd: "round",
  min: "minute",
  hr: "hour",
  wk: "week",
};
const UNIT_WORD = [...UNITS_IN_FULL, ...Object.keys(SHORT_UNITS)].join("|");
const LENGTH = new RegExp(
  String.raw`\b(?:(\d*d\d+(?: ?[-+] ?\d+)?|\d+(?: ?[-–] ?\d+)?|${NUMBER_WORD})|an?) (${UNIT_WORD})s?\b`,
  "i",
);

const AT_MOST = /^(?:(?:concentration|focus)\W+)?(?:up to|max(?:imum|\.)?) /i;
const LEVEL = "(?:the |your )?(?:caster(?:['’]s)? )?(?:levels?|lvls?)\\b(?: of (?:the )?(?:caster|experience))?";
const EACH = "per|/|for each|for every|each|every|a|x|×";
/** One term of a sum such as `6 turns + 1 per 2 levels`, with the plus before it. Any part may be missing. */
const TERM = new RegExp(
  String.raw`(?:^|,? ?(?:\+|plus ) ?)(?<times>${LEVEL} ?[x×] ?)?(?<amount>\d*d\d+|\d+(?:[-–]\d+)?|${NUMBER_WORD}\b|an?\b)? ?(?:(?<unit>${UNIT_WORD})s?\b\.?)?` +
    String.raw`(?<each> ?(?:(?:${EACH}) ?(?<levels>\d+|${NUMBER_WORD})? ?)?${LEVEL})?(?: (?<late>${UNIT_WORD})s?\b)?`,
  "gy",
);

export const durationIn = (words: string): string | undefined => LENGTH.exec(words)?.[0];

/** "blind for 1d4 rounds" is a name and a duration. */
export function withoutDuration(words: string): [rest: string, duration?: string] {
  const found = LENGTH.exec(words);
  if (!found?.index) return [words];
  const [before, after] = [words.slice(0, found.index), words.slice(found.index + found[0].length)];
  if (after.replace(")", "").trim()) return [words];
  return [before.replace(/(?:,|(?:^| )for)? ?\(?$/, "").trim(), found[0]];
}

const rollAmount = ({ dice }: Play, written = "1"): number => dice.roll(readCount(written) ?? written, "duration");

function secondsOf(written: string, content: Content): number {
  const unit = SHORT_UNITS[written] ?? written;
  return unit === "year" ? 365 * DAY : secondsIn(unit as TimeUnit, content);
}

/** A duration is timed if it opens with a length, as in "1d6 turns" or "A day". What follows that is a note. */
export function rollDuration(play: Play, duration = ""): number | undefined {
  const found = LENGTH.exec(duration.toLowerCase());
  if (found?.index !== 0) return undefined;
  const [, length, unit = ""] = found;
  return Math.max(1, rollAmount(play, length)) * secondsOf(unit, play.content);
}

/** What some markup has named, as `{hours=1d12}` does. */
export function namedSeconds(values: Readonly<Record<string, number>>, content: Content): number | undefined {
  const unit = TIME_UNITS.find((each) => values[`${each}s`]);
  return unit && (values[`${unit}s`] as number) * secondsIn(unit, content);
}

/** How long some rolled markup says that its conditions last: by a named value, or in words such as "for 2 rounds". */
export function secondsSaidIn(play: Play, { text, values }: Pick<Expanded, "text" | "values">): number | undefined {
  const lengths = withoutFormulas(text)
    .split(/\bfor /i)
    .slice(1);
  const length = lengths.find((words) => LENGTH.exec(words)?.index === 0);
  return namedSeconds(values, play.content) ?? rollDuration(play, length);
}

/** Its terms, if it grows with the caster's level. */
const readSpellDuration = memoize((rolled) => {
  const duration = withoutFormulas(rolled).replace(AT_MOST, "");
  const terms = Array.from(duration.toLowerCase().matchAll(TERM), ({ groups }) => groups ?? {}).filter(
    ({ amount, each }) => amount ?? each,
  );
  return { duration, terms: terms.some(({ times, each }) => times ?? each) ? terms : [] };
});

/** Like `rollDuration`, for a spell, which may last "1 round/level" or "6 turns + 1 per level". */
export function rollSpellDuration(play: Play, rolled = "", level = 1): number | undefined {
  const { duration, terms } = readSpellDuration(rolled);
  const units = terms.map(({ unit, late }) => unit ?? late);
  const anyUnit = units.find(Boolean);
  if (!anyUnit) return rollDuration(play, duration);
  return terms.reduce((seconds, { amount, times, each, levels = "1" }, at) => {
    const multiple = (times ?? each) ? Math.floor(level / (readNumberWord(levels) ?? (Number(levels) || 1))) : 1;
    // "1 turn per 2 levels" is a turn at level 1 too.
    const count = rollAmount(play, amount) * Math.max(Number(at === 0), multiple);
    return seconds + count * secondsOf(units[at] ?? anyUnit, play.content);
  }, 0);
}

/** In the game's own rounds up to a turn, and then in its turns for a few hours. */
export function timeLeft(seconds: number, content: Content): string {
  if (seconds > 3 * HOUR) return formatDuration(seconds);
  const unit = seconds < secondsIn("turn", content) ? "round" : "turn";
  return plural(Math.ceil(seconds / secondsIn(unit, content)), unit);
}

const UNIT = choice("in what unit", TIME_UNITS);

/** In the singular or the plural. */
export const timeUnit: typeof UNIT = {
  ...UNIT,
  parse: (raw) => TIME_UNITS.find((unit) => `${unit}s` === String(raw).trim().toLowerCase()) ?? UNIT.parse(raw),
};
