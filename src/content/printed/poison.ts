// What a book says that a poison does: "save or die", "2d6 damage (save at +2)", "death in 1 turn", "1d4 STR".

import type { Venom } from "../monster.ts";
import { DICE, plainly, readAmount } from "./numbers.ts";

export const POISON = /\b(?:poison|venom)/i;

const DEATH = /\b(?:die|dies|deadly|fatal|lethal|kills?|killed|(?<!(?:vs|v|versus|against)\.? )death)\b/i;
const TIME = String.raw`(?:round|minute|turn|hour|day|week)s?\b`;
const DELAY = new RegExp(String.raw`\b(?:in|within|after|die) ((?:\d*d\d+|\d+|an?|one) ${TIME})`, "i");
const HARM = new RegExp(
  String.raw`(?<![\p{L}\d])(${DICE}|\d+(?:-\d+)?(?= (?:hp|damage|dmg|points?)\b))(?![\d+-]| ${TIME})(?: (?:points? of )?(str|dex|con|int|wis|cha|wil)(?:\b|ength|terity|stitution))?`,
  "iu",
);
const BONUS = /(?<![\w)])([-+]\d)\b(?! ?(?:d\d|to (?:hit|attack)))/i;
const HEADING = /^(?:poison|venom)[\p{L} ]{0,12}:/iu;
const CONSEQUENCE = /\b(?:or|causes?)\b/i;
/** Its own resistance says nothing of its bite. */
export const OF_ITSELF = /\b(?:immun|unaffected|resist|not affected|unharmed)/i;

/** A monster's text from where it first speaks of its poison, up to the next heading or paragraph. */
export function poisonIn(text: string): string {
  const passages = text.split(/\n+|(?<=\.) (?=\p{Lu}[\p{L} ]{2,20}:)/u);
  const isAbout = (words: string): boolean => POISON.test(words) && !OF_ITSELF.test(words);
  const headed = passages.find((passage) => HEADING.test(passage) && isAbout(passage));
  if (headed) return headed;
  const sentences = passages.map((passage) => passage.split(/(?<=\.) (?=\p{Lu})/u)).find((each) => each.some(isAbout));
  return sentences?.slice(sentences.findIndex(isAbout)).join(" ") ?? "";
}

/** Only what the words settle. The game says the rest. */
export function readPoison(printed: string): Venom {
  const words = plainly(printed);
  const [[, amount, ability] = [], [, bonus] = []] = [HARM.exec(words) ?? [], BONUS.exec(words) ?? []];
  const damage = amount && readAmount(amount);
  const delay = !damage && DEATH.test(words) && DELAY.exec(words)?.[1];
  return {
    ...(damage ? { harm: damage } : DEATH.test(words) && { harm: "death" }),
    ...(damage && ability && { ability: ability.toLowerCase() }),
    ...(damage && /\bhal(?:f|ves?)\b/i.test(words) && { half: true }),
    ...(delay && { delay }),
    ...(!damage && !DEATH.test(words) && CONSEQUENCE.test(words) && { told: words.trim() }),
    ...(bonus && { bonus: Number(bonus) }),
  };
}
