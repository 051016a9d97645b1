// Lengths of time, as spells and stat blocks print them and as a fight shows them.

import type { Content } from "../../content/content.ts";
import { NUMBER_WORD, readNumberWord } from "../../content/printed/number-words.ts";
import { readAmount } from "../../content/printed/numbers.ts";
import { choice } from "../../rules/fields.ts";
import { DAY, HOUR, secondsIn, TIME_UNITS, type TimeUnit } from "../../rules/game/time.ts";
import { plural } from "../../rules/words.ts";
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
const LENGTH = new RegExp(
  String.raw`\b(?:(\d*d\d+(?: ?[-+] ?\d+)?|\d+(?: ?[-–] ?\d+)?|${NUMBER_WORD})|an?) (${[...UNITS_IN_FULL, ...Object.keys(SHORT_UNITS)].join("|")})s?\b`,
  "i",
);

export const durationIn = (words: string): string | undefined => LENGTH.exec(words)?.[0];

/** "blind for 1d4 rounds" is a name and a duration. */
export function withoutDuration(words: string): [rest: string, duration?: string] {
  const found = LENGTH.exec(words);
  if (!found?.index) return [words];
  const [before, after] = [words.slice(0, found.index), words.slice(found.index + found[0].length)];
  if (after.replace(")", "").trim()) return [words];
  return [before.replace(/(?:,| for)? ?\(?$/, "").trim(), found[0]];
}

/** A duration is timed if it opens with a length, as in "1d6 turns" or "A day". What follows that is a note. */
export function rollDuration({ dice, content }: Play, duration = ""): number | undefined {
  const found = LENGTH.exec(duration.toLowerCase());
  if (found?.index !== 0) return undefined;
  const [, length = "1", written = ""] = found;
  const unit = SHORT_UNITS[written] ?? written;
  const amount = readNumberWord(length)?.toString() ?? readAmount(length) ?? length;
  return (
    Math.max(1, dice.roll(amount, "duration")) * (unit === "year" ? 365 * DAY : secondsIn(unit as TimeUnit, content))
  );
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
