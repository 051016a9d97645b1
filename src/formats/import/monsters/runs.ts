// Where each stat block's numbers start and end.
import { fieldsIn, givesLife, type Label, type LabelledValue, labelCalled } from "../../../content/printed/labels.ts";
import { plainly } from "../../../content/printed/numbers.ts";
import { memoizeFor } from "../../../dice/memoize.ts";
import { isTitle, opensTable } from "../prose.ts";
import { breaksOff } from "./clauses.ts";
import type { StatRow } from "./rows.ts";

/** Rows of labelled values. */
export interface StatRun {
  readonly start: number;
  readonly end: number;
  /** What stands before the first label. */
  readonly lead: string;
  /** From the first label on, with a line for each that opens with one. */
  readonly stats: string;
}

interface Labelled {
  readonly text: string;
  readonly fields: readonly LabelledValue[];
}

/** Every stat block has one of these, so that most of a long document is never searched for labels. */
export const SIGN =
  /(?<![a-z])(?:HD|HP|hp|AC|LV|H\.[DP])(?![a-z])|\bhd:? ?\d|\d ?(?:Res|RES|STA)\b|[Hh](?:it|IT)[ -]?[DdPp]|Health:? \d|Damage Threshold|L(?:vl|VL|evel):? \d+,? (?:Armou?r|Def)|[Aa]rmou?r [Cc]lass/;
