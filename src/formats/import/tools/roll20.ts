import { InputError } from "../../../dice/errors.ts";
import type { Found } from "../draft.ts";
import { piecesOf, withoutMark } from "./brackets.ts";
import { fromLists, type List, leftAsText } from "./lists.ts";

const INLINE_ROLL = /\[\[ ?(?:1?t\[([^\]]{1,200})\]|([^[\]]{1,200}?)) ?\]\]/g;

const decoded = (text: string): string =>
  text.replace(/<%%(\d{1,5}|-)%%>/g, (_, code: string) => (code === "-" ? "--" : String.fromCharCode(Number(code))));

export function readRoll20(source: string): Found {
  const lists = new Map<string, List>();
  source.split("\n").forEach((line, at) => {
    const [command, name = "", text = "", weight = "1"] = line.trim().split(/\s+--/);
    if (command !== "!import-table" && command !== "!import-table-item") return;
    const list = lists.get(name) ?? { name: decoded(name), items: [], from: at + 1 };
    lists.set(name, list);
    list.to = at + 1;
    if (command === "!import-table") return;
    if (!(Number(weight) >= 0)) throw new InputError(`line ${at + 1}: the weight must be a number`);
    list.items.push({ text: decoded(text), weight: Number(weight || 1) });
  });
  return fromLists(lists.values(), (text, link, warn) => {
    const pieces = piecesOf(text, INLINE_ROLL, ([whole, table, dice]) => {
      const id = table && link(table);
      return id ? { id } : dice ? { dice, text: whole } : leftAsText(whole, warn);
    });
    return withoutMark(pieces, "\u200b");
  });
}
