// How far a way is or how long it takes, where its words say so.

import type { Content } from "../../content/content.ts";
import { readNumberWord } from "../../content/printed/number-words.ts";
import { secondsIn, type TimeUnit } from "../../rules/game/time.ts";

const SPAN =
  /^(?:about )?(\d{1,3}(?:\.\d+)?|half an?|\p{L}+) (mile|minute|turn|hour|day)s?(?:['’]s?)?(?: (?:long|away|walk|march|ride|climb|travel|on foot|by \p{L}+))?$/iu;

/** One or the other. */
export interface WaySpan {
  readonly miles?: number;
  readonly seconds?: number;
}

function countOf(written: string): number | undefined {
  if (/^half /.test(written)) return 0.5;
  return /^an?$/.test(written) ? 1 : (readNumberWord(written) ?? (Number(written) || undefined));
}

/** The first remark such as `3 miles` or `two hours' walk`. */
export function spanIn(words: string, content: Content): WaySpan | undefined {
  for (const remark of words.toLowerCase().split(", ")) {
    const [, written = "", unit] = SPAN.exec(remark) ?? [];
    const count = countOf(written);
    if (count) return unit === "mile" ? { miles: count } : { seconds: count * secondsIn(unit as TimeUnit, content) };
  }
  return undefined;
}
