// The stat blocks that are printed in a place, on lines of their own or in brackets in a sentence.

import { singularOf } from "../../../content/bands.ts";
import { trimmed } from "../../../content/printed/brackets.ts";
import { hitPointsListed } from "../../../content/printed/hit-dice.ts";
import { fieldsIn } from "../../../content/printed/labels.ts";
import { HEADS_IN_WORDS } from "../../../content/printed/number-words.ts";
import type { StatBlock } from "../../../content/printed/read-stat-block.ts";
import { memoize } from "../../../dice/memoize.ts";
import { capitalized } from "../../../rules/words.ts";
import type { SourceLine } from "../document.ts";
import { doubtInSentence } from "../monsters/doubts.ts";
import { readCreature } from "../monsters/find-monsters.ts";
import { nameAtEndOf, statBlocksInProse } from "../monsters/in-prose.ts";
import { nameInLead } from "../monsters/names.ts";
import { type StatRow, statRowsOf } from "../monsters/rows.ts";
import { findRuns, SIGN } from "../monsters/runs.ts";
import { isTitle, joinParagraphs } from "../prose.ts";
import { countAround } from "./counts.ts";
import { isElsewhere } from "./elsewhere.ts";
import { sentencesOf } from "./sentences.ts";
import { LISTS_TREASURE } from "./treasure.ts";
import { KEY_LABEL } from "./vocabulary.ts";

export interface Printed {
  /** Its name is empty if none stands beside its numbers. */
  readonly block: StatBlock;
  readonly count?: string;
  /** `hp 4, 3, 5` */
  readonly note?: string;
  /** The words round its numbers put it in another place. */
  readonly isAway?: boolean;
  /** Why its name may be wrong. */
  readonly doubt?: string;
}

const AROUND_A_NAME = new RegExp(
  String.raw`^(?:• )?(?:(?:monsters?|creatures?|encounter): )?(?:(?:\d[\dd+-]*x?|the|${HEADS_IN_WORDS}|an?)(?: of)? )*| ?(?:\(.*|[x×] ?\d+)$`,
  "gi",
);

/** `Treasure: C` is a stat block's, where a list of things is the place's. */
const TREASURE_TYPE = /: ?(?:\p{Lu}{1,5}\b|none|nil|type )/u;
/** It is no part of the name in `goblins from room 4 (AC 6, HD 1)`. */
const HOME = new RegExp(String.raw` (?:from|in|of) ${KEY_LABEL} ?#?\w{1,4}$`, "i");
const LONGEST_HOME = 24;
const LONGEST_LINE_OF_STATS = 80;

/** An adventure prints the same numbers in room after room. */
const readOnce = memoize(readCreature);

/** `prose` is the paragraphs without the stat blocks, whose saves and coins are no traps or treasure. */
export function printedIn(lines: readonly SourceLine[], key = ""): { printed: Printed[]; prose: string[] } {
  const printed: Printed[] = [];
  if (!lines.some(({ text }) => SIGN.test(text))) return { printed, prose: joinParagraphs(lines) };
  const prose = joinParagraphs(lines).map((paragraph) => takeBracketed(paragraph, printed, key));
  const rows = prose.some((paragraph) => SIGN.test(paragraph)) ? statRowsOf(prose.map(lineOf)) : [];
  for (const { start, end, lead, stats } of findRuns(rows)) {
    const [block] = readOnce(stats);
    if (!block) continue;
    const before = sentencesOf(lead.trim());
    const above = rows[start - 1]?.text.replace(/:$/, "") ?? "";
    const beside = trimmed(before.pop() ?? "") || (isTitle(above.replace(/^\d\S* /, "")) ? above : "");
    printed.push(named(block, beside, beside, stats));
    // What a paragraph says before the numbers, and in sentences after them, is still about the place.
    const after = sentencesOf(stats).filter((sentence, at) => at > 0 && fieldsIn(sentence).length === 0);
    const from = (rows[start] as StatRow).at;
    prose.fill("", from, (rows[end - 1] as StatRow).at + 1);
    prose[from] = [...before, ...after].join(" ");
  }
  return { printed, prose: prose.filter(Boolean) };
}

function lineOf(paragraph: string, line: number): SourceLine {
  const isOfThePlace = LISTS_TREASURE.test(paragraph) && !TREASURE_TYPE.test(paragraph);
  const text = isOfThePlace ? "" : paragraph.replace(/^• /, "");
  const isBullet = text !== paragraph;
  return { type: "line", text, line, indent: 0, isBullet, followsBlank: text.length > LONGEST_LINE_OF_STATS };
}

/** The paragraph without the stat blocks in its brackets, which are added to `printed`. */
function takeBracketed(paragraph: string, printed: Printed[], key: string): string {
  return statBlocksInProse({ ...lineOf(paragraph, 1), isBullet: false }).reduce((text, { name, stats }) => {
    const [block] = readOnce(stats).filter((read) => read.name === "");
    if (!block) return text;
    const at = text.indexOf(stats);
    const lead = text.slice(0, at - 1).trimEnd();
    const home = HOME.exec(lead.slice(-LONGEST_HOME))?.[0] ?? "";
    const before = lead.slice(0, lead.length - home.length);
    const own = named(block, home ? nameAtEndOf(before) : name, before, stats);
    const isAway = isElsewhere("", home + text.slice(at + stats.length + 1), { key, isOther: () => false });
    printed.push({ ...own, isAway });
    return text.replace(stats, "").replace(/ ?(?:\(\)|\[\])/, "");
  }, paragraph);
}

/** `before` is the text that ends with the name. */
function named(block: StatBlock, written: string, before: string, stats: string): Printed {
  const bare = nameInLead(written.replace(AROUND_A_NAME, "")) ?? "";
  const start = bare ? before.toLowerCase().lastIndexOf(bare.toLowerCase()) : -1;
  const listed = hitPointsListed(stats);
  const ofEach = listed.length > 1 ? listed : undefined;
  const count = (start < 0 ? undefined : countAround(before, start, start + bare.length)) ?? ofEach?.length.toString();
  const name = count === "1" ? bare : singularOf(bare);
  // Their hit points are the place's. The kind rolls its own.
  const { hp: _, ...kind } = block;
  const own = ofEach ? { ...kind, text: block.text.replace(/^(?:hp|hit points): .*\n*/im, "") } : block;
  const note = ofEach && `hp ${ofEach.join(", ")}`;
  const doubt = bare ? doubtInSentence(bare, before) : undefined;
  return { block: { ...own, name: capitalized(name) }, count, note, doubt };
}
