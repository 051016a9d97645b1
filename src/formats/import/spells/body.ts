// Where a spell's text ends.
import type { Block, SourceLine } from "../document.ts";
import type { Findings } from "../findings.ts";
import { isTitle, opensTable, UNDER_A_POST } from "../prose.ts";
import { isClassLine } from "./header.ts";

export interface Body {
  readonly lines: readonly SourceLine[];
  /** The place after its last block, or that of a list in it that is rolled on. */
  readonly end: number;
  /** The places of the grids in it, which are left for the finder of tables. */
  readonly grids: readonly number[];
}

const MOST_LINES = 60;
const MOST_CASES = 5;
const CALLS_FOR_A_ROLL = /\broll|\b\d*d\d/i;

/** Up to the next spell or some other entry's title. With no heading to hold it together, it ends at any table too. */
export function bodyOf(blocks: readonly Block[], top: number, start: number, limit: number): Body {
  const depth = (blocks[top] as SourceLine).depth ?? Infinity;
  const next = blocks.slice(start, Math.min(limit, start + MOST_LINES));
  const opensAList = (block: Block, at: number): boolean => {
    const after = next[at + 1];
    return block.type === "line" && opensTable(block, after?.type === "line" ? after : undefined);
  };
  const stop = next.findIndex((block, at) => {
    if (block.type !== "line") return block.type !== "grid" || depth === Infinity;
    if (UNDER_A_POST.test(block.text)) return true;
    if (block.depth) return block.depth <= depth;
    const isOtherTitle = at > 0 && block.followsBlank && !block.isBullet && isTitle(block.text);
    return isClassLine(block.text) || (depth === Infinity && (isOtherTitle || opensAList(block, at)));
  });
  const own = next.slice(0, stop < 0 ? undefined : stop);
  const list = own.findIndex(opensAList);
  const claimed = list < 0 || areCases(own, list) ? own : own.slice(0, list);
  return {
    lines: own.filter((block) => block.type === "line"),
    end: start + claimed.length,
    grids: claimed.flatMap(({ type }, at) => (type === "grid" ? start + at : [])),
  };
}

/** A few points that count from `1.`, with no word of a roll above them. */
function areCases(blocks: readonly Block[], first: number): boolean {
  const textAt = (at: number): string => (blocks[at]?.type === "line" ? blocks[at].text : "");
  const points = blocks.filter((_, at) => /^\d+[.)] /.test(textAt(at)));
  return /^1[.)] /.test(textAt(first)) && points.length <= MOST_CASES && !CALLS_FOR_A_ROLL.test(textAt(first - 1));
}

export function claimBody(top: number, { end, grids }: Body, findings: Findings): void {
  [top - 1, ...grids].forEach((before, at) => {
    findings.claim(before + 1, grids[at] ?? end);
  });
}
