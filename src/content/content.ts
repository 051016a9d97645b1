import { InputError } from "../dice/errors.ts";
import { unknownName } from "../dice/suggest.ts";
import type { Entry, EntryOf, Kind, Pack } from "./entry.ts";

/** The entries of some packs, by id. Rules read their tables and spells from here, so that a pack can override them. */
export interface Content {
  readonly packs: readonly Pack[];
  find(id: string): Entry | undefined;
  /** Like `find`, but a missing entry is an error that suggests the nearest id. */
  get<K extends Kind>(kind: K, id: string): EntryOf<K>;
  /** Every entry of a kind, or only those with a tag. */
  all<K extends Kind>(kind: K, tag?: string): readonly EntryOf<K>[];
  packOf(id: string): Pack | undefined;
}

/** Where two packs use one id, the later pack wins. */
export function createContent(packs: readonly Pack[]): Content {
  const byId = new Map<string, { entry: Entry; pack: Pack }>();
  for (const pack of packs) for (const entry of pack.entries) byId.set(entry.id, { entry, pack });
  const lists = new Map<string, readonly Entry[]>();

  function all<K extends Kind>(kind: K, tag?: string): readonly EntryOf<K>[] {
    const key = `${kind} ${tag ?? ""}`;
    if (!lists.has(key)) {
      const entries = Array.from(byId.values(), ({ entry }) => entry);
      lists.set(
        key,
        Object.freeze(entries.filter((entry) => entry.kind === kind && (!tag || entry.tags?.includes(tag)))),
      );
    }
    return lists.get(key) as readonly EntryOf<K>[];
  }

  function get<K extends Kind>(kind: K, id: string): EntryOf<K> {
    const entry = byId.get(id)?.entry;
    if (entry?.kind === kind) return entry as EntryOf<K>;
    if (entry) throw new InputError(`${id} is a ${entry.kind} entry, where a ${kind} is needed`);
    throw unknownName(
      kind,
      id,
      all(kind).map((known) => known.id),
    );
  }

  return { packs, all, get, find: (id) => byId.get(id)?.entry, packOf: (id) => byId.get(id)?.pack };
}
