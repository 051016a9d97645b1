import type { Content } from "../../content/content.ts";
import type { Item } from "../../content/item.ts";
import type { CharacterClass } from "./classes.ts";
import { rowNamed } from "./defaults.ts";

/** The items that a row's `items` column lists by id. One that is listed twice is carried twice. */
function itemsNamed(ids: string, content: Content): Item[] {
  return ids.split(",").map((id) => content.get("item", id.trim()));
}

/** What every new character of a class carries. */
export function startingKit(characterClass: CharacterClass, content: Content): Item[] {
  return [characterClass, "everyone"].flatMap((name) =>
    itemsNamed(rowNamed("base.kit", name, content).cell("items"), content),
  );
}
