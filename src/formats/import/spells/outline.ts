// The headings of a document as a tree, mended where a list's title is no higher than the spells that follow it.
import type { Block, SourceLine } from "../document.ts";
import { isTitle } from "../prose.ts";
import { BACK_MATTER } from "../sites/vocabulary.ts";
import { isRank } from "./header.ts";
import { isSpellList } from "./lists.ts";

export interface OutlinePart {
  readonly at: number;
  readonly title: string;
  readonly depth: number;
  /** An earlier recogniser has read it. */
  readonly isRead: boolean;
  /** It was written no higher than its parts. */
  readonly isLifted?: boolean;
  readonly parts: OutlinePart[];
}

const LONGEST_PREFACE = 2;
const LINES_SAMPLED = 12;
const SPEAKS_OF_A_SPELL = /\b(?:caster|you|targets?|saves?|per level)\b|\[(?:dice|sum)\]/i;
/** A level stands between a list and its spells. */
const LIFT = { list: 0.5, rank: 0.25 };

export function outlineOf(blocks: readonly Block[], title: string): OutlinePart {
  const whole: OutlinePart = { at: -1, title, depth: 0, isRead: false, parts: [] };
  const open = [whole];
  const lines = blocks.map((each) => (each.type === "claimed" ? each.block : each));
  lines.forEach((block, at) => {
    if (block.type !== "line") return;
    const lifted = liftedDepth(block, lines, at);
    const depth = lifted ?? block.depth;
    if (!depth) return;
    const endsAList = (above: OutlinePart): boolean =>
      Boolean(above.isLifted) &&
      lifted === undefined &&
      depth - above.depth < 1 &&
      (BACK_MATTER.test(block.text) || depthOf(lines[at + 1]) > 0);
    while ((open.at(-1) as OutlinePart).depth >= depth || endsAList(open.at(-1) as OutlinePart)) open.pop();
    const section = {
      at,
      title: block.text,
      depth,
      isRead: blocks[at] !== block,
      isLifted: lifted !== undefined,
      parts: [],
    };
    open.at(-1)?.parts.push(section);
    open.push(section);
  });
  return whole;
}

const depthOf = (block: Block | undefined): number => (block?.type === "line" && block.depth) || 0;

/** Just above the next heading, for a list or a level that would be empty otherwise. It may be only a line in bold. */
function liftedDepth({ text, depth, isBullet }: SourceLine, blocks: readonly Block[], at: number): number | undefined {
  if (!depth && (isBullet || depthOf(blocks[at + 1]) === 0 || !isTitle(text))) return undefined;
  const kind = isSpellList(text) ? "list" : isRank(text) && /\d|level/i.test(text) ? "rank" : undefined;
  if (!kind) return undefined;
  const below = blocks.slice(at + 1, at + 1 + LINES_SAMPLED);
  const preface = below.findIndex(depthOf);
  const next = depthOf(below[preface]);
  if (!next || next > (depth ?? Infinity) || preface > LONGEST_PREFACE) return undefined;
  // With words of its own, it may be one section of rules among others.
  const texts = below.slice(preface).filter((block) => block.type === "line" && !block.depth) as SourceLine[];
  const areSpells = texts.filter((line) => SPEAKS_OF_A_SPELL.test(line.text)).length > texts.length / 2;
  return preface === 0 || areSpells ? next - LIFT[kind] : undefined;
}
