// The lists and numbers of a character sheet, as they are copied from paper.

import type { Content } from "../../content/content.ts";
import type { Trial } from "../../content/game.ts";
import { splitOutside } from "../../content/printed/brackets.ts";
import { plainly, readNumber } from "../../content/printed/numbers.ts";
import { InputError } from "../../dice/errors.ts";
import { parseTest } from "../../dice/notation/test.ts";
import { quote } from "../../dice/suggest.ts";
import { findAbility } from "../../rules/game/abilities.ts";
import { HIGHEST_LEVEL } from "../../rules/game/classes.ts";
import { gameOf } from "../../rules/game/game.ts";
import { ownSave } from "../../rules/game/saves.ts";
import { trialKey } from "../../rules/game/trials.ts";
import { capitalized } from "../../rules/words.ts";
import { TIMES_LISTED } from "../magic/spell-called.ts";
import type { Pool } from "../shapes.ts";

/** The comma in "1,200" parts nothing, nor does one in brackets. A "bow and 20 arrows" are two things. */
export const listIn = (text = ""): string[] =>
  splitOutside(plainly(text), /[;\n]|(?<!\d),|,(?!\d{3}\b)|(?<!quiver|case|pouch) (?:and|&|with) (?=\d)/gi).flatMap(
    ({ text }) => text || [],
  );

const SPELL_LEVEL = /^(?:(?:level|lvl|l) ?)?([1-9])(?:st|nd|rd|th)?(?:[ -]level)? ?[:)-] ?/i;

/** Without a heading such as "2nd:", which is the level of any spell that follows and that no pack has. */
export function spellsIn(text: string, isKnown: (name: string) => boolean): string[] {
  let level: string | undefined;
  return listIn(text).flatMap((line) => {
    level = SPELL_LEVEL.exec(line)?.[1] ?? level;
    const name = line.replace(SPELL_LEVEL, "").replace(TIMES_LISTED, "");
    const parts = name.split(/ (?:and|&) /);
    if (!isKnown(name) && parts.every(isKnown)) return parts;
    return name && level && !isKnown(name) && !name.endsWith(")") ? `${name} (level ${level})` : name || [];
  });
}

const LEVEL = String.raw`(?:(?:level|lvl?\.?|l) ?)?(?<level>\d{1,2})(?:/\d{1,2})*(?:st|nd|rd|th)?(?:[ -](?:level|lvl))?`;
const LEVEL_LAST = new RegExp(String.raw`^(?<calling>.*?\p{L})(?:,? \(?|(?=\d))${LEVEL}\)?$`, "iu");
const LEVEL_FIRST = new RegExp(String.raw`^${LEVEL},? (?<calling>\p{L}.*)$`, "iu");

/** "Dwarf", or with its level: "Dwarf 3", "F3", "3rd level cleric", "Thief (level 2)". */
export function readCalling(typed: string): [calling: string, level?: number] {
  const { calling = typed, level } = (LEVEL_LAST.exec(typed.trim()) ?? LEVEL_FIRST.exec(typed.trim()))?.groups ?? {};
  return level ? [calling, Math.min(HIGHEST_LEVEL, Number(level))] : [typed];
}

/** "7", or "7/9" for someone who has lost 2. */
export function readPool(what: string, typed: string): Pool {
  const [now = Number.NaN, max = now, more] = typed.split("/").map(readNumber);
  if (
    more === undefined &&
    Number.isInteger(now) &&
    Number.isInteger(max) &&
    now >= 0 &&
    now <= max &&
    max > 0 &&
    max <= 10_000
  )
    return { now, max };
  throw new InputError(
    `${what} must be a whole number above 0, or what is left and then the most, as 7/9; not ${quote(typed)}`,
  );
}

