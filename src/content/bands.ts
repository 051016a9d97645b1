// Monsters as a text counts them: `2d4 goblins`, `an ogre`, `1-6 giant rats`.
import { attempt } from "../dice/attempt.ts";
import { memoizeFor } from "../dice/memoize.ts";
import { isNotation } from "../dice/notation/parse.ts";
import { slug, toId } from "../tables/ids.ts";
import type { Content } from "./content.ts";
import type { Monster } from "./monster.ts";
import { entryMeant, ringsOf } from "./nearness.ts";
import { HEADS_IN_WORDS, readNumberWord } from "./printed/number-words.ts";
import { AMOUNT, plainly, readAmount } from "./printed/numbers.ts";
import type { MonsterBand } from "./site.ts";

export const COUNT = String.raw`\d*d\d+ ?[x×*] ?\d+0|${AMOUNT}|${HEADS_IN_WORDS}|an?`;
const COUNTED = new RegExp(String.raw`^\{?(${COUNT})\}? ?(?:[x×] | )(.+)$`, "iu");

export function readCount(written: string): string | undefined {
  const word = written.toLowerCase();
  if (/^an?$/.test(word)) return "1";
  return readNumberWord(word)?.toString() ?? readAmount(word.replace(/(?<=\d) ?[x×] ?/, "*"));
}

/** With no count before it, a name is one monster. */
export function readBand(written: string): MonsterBand {
  const plain = plainly(written).trim();
  const [, dice, after] = /^\{([^{}]+)\} (.+)$/.exec(plain) ?? [];
  const [, printed = "", name] = COUNTED.exec(plain) ?? [];
  const counted = name && readCount(printed);
  const [count, monster] = dice && isNotation(dice) ? [dice, after] : counted ? [counted, name] : ["1", plain];
  return { count, monster: (monster as string).replace(/^\[\[(.*)\]\]$/, "$1") };
}

const COUNT_LAST = new RegExp(String.raw`^(.+?) (?:\((?:[x×] ?)?(${AMOUNT})\)|[x×] ?(${AMOUNT}))$`, "iu");

/** `Orcs (6)` and `Orcs x6` are `6 Orcs`. */
export const withCountFirst = (written: string): string =>
  readBand(written).monster === written ? written.replace(COUNT_LAST, "$2$3 $1") : written;

const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/s$/, ""],
  [/es$/, ""],
  [/ies$/, "y"],
  [/ves$/, "f"],
  [/ves$/, "fe"],
  [/men$/, "man"],
  [/ice$/, "ouse"],
  [/eese$/, "oose"],
  [/i$/, "us"],
  [/ae$/, "a"],
  [/(?:ren|en)$/, ""],
];

/** The name itself, and then all that it may be the plural of. Any one word may be the plural: men-at-arms. */
export function singularsOf(key: string): string[] {
  const words = key.split("-");
  const changed = words.flatMap((word, at) =>
    PLURALS.flatMap(([plural, one]) => (plural.test(word) ? words.with(at, word.replace(plural, one)).join("-") : [])),
  );
  return [key, ...changed];
}

/** The likeliest singular of a name that no pack may have. */
export function singularOf(name: string): string {
  return name.replace(/(?<=[lr])ves$|(?<=m)en$|(?<=[^aeiou])ies$|(?<=ch|sh|x|ss)es$|(?<![siu])s$/i, (ending, at) => {
    if (/(?:zomb|pix|nix|brown|faer)$/i.test(name.slice(0, at))) return "ie";
    const singular = { ves: "f", en: "an", ies: "y" }[ending.toLowerCase()] ?? "";
    return ending === ending.toUpperCase() ? singular.toUpperCase() : singular;
  });
}

/** The nearest first. "Rat, Giant" is also a giant rat. */
const monstersByName = memoizeFor((content: Content) =>
  ringsOf(content).map(({ packs }) => {
    const monsters = packs
      .flatMap(({ entries }) => entries.map(({ id }) => content.find(id)))
      .filter((entry) => entry?.kind === "monster");
    const keyed = (namesOf: (monster: Monster) => readonly string[]): [string, Monster][] =>
      monsters.flatMap((monster) => namesOf(monster).map((name): [string, Monster] => [slug(name), monster]));
    return new Map([
      ...keyed(({ name, aliases = [] }) => [name.split(", ").reverse().join(" "), ...aliases]),
      ...keyed(({ name, id }) => [name, id]),
    ]);
  }),
);

/** The nearest monster with this id, name or alias, in the singular or the plural. */
export function monsterCalled(called: string, content: Content): Monster | undefined {
  const byId = called.includes(".") ? content.find(toId(called)) : undefined;
  if (byId?.kind === "monster") return byId;
  const keys = singularsOf(slug(called)).filter(Boolean);
  return monstersByName(content)
    .flatMap((ring) => keys.map((key) => ring.get(key)))
    .find(Boolean);
}

/** A monster by any of its names, with any count before it, or an error that suggests one. */
export function bandMeant(written: string, content: Content): { count: string; monster: Monster } {
  const whole = attempt(() => entryMeant("monster", written, content));
  if (whole) return { count: "1", monster: whole };
  const { count, monster } = readBand(written);
  return { count, monster: monsterCalled(monster, content) ?? entryMeant("monster", monster, content) };
}
