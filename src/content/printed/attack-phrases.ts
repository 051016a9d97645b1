// The parts of a list of attacks, or of their damage: `2 × claw +3 (1d6 + paralysis)`, `1d4 bite`, `1-8`.

import { outsideBrackets, splitOutside, trimmed } from "./brackets.ts";
import { NUMBER_WORD, readNumberWord } from "./number-words.ts";
import { AMOUNT, DICE, readAmount } from "./numbers.ts";

/** Words that stand where an attack would, and name none. */
export const NO_ATTACK = /^(?:none|nil|n|a|no attacks?|see (?:below|text|above)|)$/i;

export interface Phrase {
  readonly name: string;
  readonly times?: number;
  readonly bonus?: number;
  readonly damage?: string;
  /** Whatever else it says. */
  readonly note: string;
  /** It is a choice, and not made as well as the one before. */
  readonly isChoice: boolean;
}

/** `+5/+5`: a bonus for each blow. */
export const BONUSES = /(?<![\w)])[-+]\d{1,2}(?: ?\/ ?[-+]\d{1,2})+(?![d\d])/;
/** The throw that hits an unarmored foe with no bonus, where an attack is printed with its throw: `bite 7+`. */
const PLAIN_THROW = 10;
export const THROW = /(?<=\p{L} |^)(-?\d{1,2})\+(?=$|[),/]| (?!\d))/u;

