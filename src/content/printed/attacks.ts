import { damageTypeCalled } from "../damage.ts";
import { type Attack, NO_DAMAGE } from "../monster.ts";
import { withoutIdioms } from "./attack-idioms.ts";
import { BONUSES, bonusesIn, NO_ATTACK, type Phrase, phrasesIn } from "./attack-phrases.ts";
import { splitOutside } from "./brackets.ts";
import { DICE, plainly } from "./numbers.ts";
import { blowsOf, paired } from "./pairing.ts";
import { withLonersApart } from "./routines.ts";
import { BODY_PART, HAND_WEAPON } from "./weapon-names.ts";

const UNNAMED = "Attack";
/** What a creature that strikes "by weapon" does until the referee arms it. */
const BY_WEAPON = "1d6";
const MISSILE = /bow\b|sling|atlatl|dart|javelin|missile/i;
const IGNORES_ARMOR = /ignor\w+[ -]armou?r/i;
/** `half damage from weapons` is no attack. */
const OF_OTHERS_WEAPONS = /\b(?:from|immune|only|harmed|hit by|to hit|resists?|needs?)\b/i;
/** In `weapon, usually spear (1d6)` there is one attack. */
const USUAL_WEAPON = /\b(?:by )?weapon, (?:usually|typically|often) (?:an? )?/gi;
const BLOW = String.raw`(?:${DICE}|\d+-\d+)`;
/** `claw/claw/bite (1d4/1d4/1d8)`, with or without brackets, or `frenzy (claw/bite for 1d4/1d8)` */
const NAMES_THEN_DAMAGE = new RegExp(
  String.raw`(?:^|\()((?:\d ?[x×]? ?)?\p{L}(?:(?!d\d)[^()]){0,60}?)(?: for | ?\(|(?<=/\p{L}+) )(${BLOW}(?: ?/ ?${BLOW})+)\)?$`,
  "iu",
);
/**
 * Attacks as books print them, with their damage beside each or in a list of its own.
 * A comma, a slash or "and" joins a routine, and "or" is a choice.
 */
export function readAttacks(attacks: string, damage = ""): Attack[] {
  const listed = withoutIdioms(plainly(attacks))
    .replace(USUAL_WEAPON, "")
    .replace(/\(?(\d) ?\/ ?(?:round|rd)\)?/i, "$1");
  const amounts = withWeaponsRolled(phrasesIn(withoutIdioms(plainly(damage)), "damage"));
  const phrases = merged(amounts.length > 0 ? paired(phrasesIn(listed, "attacks"), amounts) : withOwnDamage(listed))
    .map(withDamageShared)
    .filter((phrase) => phrase.damage || !NO_ATTACK.test(phrase.name))
    .map(withNameFromNote);
  return withLonersApart(phrases.map(toAttack));
}

/** Attacks whose damage stands beside them, for each one or for a whole routine. */
function withOwnDamage(printed: string): Phrase[] {
  const listed = withManoeuvresAsChoices(printed);
  const choices = splitOutside(listed, /,? or /gi).map(({ text }) => text);
  const routines = choices.map(namesThenDamage);
  if (!routines.some(Boolean)) return withWeaponsAsChoices(withNamesCarried(phrasesIn(listed, "attacks")), listed);
  return choices.flatMap((choice, at) => routines[at] ?? phrasesIn(choice, "attacks"));
}

/** In `claws (d8) / grapple`, what has no count and no damage is done instead. */
function withManoeuvresAsChoices(listed: string): string {
  const [first, ...others] = splitOutside(listed, / \/ /g).map(({ text }) => text);
  if (!first || others.length === 0 || !/d\d|\)/i.test(first)) return listed;
  return first + others.map((part) => `${/^\d|d\d|\(\d/i.test(part) ? " / " : " or "}${part}`).join("");
}

/** `sword, mace or spear` is a choice of three, where `claw, bite or spear` is a routine and a choice. */
function withWeaponsAsChoices(phrases: Phrase[], listed: string): Phrase[] {
  const isList = phrases.length > 2 && phrases.at(-1)?.isChoice && !/ and |&/.test(listed);
  return isList && phrases.every(({ name }) => HAND_WEAPON.test(name))
    ? phrases.map((phrase) => ({ ...phrase, isChoice: true }))
    : phrases;
}

