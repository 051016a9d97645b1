// Once a document's monsters and tables are known: who is in each place, what wanders, and what needs mending.

import type { Entry } from "../../../content/entry.ts";
import type { Monster } from "../../../content/monster.ts";
import type { Place, Site } from "../../../content/site.ts";
import { InputError } from "../../../dice/errors.ts";
import { escapeMarkup } from "../../../tables/markup.ts";
import { withWays } from "../../pack/add-ways.ts";
import type { ImportedTable, ImportResult, Lines } from "../result.ts";
import type { PlaceDraft, SiteDraft } from "./draft.ts";
import { faultsInWays } from "./faults.ts";
import { Bestiary } from "./mentions.ts";
import { type Occupants, occupantsOf } from "./occupants.ts";
import { unreadWorthsIn } from "./treasure.ts";
import { checksIn, statBlocksOf, wanderingTables } from "./wandering.ts";

/** The rest of the import. */
export interface Context {
  readonly name: string;
  /** That of the source, which names a site better than its pack does. */
  readonly title?: string | undefined;
  readonly entries: readonly Entry[];
  readonly tables: readonly ImportedTable[];
  monsterNames?(): readonly string[] | Promise<readonly string[]>;
  readonly ways?: string;
  idFor(name: string): string;
}

export interface FinishedSites extends Pick<ImportResult, "placeLines" | "warnings"> {
  /** The sites, and the monsters that only their wandering tables print. */
  readonly entries: readonly Entry[];
}

export async function finishSites(drafts: readonly SiteDraft[], context: Context): Promise<FinishedSites> {
  if (drafts.length === 0 && context.ways)
    throw new InputError("there are ways to add, but no keyed adventure was found");
  if (drafts.length === 0) return { entries: [], warnings: [] };
  const { entries, tables, idFor } = context;
  const own = new Map(entries.flatMap(({ kind, name, id }) => (kind === "monster" ? [[name, id] as const] : [])));
  const wandering = drafts.map((draft) => wanderingTables(draft, drafts, tables));
  const wanderers: Monster[] = [];
  for (const block of wandering.flat().flatMap(statBlocksOf)) {
    if (own.has(block.name)) continue;
    own.set(block.name, idFor(block.name));
    wanderers.push({ kind: "monster", id: own.get(block.name) as string, ...block });
  }
  const bestiary = new Bestiary((await context.monsterNames?.()) ?? [], [...own.keys()]);
  const occupants = drafts.map((draft, at) => occupantsOf(draft, wandering[at] ?? [], bestiary, own));
  const sites = drafts.map((draft, at) => {
    const site = siteOf(draft, wandering[at] ?? [], context, occupants[at] ?? []);
    return at === 0 && context.ways ? withWays(site, context.ways) : site;
  });
  const absences = sites.flatMap(({ name }, at) =>
    (occupants[at] ?? []).flatMap(({ key, absent }) =>
      absent.length > 0
        ? `${name}: place ${key} only seems to speak of ${absent.join(", ")}; add any that are there`
        : [],
    ),
  );
  const unvalued = sites.flatMap(({ name }, at) =>
    (drafts[at]?.places ?? []).flatMap(({ place, paragraphs }) =>
      unreadWorthsIn(paragraphs).map(
        (said) => `${name}: place ${place.key} has something "${said}", which is no known coin; give its worth by hand`,
      ),
    ),
  );
  const linesOf = (at: number): Record<string, Lines> =>
    Object.fromEntries(drafts[at]?.places.flatMap(({ place, lines }) => (lines ? [[place.key, lines]] : [])) ?? []);
  return {
    entries: [...wanderers, ...sites],
    placeLines: Object.fromEntries(sites.map(({ id }, at) => [id, linesOf(at)])),
    warnings: [...absences, ...unvalued, ...sites.flatMap(faultsInWays)],
  };
}

function siteOf(
  draft: SiteDraft,
  wandering: readonly ImportedTable[],
  context: Context,
  occupants: readonly Occupants[],
): Site {
  const { type, text, entrance } = draft;
  const name = draft.name || context.name;
  const [usual, ...others] = wandering;
  const places = draft.places.map((each, at): Place => {
    const monsters = occupants[at]?.bands ?? [];
    const level = /^(\d+)-/.exec(each.place.key)?.[1];
    const ofItsLevel = level && others.find((table) => table.name.match(/\d+/g)?.includes(level));
    return {
      ...withTables(each, context.tables, wandering),
      ...(monsters.length > 0 && { monsters }),
      ...(ofItsLevel && { wandering: ofItsLevel.id }),
    };
  });
  return {
    kind: "site",
    id: context.idFor(name),
    name: draft.name || context.title || name,
    type,
    text,
    ...(entrance && { entrance }),
    ...(usual && { wandering: usual.id, ...checksIn([usual.name, text]) }),
    places,
  };
}

/** A table that was printed in a place is named in its notes, by the id that rolls it. */
function withTables(
  { place, lines }: PlaceDraft,
  tables: readonly ImportedTable[],
  wandering: readonly ImportedTable[],
): Place {
  const isInside = ({ lines: own }: ImportedTable): boolean =>
    Boolean(own && lines && own.file === lines.file && own.from >= lines.from && own.from <= lines.to);
  const calls = tables
    .filter((table) => isInside(table) && !wandering.includes(table))
    .map(({ name, id }) => `${escapeMarkup(name)}: [[${id}]]`);
  return calls.length > 0 ? { ...place, notes: [place.notes, ...calls].filter(Boolean).join("\n\n") } : place;
}
