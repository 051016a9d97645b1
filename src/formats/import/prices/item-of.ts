// An item from its line in a price list.

import type { ArmorWeight, Item } from "../../../content/item.ts";
import { readWrittenGear } from "../../../content/printed/gear.ts";
import { purposeOfDice } from "../../../content/printed/gear-dice.ts";
import { AMOUNT, DICE, plainly, readAmount } from "../../../content/printed/numbers.ts";
import { HAND_WEAPON } from "../../../content/printed/weapon-names.ts";
import { escapeMarkup } from "../../../tables/markup.ts";
import { AC_HEADER, acGivenBy } from "./armor-class.ts";
import type { Ware } from "./ware.ts";

const BULKY = 2;
const OPENING_AMOUNT = new RegExp(`^(?:${AMOUNT})`, "iu");
const ANY_DICE = new RegExp(String.raw`(?<!\w)${DICE}`, "iu");
const MISSILE = /bow\b|sling|dart|javelin|missile|ranged|thrown/i;
/** A light horse has an armor class too. */
const IS_AN_ANIMAL = /\bHD\b/;
const IS_MAGIC_ARMOR = /(?:chain|mail|plate|leather|shield|armou?r),? \+\d|^\+\d (?:chain|plate|leather|shield)/i;
/** A ring or a cloak adds less, and is worn over armor. */
const ADDS_MUCH_AC = /\+[2-9] (?:to )?AC\b|\bAC:? ?(?:\+[2-9]|1[1-9]\b)/;
const ADDS_ONE_AC = /\+1 (?:to )?AC\b|\bAC \+1\b/;
const NAMES_A_WEAPON = new RegExp(`(?:${HAND_WEAPON.source}|maul|pole ?arm)$`, "i");
const WEIGHTS: readonly [RegExp, ArmorWeight][] = [
  [/plate(?!d)|heavy/i, "heavy"],
  [/chain|scale|ring|banded|splint|brigandine|lamellar|hauberk|cuirass|mail|medium/i, "medium"],
  [/leather|padded|hide|gambeson|light|\b(?:vest|jack|jerkin|coat)\b/i, "light"],
];

/** `Dagger, Cudgel, Sickle, etc. (d6)` is three weapons, but `Sword, short` is one. `unarmored` is its list's. */
export function itemsOf(ware: Ware, cost: number, unarmored: number | undefined): Omit<Item, "id">[] {
  const [, bare = "", bracketed = ""] =
    /^(.*?)(?: ?\((.*)\))?$/.exec(plainly(ware.name).replace(/ ?[*†‡]+/g, "")) ?? [];
  const numbers = numbersOf(bare, bracketed, ware);
  // In `Dagger (silver)`, the brackets are part of the name.
  const isRules =
    (Boolean(numbers.damage ?? numbers.worn) && /\d/.test(bracketed)) ||
    ANY_DICE.test(bracketed) ||
    /bulky|slots?\b/i.test(bracketed);
  const names = /, etc\.?$/.test(bare)
    ? bare.split(", ").slice(0, -1)
    : [isRules || !bracketed ? bare : `${bare} (${bracketed})`];
  const facts = ware.facts.map(([header, value]) => (header ? `${header}: ${value}` : value));
  const text = escapeMarkup(
    [isRules && bracketed, ...facts, ware.price.terms && `Price ${ware.price.terms}`].filter(Boolean).join("; "),
  );
  const ac = (numbers.worn || ADDS_ONE_AC.test(text + bracketed)) && acGivenBy(ware, unarmored);
  // A printed AC has any plus in it already.
  const { bonus = 0 } = numbers;
  return names.map((name) => ({ kind: "item", name, text, cost, ...numbers, ...(ac && { ac: ac - bonus }) }));
}

export const hasIdleDice = ({ text, damage, heals }: Omit<Item, "id">): boolean =>
  !damage && !heals && ANY_DICE.test(text);

/** What a ware says of itself, in its brackets and in its columns. */
interface Said {
  readonly name: string;
  readonly section: string;
  readonly words: string;
  column(header: RegExp): string | undefined;
}

