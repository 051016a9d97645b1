import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { InputError } from "../dice/errors.ts";

/** Writes all of the files or, if one is already there and `force` is off, none. */
export function writeNewFiles(files: readonly { readonly path: string; readonly text: string }[], force = false): void {
  const taken = force ? undefined : files.find(({ path }) => existsSync(path));
  if (taken) throw new InputError(`${taken.path} is already there; choose another name, or add --force to replace it`);
  for (const { path, text } of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, text);
  }
}
