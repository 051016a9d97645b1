import type { Pack } from "../content/entry.ts";
import { emptyState } from "./empty-state.ts";
import { type Journal, journalOf } from "./journal/journal.ts";
import type { Modules, State } from "./state.ts";

/** A game and its history. It is never changed: each action gives a new one. */
export interface Campaign {
  readonly state: State;
  readonly journal: Journal;
  /** The user's packs that play has drawn on, so that the campaign can move to another device. */
  readonly packs: readonly Pack[];
}

export function newCampaign(name: string, modules?: Partial<Modules>): Campaign {
  return { state: emptyState(name, modules), journal: journalOf([]), packs: [] };
}
