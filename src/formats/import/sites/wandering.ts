// A site's tables of wandering monsters, how often they are rolled, and the monsters that only they give numbers for.

import { readNumberWord } from "../../../content/printed/number-words.ts";
import type { StatBlock } from "../../../content/printed/read-stat-block.ts";
import type { Site } from "../../../content/site.ts";
import type { ImportedRow, ImportedTable, Lines } from "../result.ts";
import type { SiteDraft } from "./draft.ts";
import { printedIn } from "./printed-monsters.ts";
import { sentencesOf } from "./sentences.ts";
import { WANDERING_TITLE } from "./vocabulary.ts";

const CHANCE = /\b([1-5])(?:[- ]in[- ]|:)6\b|\b(?:1-)?([1-5]) on (?:an? )?1?d6\b/i;
const HOW_OFTEN = /\b(?:every|each|per) (?:(\w+) )?turns?\b/i;

function spanOf({ places }: SiteDraft): Lines | undefined {
  const [first, last] = [places[0]?.lines, places.at(-1)?.lines];
  return first && last ? { ...first, to: last.to } : undefined;
}

/** Each table of encounters belongs to the key that it is nearest to. "Wandering" in a title says more than "encounters". */
export function wanderingTables(
  draft: SiteDraft,
  sites: readonly SiteDraft[],
  tables: readonly ImportedTable[],
): ImportedTable[] {
  const distance = (site: SiteDraft, { lines }: ImportedTable): number => {
    const span = spanOf(site);
    return span && lines && span.file === lines.file
      ? Math.max(0, span.from - lines.to, lines.from - span.to)
      : Number.MAX_VALUE;
  };
  const isPlain = ({ name }: ImportedTable): number => Number(/wander|random/i.test(name));
  return tables
    .filter((table) => WANDERING_TITLE.test(`${table.name} ${table.heading ?? ""}`))
    .filter((table) => sites.every((other) => distance(draft, table) <= distance(other, table)))
    .sort((a, b) => isPlain(b) - isPlain(a));
}

/** From such words as "a 1-in-6 chance of an encounter every two turns". */
export function checksIn(texts: readonly string[]): Pick<Site, "wanderingChance" | "wanderingTurns"> {
  const paragraphs = texts.flatMap((text) => text.split("\n\n"));
  const isAbout = (at: number): boolean =>
    WANDERING_TITLE.test(`${paragraphs[at - 1]?.slice(0, 40)} ${paragraphs[at]}`);
  const said = paragraphs.flatMap((each, at) => (isAbout(at) ? sentencesOf(each) : [])).join(" ");
  const [, chance, onADie] = CHANCE.exec(said) ?? [];
  const [often, count = "1"] = HOW_OFTEN.exec(said) ?? [];
  const turns = often && (count === "other" ? 2 : (readNumberWord(count) ?? Number(count)));
  return {
    ...((chance ?? onADie) && { wanderingChance: Number(chance ?? onADie) }),
    ...(turns && { wanderingTurns: turns }),
  };
}

export function statBlocksOf({ rows }: ImportedTable): StatBlock[] {
  const wordsOf = ({ text, fields }: ImportedRow): string =>
    fields
      ? `${text.split(" | ")[0]}: ${Object.entries(fields)
          .map((field) => field.join(" ").replace(/[{}\\]/g, ""))
          .join(", ")}`
      : text;
  return rows
    .flatMap((row) => printedIn([{ type: "line", text: wordsOf(row), line: 1, indent: 0, followsBlank: true }]).printed)
    .flatMap(({ block }) => (block.name ? block : []));
}
