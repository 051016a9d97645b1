// Sites and tables name their monsters in plain words, which no check of ids can follow.
import { monsterCalled } from "./bands.ts";
import { bandsInResult } from "./bands-in-text.ts";
import type { Content } from "./content.ts";
import type { Entry } from "./entry.ts";

/** The words by which a site's places or a table's rows bring monsters. */
function monsterWordsIn(entry: Entry, content: Content): string[] {
  if (entry.kind === "site") return entry.places.flatMap(({ monsters = [] }) => monsters.map(({ monster }) => monster));
  const rows = entry.kind === "table" ? entry.rows : [];
  return rows.flatMap(({ text }) => bandsInResult(text, content)).map(({ monster }) => monster);
}

/** Whether an entry names a monster that it finds before a change to the packs, and would not find after. */
export function losesMonster(entry: Entry, before: Content, after: Content): boolean {
  return monsterWordsIn(entry, before).some((words) => monsterCalled(words, before) && !monsterCalled(words, after));
}
