// The monsters that a place's text says are there: "three giant rats nest here", but not "a statue of an ogre".

import { singularsOf } from "../../../content/bands.ts";
import { hitPointsListed } from "../../../content/printed/hit-dice.ts";
import type { MonsterBand } from "../../../content/site.ts";
import { slug } from "../../../tables/ids.ts";
import { countAround } from "./counts.ts";
import { isElsewhere, type Whereabouts } from "./elsewhere.ts";
import { sentencesOf } from "./sentences.ts";
import { CREATURES, KIND_OF_CREATURE, NOT_ALIVE, ROLE } from "./vocabulary.ts";

interface BandMention {
  /** As the bestiary spells it. */
  readonly monster: string;
  readonly count?: string;
  /** The words are of a living creature. */
  readonly isCreature: boolean;
  readonly isAway: boolean;
  /** Those in brackets after its name. */
  readonly hitPoints: readonly string[];
}

const WORD = /\p{L}[\p{L}'’]*/gu;
const MOST_WORDS_IN_A_NAME = 4;
const IN_BRACKETS = /^ \([^)]*\)/;
const OPENING = 3;
/** After one creature's name, any other word is a thing of its own: "a goblin dagger". */
const GOES_ON_AS_A_SUBJECT =
  /^(?:$| ?[^\p{L} '’-]| - | (?:\p{L}+(?:[^s]s|ing|ed|ly)|is|will|can|may|in|on|at|by|with|and|or|who|that|which|named|from|here|asleep|of|under|behind|inside|to|if)\b)/iu;
const THINGS_OF_A_CREATURE =
  /^ (?:statue|statuette|idol|corpse|bod(?:y|ie)|bone|skull|head|egg|web|track|dropping|pelt|skin|hide|nest|hole|room|post|carving|painting|mask|teeth|scale|remain)s?\b/i;
/** "The ogre sleeps here" is one ogre, where "The ogre fears this room" is none. */
const THE = /(?:^|[.,;:] )the $/i;
const IS_AT_HOME =
  /^ (?:(?:waits|lurks|lairs|dwells|sleeps|lives|stands|sits|rests|hides|is)(?: \p{L}+)? here|lurks|sleeps|slumbers|guards|awaits|attacks|stands (?:guard|watch)|paces|patrols|prowls|crouches)\b/iu;
/** "The Salt King (mummy)" is one mummy. */
const AFTER_A_NAME = /\p{Lu}\p{Ll}+ \($/u;
/** "A wolf is chained here as a guard", or "the ring turns into a snake". */
const IS_A_ROLE_OR_SHAPE =
  /\b(?:chained|here|kept|serv\w+|acts?|acting|used|employed)(?: \S+){0,2} as an? $|\b(?:turn|transform|chang)\w* (?:\S+ )?into an? $/i;
const IS_LONG_DEAD = /\b(?:dried|crushed|charred|broken|impaled) (?:\p{L}+ )?$/iu;
const LIES_DEAD = /^ (?:wearing|clutch|slump|sprawl|lies|lying|impaled|on the floor)/i;
const LISTS_MONSTERS = /^(?:• )?(?:monsters?|creatures?|occupants?|inhabitants?|enemies|encounter):/i;

const countOfResident = (name: string, before: string, after: string): string | undefined =>
  (THE.test(before) && IS_AT_HOME.test(after)) ||
  (AFTER_A_NAME.test(before) && after.startsWith(")") && /^\p{Ll}/u.test(name))
    ? "1"
    : undefined;

function isAlive(called: string, before: string, after: string): boolean {
  const isRemains = called === "skeleton" && (LIES_DEAD.test(after) || IS_LONG_DEAD.test(before));
  return !isRemains && !IS_A_ROLE_OR_SHAPE.test(before) && !NOT_ALIVE.test(before.split(/[,;:]/).at(-1) ?? "");
}

/** The names that are taken for monsters. Later lists spell a name in place of earlier ones. */
export class Bestiary {
  private readonly names = new Map<string, string>();
  /** How each name starts, which rules out most words at once. */
  private readonly openings = new Set<string>();

  constructor(...lists: readonly (readonly string[])[]) {
    for (const name of [...CREATURES, ...lists.flat()]) {
      const key = slug(name.split(", ").reverse().join(" "));
      for (const each of singularsOf(key).slice(0, 2))
        if (each === key || !this.names.has(each)) this.names.set(each, name);
      this.openings.add(key.slice(0, OPENING));
    }
  }

  mentionsIn(sentence: string, place?: Whereabouts): BandMention[] {
    const words = Array.from(sentence.matchAll(WORD), ({ 0: text, index }) => ({ text: text.toLowerCase(), index }));
    const mentions: BandMention[] = [];
    // In "2 goblins standing guard", the number is spent on the goblins.
    let counted = 0;
    for (let at = 0; at < words.length; at++) {
      const found = this.nameAt(words, at);
      // In "giant frogs" and "skeleton guards", only one of the two words is the creature.
      if (!found || (KIND_OF_CREATURE.test(found.called) && this.nameAt(words, at + 1))) continue;
      const kind = KIND_OF_CREATURE.test(words[at - 1]?.text ?? "") ? words[at - 1] : undefined;
      const hasRole = singularsOf(words[at + found.length]?.text ?? "").some((word) => ROLE.test(word));
      const last = words[at + found.length - Number(!hasRole)] as (typeof words)[number];
      const [start, end] = [(kind ?? (words[at] as typeof last)).index, last.index + last.text.length];
      const [before, after] = [sentence.slice(Math.max(0, start - 40), start), sentence.slice(end, end + 70)];
      const count =
        countAround(sentence.slice(counted, end + 20), start - counted, end - counted) ??
        countOfResident(sentence.slice(start, end), before, after);
      if (found.isPlural) counted = end;
      const isCreature =
        isAlive(found.called, before, after) &&
        !/['’]/.test(last.text) &&
        // "Goblins hide" is not a goblin hide.
        (found.isPlural || !THINGS_OF_A_CREATURE.test(after)) &&
        (found.isPlural || hasRole || GOES_ON_AS_A_SUBJECT.test(after));
      const isAway = isElsewhere(before, after, place, found.name);
      const isGeneric = found.name === found.name.toLowerCase();
      mentions.push({
        monster: kind && isGeneric ? `${kind.text} ${found.name}` : found.name,
        count,
        isCreature,
        isAway,
        hitPoints: hitPointsListed(IN_BRACKETS.exec(after)?.[0] ?? ""),
      });
      at += found.length - Number(!hasRole);
    }
    return mentions;
  }

  private nameAt(
    words: readonly { text: string }[],
    at: number,
  ): { name: string; called: string; length: number; isPlural: boolean } | undefined {
    if (!this.openings.has(words[at]?.text.slice(0, OPENING) ?? "")) return undefined;
    for (let length = Math.min(MOST_WORDS_IN_A_NAME, words.length - at); length > 0; length--) {
      const called = words
        .slice(at, at + length)
        .map(({ text }) => text.replace(/['’]/g, ""))
        .join("-");
      const key = this.names.has(called) ? called : singularsOf(called).find((each) => this.names.has(each));
      if (key) return { name: this.names.get(key) as string, called, length, isPlural: key !== called };
    }
    return undefined;
  }
}

/** Each kind once, with the first count that it is given. One with no count is only spoken of, unless it is listed. */
export function distinctBandsIn(
  paragraphs: readonly string[],
  bestiary: Bestiary,
  place: Whereabouts,
): { here: MonsterBand[]; away: MonsterBand[]; uncounted: string[] } {
  const uncounted = new Set<string>();
  const [here, away] = [new Map<string, MonsterBand>(), new Map<string, MonsterBand>()];
  for (const paragraph of paragraphs) {
    const usual = LISTS_MONSTERS.test(paragraph) ? "1" : undefined;
    for (const { monster, count = usual, isCreature, isAway, hitPoints } of sentencesOf(paragraph).flatMap((each) =>
      bestiary.mentionsIn(each, place),
    )) {
      const bands = isAway ? away : here;
      if (count && isCreature && !bands.has(monster))
        bands.set(monster, { count, monster, ...(hitPoints.length > 0 && { note: `hp ${hitPoints.join(", ")}` }) });
      if (!count && isCreature && !isAway) uncounted.add(monster);
    }
  }
  return {
    here: [...here.values()],
    away: [...away.values()].filter(({ monster }) => !here.has(monster)),
    uncounted: [...uncounted],
  };
}
