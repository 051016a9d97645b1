// Finds the monsters that a sentence counts, so that each can be fought.
import { COUNT, monsterCalled, readCount } from "./bands.ts";
import type { Content } from "./content.ts";
import { AMOUNT } from "./printed/numbers.ts";
import type { MonsterBand } from "./site.ts";

/** Some monsters, and where in the text they are named. */
export interface Mention extends MonsterBand {
  readonly start: number;
  readonly end: number;
}

const WORDS = String.raw`\p{L}[\p{L}'’-]*(?:,? \p{L}[\p{L}'’-]*){0,4}`;
/** A count that has been rolled is followed by its dice: `5 (2d4) goblins`. */
const COUNTED = new RegExp(
  String.raw`(?<![\p{L}\d,.+-])(${COUNT})(?: \([^()]*d\d[^()]*\))?(?: ?[x×] | )(?=(${WORDS}))`,
  "giu",
);
const ADJECTIVE =
  /^(?:\p{L}+(?:[^a]y|ed|ing|ous|ish|less|ful)|more|lone|single|old|young|big|small|large|huge|wild|drunk|mad) /iu;

/** The longest run of its first words that names a monster. */
function monsterOpening(words: string, content: Content): string | undefined {
  const runs = Array.from(words.matchAll(/[^ ,]+/g), ({ 0: word, index }) => words.slice(0, index + word.length));
  return runs.findLast((run) => !/['’]s$/.test(run) && monsterCalled(run, content));
}

/** After dice, any one word may stand before the name: `1d3 brine ghouls`. */
const ANY_WORD =
  /^(?!(?:in|of|or|and|for|to|per|from|with|by|at|on|if|feet|damage|rounds?|turns?|[cseg]p|hp|xp|dead)\b)\p{L}+ /iu;

/** `2d4 goblins`, `three hungry wolves`, `an ogre` */
export function bandsIn(text: string, content: Content): Mention[] {
  const found: Mention[] = [];
  for (const { 0: lead, 1: printed = "", 2: words = "", index } of text.replaceAll("–", "-").matchAll(COUNTED)) {
    const adjective = /d\d/i.test(lead) ? ANY_WORD : ADJECTIVE;
    const skipped = monsterOpening(words, content) ? "" : (adjective.exec(words)?.[0] ?? "");
    const [count, monster] = [readCount(printed), monsterOpening(words.slice(skipped.length), content)];
    if (count && monster && index >= (found.at(-1)?.end ?? 0))
      found.push({ count, monster, start: index, end: index + (lead + skipped + monster).length });
  }
  return found;
}

const SIGN =
  "tracks|footprints|spoor|droppings|dung|signs?|traces|sounds?|howls?|cries|smell|bones|skulls?|corpses?|bodies|remains|graffiti|statues?";
/** `Tracks of 2 wolves` and `Goblin graffiti` bring nothing, and nor does the second of `2 orcs or 1 ogre`. */
const [LEADS_TO_NONE, LEAVES_NONE] = [
  new RegExp(`(?:\\b(?:${SIGN}) (?:of|from)|\\bor) $`, "i"),
  new RegExp(`^ (?:${SIGN})\\b`, "i"),
];

const GROUP = "patrol|pack|band|party|raiders|scouts|gang|herd|swarm|warband|war party|hunters";

/** A row of a table of encounters may also be `Goblins (2d4)`, or a bare name, which comes in the number that it appears in. */
export function bandsInResult(text: string, content: Content): MonsterBand[] {
  const isPresent = ({ start, end }: Mention): boolean =>
    !LEADS_TO_NONE.test(text.slice(0, start)) && !LEAVES_NONE.test(text.slice(end));
  const counted = bandsIn(text, content).filter(isPresent);
  const words = new RegExp(`^${WORDS}`, "u").exec(text.trim())?.[0];
  const monster = words && monsterOpening(words, content);
  if (!monster || counted[0]?.start === 0 || LEAVES_NONE.test(text.trim().slice(monster.length))) return counted;
  const after = new RegExp(
    String.raw`^(?: (?:${GROUP}))?(?: ?[(,:;x×]| )\s*(?:(?:no|num|#|count|how many|appearing)[^:\d]*:? ?)?(${AMOUNT})(?! ?(?!(?:led|with|and|plus)\b)[\p{L}\d'’])`,
    "iu",
  );
  const usual = new RegExp(`^(?:${AMOUNT})`, "i").exec(monsterCalled(monster, content)?.appearing ?? "")?.[0];
  const count = readCount(after.exec(text.trim().slice(monster.length))?.[1] ?? usual ?? "1");
  return [{ count: count && count !== "0" ? count : "1", monster }, ...counted];
}