/** It may have a list of bonuses too: `+3/+3/+1 claw/claw/bite (1d4/1d4/1d8)`. */
function namesThenDamage(choice: string): Phrase[] | undefined {
  const [, names, damage] = NAMES_THEN_DAMAGE.exec(choice.replace(BONUSES, "").replace("  ", " ").trim()) ?? [];
  if (!names || !damage) return undefined;
  const [named, amounts, bonuses] = [phrasesIn(names, "attacks"), phrasesIn(damage, "damage"), bonusesIn(choice)];
  if (bonuses.length === 0) return paired(named, amounts);
  const counted = named.length === 1 ? named.map((attack) => ({ ...attack, times: bonuses.length })) : named;
  return blowsOf(paired(counted, amounts)).map((blow, at) => ({ ...blow, bonus: bonuses[at] ?? bonuses.at(-1) }));
}

/** Dice with no name belong to the attack before: its damage in `bite +2, 1d8`, and its twin in `claws d6 & d6`. */
function withNamesCarried(phrases: readonly Phrase[]): Phrase[] {
  const named: Phrase[] = [];
  for (const phrase of phrases) {
    const before = !phrase.name && !phrase.isChoice && phrase.damage ? named.at(-1) : undefined;
    if (before?.name && !before.damage && !before.note)
      named[named.length - 1] = { ...before, damage: phrase.damage, note: phrase.note };
    else named.push(before && before.damage === phrase.damage ? { ...phrase, name: before.name } : phrase);
  }
  return named;
}

/** `1d3/1d3/1d6` is two blows of one kind and one of another. */
function merged(phrases: readonly Phrase[]): Phrase[] {
  const kinds: Phrase[] = [];
  for (const phrase of phrases) {
    const last = kinds.at(-1);
    const isSame = last?.name === phrase.name && last.damage === phrase.damage && last.note === phrase.note;
    if (isSame && last.bonus === phrase.bonus && !phrase.isChoice)
      kinds[kinds.length - 1] = { ...last, times: (last.times ?? 1) + (phrase.times ?? 1) };
    else kinds.push(phrase);
  }
  return kinds;
}

/** Weapons that are named in place of damage are the same as "by weapon". */
function withWeaponsRolled(amounts: Phrase[]): Phrase[] {
  if (amounts.some(({ damage }) => damage)) return amounts;
  return amounts.map((amount) => (HAND_WEAPON.test(amount.name) ? { ...amount, damage: BY_WEAPON } : amount));
}

/** In `sword or musket (d8)` and `1d6 spear or crossbow`, the dice are those of both weapons. */
function withDamageShared(phrase: Phrase, at: number, phrases: readonly Phrase[]): Phrase {
  if (phrase.damage || phrase.note || !HAND_WEAPON.test(phrase.name)) return phrase;
  const next = phrases[at + 1];
  const other = next?.isChoice ? next : phrase.isChoice ? phrases[at - 1] : undefined;
  return other && !BODY_PART.test(other.name) ? { ...phrase, damage: other.damage } : phrase;
}

/** In `1d6 (spear)`, the brackets hold the name. */
function withNameFromNote(phrase: Phrase): Phrase {
  const { name, note } = phrase;
  const isName = BODY_PART.test(note) || (HAND_WEAPON.test(note) && /^\p{L}+(?: \p{L}+)?$/u.test(note));
  return !name && isName && !/^(?:or|by) /.test(note) ? { ...phrase, name: note, note: "" } : phrase;
}

function toAttack({ name, times = 1, bonus, damage, note, isChoice }: Phrase, at: number): Attack {
  const [first = "", ...others] = note.split(/,? (?:\+ )?/);
  // In `1d6 + poison` the poison is a rider, and no kind of damage.
  const type = first.toLowerCase() === "poison" ? undefined : damageTypeCalled(first);
  const isArmed = !damage && /weapon/i.test(`${name} ${note}`) && !OF_OTHERS_WEAPONS.test(name);
  const rider = (type ? others.join(" ") : note)
    .replace(IGNORES_ARMOR, "")
    .replace(/\bmissile\b|^damage\b/, "")
    .replace(/^[ ,]+|[ ,]+$/g, "");
  return {
    name: name || UNNAMED,
    damage: damage ?? (isArmed ? BY_WEAPON : NO_DAMAGE),
    ...(type && { type }),
    ...(MISSILE.test(`${name} ${first}`) && { missile: true }),
    ...(IGNORES_ARMOR.test(note) && { ignoreArmor: true }),
    ...(/poison|venom/i.test(`${name} ${note}`) && { poisoned: true }),
    ...(times > 1 && { times }),
    ...(bonus !== undefined && { bonus }),
    ...(rider && { rider }),
    ...(at > 0 && !isChoice && { joined: true }),
  };
}
