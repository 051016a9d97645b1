import { escapeMarkup } from "../../tables/markup.ts";
import { type Attack, type Monster, NO_DAMAGE } from "../monster.ts";
import { readAttacks } from "./attacks.ts";
import { outsideBrackets, trimmed } from "./brackets.ts";
import { ascending, familyOf, withScaleKnown } from "./family.ts";
import { hitDiceWorth } from "./hit-dice.ts";
import { fieldsIn, type Label, type LabelledValue } from "./labels.ts";
import { OTHER_MONEY, plainly } from "./numbers.ts";
import { withoutJoint } from "./routines.ts";
import { SLASHED } from "./two-readings.ts";
import { type Read, readValue, type Stats, soaking } from "./values.ts";

/** All of a monster but what a pack or a fight gives it. */
export type StatBlock = Omit<Monster, "kind" | "id">;

/** What may follow a number with no label of its own: `12 STR, beak (d8)`, or `AC 6 1d6/1d6 F2`. */
const UNLABELLED_ATTACKS =
  /^(?: ?[([][^)\]]*[)\]],?)*(?:[,;.]? |,)(?![([])(.*(?:(?<![\p{L}\d])(?:\d+[dD]|d)\d|(?<=\p{Ll} \(?)D\d|\(\d+ (?:dmg|damage)\)).*?)(?: ([CDEFHMT]\d{1,2}|NM))?$/u;
/** `, SAN 1/1d4` */
const UNKNOWN_LABEL = /[,;] \p{Lu}{3}:? \d/u;
/** `2d6 gold` is what it carries. */
const COIN = new RegExp(`^(?:[csegp]p|gold|silver|copper|${OTHER_MONEY})(?: pieces| coins| loot\\b.*)?$`, "i");
const ARMOR_IN_BRACKETS = /\(Armou?r (\d)\)/i;
const LONGEST_NAME = 36;
/** Some writers part a routine with it, and some a choice: `claws (d8) / bite (d6)`. */
const SLASH_AFTER_DAMAGE = /(?:d\d{1,2}(?:[-+]\d{1,2})?|\)) \/ \p{L}{3}/u;
const BEFORE_ATTACKS = /^(?:ac|armor|hp|movement|morale|str|dex|wil|cha|attackBonus)$/;
/** A comma, or a word that says no more of the Hit Dice, as the `plus` of `HD 2 plus 1d4` does. */
const PAST_HIT_DICE = /^(?:,| (?!(?:plus|and|or|to|hp|hits?|dice|use|roll)\b)\p{L}{3})/iu;
/** A blank line, a new line that does not go on with a sentence, or a new sentence. */
const END_OF_VALUE =
  /\n\s*\n|(?<![,;]|\bor|\band) ?\n(?= ?[\p{Lu}•*-])|(?<=(?:[\d)\]]|(?<!\S)\p{Lu})\.) (?=\p{Lu}\p{Ll})|(?<=\.) (?=\p{Lu}\p{Ll}[\p{L} ]{1,20}:)/u;

/**
 * A stat block of any family, from one line of a book or several. Its name is what stands before the first label,
 * and may be empty. Nothing, unless the text gives Hit Dice or hit points, and one thing more.
 * `acAscends` says that it is from a book whose armor classes do.
 */
