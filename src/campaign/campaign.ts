import { produce } from "immer";
import type { Content } from "../content/content.ts";
import type { Pack } from "../content/entry.ts";
import { attempt } from "../dice/attempt.ts";
import { InputError } from "../dice/errors.ts";
import { type PlayOptions, play, type Reuse } from "../dice/rolling/play.ts";
import { mindingLoads } from "../engine/characters/loads.ts";
import type { ActionPlay, Play } from "../engine/feature.ts";
import { worldOf } from "../engine/house-rules/game-world.ts";
import { applyChanges, changesBetween } from "../engine/journal/changes.ts";
import { fromTop, type Journal, type JournalEntry, journalOf } from "../engine/journal/journal.ts";
import { narratorOf } from "../engine/narrator.ts";
import type { Line } from "../engine/shapes.ts";
import { modulesFor } from "../engine/slots.ts";
import { emptyState, type State } from "../engine/state.ts";
import { inWorld } from "../language/world/world.ts";
import { parseFields } from "../rules/fields.ts";
import { coinName, DEFAULT_GAME, findGame, gameOf } from "../rules/game/game.ts";
import type { InputOf, KnownAction } from "./features.ts";
import { faultSince, findAction, MODULE_SLOTS, tableOf } from "./features.ts";
import { contentOf, type KeptPack, packsToKeep, withBrought, withOffered } from "./kept-packs.ts";

/** A game and its history. It is never changed: each action gives a new one. */
export interface Campaign {
  readonly state: State;
  readonly journal: Journal;
  /** The user's packs that play has drawn on, so that the campaign can move to another device. */
  readonly packs: readonly KeptPack[];
}

export interface PerformOptions extends PlayOptions {
  /** The user's packs. The campaign keeps a copy of any that the action draws on, in place of any older copy. */
  readonly packs?: readonly Pack[];
}

export interface NewCampaignOptions extends Pick<PerformOptions, "packs"> {
  /** The id or the name of its game. */
  readonly game?: string;
}

export function newCampaign(
  name: string,
  modules: Readonly<Record<string, unknown>> = {},
  options: NewCampaignOptions = {},
): Campaign {
  const packs = options.packs || [];
  const game = findGame(options.game ?? DEFAULT_GAME, contentOf({ packs }));
  const chosen = modulesFor(MODULE_SLOTS, gameOf(contentOf({ packs, state: { game } })), modules);
  const start = { state: emptyState({ name, game, modules: chosen, switched: {} }), journal: journalOf([]) };
  return { ...start, packs: packs.length > 0 ? packsToKeep([], packs, new Set(), start) : [] };
}

/** Takes one action and records it. A refusal, or a `DieNeeded`, leaves nothing behind. */
export function perform<Id extends string>(
  campaign: Campaign,
  id: KnownAction<Id>,
  input?: InputOf<Id>,
  options: PerformOptions = {},
): Campaign {
  return performed(campaign, id, input ?? {}, options).campaign;
}

/** Like `perform`, with what the action returned. */
export function performed(
  campaign: Campaign,
  id: string,
  input: Readonly<Record<string, unknown>>,
  options: PerformOptions,
): { campaign: Campaign; returned: unknown } {
  let returned: unknown;
  const action = findAction(id, campaign.state.modules);
  const offered = withOffered(campaign.packs, options.packs ?? []);
  const values = parseFields(action.input, input, coinName(contentOf({ packs: offered, state: campaign.state })));
  const { journal } = campaign;
  const lines: Line[] = [];
  const used = new Set<Pack | undefined>();
  const available = withBrought(offered, action.brings?.(values));
  const inForce = contentOf({ packs: available, state: campaign.state });
  const content = available === campaign.packs ? inForce : watched(inForce, used);

  const { result: state, rolls } = play(
    (dice, reuse) =>
      produce(campaign.state, (draft) => {
        const setting = { ...tableOf(campaign.state, content), state: draft, dice, ...narratorOf(draft, lines) };
        returned = playAction(campaign, setting, reuse, (table) => action.run(table, values));
      }),
    options,
  );
  // A state that could not be read back must never be saved.
  const fault = faultSince(campaign.state, state);
  if (fault !== undefined) throw new InputError(`that would put ${fault} out of range`);

  const number = (journal.done?.entry.number ?? 0) + 1;
  const entry = {
    number,
    action: id,
    input: values,
    time: campaign.state.clock.now,
    lines,
    rolls,
    changes: changesBetween(campaign.state, state),
  };
  const after = { state, journal: { done: { entry, rest: journal.done }, undone: undefined } };
  return { campaign: { ...after, packs: packsToKeep(campaign.packs, available, used, after) }, returned };
}

/** Sets the table for an action. `setting` has the copy of the campaign's state that is to be changed. */
export function playAction<T>(campaign: Campaign, setting: Play, reuse: Reuse, work: (play: ActionPlay) => T): T {
  const table: ActionPlay = {
    ...setting,
    journal: campaign.journal,
    rewind(entry, keptRolls) {
      const before = stateBefore(campaign, entry);
      Object.assign(setting.state, { rules: undefined, retired: undefined, parts: undefined }, before);
      reuse(entry.rolls.slice(0, keptRolls));
      const earlier = findAction(entry.action);
      earlier.run(
        { ...table, ruleset: tableOf(before, table.content).ruleset, rewind: refuseToRewind },
        parseFields(earlier.input, entry.input),
      );
    },
  };
  return inWorld(worldOf(table), () => mindingLoads(table, () => work(table)));
}

function refuseToRewind(): never {
  throw new InputError("a rewinding cannot be rewound");
}

function stateBefore({ state, journal }: Campaign, entry: JournalEntry): State {
  const earlier = JSON.parse(JSON.stringify(state));
  for (const later of fromTop(journal.done)) {
    applyChanges(earlier, later.changes, "before");
    if (later === entry) break;
  }
  return earlier;
}

function watched(content: Content, used: Set<Pack | undefined>): Content {
  const noting = <T>(id: string, found: T): T => {
    used.add(content.packOf(id));
    return found;
  };
  return {
    ...content,
    find: (id) => noting(id, content.find(id)),
    named: (name) => content.named(name).map((entry) => noting(entry.id, entry)),
    get: (kind, id) => noting(id, content.get(kind, id)),
  };
}

export function undo(campaign: Campaign): Campaign {
  const { done, undone } = campaign.journal;
  if (!done) throw new InputError("there is nothing to undo");
  return {
    ...campaign,
    state: moved(campaign.state, done.entry, "before"),
    journal: { done: done.rest, undone: { entry: done.entry, rest: undone } },
  };
}

export function redo(campaign: Campaign): Campaign {
  const { done, undone } = campaign.journal;
  if (!undone) throw new InputError("there is nothing to redo");
  return {
    ...campaign,
    state: moved(campaign.state, undone.entry, "after"),
    journal: { done: { entry: undone.entry, rest: done }, undone: undone.rest },
  };
}

function moved(state: State, entry: JournalEntry, side: "before" | "after"): State {
  const next = attempt(() => produce(state, (draft) => applyChanges(draft, entry.changes, side)));
  if (next && attempt(() => faultSince(state, next) === undefined)) return next;
  throw new InputError(
    `journal entry ${entry.number} is damaged, so it cannot be ${side === "before" ? "undone" : "redone"}`,
  );
}
