import { toId } from "../tables/ids.ts";
import type { Content } from "./content.ts";

/** The id of the table with this id or name. */
export function tableCalled(typed: string, content: Content): string | undefined {
  return [content.find(toId(typed)), ...content.named(typed.trim())].find((entry) => entry?.kind === "table")?.id;
}
