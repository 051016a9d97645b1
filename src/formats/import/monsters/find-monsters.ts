// Finds the runs of labelled numbers in a document, and gives each its name and its description.

import { hasAttack, type Monster, NO_DAMAGE } from "../../../content/monster.ts";
import { fieldsIn, givesLife } from "../../../content/printed/labels.ts";
import { readStatBlock, type StatBlock } from "../../../content/printed/read-stat-block.ts";
import { questionsAbout } from "../../../content/printed/two-readings.ts";
import { describeAttacks } from "../../../content/stat-block.ts";
import { escapeMarkup } from "../../../tables/markup.ts";
import { diceNamedIn } from "../dice-in-text.ts";
import type { Block } from "../document.ts";
import type { Findings } from "../findings.ts";
import type { Lines } from "../result.ts";
import { areOnlyMentioned } from "./clauses.ts";
import { splitColumns } from "./columns.ts";
import { attacksInProse, endOfDescription, readDescription } from "./description.ts";
import { statBlocksInProse } from "./in-prose.ts";
import { type Naming, nameAbove, nameInLead, nameRun, remarkInLead, tidyName, UNNAMED } from "./names.ts";
import { withoutPageFurniture } from "./page-furniture.ts";
import { inCapitals, type StatRow, statRowsOf } from "./rows.ts";
import { withBlocksApart } from "./run-together.ts";
import { describesCreature, findRuns, hasUnknownLabels, SIGN, type StatRun } from "./runs.ts";
import { armorAscends } from "./scale.ts";
import { withKindsMarked } from "./subtitles.ts";

/** A run that reads as one monster, or as several side by side. */
interface Found extends StatRun, Naming {
  readonly blocks: readonly StatBlock[];
}

/** Numbers that were not understood end up in an attack's name, or at the start of its rider. */
const GARBLED_NAME = /(?:^| )[-+x]?\d+(?:d\d+)?\+?(?::| |$)/;
const GARBLED_RIDER = /^(?:\/|\d+$)/;
const SEVERAL_SIZES = /^(?:HD|Hit Dice): (\d+(?:\/\d+){2,})/im;
const IN_A_SENTENCE = "its numbers are part of a sentence; put them after a name, as in Orc: HD 1, AC 6";

export function findMonsters(blocks: readonly Block[], findings: Findings): void {
  if (!blocks.some(mayHoldStats)) return;
  const rows = withKindsMarked(withoutPageFurniture(statRowsOf(blocks)).flatMap(withBlocksApart));
  const taken = rowsOfRolledLists(rows);
  const found: Found[] = [];
  for (const run of findRuns(rows).filter(({ start }) => !taken.has(start))) {
    const read = creaturesIn(run);
    const last = found.at(-1);
    if (read.length > 0) {
      const naming = nameRun(rows, run, read.length, last?.end ?? 0, last ? last.kind : findings.title);
      found.push({ ...run, ...naming, blocks: read });
    } else if (looksLikeStatBlock(run)) reportUnread(rows, run, findings);
    else continue;
    for (let row = run.start; row < run.end; row++) taken.add(row);
  }
  const below = found.map(({ top, end }, at) =>
    rows.slice(end, endOfDescription(rows, end, found[at + 1]?.top ?? rows.length, rows[top]?.depth)),
  );
  const acAscends = armorAscends(found.flatMap((monster) => monster.blocks));
  found.forEach((monster, at) => {
    const { top, start, end, names } = monster;
    // The columns of one table share the description under it.
    const description = readDescription([
      ...rows.slice(monster.below, start),
      ...(below[lastOfTable(rows, found, at)] ?? []),
    ]);
    if (names.length > 1) findings.warn(`${names.join(", ")}: their columns had run together, so check their attacks`);
    (acAscends ? creaturesIn(monster, { acAscends }) : monster.blocks).forEach((block, column) => {
      if (block.ac !== monster.blocks[column]?.ac)
        findings.warn(`${names[column]}: its armor class, ${block.ac}, is taken as ascending, as the others are`);
      const text = [escapeMarkup(remarkInLead(monster.lead)), description.text, block.text]
        .filter(Boolean)
        .join("\n\n");
      addMonster({ ...block, ...description, text, name: names[column] || UNNAMED }, findings, monster.doubt);
    });
    findings.claim((rows[top] as StatRow).at, ((below[at]?.at(-1) ?? rows[end - 1]) as StatRow).at + 1);
  });
  const described = new Set(below.flat());
  const mentions = new Map<number, string>();
  for (const [at, row] of rows.entries()) {
    const isRead = taken.has(at) || addBracketed(row, findings);
    const reason = isRead ? undefined : whyUnread(row, described.has(row));
    if (reason) mentions.set(row.line, reason);
  }
  for (const [line, reason] of mentions)
    findings.skip({ kind: "monster", name: "", lines: { from: line, to: line }, reason });
}

/** Nothing, unless the row looks like a monster. */
function whyUnread(row: StatRow, isInADescription: boolean): string | undefined {
  if (hasUnknownLabels(row)) return "too few of its labels are known; write it as in 4 HP, 12 STR, bite (d6)";
  return !isInADescription && describesCreature(row) ? IN_A_SENTENCE : undefined;
}

/** Whether there were any stat blocks in brackets to add. */
function addBracketed(row: StatRow, findings: Findings): boolean {
  const bracketed = statBlocksInProse(row).flatMap(({ name, stats, doubt }) =>
    readCreature(stats).flatMap((block) =>
      block.name ? [] : { block: { ...block, name: /\p{L}/u.test(name) ? name : UNNAMED }, doubt },
    ),
  );
  for (const { block, doubt } of bracketed) addMonster(block, findings, doubt);
  if (bracketed.length > 0) findings.claim(row.at, row.at + 1);
  return bracketed.length > 0;
}

