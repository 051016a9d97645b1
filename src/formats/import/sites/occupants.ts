// Who is in each place of a site, and who is only spoken of there.
import { singularOf } from "../../../content/bands.ts";
import type { MonsterBand } from "../../../content/site.ts";
import { slug } from "../../../tables/ids.ts";
import type { ImportedTable } from "../result.ts";
import type { PlaceDraft, SiteDraft } from "./draft.ts";
import { placeName } from "./elsewhere.ts";
import { type Bestiary, distinctBandsIn } from "./mentions.ts";

export interface Occupants {
  readonly key: string;
  readonly bands: readonly MonsterBand[];
  /** The names of those that seem to be somewhere else. */
  readonly absent: readonly string[];
}

const wordsOf = (name: string): string[] => slug(name.replace(/ \d+$/, "")).split("-");
const kindOf = (name: string): string => singularOf(wordsOf(name).at(-1) ?? "");
const kindsIn = (texts: readonly string[]): Set<string> => new Set(texts.flatMap(wordsOf).map(singularOf));

/** `own` has the ids of the import's monsters, by their names. */
export function occupantsOf(
  { places }: SiteDraft,
  wandering: readonly ImportedTable[],
  bestiary: Bestiary,
  own: ReadonlyMap<string, string>,
): Occupants[] {
  const names = new Set(places.map(({ place }) => placeName(place.name)));
  const met = new Set<string>();
  const found = places.map((written, at) => {
    const draft = at === places.length - 1 ? withoutAppendix(written, places, wandering) : written;
    const { key, name } = draft.place;
    const { here, away, uncounted } = distinctBandsIn(draft.paragraphs, bestiary, {
      key,
      isOther: (called) => called !== placeName(name) && names.has(called),
      isMet: (monster) => met.has(kindOf(monster)),
    });
    const absent = away.map(({ monster }) => monster.toLowerCase());
    for (const { monster } of here) met.add(kindOf(monster));
    for (const { monster, isAway } of draft.printed)
      if (isAway) absent.push(monster.name.toLowerCase());
      else met.add(kindOf(monster.name));
    return { key, bands: monstersIn(draft, here, bestiary, own), absent, uncounted };
  });
  // A monster that the adventure prints, and that no place holds, may be where it is named with no number.
  const wanderers = kindsIn(wandering.flatMap(({ rows }) => rows.map(({ text }) => text)));
  const isHomeless = (name: string): boolean => own.has(name) && !met.has(kindOf(name)) && !wanderers.has(kindOf(name));
  return found.map(({ uncounted, absent, ...place }) => ({
    ...place,
    absent: [...new Set([...absent, ...uncounted.filter(isHomeless).map((name) => name.toLowerCase())])],
  }));
}

/** Stat blocks with no heading may follow the last place. One that only the rest of the adventure names is not in it. */
function withoutAppendix(
  last: PlaceDraft,
  places: readonly PlaceDraft[],
  wandering: readonly ImportedTable[],
): PlaceDraft {
  if (last.printed.length === 0) return last;
  const here = kindsIn([last.place.name, ...last.paragraphs]);
  const elsewhere = kindsIn([
    ...places.flatMap((each) => (each === last ? [] : each.paragraphs)),
    ...wandering.flatMap(({ rows }) => rows.map(({ text }) => text)),
  ]);
  const printed = last.printed.map((each) => {
    const kind = kindOf(each.monster.name);
    return !each.count && !here.has(kind) && elsewhere.has(kind) ? { ...each, isAway: true } : each;
  });
  return { ...last, printed };
}

/** The import's own monsters go by id, so that a namesake in another pack does not stand in for them. */
function monstersIn(
  draft: PlaceDraft,
  spoken: readonly MonsterBand[],
  bestiary: Bestiary,
  own: ReadonlyMap<string, string>,
): MonsterBand[] {
  const { place, printed } = draft;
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
