// A line of gear as people write it: "Sword +1", "Warhammer 1d8", "3 torches", "Scale mail (AC 6, 3 slots)".

import { trimmed } from "./brackets.ts";
import { purposeOfDice } from "./gear-dice.ts";
import { NUMBER_WORD, readNumberWord } from "./number-words.ts";
import { DICE, plainly, readAmount, readNumber } from "./numbers.ts";

export interface WrittenGear {
  /** What is left when the numbers are taken out. */
  readonly name: string;
  readonly count?: number;
  /** The count is of weeks, as for rations. */
  readonly inWeeks?: boolean;
  /** "+1" */
  readonly plus?: string;
  /** Without the plus. */
  readonly dice?: string;
  readonly heals?: boolean;
  /** "AC 6" is the wearer's, and "AC +1" is added to it. */
  readonly ac?: number;
  readonly acAdded?: number;
  readonly armor?: number;
  readonly slots?: number;
  readonly uses?: number;
}

export const CONTAINER = /^(?:quiver|case|sheaf|bundle|pouch)s?\b(?: (?:of|with) )?/i;
const COUNT_BEFORE = /^(\d[\d,]*)(?: ?[x×] | ?×| )(?!f(?:oo|ee)?t\b)(?:(day|week)s?['’]?s? (?:of )?)?/i;
const COUNT_AFTER =
  /(?:(?: x|×) ?|[(,:] ?(?:(?:quiver|case|bundle|pouch|bag|box|pack) of )?)(\d[\d,]*)(?: (day|week)s?| (?:flask|vial|bottle)s?)?\)?$/i;
const AMOUNT = new RegExp(
  String.raw`(?<![\p{L}\d])(?:(?:heals?|cures?|restores?) )?(${DICE})(?: (?:damage|dmg|hp)\b)?`,
  "iu",
);
/** The second of `1d8/1d10`, as for a weapon in two hands. */
const OTHER_DICE = new RegExp(String.raw`(?<=d\d{1,3}) ?(?:/|or) ?(${DICE})`, "iu");
/** Its 2 is no count. */
const TWO_HANDED = /\b2[- ]?h(?:anded|d)?\b\.?/i;
const SLOTS: Readonly<Record<string, string>> = { bulky: "2", b: "2", petty: "0" };
const COUNT_IN_WORDS = new RegExp(String.raw`^${NUMBER_WORD}(?= (?!hand|f(?:oo|ee)t|dozen|ring\b))`, "i");
/** The second of `+1/+3 vs undead`, which is for the referee to add. */
const OTHER_PLUS = /(?<=\+\d) ?[/,] ?(\+\d (?:vs|versus|against)\b[^()]*)/i;

const numberIn = (digits: string | undefined): number | undefined => (digits ? readNumber(digits) : undefined);

export function readWrittenGear(text: string): WrittenGear {
  let name = plainly(text)
    .trim()
    .replace(/^an? (?=week|month)/i, "1 ")
    .replace(COUNT_IN_WORDS, (word) => String(readNumberWord(word)))
    .replace(/^an? /i, "")
    .replace(/(?<=\d) ?wks?\b\.?/i, " week")
    .replace(/ \+ (?=\d\b)/, " +")
    .replace(TWO_HANDED, "two-handed");
  const take = (pattern: RegExp): string[] => {
    const found = pattern.exec(name);
    if (found)
      name = trimmed(
        name
          .replace(pattern, " ")
          .replace(/[([][ ,;]*[)\]]/, "")
          .replace(/([([])[ ,;]+|[ ,;]+([)\]])/g, "$1$2")
          .replace(/ +/g, " "),
      );
    return found ?? [];
  };
  const [, otherPlus] = take(OTHER_PLUS);
  const diceAt = name.search(AMOUNT);
  const purpose = diceAt < 0 ? undefined : purposeOfDice(name.slice(0, diceAt) || name, name.slice(diceAt));
  const [, otherDice] = take(OTHER_DICE);
  const [, dice] = purpose === "other" ? [] : take(AMOUNT);
  const [, acAdded, ac] = take(/\bAC:? ?(?:(\+\d{1,2})|(-?\d{1,2}))\b/i);
  const [, points, armor = points] = take(/\+?\b(\d{1,2}) armou?r\b|(?<=[(,] ?)armou?r \+?(\d{1,2})\b/i);
  // Into the Odd prints a bulky weapon as "(d8 B)".
  const [mark = ""] = dice ? take(/(?<=[(,] ?)B(?=[,)])/) : [];
  const [size = mark, slots = SLOTS[size.toLowerCase()]] = take(
    /\b(\d{1,2}(?:\.\d+)?) slots?\b|\bbulky\b|\bpetty\b(?! \p{L})/iu,
  );
  const [, uses] = take(/\b([1-9]\d{0,2}) (?:charges?|uses?|doses?)\b/i);
  const [, plus] = take(/(\+\d{1,2}|(?<![\p{L}\d])-\d{1,2})(?![\d\p{L}])/u);
  if (/ (?:of|with) \d/.test(name)) take(CONTAINER);
  const [, count, period] = take(COUNT_BEFORE.test(name) ? COUNT_BEFORE : COUNT_AFTER);
  const other = otherDice ?? otherPlus;
  return {
    name: other ? `${name} (or ${other})` : name,
    plus,
    count: numberIn(count),
    inWeeks: period?.toLowerCase() === "week",
    // In "Sword +1 (1d8+1)" the dice have the plus in them already.
    dice: dice && readAmount(plus && dice.endsWith(plus) ? dice.slice(0, -plus.length) : dice),
    heals: purpose === "healing",
    ac: numberIn(ac),
    acAdded: numberIn(acAdded),
    armor: numberIn(armor),
    slots: numberIn(slots),
    uses: numberIn(uses),
  };
}
