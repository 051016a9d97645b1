import { ACTIONS } from "../../campaign/features.ts";
import { capitalized } from "../../rules/words.ts";

/** What the keypad is headed with. A bare verb says enough, and `site.move` takes the first clause of its summary. */
export function titleOfAction(id: string): string {
  const summary = id.includes(".") ? ACTIONS.find((action) => action.id === id)?.summary : undefined;
  return capitalized(summary?.split(/[,;:]/)[0] ?? id);
}
