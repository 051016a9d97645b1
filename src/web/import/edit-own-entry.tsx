import type { Entry, Pack } from "../../content/entry.ts";
import { losesMonster } from "../../content/monsters-named.ts";
import { replaceOwnEntry, useOwnPacks, withEntry } from "../data/own-packs.ts";
import { openSheet } from "../ui/overlay.tsx";
import { EntrySheet } from "./entry-sheet.tsx";
import { contentWithOwn } from "./troubles.ts";

/** A renamed monster keeps its old name as an alias, if a site or a table calls it that. */
function stillFound(edited: Entry, was: Entry, pack: Pack): Entry {
  if (edited.kind !== "monster" || edited.name === was.name) return edited;
  const packs = useOwnPacks.getState();
  const [before, after] = [contentWithOwn(packs), contentWithOwn(withEntry(packs, pack.name, edited))];
  const isMissed = packs.some(({ entries }) => entries.some((entry) => losesMonster(entry, before, after)));
  return isMissed ? { ...edited, aliases: [...(edited.aliases ?? []), was.name] } : edited;
}

export function editOwnEntry(entry: Entry, pack: Pack): void {
  const save = (edited: Entry): Promise<void> => replaceOwnEntry(pack.name, stillFound(edited, entry, pack));
  openSheet(<EntrySheet entry={entry} pack={pack} draftName={`edit ${entry.id}`} onSave={save} />);
}
