// Which rules are in play: those that are on for everyone, and those that someone bears.

import type { Content } from "../../content/content.ts";
import type { Attack } from "../../content/monster.ts";
import type { StepName } from "../../content/occasions.ts";
import type { RuleEntry } from "../../content/rule.ts";
import { memoize, memoizeFor } from "../../dice/memoize.ts";
import { classOf } from "../../rules/game/classes.ts";
import { idsOf } from "../../rules/game/game.ts";
import type { Condition, Gear } from "../characters/character.ts";
import { creaturesOf, everyoneIn } from "../characters/find.ts";
import { entryOf } from "../entry-called.ts";
import type { Cue } from "../events.ts";
import { cueOfStep } from "../events.ts";
import type { Table } from "../feature.ts";
import { type Creature, isFoe } from "../fight/state.ts";
import { gearBehind } from "../fight/weapons.ts";
import type { Ruleset } from "../ruleset.ts";
import { keyedPositionOf } from "../sites/position.ts";
import type { State } from "../state.ts";
import { isSteady, steady } from "../steady.ts";

export interface Borne {
  readonly rule: RuleEntry;
  readonly bearer?: Creature;
  /** What brings it, if that is an item or a condition. */
  readonly item?: Gear;
  readonly condition?: Condition;
}

interface Cued {
  readonly rules: Map<string, RuleEntry>;
  /** By the id of the item, condition or class that brings them. */
  readonly brought: Map<string, RuleEntry[]>;
  /** Whether a class or an item brings any, so that a sheet is worth going through. */
  isOnSheets?: boolean;
}

const NONE = [] as const;

export const cuesOf = ({ when = [], replaces, adds }: RuleEntry): Cue[] => [
  ...when,
  ...(replaces ? [cueOfStep(replaces)] : []),
  ...(adds ? (["adds"] as const) : []),
];

/** Worked out once for some packs, since most events have no rule at all and must cost nothing. */
const indexOf = memoizeFor((content: Content) => {
  const index = new Map<Cue, Cued>();
  for (const rule of content.all("rule")) {
    for (const cue of cuesOf(rule)) {
      if (!index.has(cue)) index.set(cue, { rules: new Map(), brought: new Map() });
      index.get(cue)?.rules.set(rule.id, rule);
    }
  }
  for (const { id, kind, rules = [] } of [
    ...content.all("item"),
    ...content.all("condition"),
    ...idsOf("class", content).map((id) => ({ ...classOf(id, content), kind: "class" })),
  ]) {
    for (const cued of rules.length > 0 ? index.values() : []) {
      const own = rules.flatMap((rule) => cued.rules.get(rule) ?? []);
      if (own.length === 0) continue;
      cued.brought.set(id, own);
      cued.isOnSheets ||= kind !== "condition";
    }
  }
  return index;
});

/** The rules that one cue could set off at a table. */
export interface Candidates {
  readonly cue: Cue;
  /** Those that are on for everyone. */
  readonly on: readonly Borne[];
  /** All that the packs have, if they have any. */
  readonly cued: Cued | undefined;
}

/** Whoever asks about one cue again and again keeps what this gives, and so looks nothing up. */
export const candidatesFor: (cue: Cue) => (table: Table) => Candidates = memoize((cue: Cue) => {
  const known = memoizeFor(({ cued, content }: Ruleset) => ({
    cue,
    on: (cued.get(cue) ?? NONE).map((rule) => ({ rule })),
    cued: indexOf(content).get(cue),
  }));
  return (table) => known(table.ruleset);
});

/** A quick look, for one bearer or for all. If it is false, `rulesAmong` would find nothing. */
export function mayBeInForce(candidates: Candidates, bearer: Creature | undefined, table: Table): boolean {
  if (!candidates.cued) return false;
  if (candidates.on.length > 0 || rulesHere(candidates, table).length > 0) return true;
  return bearer
    ? bears(candidates, bearer, table)
    : creaturesOf(table.state).some((each) => bears(candidates, each, table));
}

/** Those of the party's place, and of its site. */
function rulesHere({ cued }: Candidates, table: Table): readonly RuleEntry[] {
  const here = keyedPositionOf(table);
  if (!here?.place.rules && !here?.site.rules) return NONE;
  const ids = new Set([...(here.place.rules ?? NONE), ...(here.site.rules ?? NONE)]);
  return [...ids].flatMap((id) => cued?.rules.get(id) ?? []);
}

