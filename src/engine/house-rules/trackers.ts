import type { Content } from "../../content/content.ts";
import { namesUsedIn, type RuleEntry } from "../../content/rule.ts";
import type { Tracker } from "../../content/sheet-entries.ts";
import { memoizeFor } from "../../dice/memoize.ts";
import { fieldKey } from "../../language/syntax/words.ts";
import { trackersIn } from "../../language/world/vocabulary.ts";
import { toId } from "../../tables/ids.ts";
import type { Audience } from "../audience.ts";
import type { Gear } from "../characters/character.ts";
import type { Table } from "../feature.ts";
import type { Foe } from "../fight/state.ts";
import { findNamed } from "../names.ts";
import { rulesCalled, rulesInPlay } from "./in-force.ts";

/** A creature, an item or the party. */
export interface Tracked {
  trackers?: Record<string, number>;
}

export function findTracker(typed: string, content: Content): Tracker {
  const trackers = trackersIn(content);
  return trackers.get(fieldKey(toId(typed))) ?? findNamed("tracker", [...trackers.values()], typed);
}

const within = ({ min = 0, max = Infinity }: Tracker, value: number): number => Math.max(min, Math.min(max, value));

function isKept(holder: Tracked, { id }: Tracker): boolean {
  return holder.trackers !== undefined && Object.hasOwn(holder.trackers, id);
}

const fieldsReadBy = memoizeFor(({ source }: RuleEntry) => new Set(namesUsedIn(source).map(fieldKey)));
const uses = (rule: RuleEntry, { id }: Tracker): boolean => fieldsReadBy(rule).has(fieldKey(id));

const secretTrackersIn = memoizeFor((content: Content) =>
  [...trackersIn(content).values()].filter(({ secret }) => secret),
);

export const usesSecretTracker = (rule: RuleEntry, content: Content): boolean =>
  secretTrackersIn(content).some((tracker) => uses(rule, tracker));

/** Any item could be given an item's tracker. It has one that has been set on it, or that a rule which it brings uses. */
export function hasTracker(gear: Tracked & Pick<Gear, "entry" | "rules">, tracker: Tracker, content: Content): boolean {
  const item = content.find(gear.entry ?? "");
  const brought = rulesCalled([...((item?.kind === "item" && item.rules) || []), ...(gear.rules ?? [])], content);
  return isKept(gear, tracker) || brought.some((rule) => uses(rule, tracker));
}

export function readTracker(holder: Tracked, tracker: Tracker): number {
  return within(tracker, isKept(holder, tracker) ? (holder.trackers?.[tracker.id] as number) : (tracker.start ?? 0));
}

/** Gives the value that it then has, which stays within its bounds. */
export function writeTracker(holder: Tracked, tracker: Tracker, value: number): number {
  const bounded = within(tracker, value);
  holder.trackers = { ...holder.trackers, [tracker.id]: bounded };
  return bounded;
}

export interface TrackerReading {
  readonly tracker: Tracker;
  readonly value: number;
  /** Such as "Stress 3/10". */
  readonly text: string;
}

/** A monster has only those that its own rules use. */
function rulesAbout(holder: Tracked | Foe, table: Table): RuleEntry[] {
  return "stats" in holder ? rulesCalled(holder.stats.rules, table.content) : rulesInPlay(table);
}

/**
 * The trackers that a sheet shows: those that have been set on it, and those that a rule in play uses. A bundled one
 * that no rule uses is put away when it is back at its start.
 */
export function readingsOf(
  holder: Tracked,
  on: Tracker["on"],
  table: Table,
  audience: Audience = "referee",
): TrackerReading[] {
  const { content } = table;
  const rules = on === "item" ? [] : rulesAbout(holder, table);
  return [...trackersIn(content).values()].flatMap((tracker) => {
    if (tracker.on !== on || (tracker.secret && audience !== "referee")) return [];
    if (tracker.retainers && !("retainer" in holder && holder.retainer)) return [];
    const value = readTracker(holder, tracker);
    const isIdle = content.packOf(tracker.id)?.bundled && value === (tracker.start ?? 0);
    if (!(hasTracker(holder, tracker, content) && !isIdle) && !rules.some((rule) => uses(rule, tracker))) return [];
    return { tracker, value, text: `${tracker.name} ${value}${tracker.max === undefined ? "" : `/${tracker.max}`}` };
  });
}
