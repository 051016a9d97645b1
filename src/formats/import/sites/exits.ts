// The ways out that a place's text names: "a locked door in the north wall leads to 4", or "Exits: N 2, E 5 (secret)".

import type { Exit } from "../../../content/site.ts";
import { OUT } from "../../../content/site.ts";
import { slug } from "../../../tables/ids.ts";
import { placeName } from "./elsewhere.ts";
import { type PlaceKey, plainKey } from "./keys.ts";
import { sentencesOf } from "./sentences.ts";
import { anyWordOf, DIRECTIONS, DOOR, KEY_LABEL, LEADS, LOCKED, ONE_WAY, SECRET, STUCK, WAY } from "./vocabulary.ts";

/** The places that a text may refer to. */
export interface Gazetteer {
  /** The key of the place that has this one, as `4-6` has 5. */
  find(key: string): string | undefined;
  /** The key of the place whose name the words start with, and the length of that name. */
  named(words: string): { key: string; length: number } | undefined;
}

interface Reference {
  readonly to: string;
  readonly start: number;
  readonly end: number;
}

const SORTS = { secret: SECRET, locked: LOCKED, stuck: STUCK, oneWay: ONE_WAY, door: DOOR };
const MOST_WORDS_IN_A_NAME = 6;
const COMPASS = `(?:north|south)(?:[- ]?(?:east|west))?|east|west`;
const DIRECTION = new RegExp(String.raw`\b(${COMPASS})(?:ern|wards?)?\b`, "gi");
const INITIALS = /(?<![\w'’])(N[EW]?|S[EW]?|E|W)\b(?!['’])/g;
const SLOPE = /\b(?:(up(?:wards?|stairs)?|ascend\w*)|down(?:wards?|stairs)?|descend\w*)\b/i;
const OPENS_A_LIST = new RegExp(
  `^(?:• )?(?:exits?|connections?|connects to|leads to|ways? out|doors?|${COMPASS}|up|down|[NS][EW]?|[EW]) ?(?:[:→]|->)`,
  "i",
);
const KEY = String.raw`(?:[A-Z]{1,2}-?|\d\d?\.(?=\d))?\d{1,4}[a-zA-Z]?`;
/** A number that measures or counts something is no key. */
const MEASURE = String.raw`[\p{L}\d'’′"%/+×]|[-–.,]\d|-\p{L}| ?${anyWordOf("x, ft, feet, foot, yards?, miles?, m, met[er]+s?, [cseg]p, hp, HD, damage, in[- ]\\d")}\b`;
const REFERENCE = new RegExp(
  String.raw`(?<![\p{L}\d.,+'’/-])(?<label>${KEY_LABEL}s? ?#?|#)?(?<key>${KEY})(?!${MEASURE})|\b${KEY_LABEL} (?<letter>[A-Z])\b|(?<=\b(?:in)?to )(?<bare>[A-Z])(?=$|[.,;)]| \(| and | or )`,
  "giu",
);
const TOWARDS = /(?:\b(?:to|into|onto|towards?|reach(?:es)?)|→|->|=>|⇒|>) ?(?:the )?[([]?$/i;
const TOWARDS_A_NAME = /(?<!\bkeys? )(?:\b(?:to|into|onto|towards?)|→|->|:) (?:the )?/gi;
/** What comes from a place, lies in it or unlocks it is no way to it. */
const ELSEWHERE = /\b(?:in|from|of|at|as|like|level|page|p\.|table|keys? (?:to|for))(?: the)? [([]?$/i;
const COUNTS_SOMETHING =
  /^ (?!(?:and|or|via|through|by|is|if|but|which|where|with|on|in|to|at|from|below|above|beyond|north|south|east|west)\b)\p{Ll}/u;
/** A die, or the "a" of "room a little". */
const NO_KEY = /^d\d|^\p{Ll}$/u;
/** After most plurals, as in "goblins (4)", they hold a count. */
const OPENS_BRACKETS = /(?:[^s]|stairs|steps|doors|quarters|barracks|cells|ss) [([](?:see )?$/i;
const LEADS_OUT = /\bleads? (?:back )?(?:(?:up|down) )?(?:outside|outdoors|out(?=[.,;]|$)|to the surface)/i;
const UNLOCKS = /\bkeys? (?:to|for|that|which)\b/i;
const SEVERAL_WAYS = /\b(?:doors|passages|tunnels|stairs)\b/i;
const JOINED = /^,? ?(?:and|or|&|,) ?$/;
const BRACKETS_AFTER = /^[)\]]? ?\([^()]{1,60}\)/;
const CLAUSE = /[,;] (?:and |while |but )?| and | while /g;

export function gazetteerOf(places: readonly PlaceKey[]): Gazetteer {
  const keys = new Map(places.map(({ key }) => [key, key]));
  for (const { key, series, number, through = 0 } of places)
    for (let other = number + 1; other <= through; other++)
      if (!keys.has(series + other)) keys.set(series + other, key);
  // A name that two places share leads to neither.
  const byName = new Map<string, string | undefined>();
  for (const { key, name } of places) {
    const called = placeName(name);
    byName.set(called, byName.has(called) ? undefined : key);
  }
  return {
    find: (key) => keys.get(key),
    named(words) {
      const ends = Array.from(
        words.slice(0, 60).matchAll(/[\p{L}\d'’]+/gu),
        ({ 0: word, index }) => index + word.length,
      );
      const length = ends.slice(0, MOST_WORDS_IN_A_NAME).findLast((end) => byName.get(slug(words.slice(0, end))));
      return length ? { key: byName.get(slug(words.slice(0, length))) as string, length } : undefined;
    },
  };
}

export function exitsIn(paragraphs: readonly string[], own: string, places: Gazetteer): Exit[] {
  const exits = new Map<string, Exit>();
  let isUnderExits = false;
  for (const paragraph of paragraphs) {
    const isList: boolean = OPENS_A_LIST.test(paragraph) || (isUnderExits && paragraph.startsWith("• "));
    isUnderExits = /^(?:exits|connections):?$/i.test(paragraph) || (isUnderExits && isList);
    sentencesOf(paragraph).forEach((sentence, at, all) => {
      // "The door is locked. It leads to 4."
      const isContinued = at > 0 && /^(?:it|they|this|these|beyond it|behind it)\b/i.test(sentence);
      for (const exit of exitsOfSentence(sentence, isList, places, isContinued ? `${all[at - 1]} ` : ""))
        if (exit.to !== own && !exits.has(exit.to)) exits.set(exit.to, exit);
    });
  }
  return [...exits.values()];
}

function exitsOfSentence(sentence: string, isList: boolean, places: Gazetteer, before: string): Exit[] {
  const speaksOfAWay = namesAWay(sentence) || LEADS.test(sentence) || sentence.search(DIRECTION) >= 0;
  if (!isList && !speaksOfAWay && !/→|->/.test(sentence)) return [];
  if (UNLOCKS.test(sentence) && !LEADS.test(sentence)) return [];
  const keyed = keysIn(sentence, isList, places);
  const outside = LEADS_OUT.exec(sentence);
  const out =
    outside && namesAWay(sentence) ? [{ to: OUT, start: outside.index, end: outside.index + outside[0].length }] : [];
  const references = [...keyed, ...namesIn(sentence, keyed, places), ...out].sort((a, b) => a.start - b.start);
  let from = 0;
  return references.map(({ to, end }, at) => {
    const next = references[at + 1];
    const own = ownPartOf(sentence.slice(end, next?.start), !next);
    const words = sentence.slice(from, end + own);
    from = end + own;
    // In "doors lead north to 2 and east to 3" the second is a door too.
    const inherited = namesAWay(words) || isList ? "" : before + (SEVERAL_WAYS.exec(sentence)?.[0] ?? "");
    return exitOf(to, words, inherited);
  });
}

const namesAWay = (words: string): boolean => DOOR.test(words) || WAY.test(words);

/** How much of what follows a reference is still about its way. */
function ownPartOf(after: string, isLast: boolean): number {
  const clause = after.search(CLAUSE);
  const isAllItsOwn = isLast && (clause < 0 || !namesAWay(after.slice(clause)));
  return BRACKETS_AFTER.exec(after)?.[0].length ?? (isAllItsOwn ? after.length : Math.max(0, clause));
}

function keysIn(sentence: string, isList: boolean, places: Gazetteer): Reference[] {
  const found: Reference[] = [];
  for (const { 0: whole, index: start, groups: { label, bare, key = bare ?? "", letter } = {} } of sentence.matchAll(
    REFERENCE,
  )) {
    const [to, end] = [letter ?? plainKey(key), start + whole.length];
    const known = places.find(to);
    const [before, after] = [sentence.slice(Math.max(0, start - 20), start), sentence.slice(end, end + 20)];
    const isLabelled = Boolean(label ?? letter);
    if (NO_KEY.test(letter ?? key) || ELSEWHERE.test(before) || (!isLabelled && COUNTS_SOMETHING.test(after))) continue;
    const isPointedAt =
      TOWARDS.test(before) || (found.length > 0 && JOINED.test(sentence.slice(found.at(-1)?.end, start)));
    const isBracketed = OPENS_BRACKETS.test(before) && /^[)\],]/.test(after);
    const signs = [isList || LEADS.test(sentence), isPointedAt, isLabelled].filter(Boolean).length;
    // A key that no place has is kept only where it can be nothing else, so that `check` names it.
    const isMeant = known ? isList || isPointedAt || isLabelled || isBracketed : signs > 1 && /\d$/.test(to);
    if (isMeant) found.push({ to: known ?? to, start, end });
  }
  return found;
}

/** But for those whose key is given too, as in "to the crypt (4)". */
function namesIn(sentence: string, keyed: readonly Reference[], places: Gazetteer): Reference[] {
  return Array.from(sentence.matchAll(TOWARDS_A_NAME)).flatMap(({ 0: towards, index }) => {
    const start = index + towards.length;
    const place = places.named(sentence.slice(start));
    if (!place) return [];
    const end = start + place.length;
    const isKeyed = keyed.some((other) => other.to === place.key || (other.start >= start && other.start <= end + 8));
    return isKeyed ? [] : { to: place.key, start, end };
  });
}

function exitOf(to: string, words: string, inherited: string): Exit {
  const all = `${inherited} ${words}`;
  const sorts = Object.entries(SORTS).filter(([, shape]) => shape.test(all));
  const noun = (DOOR.exec(all) ?? WAY.exec(all))?.[0].toLowerCase().replace(/(?<!stair|step)s$|^(?:door|exit)s?$/, "");
  const label = [noun, directionIn(words) ?? directionIn(inherited)].filter(Boolean).join(" ");
  return { to, ...Object.fromEntries(sorts.map(([sort]) => [sort, true])), ...(label && { label }) };
}

function directionIn(words: string): string | undefined {
  const compass = [...words.matchAll(DIRECTION)].at(-1)?.[1]?.toLowerCase().replace(/[- ]/, "");
  const initials = [...words.matchAll(INITIALS)].at(-1)?.[1]?.toLowerCase();
  const slope = SLOPE.exec(words);
  return compass ?? DIRECTIONS[initials ?? ""] ?? (slope ? (slope[1] ? "up" : "down") : undefined);
}
