// Once a document's monsters and tables are known: who is in each place, what wanders, and what needs mending.

import { singularOf } from "../../../content/bands.ts";
import type { Entry } from "../../../content/entry.ts";
import type { Monster } from "../../../content/monster.ts";
import type { MonsterBand, Place, Site } from "../../../content/site.ts";
import { InputError } from "../../../dice/errors.ts";
import { slug } from "../../../tables/ids.ts";
import { escapeMarkup } from "../../../tables/markup.ts";
import { withWays } from "../../pack/add-ways.ts";
import type { ImportedTable, ImportResult, Lines } from "../result.ts";
import type { PlaceDraft, SiteDraft } from "./draft.ts";
import { placeName } from "./elsewhere.ts";
import { faultsInWays } from "./faults.ts";
import { Bestiary, distinctBandsIn } from "./mentions.ts";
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
  const absences: string[] = [];
  const sites = drafts.map((draft, at) => {
    const names = new Set(draft.places.map(({ place }) => placeName(place.name)));
    const site = siteOf(draft, wandering[at] ?? [], context, (each) => {
      const { key, name } = each.place;
      const { here, away } = distinctBandsIn(each.paragraphs, bestiary, {
        key,
        isOther: (called) => called !== placeName(name) && names.has(called),
      });
      const absent = [
        ...away.map(({ monster }) => monster),
        ...each.printed.flatMap(({ monster, isAway }) => (isAway ? monster.name : [])),
      ];
      if (absent.length > 0)
        absences.push(
          `${draft.name || context.name}: place ${key} only seems to speak of ${[...new Set(absent.map((name) => name.toLowerCase()))].join(", ")}; add any that are there`,
        );
      return monstersIn(each, here, bestiary, own);
    });
    return at === 0 && context.ways ? withWays(site, context.ways) : site;
  });
  const linesOf = (at: number): Record<string, Lines> =>
    Object.fromEntries(drafts[at]?.places.flatMap(({ place, lines }) => (lines ? [[place.key, lines]] : [])) ?? []);
  return {
    entries: [...wanderers, ...sites],
    placeLines: Object.fromEntries(sites.map(({ id }, at) => [id, linesOf(at)])),
    warnings: [...absences, ...sites.flatMap(faultsInWays)],
  };
}

function siteOf(
  draft: SiteDraft,
  wandering: readonly ImportedTable[],
  context: Context,
  bandsOf: (place: PlaceDraft) => MonsterBand[],
): Site {
  const { type, text, entrance } = draft;
  const name = draft.name || context.name;
  const [usual, ...others] = wandering;
  const places = draft.places.map((each): Place => {
    const monsters = bandsOf(each);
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

/** The import's own monsters go by id, so that a namesake in another pack does not stand in for them. */
function monstersIn(
  draft: PlaceDraft,
  spoken: readonly MonsterBand[],
  bestiary: Bestiary,
  own: ReadonlyMap<string, string>,
): MonsterBand[] {
  const { place, printed } = draft;
  const wordsOf = (name: string): string[] => slug(name.replace(/ \d+$/, "")).split("-");
  const kindOf = (name: string): string => singularOf(wordsOf(name).at(-1) ?? "");
  // An orc chief is one of the orcs that are spoken of, but there are not as many of him.
  const isPrinted = (name: string): boolean =>
    printed.some(({ monster }) => wordsOf(monster.name).map(singularOf).includes(kindOf(name)));
  const bands: MonsterBand[] = [
    ...printed
      .filter(({ monster, isAway }) => !isAway && !/^wandering /i.test(monster.name))
      .map(({ monster, count, note }) => ({
        count: count ?? spoken.find((band) => kindOf(band.monster) === kindOf(monster.name))?.count ?? "1",
        monster: monster.id,
        ...(note && { note }),
      })),
    ...spoken
      .filter(({ monster }) => !isPrinted(monster))
      .map((band) => ({ ...band, monster: own.get(band.monster) ?? band.monster })),
  ];
  // The Hall of the Giants has giants, if the adventure prints any. The Orc Temple may be empty.
  const named = bands.length > 0 || printed.length > 0 ? undefined : bestiary.mentionsIn(place.name).at(-1)?.monster;
  const namesake = named && kindOf(named) === kindOf(place.name) ? own.get(named) : undefined;
  return namesake ? [{ count: "1", monster: namesake, note: "the text gives no number" }] : bands;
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