/** The source of a pattern for the `two` of `two claws`, but not of `two handed sword`. */
export const BLOWS_IN_WORDS = `${NUMBER_WORD}(?= (?!hand|pounder|shooter))`;
/** What follows the plus of `bite 1d6 + poison (save or die)` is no second attack. */
const EFFECT = String.raw`(?:(?:weak|mild|deadly|energy|level|blood) )?(?:save\b|poison\b(?! \p{L})|venom\b(?! \p{L})|paraly|petrif|disease|stun|blind|sleep\b(?! \p{L}{3})|drain\b)`;
/** Nor is what follows the "or" of a save. */
const OR = String.raw`or(?<!\bsave\b[^,;()]{0,30} or)`;
/** A joining word, a stop, or the gap in `claw (1d4) bite (1d8)`. */
const JOINT = String.raw`[,;]? (?:${OR}|and(?: then)?(?! save\b)|then|&|\+(?= \d+ ?[x×]? ?\p{L}{3}| \d+d\d+ (?:bite|claw|beak|horn|tail)| (?!${EFFECT})\p{L}[^,;+/]*\())\s(?:or )?|[,;\n]|(?<=\))\+(?=\p{L}|\d[x×])|(?<=\)) (?=(?:\d+ ?[x×]? )?\p{L}{3,}\s\()`;
const SLASH = String.raw`/(?! ?(?:round|rd|day|turn|[-+]\d))`;
const SEPARATOR = new RegExp(`${JOINT}|${SLASH}`, "giu");
/** Beside its damage, `tusk/bite (2d6)` is one attack. */
const SEPARATOR_AMID_DAMAGE = new RegExp(String.raw`${JOINT}|(?<!\p{L})${SLASH}|/(?= ?d?\d)`, "giu");
const COUNT = new RegExp(
  String.raw`^(?:up to )?(?:(\d{1,2})(?:(?:-| to )\d+)?(?: ?(?:x(?!\p{L}{2})|[×*]) ?| (?![-+] ?\d+d)|$|(?=\())|(${BLOWS_IN_WORDS}) |an? )`,
  "iu",
);
const COUNT_AFTER = /(?<![\p{L}\d])[x×] ?(\d{1,2})\b|(?<=^\0[\p{L} ]+)\((\d)\)/iu;
/** `1d6 × 10` is one great blow, where `1d6 × 2` is two. */
const FACTOR = /(?<=\0) ?[x×] ?(10+)\b/;
const BONUS = /(?<![\w)])([-+]\d{1,2})(?![d\d])(?: to hit)?/i;
/** `(+3, 1d6)` or `(1d6, +3 to hit)` */
const BONUS_IN_BRACKETS = /(?<=\()([-+]\d{1,2})(?: to hit)?[,;]|[,;] ([-+]\d{1,2}) to hit/i;
/** `+4x2` */
const BONUS_TIMES = /(?<=(?:^| )[-+]\d{1,2})(?=[x×]\d)/;
/** Words that lead from a name to its numbers, as in `slam attack doing 1d8` and `bite +3 melee`. */
const FILLER = /(?:(?:^| )(?:attacks?|at|for|doing|dealing|melee))+$|^(?:for|doing|dealing|melee)(?: |$)/i;
/** What dice may count besides damage: `webbed 1d4 rounds`, `drains 1d4 STR`. */
const OTHER_MEASURE = String.raw`(?: ?[-+x×] ?\d+)? (?:points? of )?(?:(?:round|rd|turn|minute|hour|day|week|year|level|target|creature)s?|feet|ft|yards|str|dex|con|int|wis|wil|cha|strength|dexterity|constitution|intelligence|wisdom|charisma)\b`;
const ROLLED = new RegExp(
  String.raw`(?<![\p{L}\d])(?:(?:\d+\+)?${DICE}|\d+-\d+(?! ?['’]))(?!\d|${OTHER_MEASURE})`,
  "iu",
);
const OPENS_WITH_DAMAGE = new RegExp(String.raw`^(?:${DICE}|\d+-\d|\d+(?! ?[\p{L}×]))`, "iu");
const FLAT = new RegExp(
  String.raw`(?<=^|[([])(?:${AMOUNT})(?!${OTHER_MEASURE})(?=$|[)\],]| (?!per|times|in ))|(?<=\p{L} )\d{1,3}(?= (?:hp|dmg|damage)$)`,
  "iu",
);

/** In a list of `damage` a bare number is flat damage, and in one of `attacks` a count. */
export function phrasesIn(text: string, listed: "attacks" | "damage"): Phrase[] {
  const separator = ROLLED.test(text) ? SEPARATOR_AMID_DAMAGE : SEPARATOR;
  return splitOutside(trimmed(text.replace(/^-+ /, "")), separator).flatMap(({ text: part, after }, at) => {
    const isChoice = at === 0 || /or|;|\n/i.test(after);
    const routine = bracketedRoutine(part);
    const phrases = routine ? phrasesIn(routine, listed) : part ? blowsIn(part, listed) : [];
    return phrases.map((phrase, place) => (place === 0 ? { ...phrase, isChoice } : phrase));
  });
}

/** `[2 × claw (1d4), 1 × bite (2d6)]`, or `3 (2 claws, bite)`. */
function bracketedRoutine(part: string): string | undefined {
  const [whole, count = ""] = /^(\d+ ?)?[([]_+[)\]]$/.exec(outsideBrackets(part)) ?? [];
  if (!whole) return undefined;
  const inner = part.slice(count.length + 1, -1);
  if (!count) return inner;
  // In `2 (1d6)` the brackets hold the damage, and in `2 (claws)` the name.
  if (OPENS_WITH_DAMAGE.test(inner) && !inner.includes("/")) return undefined;
  return /^\d|[,/]| and | or /.test(inner) ? inner : `${count.trim()} ${inner}`;
}

export const bonusesIn = (text: string): number[] => BONUSES.exec(text)?.[0].split("/").map(Number) ?? [];

function blowsIn(part: string, listed: "attacks" | "damage"): Phrase[] {
  const bonuses = bonusesIn(part);
  if (bonuses.length === 0) return [readPhrase(part, listed)];
  const { times: _, ...blow } = readPhrase(part.replace(BONUSES, "+0"), listed);
  return bonuses.map((bonus) => ({ ...blow, bonus }));
}

function readPhrase(part: string, listed: "attacks" | "damage"): Phrase {
  // `goat: 1 × gore` is the goat's gore.
  let rest = part.replace(/^(\p{L}+): (\d+ ?[x×] )/u, "$2$1 ").replace(BONUS_TIMES, " ");
  const take = (pattern: RegExp, within = rest): string[] => {
    const found = pattern.exec(within);
    if (found) rest = `${rest.slice(0, found.index)}\0${rest.slice(found.index + found[0].length)}`;
    return found ?? [];
  };
  const [, digits, word] = listed === "attacks" || /^\d+ ?[x×]/.test(part) ? take(COUNT) : [];
  const [amount] = ROLLED.test(rest) && !/^[^(]*\(\d+ \+/.test(rest) ? take(ROLLED) : take(FLAT);
  const [, factor] = amount ? take(FACTOR) : [];
  const [, crossed, after = crossed] = take(COUNT_AFTER);
  const [, opening, closing = opening] = take(BONUS_IN_BRACKETS);
  const [, thrown] = listed === "attacks" ? take(THROW, outsideBrackets(rest)) : [];
  const [, added = closing] = listed === "attacks" ? take(BONUS, outsideBrackets(rest)) : [];
  const bonus = added ?? (thrown && PLAIN_THROW - Number(thrown));
  const [name = "", ...notes] = rest
    .replace(/^[\0 ]+/, "")
    .split(/[\0()[\]]|(?= (?:\+|plus|[-+]\d to) )|(?<=^[^\0([]*) (?=\d*d\d)/)
    .map((piece) =>
      trimmed(piece.replace(/^ ?(?:points?(?: of)?|hp)\b|\b(?:damage|dmg|each)[ ,]*$|^ ?(?:damage|dmg)\b/gi, "")),
    )
    .map((piece) => (amount ? piece.replace(FILLER, "") : piece));
  const isNamed = !/^(?:\+|plus )/.test(name);
  const note = [isNamed ? "" : name, ...notes].map((piece) => piece.replace(/^(?:\+|plus\b|and\b) ?/, ""));
  const times = Number(digits ?? after) || (readNumberWord(word ?? "") ?? 0);
  return {
    name: isNamed ? name : "",
    ...(times > 0 && { times }),
    ...(bonus !== undefined && { bonus: Number(bonus) }),
    damage: amount && readAmount(factor ? `${amount}*${factor}` : amount),
    note: note.filter(Boolean).join(", "),
    isChoice: false,
  };
}