function bears({ cue, cued }: Candidates, creature: Creature, table: Table): boolean {
  if (!cued || (isFoe(creature) && !mayBear(creature, cued))) return false;
  return isSteady(creature, table)
    ? cuesBorneBy(creature, table).includes(cue)
    : borneBy(cue, creature, table.content).length > 0;
}

const cuesBorneBy = steady((bearer, { content }) =>
  [...indexOf(content).keys()].filter((cue) => borneBy(cue, bearer, content).length > 0),
);

function mayBear(bearer: Creature, { isOnSheets = false }: Cued): boolean {
  if (bearer.conditions.length > 0) return true;
  return isFoe(bearer) ? bearer.stats.rules !== undefined : isOnSheets || bearer.gear.some(hasOwnRules);
}

const hasOwnRules = ({ rules }: Gear): boolean => rules !== undefined;

/** Those of each bearer in turn, then those of the party's place, and then those that are on, in the order in which they were switched on. */
export function rulesAmong(candidates: Candidates, bearers: readonly Creature[], table: Table): readonly Borne[] {
  const { cue, on } = candidates;
  const found: Borne[] = [];
  for (const bearer of bearers)
    if (bears(candidates, bearer, table)) found.push(...borneBy(cue, bearer, table.content));
  for (const rule of rulesHere(candidates, table)) if (!on.some((each) => each.rule === rule)) found.push({ rule });
  return found.length === 0 ? on : [...found, ...on];
}

const rulesFor = (cue: Cue, bearers: readonly Creature[], table: Table): readonly Borne[] =>
  rulesAmong(candidatesFor(cue)(table), bearers, table);

/** A weapon's own rules bear on a blow only if it is struck with that weapon. Those of a ring bear on any. */
export function bearsOnBlow({ bearer, item }: Borne, weapon: Pick<Attack, "name"> | undefined): boolean {
  if (!weapon || !item?.damage || !bearer) return true;
  // An earlier rule may have used it up.
  return item.name === weapon.name && item === (gearBehind(weapon, bearer) ?? item);
}

export function borneBy(cue: Cue, bearer: Creature, content: Content): readonly Borne[] {
  const cued = indexOf(content).get(cue);
  if (!cued || !mayBear(bearer, cued)) return NONE;
  const found: Borne[] = [];
  addBorne(bearer, cued, content, found);
  return found;
}

export const isReplaced = (step: StepName, bearer: Creature, table: Table): boolean =>
  rulesFor(cueOfStep(step), [bearer], table).length > 0;

function addBorne(bearer: Creature, { rules, brought }: Cued, content: Content, found: Borne[]): void {
  const addListed = (ids: readonly string[] | undefined, item?: Gear): void => {
    for (const id of ids ?? NONE) {
      const rule = rules.get(id);
      if (rule) found.push({ rule, bearer, item });
    }
  };
  if (isFoe(bearer)) addListed(bearer.stats.rules);
  else for (const item of bearer.gear) addListed(item.rules, item);
  if (brought.size === 0) return;
  const add = (id: string | undefined, item?: Gear, condition?: Condition): void => {
    for (const rule of brought.get(id ?? "") ?? NONE) found.push({ rule, bearer, item, condition });
  };
  if (!isFoe(bearer)) {
    add(bearer.class);
    for (const item of bearer.gear) add(item.entry ?? entryOf("item", item, content)?.id, item);
  }
  for (const condition of bearer.conditions) add(entryOf("condition", condition, content)?.id, undefined, condition);
}

/** Each sheet on a screen asks, of a state that is frozen between actions. */
const foundIn = memoizeFor((_state: State) => new Map<Content, RuleEntry[]>());

/** Every rule that is on, or that anyone in the campaign bears. */
export function rulesInPlay(table: Table): RuleEntry[] {
  const { state, content } = table;
  const known = Object.isFrozen(state) ? foundIn(state) : undefined;
  const found = known?.get(content);
  if (found) return found;
  const everyone = everyoneIn(state);
  const cued = [...indexOf(content).keys()].flatMap((cue) => rulesFor(cue, everyone, table));
  const rules = [...new Set(cued.map(({ rule }) => rule))];
  known?.set(content, rules);
  return rules;
}

/** Any id that is not a rule's is passed over. */
export const rulesCalled = (ids: readonly string[] | undefined, content: Content): RuleEntry[] =>
  (ids ?? []).map((id) => content.find(id)).filter((entry) => entry?.kind === "rule");
