import type { Markup } from "../../../tables/markup.ts";
import type { Found, Linker } from "../draft.ts";
import { isRollable } from "../live-text.ts";
import { piecesOf } from "./brackets.ts";
import { fromLists, type List, leftAsText, type Warn } from "./lists.ts";

const BRACKETS = /\[\[redirect [^\]]{0,500}\]\]|\[((?:[^[\]]|\[[^[\]]{0,200}\]){1,500})\]/g;

export function readHexDescribe(source: string): Found {
  const lists = new Map<string, List>();
  let list: List | undefined;
  source.split("\n").forEach((line, at) => {
    const [, weight, text] = /^\s*(\d{1,9}),(.*)$/.exec(line) ?? [];
    if (line.startsWith(";")) {
      const name = line.slice(1).trim();
      // A repeated name replaces the table, as it does in Hex Describe.
      list = {
        name,
        items: [],
        from: at + 1,
        warnings: lists.has(name) ? ["it replaces an earlier table of the same name"] : [],
      };
      lists.set(name, list);
    } else if (list && text !== undefined) {
      if (weight === "0")
        list.warnings?.push("a row of weight 0 comes up only once in Hex Describe, but can repeat here");
      list.items.push({ text: text.trim(), weight: Number(weight) || 1 });
      list.to = at + 1;
    } else if (line.trim() && !line.trimStart().startsWith("#"))
      list?.warnings?.push(`line ${at + 1} is neither a row nor a comment, and is left out`);
  });
  return fromLists(lists.values(), read);
}

function read(text: string, link: Linker, warn: Warn): Markup[] {
  return piecesOf(text, BRACKETS, ([whole, inner]) => {
    if (inner === undefined) return leftAsText(whole, warn);
    if (/\dd\d/.test(inner) && isRollable(inner)) return { dice: inner, text: whole };
    const options = inner.split(/\|(?![^[]*\])/);
    if (options.length > 1)
      return { options: options.map((option) => ({ weight: 1, markup: read(option, link, warn) })) };
    const id = inner.includes("[") ? undefined : link(inner);
    return id ? { id } : leftAsText(whole, warn);
  });
}
