// A rule names an item, a condition or a trait by its id or its whole name, and never by a part of one.

import type { Content } from "../../content/content.ts";
import { memoize } from "../../dice/memoize.ts";
import type { Condition, Gear } from "../characters/character.ts";
import { itemCalled } from "../characters/read-gear.ts";
import { entryOf } from "../entry-called.ts";
import { type Creature, isFoe } from "../fight/state.ts";
import { nameKey } from "../names.ts";

const keyOf = memoize(nameKey);

export function isCalled({ name, entry }: { readonly name: string; readonly entry?: string }, called: string): boolean {
  const key = keyOf(called);
  return keyOf(name) === key || (entry !== undefined && keyOf(entry) === key);
}

/** Any name for its kind will do: a Longsword is a "sword", and every game's rations are "rations". */
export function gearCalled(creature: Creature, called: string, content: Content): Gear[] {
  if (isFoe(creature)) return [];
  const meant = itemCalled(called, content);
  return creature.gear.filter((gear) => {
    const item = entryOf("item", gear, content);
    return isCalled(gear, called) || (item && meant && [item, itemCalled(item.name, content)].includes(meant));
  });
}

/** With the packs, a tag of its entry will do too, as "poison" does for any venom. */
export function conditionsCalled({ conditions }: Creature, called: string, content?: Content): Condition[] {
  const isTagged = (condition: Condition): boolean => {
    const { tags = [], unhealing } = (content && entryOf("condition", condition, content)) ?? {};
    return (called === "unhealing" && Boolean(unhealing)) || tags.some((name) => isCalled({ name }, called));
  };
  return conditions.filter((condition) => isCalled(condition, called) || isTagged(condition));
}
