// Spells with a name, a header of labelled values, and their text below.

import type { Block } from "../document.ts";
import type { Findings } from "../findings.ts";
import { joinParagraphs } from "../prose.ts";
import { bodyOf, claimBody } from "./body.ts";
import { usesMana } from "./effects.ts";
import { headersIn } from "./find-headers.ts";
import { type Header, isClassLine, readHeader } from "./header.ts";
import { EXPLAINS_TERMS, RULES_OF_MAGIC, titlesAList } from "./lists.ts";
import { spellOf } from "./spell-of.ts";

const HEADER_FOR_MANA_DICE = /\bR:.*\bT:/i;
const NO_NAME = "no name stands above its range and duration";
const NO_LEVEL = "it has no level, and its range and duration are far from its name";

export function findSpells(blocks: readonly Block[], findings: Findings): void {
  const found = headersIn(blocks);
  const headings: string[] = [findings.title];
  let read = 0;
  for (const [at, { top, end, lines, above, ...titled }] of found.entries()) {
    // A note for one spell may be named by its file alone.
    const name = titled.name || (top === 0 && found.length === 1 ? findings.title : "");
    for (const block of blocks.slice(read, top)) noteSection(block, headings);
    const body = bodyOf(blocks, top, end, found[at + 1]?.top ?? blocks.length);
    read = body.end;
    const header = readHeader(lines, headings.toReversed());
    const reason = whyNoSpell(name, header, above.length > 0);
    if (reason) {
      const place = { from: (blocks[top] as Block).line, to: (blocks[read - 1] as Block).line };
      findings.skip({ kind: "spell", name, lines: place, reason });
      if (reason === EXPLAINS_TERMS) findings.claim(top + 1, end);
      continue;
    }
    const paragraphs = joinParagraphs([...above, ...body.lines].filter(({ text }) => !/^Description:?$/i.test(text)));
    const isMana =
      header.level === undefined &&
      (HEADER_FOR_MANA_DICE.test(lines.join(" ")) || [...lines, ...paragraphs].some(usesMana));
    findings.add(spellOf(name, header, paragraphs, isMana, findings));
    if (!isMana && header.level === undefined) findings.warn(`${name}: no level was found, so it is taken for 1`);
    claimBody(top, body, findings);
  }
}

/** With no level, a heading far above or one about spells may be that of the rules for reading them. */
function whyNoSpell(name: string, { level }: Header, isNameFar: boolean): string | undefined {
  if (!name) return NO_NAME;
  if (level !== undefined) return undefined;
  if (titlesAList(name) || (/\bspell/i.test(name) && RULES_OF_MAGIC.test(name))) return EXPLAINS_TERMS;
  return isNameFar ? NO_LEVEL : undefined;
}

/** Keeps the last few titles such as "Second Level Cleric Spells". */
function noteSection(block: Block, headings: string[]): void {
  if (block.type !== "line" || !(isClassLine(block.text) || (block.depth && /\bspells\b/i.test(block.text)))) return;
  if (headings.push(block.text) > 12) headings.splice(1, 1);
}
