// What the value beside each label says.
import { isNotation } from "../../dice/notation/parse.ts";
import type { ArmorWeight } from "../item.ts";
import type { Monster } from "../monster.ts";
import { hitDiceWorth, readHitDice } from "./hit-dice.ts";
import type { Label } from "./labels.ts";
import { AMOUNT, DICE, readAmount, readNumber } from "./numbers.ts";

/** A lone armor class or THAC0 is kept as it is printed until the family, and so its scale, is known. */
export type Stats = Partial<Monster> & { readonly loneAc?: number; readonly thac0?: number };

/** What the start of a value says, and the rest of it. */
export type Read = Stats & { readonly rest: string };
type Reader = (value: string) => Read | undefined;

const MOST_WITHOUT_A_DIE = 4;
/** The score that a morale of +0 stands for, where it is printed as a modifier. */
const PLAIN_MORALE = 8;
const WORN: Readonly<Record<string, number>> = { leather: 14, scale: 15, chain: 16, mail: 16, splint: 17, plate: 18 };
/** What those add to: leather is +2. */
const UNDER_WORN = 12;

function opening(source: string, read: (...groups: string[]) => Stats): Reader {
  const pattern = new RegExp(`^(?:${source})`, "iu");
  return (value) => {
    const found = pattern.exec(value);
    return found ? { ...read(...found.slice(1)), rest: value.slice(found[0].length) } : undefined;
  };
}

const firstOf =
  (...readers: Reader[]): Reader =>
  (value) =>
    readers.reduce<ReturnType<Reader>>((read, reader) => read ?? reader(value), undefined);

const words =
  (field: keyof Monster): Reader =>
  (value) => ({ [field]: value, rest: "" });

const worn = opening(
  String.raw`(?:as )?(${Object.keys(WORN).join("|")})(?: ?mail| armou?r)?( (?:\+|and|&) shield)?`,
  (name, shield) => ({
    ac: (WORN[name.toLowerCase()] as number) + (shield ? 1 : 0),
    family: "glog",
  }),
);

/** `Ropy skin -d2` takes a die off each blow. */
export const soaking = firstOf(
  opening(String.raw`(?:(\p{L}[\p{L} ]{0,30}?) \(?)?-(d[1-9]\d?)\b\)?`, (armorName, die) => ({
    armor: readAmount(die),
    ...(armorName && { armorName }),
  })),
  opening("no armou?r", () => ({})),
);

/** A score, a modifier, or the middle of a range of scores. */
const ability = (name: string): Reader =>
  firstOf(
    opening(String.raw`([-+]\d+)`, (modifier) => ({ modifiers: { [name]: Number(modifier) } })),
    opening(String.raw`(\d+)(?:-(\d+))?`, (least, most = least) => ({
      abilities: { [name]: Math.floor((Number(least) + Number(most)) / 2) },
    })),
  );

const inPlaceOfHitDice = (points: string): Stats => ({
  hd: Number(points) > MOST_WITHOUT_A_DIE ? hitDiceWorth(points) : "0",
  hp: readAmount(points),
});