export function readStatBlock(text: string, { acAscends = false } = {}): StatBlock | undefined {
  const plain = unbracketed(plainly(text.replace(/\*\*(?=\p{L})|(?<=[\p{L}:.])\*\*|^#+ /gmu, "")));
  const found = fieldsIn(plain);
  const [name = "", ...prose] = plain.slice(0, found[0]?.at).trim().split("\n");
  const fields = found.map((field) => {
    const whole = field.value.trim();
    const end = whole.search(END_OF_VALUE);
    if (end >= 0) prose.push(...whole.slice(end).split("\n"));
    return { ...field, value: trimmed(whole.slice(0, end < 0 ? undefined : end).replace(/ ?\n ?/g, " ")) };
  });
  const { stats: printed, notes, unlabelled } = readFields(fields);
  const stats = withScaleKnown(fields, printed, acAscends);
  const hd = stats.hd ?? (stats.hp && hitDiceWorth(stats.hp));
  if (!hd || (!unlabelled && new Set(fields.map(({ label }) => label)).size < 2)) return undefined;
  const family = familyOf(fields, stats);
  const { loneAc: _, thac0: __, ...numbers } = { ...stats, ...ascending(stats, family), family, hd };
  const { attacks, unread } = unlabelled ? looseAttacks(unlabelled) : { attacks: labelledAttacks(fields), unread: [] };
  const slashed = slashedAttacks(fields, unlabelled);
  const paragraphs = [...(slashed.length > 0 ? slashed : unread), ...notes, ...prose]
    .map((line) => line.trim())
    .filter(Boolean);
  return {
    name: trimmed(name),
    text: escapeMarkup(paragraphs.join("\n\n")),
    ...Object.fromEntries(Object.entries(numbers).filter(([, value]) => value !== undefined)),
    hd,
    // One throw, after the last attack, is for them all.
    ...(family === "acks" && { attackBonus: attacks.findLast(({ bonus }) => bonus !== undefined)?.bonus }),
    attacks: family === "odd" ? attacks.map(withoutRoutine) : attacks,
  };
}

/** In `Orc (AC 6, HD 1)` the brackets hold the whole block. */
function unbracketed(text: string): string {
  const [, name = "", stats] = /^([^(:]*)\((.*)\)\.?\s*$/s.exec(text) ?? [];
  return stats && fieldsIn(name).length === 0 ? `${name}: ${stats}` : text;
}

function labelledAttacks(fields: readonly LabelledValue[]): Attack[] {
  const valuesOf = (label: Label): string =>
    fields.flatMap((field) => (field.label === label ? field.value : [])).join(" or ");
  const damage = valuesOf("damage");
  return readAttacks(valuesOf("attacks") || (damage ? "" : valuesOf("weapons")), damage);
}

/** Where a plus or a word joins some of them, the slash must mean the other thing. */
function slashedAttacks(fields: readonly LabelledValue[], unlabelled = ""): string[] {
  const hasDamage = fields.some(({ label }) => label === "damage");
  const printed = unlabelled || (hasDamage ? "" : (fields.find(({ label }) => label === "attacks")?.value ?? ""));
  const isSettled = / (?:\+|and|or) |^\d+ ?\(/.test(outsideBrackets(printed));
  return SLASH_AFTER_DAMAGE.test(outsideBrackets(printed)) && !isSettled ? [SLASHED + printed] : [];
}

/** Among unlabelled words, only those with dice or a save are attacks. If there are belongings too, the words are kept. */
function looseAttacks(words: string): { attacks: Attack[]; unread: string[] } {
  const labelAt = outsideBrackets(words).search(UNKNOWN_LABEL);
  const listed = readAttacks(labelAt < 0 ? words : words.slice(0, labelAt));
  const attacks = listed
    .filter(
      ({ name, damage, rider }) =>
        name.length <= LONGEST_NAME && (damage !== NO_DAMAGE || /\bsave\b|d\d/i.test(rider ?? "")),
    )
    .filter(({ name }) => !COIN.test(name))
    .map((attack, at) => (at === 0 ? withoutJoint(attack) : attack));
  return { attacks, unread: labelAt >= 0 || attacks.length < listed.length ? [words] : [] };
}

/** Whatever a value says besides its number is kept as a note, as with `Morale: 7 (12 in its nest)`. */
function readFields(fields: readonly LabelledValue[]): { stats: Stats; notes: string[]; unlabelled?: string } {
  const isAttack = ({ label }: LabelledValue): boolean => label === "attacks" || label === "damage";
  let stats: Stats = {};
  let unlabelled: string | undefined;
  const notes: string[] = [];
  for (const field of fields.filter((each) => !isAttack(each) && each.value !== "")) {
    const { label, printed, value } = field;
    const { unread, ...own } = readField(field, fields);
    const { rest, ...read } = withArmorAfter(label, own);
    const mayBeAttacks =
      !unlabelled &&
      (BEFORE_ATTACKS.test(label) || (label === "hd" && PAST_HIT_DICE.test(rest))) &&
      !fields.some(isAttack);
    const [, attacks, saveAs] = (mayBeAttacks && UNLABELLED_ATTACKS.exec(rest)) || [];
    const merged = withRead(stats, { ...read, ...(saveAs && { saveAs }) });
    if (!merged || (!attacks && trimmed(rest))) notes.push(`${printed}: ${value}`);
    else if (unread) notes.push(`${printed}: ${unread}`);
    unlabelled ??= attacks;
    stats = merged ?? stats;
  }
  return { stats, notes, unlabelled };
}

/**
 * `Armor: 7` is an armor class beside THAC0, and points beside an AC or ability scores. With neither, a number too great for
 * most games of points is left unread.
 */
function readField(
  { label, value, isAfterItsNumber }: LabelledValue,
  fields: readonly LabelledValue[],
): Read & { unread?: string } {
  const prints = (labels: RegExp): boolean => fields.some((field) => labels.test(field.label));
  const isLone =
    label === "armor" && !isAfterItsNumber && /^\d\b(?! ?(?:points|pts))/i.test(value) && !prints(/^a?ac$/);
  if (isLone && (prints(/^thac0$/) || /^\d ?\[\d\d\]/.test(value))) return readValue("ac", value);
  return isLone && /^[4-9]/.test(value) && !prints(/^(?:str|dex|wil|threshold)$/)
    ? { rest: value.slice(1), unread: value.slice(0, 1) }
    : readValue(label, value);
}

/** `Morale 7 Ropy skin -d2 Knife d4` has labels for neither armor nor attack, and `5hp, Shell (Armor 2)` none outside. */
function withArmorAfter(label: Label, read: Read): Read {
  if (label === "morale") return { ...read, ...soaking(read.rest.replace(/^[ ,]+/, "")) };
  const [, armor] = (BEFORE_ATTACKS.test(label) && label !== "armor" && ARMOR_IN_BRACKETS.exec(read.rest)) || [];
  return armor ? { ...read, armor } : read;
}

/** Nothing, if it gives again what is known already: the first of two values is the one that counts. */
function withRead(stats: Stats, read: Stats): Stats | undefined {
  const { abilities, modifiers, family: _, hp: __, moraleDice: ___, ...once } = read;
  if (Object.keys(once).some((key) => key in stats)) return undefined;
  return {
    ...stats,
    ...read,
    ...(abilities && { abilities: { ...stats.abilities, ...abilities } }),
    ...(modifiers && { modifiers: { ...stats.modifiers, ...modifiers } }),
  };
}

/** Without attack rolls a creature attacks once a round, and `d6+d6` is two dice of which the higher counts. */
function withoutRoutine(attack: Attack): Attack {
  const dice = attack.damage.split("+");
  if (dice.length < 2 || !dice.every((die) => die.startsWith("1d"))) return withoutJoint(attack);
  const pool = new Set(dice).size === 1 ? dice.length + (dice[0] as string).slice(1) : `{${dice.join(",")}}`;
  return { ...withoutJoint(attack), damage: `${pool}kh1` };
}