/** `Troll (LV 5)` */
export const HIT_DICE_IN_NAME = / \(((?:LV|HD) ?\d[\d+/*-]*)\)$/;
/** `Sergeant (Ftr3)` */
const CLASS_AND_LEVEL =
  / \((?:F|Ftr|Fighter|C|Clr|Cleric|M-?U|Magic-User|T|Thf|Thief|Pal|Paladin|Rgr|Ranger|Drd|Druid|Mnk|Monk|Asn) ?(\d{1,2})\)[: ]*$/;
/** How many lines of description may part a name that gives Hit Dice from the rest of the numbers. */
const BELOW_A_NAME = 4;
/** How far above such a sign its stat block may start. */
const REACH = 24;
export const LONGEST_ROW = 1200;
const MOST_ROWS = 60;
const MOST_ASIDES = 10;
const LONGEST_VALUE = 80;
/** A second of these starts another monster. */
const ONCE: readonly Label[] = ["hd", "hp", "ac", "threshold"];
const UNFINISHED = /(?:[,;(/+×&]|\b(?:or|and|by|x))$|\([^)]*$/;
const NAMES_DAMAGE = /\p{L} \(?\d?d\d/u;
const LABEL_IN_CAPITALS = /^\p{Lu}{4,}\b.* \S*[\p{Ll}\d]/u;
/** `Tusks (d8, knocks down)` */
const ATTACK_ALONE = /^\p{L}[\p{L}'’ -]{1,35} \(\d?d\d[^:]*\)\.?$/u;
const UNKNOWN_LABELS =
  /^(?:\d{1,2} ?\p{Lu}\p{L}{1,5}(?:,| \|) ){2}[^.(]{2,120}\(d\d|^\d{1,2} (?:HP|STA|Res), \d{1,2} \p{Lu}{3}\b/u;
const OWN_LABEL = /^[\p{Lu}%#][\p{L} ./]{1,24}:/u;

export function findRuns(rows: readonly StatRow[]): StatRun[] {
  const runs: StatRun[] = [];
  let next = 0;
  rows.forEach(({ text }, sign) => {
    if (sign < next || !SIGN.test(text)) return;
    const isName = HIT_DICE_IN_NAME.test(text);
    for (next = Math.max(next, sign - REACH); next <= sign + (isName ? BELOW_A_NAME : 0); ) {
      const run = runFrom(rows, next, runs.at(-1)?.end ?? 0);
      if (run) runs.push(run);
      next = run?.end ?? next + 1;
    }
  });
  return runs;
}

const NO_LABELS: Labelled = { text: "", fields: [] };
const labelsOf = (row: StatRow | undefined): Labelled => (row ? labelsIn(row) : NO_LABELS);

const labelsIn = memoizeFor((row: StatRow): Labelled => {
  const isSearched = row.text.length <= LONGEST_ROW && row.role !== "name" && row.role !== "variant";
  const text = isSearched ? plainly(row.text) : "";
  // Its value is on the next line.
  const marked = /^\P{Ll}.*[^:]$|^\p{Ll}.*[^:.]$/u.test(text) && isLabelAlone(text) ? `${text}:` : text;
  return { text: marked, fields: fieldsIn(marked) };
});

/** `weapon`, on a line of its own, is the end of "by weapon". */
const isLabelAlone = (text: string): boolean => (labelCalled(text) ?? "weapons") !== "weapons";

/** It gives the numbers by which a creature could be fought, whatever words stand between them. */
export function describesCreature(row: StatRow): boolean {
  if (!SIGN.test(row.text)) return false;
  const { text, fields } = labelsOf(row);
  const gives = (...labels: Label[]): boolean =>
    fields.some(({ label, value }) => labels.includes(label) && /^-?\d/.test(value));
  return gives("ac", "str") && (gives("hd") || (gives("hp") && NAMES_DAMAGE.test(text)));
}

/** `7 VIM, 12 GRIT, claws (d6)` is a stat block, of a game whose labels are not in the table. */
export const hasUnknownLabels = ({ text }: Pick<StatRow, "text">): boolean => UNKNOWN_LABELS.test(text);

/** "Attacks anything that moves." opens with a label too. */
function opensWithLabel({ text, fields: [first, second] }: Labelled): boolean {
  if (!first || /\p{L}/u.test(text.slice(0, first.at))) return false;
  // "Attack pattern:" is a label, but none of ours.
  const own = OWN_LABEL.exec(text)?.[0];
  if (own && !second && !labelCalled(own)) return false;
  return second !== undefined || /\d|:/.test(text.slice(0, 40)) || (text.length <= 40 && !text.endsWith("."));
}

/** `floor` is where the run before it ended. */
function runFrom(rows: readonly StatRow[], start: number, floor: number): StatRun | undefined {
  const opening = labelsOf(rows[start]);
  const [first] = opening.fields;
  const second = opening.fields.find(({ label }) => label !== first?.label);
  if (!first || !(second || (opensWithLabel(opening) && !rows[start]?.depth))) return undefined;
  const lead = opening.text.slice(0, first.at);
  const read = { text: opening.text.slice(first.at), fields: [...opening.fields] };
  const isSlight = read.fields.length < 3 && !(givesLife(first.label) && NAMES_DAMAGE.test(read.text));
  if (breaksOff(lead) || (lead.includes(". ") && isSlight)) return undefined;
  let end = start + 1;
  for (let joint = jointAt(rows, end, read); joint && end < start + MOST_ROWS; joint = jointAt(rows, ++end, read)) {
    const line = labelsOf(rows[end]);
    read.text += joint + line.text;
    read.fields.push(...line.fields);
  }
  const hitDice = hitDiceInName(lead, rows.slice(Math.max(floor, start - BELOW_A_NAME), start));
  const lacksHitDice = !read.fields.some(({ label }) => label === "hd");
  return { start, end, lead, stats: hitDice && lacksHitDice ? `${read.text}\n${hitDice}` : read.text };
}

function hitDiceInName(lead: string, above: readonly StatRow[]): string | undefined {
  const level = CLASS_AND_LEVEL.exec(lead || (above.at(-1)?.text ?? ""))?.[1];
  if (level) return `HD ${level}`;
  return above.map(({ text }) => HIT_DICE_IN_NAME.exec(text)?.[1]).findLast(Boolean);
}

/** How a row goes on from what has been `read`: as a line of its own, as the rest of a value or a list, or not at all. */
function jointAt(rows: readonly StatRow[], at: number, read: Labelled): "\n" | " " | ", " | undefined {
  const [row, line] = [rows[at], labelsOf(rows[at])];
  if (!row || row.depth || line.text === "" || remarksOnAttacks(line, read)) return undefined;
  const repeated = ({ fields }: Labelled): LabelledValue[] =>
    fields.filter((field) => read.fields.some((had) => repeats(had, field)));
  const isFresh = (other: Labelled): boolean => opensWithLabel(other) && repeated(other).length === 0;
  if (isFresh(line) || isSaidAgain(line, read)) return "\n";
  if (opensWithLabel(line) || repeated(line).some(({ label }) => ONCE.includes(label))) return undefined;
  const last = read.fields.at(-1);
  const isOwed = last?.value.trim() === "" && read.text.replace(/[ :.]+$/, "").endsWith(last.printed);
  if (isOwed && line.text.length <= LONGEST_VALUE) return " ";
  const follows = !row.followsBlank && !row.isBullet && !row.role;
  if (follows && (UNFINISHED.test(read.text.slice(-200)) || /^[\p{Ll}(]/u.test(line.text))) return " ";
  if (follows && isAttackAlone(row, rows[at + 1], read)) return ", ";
  // One stray label, as in a chart or a sentence, does not reach past the name of the next monster.
  const mayBePassed = (aside: StatRow): boolean =>
    isAside(aside) && repeated(labelsOf(aside)).length === 0 && (read.fields.length > 1 || !isBareTitle(aside.text));
  const isAmidNumbers = Array.from({ length: MOST_ASIDES }, (_, before) => before + 1).some(
    (ahead) => rows.slice(at, at + ahead).every(mayBePassed) && isFresh(labelsOf(rows[at + ahead])),
  );
  if (!isAmidNumbers && row.role !== "stats") return undefined;
  const isNewPoint = row.isBullet && /^\p{Lu}/u.test(line.text);
  return isNewPoint || OWN_LABEL.test(line.text) || LABEL_IN_CAPITALS.test(line.text) ? "\n" : " ";
}

/** `Attacks: Depend on its shape`, in the description below attacks that were listed. */
function remarksOnAttacks({ fields: [first, second] }: Labelled, read: Labelled): boolean {
  const isListed = read.fields.some(({ label }) => label === "attacks");
  return (
    isListed && first?.label === "attacks" && !second && /^Attacks?$/.test(first.printed) && !/d\d/.test(first.value)
  );
}

/** By a slip, before the block has come to its attacks. */
function isSaidAgain(line: Labelled, read: Labelled): boolean {
  return line.fields.length === 1 && !listsAttacks(read) && read.text.split("\n").includes(line.text);
}

const listsAttacks = ({ fields }: Labelled): boolean => fields.some(({ label }) => /^(?:attacks|damage)$/.test(label));

/** `Loot (d6)` has the same shape, but rows below it. */
function isAttackAlone(row: StatRow, next: StatRow | undefined, read: Labelled): boolean {
  return ATTACK_ALONE.test(row.text) && !listsAttacks(read) && next?.role !== "table" && !opensTable(row, next);
}

const isBareTitle = (text: string): boolean => isTitle(text) && !/\d/.test(text);

function repeats(had: LabelledValue, field: LabelledValue): boolean {
  return (
    had.label === field.label && had.label !== "other" && had.printed.toLowerCase() === field.printed.toLowerCase()
  );
}

const isTitleInCapitals = (text: string): boolean => /^\p{Lu}{3}[\p{Lu} ,()-]*$/u.test(text);

/** It has a label that is not in the table, or is the end of a value that was wrapped. */
function isAside({ text, depth, followsBlank, role }: StatRow): boolean {
  return (
    !depth &&
    !role &&
    !isTitleInCapitals(text) &&
    !(followsBlank && text.endsWith(":") && isBareTitle(text.slice(0, -1)) && !labelCalled(text)) &&
    (OWN_LABEL.test(text) || (!followsBlank && text.length <= LONGEST_VALUE))
  );
}
