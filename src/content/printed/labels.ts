// The one recogniser of every family of stat block: a table of labels, and a search for them.
import { outsideBrackets } from "./brackets.ts";
import { HAND_WEAPON } from "./weapon-names.ts";

const NUMBER = /^[-+(]?\d/;
const ARMOR = /^(?:[-+[]?\d|as |none|no hit|unarm|leather|chain|plate|light|medium|heavy)/i;
const DAMAGE = new RegExp(String.raw`^(?:d?\d|\(?by |as |weapon|(?:[\w'’]+ )?\w*(?:${HAND_WEAPON.source}))`, "i");
const ANYTHING = /^/;
const ONLY_AFTER_A_COLON = /(?!)/;
/** `+2`, `2/13`, `1d8/M` or `2d20`, but not the `+3 (1d6)` or `1d6` of an attack that has the same name. */
const NO_DAMAGE_DICE = /^[-+]?\d+(?![d\d]| ?\()|^\d*d\d+\/\p{Lu}|^\dd(?:1[46]|2[04])/u;
/** `HD 7 (10/1,400)` is part of a list of the XP for each size. */
const WORTH_AT_THAT_SIZE = /^\d* ?\(\d+\/\d[\d,]+\)/;

/** Each label's spellings, and what its value must open with unless a colon makes the label plain. */
const LABELS = {
  hd: ["HD|H.D|Hit Dice|Hit Die|LV|LVL|Level", /^[<d]?\d/i],
  threshold: ["Damage Threshold", NUMBER],
  hp: ["HP|H.P|Hit Points|Hit Protection|Hits|Health", /^d?\d/],
  ac: ["AC|A.C|DAC|Armor Class|AD|DEF|Defense|Defence", ARMOR],
  aac: ["AAC|Ascending AC", NUMBER],
  armor: ["Armor|ARM", ANYTHING],
  attacks: [
    "Att|Atts|Atk|Atks|AT|#AT|#ATT|#Attacks|Attack|Attacks|No. of Attacks|No. Attacks|Num. Attacks|# of Attacks|Number of Attacks|Attack Forms|Melee Attacks|Missile Attacks|Ranged Attacks",
    ANYTHING,
  ],
  /** They are its attacks where it lists no others. */
  weapons: ["Weapon|Weapons|Melee|Ranged|Missile", ONLY_AFTER_A_COLON],
  damage: ["Damage|Dmg|Dam|DG|D|Dmg/Attack|Damage/Attack|Damage/Attacks|Damage per Attack|Attack/Damage", DAMAGE],
  thac0: ["THAC0|THACO|To Hit AC 0", /^(?:[-+(]?\d|by |as |see |varies)/i],
  attackBonus: ["AB|BAB|BHB|Attack Bonus|To Hit", NUMBER],
  movement: [
    "MV|M.V|MOV|Spd|Move|Move Rate|Movement|Speed|Movement Rate",
    /^(?:\(?\d|near|close|far|double|fly|swim|norm|stand|fast|slow|as |none)/i,
  ],
  saves: [
    "SV|SAV|JDS|Save|Saves|Save As|Saves As|Saving Throw|Saving Throws|ST",
    /^(?:\(?\d|as |[a-z]{1,2} ?\d|[a-z-]+:? \d+$)/im,
  ],
  morale: ["ML|MRL|Mor|Moral|Morale", /^(?:\w+ \(|[-+]?\d|n\/a|-(?:[ ,]|$))/i],
  xp: [
    "XP|EXP|XP Value|XP for Defeating|Experience|Experience Points|Level/XP|Level/XP Value|CL/XP|Challenge Level/XP|HDE/XP",
    /^(?:\w+ ?\/ ?)?\d|^-(?![\w ])/,
  ],
  appearing: [
    "NA|NBR|#App|#Appearing|No. Appearing|Number Appearing|No. Enc.|No. Encountered|Number Encountered|Encountered|Appearing",
    /^d?\d/i,
  ],
  treasure: ["TT|TC|Treasure|Treasure Type|Hoard Class|Loot", ANYTHING],
  alignment: ["AL|Align|Alignment", /^(?:law|neu|cha|any|[lnc][gne]?\b)/i],
  str: ["STR|S", NUMBER],
  dex: ["DEX", NUMBER],
  con: ["CON|C", NUMBER],
  int: ["INT|I", NUMBER],
  wis: ["WIS|W", NUMBER],
  cha: ["CHA|Ch", NUMBER],
  wil: ["WIL|WILL", NUMBER],
  /** Marks of AD&D, whose unarmored AC is 10. */
  advanced: [
    "Frequency|% in Lair|Lair Probability|Lair Chance|Magic Resistance|Psionic Ability|Activity Cycle",
    ANYTHING,
  ],
  /** Marks of a character class, which has Hit Dice and armor too. */
  playerClass: ["Prime Requisite|Prime Requisites|Prime Attribute|Weapons Permitted|Armor Permitted", ANYTHING],
  /** Numbers of other games, which would otherwise be read as more of the value before them. */
  foreign: ["Init|Initiative|Crit|Act|SV Fort|Saves Fort|Fort|Ref|Shock|Skill|Inst", NO_DAMAGE_DICE],
  other: [
    "Special|SA|SD|MR|SZ|Special Attack|Special Attacks|Special Defenses|Special Defences|Special Abilities|Size|Intelligence|Climate/Terrain|Climate|Terrain|Organization|Diet|Habitat|Senses|Appearance|Wants|Type|CL|SP",
    ANYTHING,
  ],
} as const;

export type Label = keyof typeof LABELS;

export const givesLife = (label: Label | undefined): boolean => label === "hd" || label === "hp";

export interface LabelledValue {
  readonly label: Label;
  /** The label as it is printed. */
  readonly printed: string;
  readonly value: string;
  /** Where it starts in the text. */
  readonly at: number;
  /** As in `2 Armor`. */
  readonly isAfterItsNumber?: boolean;
}

const folded = (spelling: string): string => spelling.toLowerCase().replace(/[ .-]/g, "").replace("armour", "armor");
const SPELLINGS = Object.entries(LABELS).flatMap(([label, [spellings]]) =>
  spellings.split("|").map((spelling) => ({ spelling, label: label as Label })),
);
const BY_SPELLING = new Map(SPELLINGS.map(({ spelling, label }) => [folded(spelling), label]));
const ANY_LABEL = SPELLINGS.map(({ spelling }) => spelling)
  .sort((a, b) => b.length - a.length)
  .join("|")
  .replace(/\.? |\./g, (gap) => (gap === "." ? "\\.?" : "\\.?[ -]?"))
  .replaceAll("#", "# ?")
  .replaceAll("/", " ?/ ?")
  .replaceAll("Armor", "Armou?r");
/** As in `4 Res, 2 Def`. Before a number they mean something else. */
const ONLY_AFTER_A_NUMBER: Readonly<Record<string, Label>> = { res: "hp", sta: "hp", def: "armor" };
/** A label before its value, or one of those that the games without Hit Dice print after it: `5 HP`. */
const LABELLED = new RegExp(
  String.raw`(?<![\p{L}\d#'’/+-]|\bDC ?|\bDC ?\d{1,2} |\bCritical )(?:(?<!\+ )(\d+(?:[-+/]\d+)?) ?(${Object.keys(ONLY_AFTER_A_NUMBER).join("|")}|HP|Hit Protection|Hit Dic?e|Armou?r|AC|STR|DEX|WIL|CHA|HD|XP)(?![\p{L}:]|(?: ?/ ?| per | a | each | every )(?:round|rd?|turn|hour|day)\b)|(${ANY_LABEL})(?!(?!D\d)[\p{L}'’/])(?:( ?\.{2,}| -(?= ))|\.?( ?[:=])?) ?)`,
  "giu",
);

/** The label that some words are, as in the header of a table. */
export const labelCalled = (words: string): Label | undefined => BY_SPELLING.get(folded(words.replace(/:$/, "")));

const labelSpelt = (printed: string, isAfterANumber: boolean): Label =>
  (isAfterANumber && ONLY_AFTER_A_NUMBER[folded(printed)]) || (BY_SPELLING.get(folded(printed)) as Label);

/** The labelled values of a text that `plainly` has tidied. A label in brackets is part of the value around it. */
export function fieldsIn(text: string): LabelledValue[] {
  const outside = outsideBrackets(text);
  const marks: (Omit<LabelledValue, "value"> & { end: number; number?: string })[] = [];
  LABELLED.lastIndex = 0;
  for (let found = LABELLED.exec(outside); found; found = LABELLED.exec(outside)) {
    const { 0: whole, 1: number, 2: postfix, 3: prefix = postfix as string, 4: leader, 5: mark, index: at } = found;
    const colon = mark !== undefined || leadsToValue(prefix, leader);
    const last = marks.at(-1);
    const value = text.slice(at + whole.length, at + whole.length + 40);
    const opensClause = /(?:^|[\n,;.:|•·(]) ?$/.test(text.slice(Math.max(0, at - 2), at) || "\n");
    const label = prefix === "D" && /^[-+]/.test(value) ? "dex" : labelSpelt(prefix, postfix !== undefined);
    if (label === "hd" && !colon && WORTH_AT_THAT_SIZE.test(value)) continue;
    const isFollowed =
      number !== undefined && /^ ?-?\d/.test(value) && !last?.number && !(opensClause && label === "hp");
    const isOwed = last !== undefined && !last.number && last.end === at;
    if (number && (isOwed || isFollowed)) LABELLED.lastIndex = at + number.length;
    else if (number || isLabel(label, prefix, value, { colon, opensClause, isOwed, whole, follows: last?.label }))
      marks.push({ label, printed: prefix, at, end: at + whole.length, number });
  }
  return marks.map(({ end, number = "", ...mark }, at) => ({
    ...mark,
    ...(number && { isAfterItsNumber: true }),
    value: number + text.slice(end, marks[at + 1]?.at),
  }));
}

/** A dash or a row of dots does for a colon, after a word that could head a line. */
const leadsToValue = (printed: string, leader?: string): boolean => leader !== undefined && /^\P{Ll}/u.test(printed);

interface Setting {
  readonly whole: string;
  readonly colon: boolean;
  readonly opensClause: boolean;
  /** The label before it has no value yet. */
  readonly isOwed: boolean;
  readonly follows?: Label;
}

/** Most labels are everyday words too, so each must stand where a label would, before what its value would be. */
function isLabel(label: Label, printed: string, value: string, setting: Setting): boolean {
  const { colon, opensClause, isOwed } = setting;
  const shape = LABELS[label][1];
  const isCapital = /^\P{Ll}/u.test(printed);
  if (label === "damage" && isCapital && isAnEffect(value, setting)) return true;
  if (printed.length === 1) return isCapital && isLetterLabel(label, value, setting);
  if (colon) return isCapital || opensClause || shape !== ANYTHING;
  if (isOwed || /^[Aa]t$/.test(printed)) return false;
  if (shape !== ANYTHING)
    return shape.test(value) && (isCapital || opensClause || /^(?:hp|hd|ac|xp|mv|sv|ml|thac0)$/.test(printed));
  const isAbbreviation = /^(?:#|at[tk]s?$)/i.test(printed) || printed === printed.toUpperCase();
  // "Attack anything that moves" is a sentence.
  if (label === "attacks" && !isAbbreviation && !/^[^.:]{0,30}(?:\d|none|weapon|$)/im.test(value)) return false;
  // Bold type was all that set the label off.
  if (label === "attacks" && isCapital && setting.follows && /^[^.:]{0,30}d\d/.test(value)) return true;
  return isAbbreviation || (isCapital && (opensClause || ARMOR.test(value))) || (opensClause && /^d?\d/.test(value));
}

/** Straight after the attacks, words may stand in place of damage: `#AT 1, D energy drain`. */
function isAnEffect(value: string, { whole, opensClause, isOwed, follows }: Setting): boolean {
  const isAbbreviation = /^(?:D|DG|Dmg|Dam)\.? $/i.test(whole);
  return (
    follows === "attacks" &&
    isAbbreviation &&
    !isOwed &&
    /^\p{L}{3}/u.test(value) &&
    (opensClause || /^\p{Ll}/u.test(value))
  );
}

/** `D 1-8` is damage and `S +2` an ability, but `D12` is a save and `D8` a die. */
function isLetterLabel(label: Label, value: string, { whole, opensClause, isOwed }: Setting): boolean {
  if (label !== "damage") return /^[-+]\d/.test(value);
  return !isOwed && whole.length > 1 && LABELS.damage[1].test(value) && (opensClause || /^\d+[-d]/.test(value));
}
