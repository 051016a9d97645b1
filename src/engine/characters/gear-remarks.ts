// The words on a line of gear that are no number: the "flaming" of "Sword +1: flaming".

import type { Content } from "../../content/content.ts";
import { readWrittenGear } from "../../content/printed/gear.ts";
import { entryOf } from "../entry-called.ts";
import { nameKey } from "../names.ts";
import type { Gear } from "./character.ts";

/** After the name, and before any remark. It must agree with the bonus. */
export const PLUS = / [-+]\d{1,2}(?= \(|$)/;
export const SILVER = /\bsilver(?:ed)?\b/i;

const THING_THEN_REST = /^(?<thing>.+?)(?: ?\(|: |, | [-–—] |(?<=\+\d)\/(?=\+))(?<rest>.+)$/;
/** A sum of dice stays whole, unless its last dice are of some kind: `1d8 + 1d6 fire`. */
const BETWEEN_PARTS = /[(),;]| (?=\+ ?\d*d\d+ \p{L})|(?<=\d)(?=\+\d*d\d+ \p{L})/u;
/** `+1d6 fire` and `+3 vs undead` hold numbers, but not the thing's own. */
const ON_TOP = /^\+ ?(?:\d*d\d|\d+ (?:vs|versus|against)\b)/i;

function isRemark(part: string): boolean {
  const { name: _, ...numbers } = readWrittenGear(`thing (${part})`);
  return ON_TOP.test(part) || Object.values(numbers).every((number) => number === undefined || number === false);
}

/** The line without its remarks, and those. Nothing, if it has none. */
export function withoutRemarks(line: string): { bare: string; remarks: string } | undefined {
  const { thing, rest = "" } = THING_THEN_REST.exec(line.trim())?.groups ?? {};
  const parts = rest.split(BETWEEN_PARTS).flatMap((part) => part.trim() || []);
  const numbers = parts.filter((part) => !isRemark(part)).join(", ");
  const remarks = parts.filter(isRemark).join(", ");
  return remarks ? { bare: `${thing}${numbers && ` (${numbers})`}`, remarks } : undefined;
}

/** What the name of a weapon or of armor says beyond its kind, unless a rule of its own may be what that stands for. */
export function idleWordsOf(gear: Gear, content: Content): string {
  const item = entryOf("item", gear, content);
  if (!(gear.damage || gear.worn) || gear.rules || gear.casts) return "";
  const name = gear.name.replace(PLUS, "");
  const kinds = item ? [item.id, item.name, ...(item.aliases ?? [])] : [name.replace(/ ?\(.*/, "")];
  const known = nameKey(kinds.join(" ")).replaceAll("-", "");
  const isIdle = (word: string): boolean =>
    !SILVER.test(word) && !known.includes(nameKey(word).replace("armour", "armor").replace(/-|s$/g, ""));
  const remarks = /\((.+)\)$/.exec(name)?.[1];
  const words = (remarks ?? name).split(" ");
  const [first, last] = [words.findIndex(isIdle), words.findLastIndex(isIdle)];
  return first < 0 ? "" : (remarks ?? words.slice(first, last + 1).join(" "));
}
