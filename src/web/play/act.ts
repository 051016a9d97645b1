// The only ways in which the app changes a campaign. Each shows its own result, or why there was none.

import { type Campaign, perform, redo, undo } from "../../campaign/campaign.ts";
import type { InputOf, KnownAction } from "../../campaign/features.ts";
import { textOf } from "../../campaign/views.ts";
import type { RollOptions } from "../../compendium/roll.ts";
import { enteredFor } from "../../dice/rolling/hand.ts";
import { answersIn, type RollRecord } from "../../dice/rolling/record.ts";
import type { JournalEntry } from "../../engine/journal/journal.ts";
import { offeredPacks } from "../data/offered-packs.ts";
import { changeCampaign, useOpen } from "../data/open-campaign.ts";
import { useSettings } from "../data/settings.ts";
import { withDice } from "../rolling/with-dice.ts";
import { showProblem } from "../ui/notices.ts";
import { finishSheet } from "../ui/overlay.tsx";
import { showResult } from "../ui/results.ts";
import { titleOfAction } from "./action-title.ts";

type Input = Readonly<Record<string, unknown>>;

function showEntry(entry: JournalEntry | undefined, title = ""): void {
  if (entry) showResult({ title, text: textOf(entry), rolls: entry.rolls });
}

export function showLastEntry({ journal }: Campaign): void {
  showEntry(journal.done?.entry);
}

/** Takes an action, and says whether it was done. */
export async function act<Id extends string>(id: KnownAction<Id>, input?: InputOf<Id>): Promise<boolean> {
  const after = await withDice(titleOfAction(id), (dice) =>
    changeCampaign((campaign) => perform(campaign, id, input, { ...dice, packs: offeredPacks() })),
  );
  if (after) showLastEntry(after);
  return Boolean(after);
}

/** For the last tap in a sheet. A refusal leaves the sheet open, with all that was chosen in it. */
export async function actAndClose<Id extends string>(id: KnownAction<Id>, input: InputOf<Id>): Promise<void> {
  await finishSheet(() => act(id, input));
}

export function undoLast(): Promise<void> {
  return changeCampaign(undo).then(({ journal }) => showEntry(journal.undone?.entry, "Undone:"), showProblem);
}

export function redoLast(): Promise<void> {
  return changeCampaign(redo).then(({ journal }) => showEntry(journal.done?.entry, "Redone:"), showProblem);
}

/** Writes down a roll that has been made and shown already. */
export function recordRoll(target: string, { input, values }: RollOptions, rolls: readonly RollRecord[]): void {
  record("roll", { target, input, values }, rolls);
}

/** Writes down a result that has been shown already, without its dice. */
export function recordWords(text: string, holdsSecret: boolean): void {
  record("note", { text, aside: true, ...(holdsSecret && { secret: true }) }, []);
}

function record(id: string, input: Input, rolls: readonly RollRecord[]): void {
  if (!useOpen.getState().campaign) return;
  const secret = !useSettings.getState().openRolls;
  const options = { faces: enteredFor(rolls), answers: answersIn(rolls), packs: offeredPacks() };
  changeCampaign((campaign) => perform(campaign, id, { secret, ...input }, options)).catch(showProblem);
}