/** "13 9 12" in the game's order, or "DEX 9, STR 13" in any. Modifiers, as in "13 (+1)", are passed over. */
function pairsIn(
  what: string,
  typed: string,
  names: readonly string[],
  areSigned = false,
): [name: string, value: string][] {
  const unbracketed = plainly(typed).replace(/\([-+]?\d\)/g, "");
  const text = areSigned ? unbracketed : unbracketed.replace(/(?<=\d) [-+]\d\b/g, "");
  if (/\p{L}/u.test(text))
    return (text.match(/[^\d,;]*\d[^\s,;]*|[^\s,;][^,;]*/g) ?? []).map((pair) => {
      const [, name = "", value = ""] = /^(.*?)[\s:=]*((?:(?<=[\s:=])[-+])?\d\S*|)$/s.exec(pair.trim()) ?? [];
      return [name, value];
    });
  const values = text.split(text.includes(" ") || text.includes(",") ? /[\s,;]+/ : "/").filter(Boolean);
  if (values.length > 0 && values.length !== names.length)
    throw new InputError(`${what} needs ${names.length} numbers (${names.join(", ")}), or a name before each`);
  return values.map((value, at) => [names[at] as string, value]);
}

/** On the scale of 3 to 18 a signed number can only be a modifier. */
const SMALLEST_ROLLED = 3;

function readSignedScore(what: string, typed: string, least: number): Pool {
  const [now = Number.NaN, max = now] = typed.split("/").map(readNumber);
  if (Number.isInteger(now) && Number.isInteger(max) && least <= now && now <= max && max <= 10_000)
    return { now, max };
  throw new InputError(`${what} must be a whole number from ${least} up, not ${quote(typed)}`);
}

/** 18/76 is no score of 76 that has been damaged. */
export const EXCEPTIONAL = /(?<!\d)18 ?[/(](?:0\d|2[6-9]|[3-9]\d|100)\b\)?/;

export function readAbilities(typed: string, content: Content): [ability: string, score: Pool][] {
  const { abilities, averageScore, lowestScore } = gameOf(content);
  const areSigned = averageScore < SMALLEST_ROLLED;
  const unread = new Set(abilities);
  return pairsIn("abilities", typed.replace(EXCEPTIONAL, "18"), abilities, areSigned).map(([name, value]) => {
    const called = name.toLowerCase();
    // The second C of "S13 C12 C7" is CHA.
    const ability =
      abilities.find((each) => each === called) ??
      [...unread, ...abilities].find((each) => called.startsWith(each) || (called && each.startsWith(called))) ??
      findAbility(name, content);
    const what = ability.toUpperCase();
    if (!unread.delete(ability)) throw new InputError(`${what} is given twice`);
    if (areSigned) return [ability, readSignedScore(what, value, lowestScore)];
    if (/^[-+]/.test(value)) throw new InputError(`${what} ${value} is a modifier; give the score, as in ${what} 13`);
    return [ability, readPool(what, value)];
  });
}

export function readSaves(typed: string, content: Content): [key: string, target: number][] {
  const keys = gameOf(content).saves.map(trialKey);
  return pairsIn("saves", typed, keys).map(([name, value]) => {
    // B/X prints them as D12 W13 P14 B15 S16.
    const initials = keys.filter((key) => name && key.startsWith(name.toLowerCase()));
    const key = (initials.length === 1 && initials[0]) || trialKey(ownSave(name, content));
    if (!/^\d{1,3}$/.test(value)) throw new InputError(`the save ${key} must be a whole number, not ${quote(value)}`);
    return [key, Number(value)];
  });
}

/** "Open Locks 25%", "Listen 2-in-6", "Listen 1-2" or "Thievery 14+". */
export function readSkill(typed: string): Required<Trial> & { readonly target: number } {
  const [, name, digits, percent, sides] =
    /^(\p{L}.*?):? (\d{1,3})(?: ?(%)|(?:[- ]in[- ]|\/)([1-9]\d{0,2})|\+)$/u.exec(
      typed.replace(/ 1-([1-5])$/, " $1-in-6"),
    ) ?? [];
  if (!name) throw new InputError(`write the skill ${quote(typed)} as Climb 85%, Listen 2-in-6 or Thievery 14+`);
  const test = percent || sides ? `1d${sides ?? 100} <= ${digits}` : `1d20 >= ${digits}`;
  return { name: capitalized(name), test, target: Number(digits) };
}

/** What `readSkill` reads. */
export function writeSkill({ name, test }: Required<Trial>): string {
  const { dice, isUnder, target } = parseTest(test);
  return `${name} ${target}${isUnder ? (dice === "1d100" ? "%" : dice.replace("1d", "-in-")) : "+"}`;
}
