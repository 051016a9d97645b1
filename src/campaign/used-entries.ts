import type { Content } from "../content/content.ts";
import type { Entry } from "../content/entry.ts";
import { idsInMarkup, withReferences } from "../content/references.ts";
import { attempt } from "../dice/attempt.ts";
import { referredTo } from "../tables/lookup.ts";

/**
 * Fields that hold plain words. Without these, a party in town would be using a table called Town. Any other field may
 * hold an id, so one that is missing here keeps an entry too many, and never loses one.
 */
const PLAIN_WORDS = new Set(
  "armorWeight damageType kind label modules name place size state status tags type weapons worn".split(" "),
);

/** The entries that a state, or any pieces of states, names, and all that those refer to. */
export function entriesUsedBy(data: unknown, content: Content): Entry[] {
  const used = new Set<Entry>();
  collect(data, content, used);
  return withReferences([...used], content);
}

/** A tracker's id is the key of its number. */
const holdingIds = (key: string, field: unknown): unknown => (key === "trackers" ? Object.keys(field ?? {}) : field);

function collect(value: unknown, content: Content, used: Set<Entry>): void {
  if (typeof value === "string") {
    const entries = value.includes("[[")
      ? attempt(() => idsInMarkup(value))?.map((id) => referredTo(id, content))
      : [content.find(value)];
    for (const entry of entries ?? []) if (entry) used.add(entry);
  } else if (typeof value === "object" && value !== null) {
    for (const [key, field] of Object.entries(value))
      if (!PLAIN_WORDS.has(key)) collect(holdingIds(key, field), content, used);
  }
}
