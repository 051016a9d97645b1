import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Pack } from "../../content/entry.ts";

interface Schema extends DBSchema {
  packs: { key: string; value: Pack };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

export function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>("houserule", 1, {
    upgrade(created) {
      created.createObjectStore("packs", { keyPath: "name" });
    },
    terminated() {
      opening = undefined;
    },
  });
  return opening;
}
