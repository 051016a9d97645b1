import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { type ReadPack, readPack } from "../formats/pack/index.ts";

/** Reads the pack at a path: one Markdown file, or all of those in a folder. */
export function readPackAt(path: string): ReadPack {
  const files = markdownFiles(path).map((file) => ({ path: file, text: readFileSync(file, "utf8") }));
  return readPack(files, parse(resolve(path)).name);
}

function markdownFiles(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.md$/i.test(name))
    .sort()
    .map((name) => join(path, name));
}
