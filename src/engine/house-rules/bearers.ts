import type { RuleEntry } from "../../content/rule.ts";
import type { Table } from "../feature.ts";

const BEARABLE = ["monster", "item", "class", "condition"] as const;

/** The names of whatever a rule runs for without being switched on: entries of the packs, and gear that was given it. */
export function bearersOf({ id }: RuleEntry, { state, content }: Table): string[] {
  const gear = state.characters.flatMap((holder) =>
    holder.gear.map(({ name, rules }) => ({ name: `${holder.name}'s ${name}`, rules })),
  );
  return [...BEARABLE.flatMap((kind) => content.all(kind)), ...gear]
    .filter(({ rules }) => rules?.includes(id))
    .map(({ name }) => name);
}