function numbersOf(name: string, bracketed: string, { facts, section }: Ware): Partial<Item> {
  const words = plainly([bracketed, ...facts.map(([, value]) => value)].join(", "));
  const said: Said = { name, section, words, column: (header) => facts.find(([title]) => header.test(title))?.[1] };
  const printed = said.column(/^slots?/i)?.match(/^\d+/)?.[0] ?? /(?<![+\d])(\d) slots?/i.exec(words)?.[1];
  const slots = printed ?? (/bulky/i.test(words) && !/slots/.test(words) ? BULKY : undefined);
  const numbers = asRemedy(said) ?? asWeapon(said) ?? asArmor(said);
  return { ...withPlus(numbers, name), ...(slots !== undefined && { slots: Number(slots) }) };
}

/** In `Sword +1 (1d8+1)` the dice have the plus in them already. */
function withPlus(numbers: Partial<Item> | undefined, name: string): Partial<Item> | undefined {
  const { plus } = readWrittenGear(name);
  if (!plus || !(numbers?.damage ?? numbers?.worn)) return numbers;
  const { damage } = numbers;
  return { ...numbers, ...(damage?.endsWith(plus) && { damage: damage.slice(0, -plus.length) }), bonus: Number(plus) };
}

function asRemedy({ name, words }: Said): Partial<Item> | undefined {
  const dice = ANY_DICE.exec(words)?.[0];
  const heals = dice && purposeOfDice(name, words) === "healing" && readAmount(dice);
  return heals ? { heals } : undefined;
}

function asWeapon({ name, section, words, column }: Said): Partial<Item> | undefined {
  const listed = OPENING_AMOUNT.exec(plainly(column(/^(?:damage|dmg|dam\b)/i) ?? ""))?.[0];
  const dice = ANY_DICE.exec(words);
  const opensWithDice = [words, column(/^(?:notes?|properties|qualities|tags|)$/i) ?? ""].some(
    (text) => text.split(",")[0] === dice?.[0],
  );
  const isWeapon =
    /weapon|melee|missile|ranged/i.test(section) ||
    NAMES_A_WEAPON.test(name) ||
    /damage|dmg/i.test(words) ||
    opensWithDice;
  const printed = listed ?? (isWeapon ? dice?.[0] : undefined);
  const damage = printed && readAmount(printed);
  if (!damage || purposeOfDice(name, listed ? "" : words) !== "damage") return undefined;
  const isMissile = MISSILE.test(name) || [section, words].some((text) => MISSILE.test(text) && !/melee/i.test(text));
  return { damage, ...(isMissile && { missile: true }), tags: ["weapon"] };
}

function asArmor({ name, section, words, column }: Said): Partial<Item> | undefined {
  const [, before, after] = /(\d) (?:Armou?r|A[VP]\b|DR\b)|\b(?:Armou?r|A[VP]|DR):? \+?(\d)\b/i.exec(words) ?? [];
  const points = before ?? after ?? column(/^(?:armou?r(?: points| value)?|A[VP]|DR)$/i)?.match(/^\+?(\d)(?:$|,)/)?.[1];
  const isArmor =
    points ??
    column(AC_HEADER) ??
    (/^(?:magic\w* )?armou?rs?\b/i.test(section) || /\bAC\b/.test(words) || IS_MAGIC_ARMOR.test(name));
  const armorWeight = WEIGHTS.find(([pattern]) => pattern.test(name))?.[1];
  const held = /shield|buckler/i.test(name) ? "shield" : /helm/i.test(name) ? "helm" : undefined;
  if (
    !isArmor ||
    !(held || armorWeight || points || ADDS_MUCH_AC.test(words)) ||
    /barding/i.test(name) ||
    IS_AN_ANIMAL.test(words)
  )
    return undefined;
  return {
    worn: held ?? "body",
    ...(!held && armorWeight && { armorWeight }),
    ...(points && { armor: Number(points) }),
    tags: ["armor"],
  };
}
