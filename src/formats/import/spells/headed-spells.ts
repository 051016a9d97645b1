// Spells that are only a heading and their text, side by side under a heading that says that they are spells.

import type { Block, SourceLine } from "../document.ts";
import type { Findings } from "../findings.ts";
import { isTitle, joinParagraphs } from "../prose.ts";
import { type Body, bodyOf, claimBody } from "./body.ts";
import { usesMana } from "./effects.ts";
import { isRank, readHeader, spellNameIn, withColon } from "./header.ts";
import { FEWEST_IN_A_LIST, isATerm, isSpellList, RULES_OF_MAGIC, titlesAList } from "./lists.ts";
import { type OutlinePart, outlineOf } from "./outline.ts";
import { spellOf } from "./spell-of.ts";

const ABOUT_SPELLS = /\b(?:spells?|spellbooks?|casters?|magic-users?|notes?|introduction|overview)\b|\?$/i;
/** A few spells have such names. More of them, and the headings are those of rules. */
const MOST_ABOUT_SPELLS = 0.25;
/** A spell may list a few cases. */
const MOST_LISTED = 5;
const PART_OF_A_BOOK = /^(?:page|chapter|part|table|appendix) \w{1,3}\b/i;
const LISTED = /^[^:.]{2,40}: \S|^\d+[.)] /;

export function findHeadedSpells(blocks: readonly Block[], findings: Findings): void {
  const visit = (section: OutlinePart, above: readonly string[]): void => {
    const titles = [section.title, ...above];
    const list = titles.find((title) => !isRank(title) || titlesAList(title)) ?? "";
    const spells = isSpellList(list) ? readList(section, titles, blocks, findings) : undefined;
    for (const part of section.parts) if (!spells?.has(part)) visit(part, titles);
  };
  visit(outlineOf(blocks, findings.title), []);
}

/** The parts of a list that were taken for spells. `titles` are its own and those above it, nearest first. */
function readList(
  list: OutlinePart,
  titles: readonly string[],
  blocks: readonly Block[],
  findings: Findings,
): Set<OutlinePart> {
  const entries = list.parts.filter(({ title }) => !isRank(title) && !titlesAList(title));
  const about = entries.filter(({ title }) => ABOUT_SPELLS.test(title) || RULES_OF_MAGIC.test(title) || isATerm(title));
  if (about.length > MOST_ABOUT_SPELLS * entries.length) return new Set();
  const unread = entries
    .filter(
      ({ isRead, title }) =>
        !isRead && !isATerm(title) && isTitle(spellNameIn(title)[0]) && !PART_OF_A_BOOK.test(title),
    )
    .map((section) => ({ section, body: bodyOf(blocks, section.at, section.at + 1, blocks.length) }))
    .filter(({ body }) => isOneSpell(body));
  const fewest = isRank(list.title) && /\d|level|circle/i.test(list.title) ? 1 : FEWEST_IN_A_LIST;
  if (unread.length + entries.filter(({ isRead }) => isRead).length < fewest) return new Set();
  const levelless = unread.filter(({ section, body }) => {
    const [name, ...rank] = spellNameIn(section.title);
    const labelled = body.lines.filter(givesARange).map(({ text }) => withColon(text));
    const header = readHeader([...rank, ...labelled], titles);
    const paragraphs = joinParagraphs(body.lines.filter((line) => !givesARange(line)));
    const isMana = header.level === undefined && paragraphs.some(usesMana);
    findings.add(spellOf(name, header, paragraphs, isMana, findings));
    claimBody(section.at, body, findings);
    return !isMana && header.level === undefined;
  });
  const last = unread.at(-1)?.section.title;
  if (list.isLifted && last)
    findings.warn(
      `${list.title}: no heading is nested under it, so those that follow it, as far as ${last}, are taken for its spells`,
    );
  if (levelless.length > 0) findings.warn(`${list.title}: no level was found for its spells, so each is taken for 1`);
  return new Set(unread.map(({ section }) => section));
}

const givesARange = ({ text }: SourceLine): boolean => /^(?:Range|Duration):/.test(text);

/** A school has a list of names under it, with or without a sentence each. */
function isOneSpell({ lines }: Body): boolean {
  const isListed = ({ text, isBullet }: SourceLine): boolean => Boolean(isBullet) || LISTED.test(text) || isTitle(text);
  const listed = lines.filter(isListed).length;
  const isAList = listed > MOST_LISTED || (listed >= FEWEST_IN_A_LIST && listed === lines.length);
  return !(isAList && listed > 2 * (lines.length - listed)) && lines.some(({ text }) => /[.!]/.test(text));
}