function mayHoldStats(block: Block): boolean {
  if (block.type === "grid") return block.rows.some(({ cells }) => SIGN.test(cells.map(inCapitals).join(", ")));
  return block.type === "line" && (SIGN.test(block.text) || hasUnknownLabels(block));
}

type Scale = Parameters<typeof readStatBlock>[1];

function creaturesIn({ stats }: StatRun, scale?: Scale): StatBlock[] {
  return splitColumns(stats).flatMap((column) => readCreature(column, scale));
}

/** A class has Hit Dice and armor too, and a spell a level and damage. */
export function readCreature(stats: string, scale?: Scale): StatBlock[] {
  const block = readStatBlock(stats, scale);
  if (!block) return [];
  const fields = fieldsIn(stats);
  const labels = fields.map(({ label }) => label);
  if (labels.includes("playerClass") || (!hasAttack(block) && areOnlyMentioned(fields))) return [];
  const hasNumber = [block.ac, block.abilities, block.armor, block.xp].some((value) => value !== undefined);
  const fights =
    labels.some((label) => /^(?:attacks|morale|movement)$/.test(label)) || (hasAttack(block) && !/^level/i.test(stats));
  return hasNumber || fights ? [block] : [];
}

/** The rows of a numbered list under a die are a table of encounters, whatever they hold. */
function rowsOfRolledLists(rows: readonly StatRow[]): Set<number> {
  const rolled = new Set<number>();
  rows.forEach(({ text }, at) => {
    if (!/^\d+(?:[-–]\d+)?[-.):]? (?!HP|hp|Armor|STR)/.test(text)) return;
    const above = rows[at - 1]?.text ?? "";
    if (
      rolled.has(at - 1) ||
      (above.length <= 80 && /^[12]\b|^01/.test(text) && diceNamedIn(above).length > 0 && fieldsIn(above).length === 0)
    )
      rolled.add(at);
  });
  return rolled;
}

function lastOfTable(rows: readonly StatRow[], found: readonly Found[], at: number): number {
  const tableOf = (monster?: Found): number | undefined =>
    monster && rows[monster.top]?.role === "variant" ? rows[monster.top]?.at : undefined;
  let last = at;
  while (tableOf(found[at]) !== undefined && tableOf(found[last + 1]) === tableOf(found[at])) last++;
  return last;
}

/** `doubt` says why its name may be wrong. */
export function addMonster(block: StatBlock, findings: Findings, doubt?: string): Monster {
  const { name } = block;
  const doesHarm = block.attacks.some(({ damage }) => damage !== NO_DAMAGE);
  const described = doesHarm ? [] : attacksInProse(block.text);
  const monster = {
    kind: "monster",
    id: findings.idFor(name),
    ...block,
    ...(described.length > 0 && { attacks: [...described, ...block.attacks.filter(({ rider }) => rider)] }),
  } as const;
  findings.add(monster);
  if (name.startsWith(UNNAMED)) findings.warn(`${name}: no name was found above its numbers`);
  else if (doubt) findings.warn(`${name}: ${doubt}`);
  if (described.length > 0) findings.warn(`${name}: its attacks were taken from its description`);
  const unread = block.ac === undefined && /^(?:AC|Armou?r Class): (.*)/im.exec(block.text)?.[1];
  if (unread) findings.warn(`${name}: its armor class, ${unread}, is not a number`);
  for (const question of questionsAbout(monster)) findings.warn(`${name}: ${question}`);
  const sizes = SEVERAL_SIZES.exec(block.text)?.[1];
  if (sizes) findings.warn(`${name}: it comes in several sizes, HD ${sizes}, and only the first was read`);
  const garbled = monster.attacks.find(({ name, rider = "" }) => GARBLED_NAME.test(name) || GARBLED_RIDER.test(rider));
  if (garbled) findings.warn(`${name}: its attacks may be misread, as "${describeAttacks([garbled])}"`);
  if (!hasAttack(monster)) findings.warn(`${name}: it has no attack`);
  else if (!doesHarm && described.length === 0) findings.warn(`${name}: none of its attacks does damage`);
  return monster;
}

/** An armor class and two more labels, or Hit Dice and one, look like a stat block. */
function looksLikeStatBlock({ stats, lead }: StatRun): boolean {
  const fields = fieldsIn(stats);
  const labels = new Set(fields.map(({ label }) => label));
  const isEnough = labels.has("ac") && labels.size >= ([...labels].some(givesLife) ? 2 : 3);
  return isEnough && lead.length <= 80 && !areOnlyMentioned(fields);
}

function reportUnread(rows: readonly StatRow[], run: StatRun, findings: Findings): void {
  const hasLife = fieldsIn(run.stats).some(({ label }) => givesLife(label));
  const above = nameAbove(rows, run.start, Math.max(0, run.start - 3));
  const lines: Lines = { from: (rows[run.start] as StatRow).line, to: (rows[run.end - 1] as StatRow).line };
  findings.claim((rows[run.start] as StatRow).at, (rows[run.end - 1] as StatRow).at + 1);
  findings.skip({
    kind: "monster",
    name: nameInLead(run.lead) ?? tidyName(rows[above ?? -1]?.text ?? ""),
    lines,
    reason: hasLife ? "its Hit Dice and armor class are not numbers" : "it has no Hit Dice or hit points",
  });
}
