import { bundledContent } from "../../compendium/bundled.ts";
import type { Content } from "../../content/content.ts";
import type { Entry, Pack } from "../../content/entry.ts";
import { idInKit, idsIn } from "../../content/references.ts";
import { calleeOf } from "../../language/check/callee.ts";
import { createContent } from "../../language/content.ts";
import { readProgram } from "../../language/program.ts";
import { readKit } from "../../rules/game/kit.ts";
import { outcomeOf } from "../ui/notices.ts";

const MOST_MISTAKES = 3;

/** The ids that an entry may be referring to and that nothing has. */
export function deadReferencesIn(entry: Entry, content: Content): string[] {
  const isInKit = (id: string): boolean =>
    "kit" in entry &&
    Boolean(entry.kit?.some((line) => idInKit(line) === id && outcomeOf(() => readKit([line], content)).value));
  return [...new Set(outcomeOf(() => idsIn(entry)).value)].filter((id) => !calleeOf(id, content) && !isInKit(id));
}

/** What keeps an entry from being rolled beside these packs: a rule's mistakes, or calls of what is not there. */
export function troublesOf(entry: Entry, content: Content): string[] {
  if (entry.kind === "rule") {
    const { mistakes } = readProgram(entry, content);
    return mistakes.slice(0, MOST_MISTAKES).map(({ message }) => `It has a mistake at ${message}`);
  }
  const dead = deadReferencesIn(entry, content);
  return dead.length > 0 ? [`It calls ${dead.join(", ")}, which no pack has.`] : [];
}

/** The content as it would be with these for the user's packs. */
export const contentWithOwn = (own: readonly Pack[]): Content => createContent([...bundledContent().packs, ...own]);