const READERS: Partial<Record<Label, Reader>> = {
  hd: firstOf(
    opening(`(${AMOUNT}) ?(?:hp|hit points?)`, inPlaceOfHitDice),
    opening(String.raw`\(hp (${AMOUNT})\)`, inPlaceOfHitDice),
    // Small dice with a bonus are how many Hit Dice it has. Any others are the Hit Dice themselves.
    opening(String.raw`(\d+\+\d*d[2-4]|[12]?d[2-4] ?\+ ?\d+)(?!\d)`, (dice) => ({ hd: readAmount(dice) })),
    opening(String.raw`(?=(\d*))(${DICE})\**`, (count, dice) => ({ hd: count || "1", hp: readAmount(dice) })),
    opening(String.raw`0?\.(5|25)`, (part) => ({ hd: "1", hdDivisor: part === "5" ? 2 : 4 })),
    readHitDice,
  ),
  threshold: opening(`(${AMOUNT})`, (dice) => ({ hd: readAmount(dice), hp: "@hd" })),
  hp: opening(String.raw`(${AMOUNT})(?!\d| ?[x×*] ?\p{L})`, (points) => ({ hp: readAmount(points) })),
  ac: firstOf(
    opening(String.raw`([-+]?\d+) ?(?:[[(/] ?(?:AAC:? ?)?(-?\d+)(?: ?[\])]|(?! ?\p{L})))`, (...pair) => {
      const [low = 0, high = 0] = pair.map(Number).sort((a, b) => a - b);
      // The two scales of one armor class add up to 19 or 20. Any other pair is for two parts of the body.
      return low + high >= 18 && low + high <= 21 ? { ac: high, descendingAc: low } : { loneAc: Number(pair[0]) };
    }),
    opening(String.raw`(\d+) ?[[(]?(?:asc(?:ending)?\b\.?|AAC\b)[\])]?`, (ac) => ({ ac: Number(ac) })),
    opening(String.raw`\[?([-+]?\d+)(?:\.0+)?(?!\.?\d)\]?`, (ac) => ({ loneAc: Number(ac) })),
    opening("(?:as )?(?:unarmou?red|none)", () => ({ ac: 10 })),
    worn,
  ),
  aac: opening(String.raw`(\d+)`, (ac) => ({ ac: Number(ac) })),
  armor: firstOf(
    soaking,
    opening(String.raw`(1\d|2\d)\b`, (ac) => ({ ac: Number(ac), family: "knave" })),
    opening(String.raw`\+?(\d)\b`, (armor) => ({ armor })),
    opening("(?:as )?(?:none|unarmou?red)", () => ({})),
    worn,
    opening(String.raw`as [\p{L} /]{1,30} \(\+(\d)\)`, (bonus) => ({ ac: UNDER_WORN + Number(bonus), family: "glog" })),
    opening("(light|medium|heavy)(?: armou?r)?$", (weight) => ({ armorWeight: weight.toLowerCase() as ArmorWeight })),
    words("armorName"),
  ),
  thac0: firstOf(
    opening(String.raw`\d+ ?[[(]([-+]?\d+)[\])]`, (bonus) => ({ attackBonus: Number(bonus) })),
    opening(String.raw`(\d+)`, (thac0) => ({ thac0: Number(thac0) })),
  ),
  attackBonus: opening(String.raw`([-+]?\d+)`, (bonus) => ({ attackBonus: Number(bonus) })),
  saves: firstOf(
    opening(String.raw`\(?([^()]{1,20}?)\)? or (?:less|under)`, (most) => {
      const saveUnder = most.replace(/HD|Damage Threshold/i, "@hd");
      return isNotation(saveUnder) ? { saveUnder, moraleDice: "1d20" } : {};
    }),
    opening(String.raw`((?:[a-z]{0,2} ?\d+[ ,/]+){4}[a-z]{0,2} ?\d+)(?: \(([^)]+)\))?`, (five, as) => ({
      saves: five.match(/\d+/g)?.map(Number),
      ...(as && { saveAs: as }),
    })),
    opening(String.raw`(?:D(?=1\d))?(\d+)\+?`, (save) => ({ save })),
    opening(String.raw`(?:as )?(\p{L}[\p{L} -]*(?::? ?\d+)?)`, (as) => ({ saveAs: as.replace(/: ?/, " ") })),
  ),
  morale: firstOf(
    opening(String.raw`([-+][0-6]|0)(?![\d%])`, (added) => ({ morale: PLAIN_MORALE + Number(added) })),
    opening("-(?= |,|$)", () => ({})),
    opening(String.raw`\p{L}+ \((\d+)(?:-\d+)?\)`, (morale) => ({ morale: Number(morale), moraleDice: "2d10" })),
    opening(String.raw`(\d+)(?!\d|d\d)%?`, (digits) => {
      const morale = Number(digits);
      return { morale, ...(morale > 12 && { moraleDice: morale > 20 ? "1d100" : "1d20" }) };
    }),
  ),
  xp: opening(String.raw`(?:\w+ ?/ ?(?=\d))?(\d{1,3}(?:[,. ]\d{3})+(?!\d)|\d+)`, (xp) => ({
    xp: readNumber(xp.replaceAll(".", ",")),
  })),
  // Where attacks have no label, they may follow it.
  movement: opening(
    String.raw`(.+?)(?=[,;] [^,;()[\]]*\(?\d*d\d|(?: (?!fly|swim|climb|burrow|feet)\p{L}{3,})? \d+d\d|$)`,
    (movement) => ({ movement }),
  ),
  appearing: words("appearing"),
  treasure: words("treasure"),
  alignment: words("alignment"),
  ...Object.fromEntries(["str", "dex", "con", "int", "wis", "cha", "wil"].map((name) => [name, ability(name)])),
};

/** What may follow Hit Dice: `(13hp)`, `(+9)` or `+ [6 Armor]`. */
const afterHitDice: Reader = firstOf(
  opening(String.raw` ?\((?:hp:? ?(${AMOUNT})|(${AMOUNT})(?:/[\d/]+)? ?(?:hp|hit points?))\)`, (after, before) => ({
    hp: readAmount(after ?? before),
  })),
  opening(String.raw` ?\(\+(\d+)\)`, (bonus) => ({ attackBonus: Number(bonus) })),
  opening(String.raw` ?\+ ?\[(${AMOUNT}) Armou?r\]`, (armor) => ({ armor: readAmount(armor) })),
);

/** What a label's value says, and whatever is left of it. */
export function readValue(label: Label, value: string): Read {
  const read = READERS[label]?.(value);
  if (!read) return { rest: value };
  return { ...read, ...((label === "hd" || label === "threshold") && afterHitDice(read.rest)) };
}
