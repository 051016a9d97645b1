import { tableOf } from "../../campaign/features.ts";
import { entriesUsedBy } from "../../campaign/used-entries.ts";
import type { Entry, Pack } from "../../content/entry.ts";
import { losesMonster } from "../../content/monsters-named.ts";
import { rulesInPlay } from "../../engine/house-rules/in-force.ts";
import { inGame } from "../../language/content.ts";
import { referredTo } from "../../tables/lookup.ts";
import { useOpen } from "../data/open-campaign.ts";
import { changeOwnPacks, useOwnPacks, withEntries } from "../data/own-packs.ts";
import { openSheet } from "../ui/overlay.tsx";
import { Confirm } from "../ui/sheet.tsx";
import { someNames } from "../ui/words.ts";
import { contentWithOwn, deadReferencesIn } from "./troubles.ts";

export function confirmDeletingEntry({ id, name }: Entry, pack: string, onDeleted?: () => void): void {
  confirmDeleting(
    name,
    (packs) => withEntries(packs, pack, (entries) => entries.filter((each) => each.id !== id)),
    onDeleted,
  );
}

/** Asks before the packs are cut down to what `remove` leaves of them, and names whatever that would break. */
export function confirmDeleting(
  name: string,
  remove: (packs: readonly Pack[]) => readonly Pack[],
  onDeleted?: () => void,
): void {
  const [packs, left] = [useOwnPacks.getState(), remove(useOwnPacks.getState())];
  const [before, after] = [contentWithOwn(packs), contentWithOwn(left)];
  const users = left
    .flatMap(({ entries }) => entries)
    .filter(
      (entry) =>
        deadReferencesIn(entry, after).some((id) => referredTo(id, before)) || losesMonster(entry, before, after),
    );
  const state = useOpen.getState().campaign?.state;
  const used = state
    ? [...rulesInPlay(tableOf(state, inGame(before, state.game))), ...entriesUsedBy(state, before)]
    : [];
  const inPlay = [...new Set(used)].filter(({ id }) => after.find(id) !== before.find(id));
  const [overrides, kept] = [inPlay.filter(({ id }) => after.find(id)), inPlay.filter(({ id }) => !after.find(id))];
  openSheet(
    <Confirm
      title={`Delete ${name}?`}
      verb={users.length + inPlay.length > 0 ? "Delete anyway" : "Delete"}
      onConfirm={() => changeOwnPacks(remove).then(onDeleted)}
    >
      {users.length > 0 && (
        <strong className="danger">It is used by {someNames(users)}, which will fail without it. </strong>
      )}
      {kept.length > 0 && (
        <strong className="danger">
          {someNames(kept)}: in play in {state?.name}, which keeps a copy for as long as it is in use.{" "}
        </strong>
      )}
      {overrides.length > 0 && (
        <strong className="danger">
          {someNames(overrides)}: in play in {state?.name}, where what it overrides will take its place.{" "}
        </strong>
      )}
      This cannot be undone.
    </Confirm>,
  );
}
