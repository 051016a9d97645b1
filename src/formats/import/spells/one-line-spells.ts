// Spells that are a name and a sentence, as Cairn and Knave list them under a heading that says so.
import type { Block, Grid, SourceLine } from "../document.ts";
import type { Findings } from "../findings.ts";
import { isTitle } from "../prose.ts";
import { usesMana } from "./effects.ts";
import { isClassLine, LONGEST_NAME, readHeader, spellNameIn } from "./header.ts";
import { EXPLAINS_TERMS, FEWEST_IN_A_LIST, isATerm, isSpellList, titlesAList } from "./lists.ts";
import { spellOf } from "./spell-of.ts";

interface Listed {
  readonly name: string;
  readonly text: string;
  /** The other cells of its row, with their headers: `Range: 30'`. */
  readonly labelled: readonly string[];
  readonly at: number;
  /** How many blocks it takes, if more than one. */
  readonly length?: number;
  /** A numbered list of spells is a table to roll on as well. */
  readonly isNumbered: boolean;
}

const ONE_LINE = /^(\d+[.):]? )?([^:.–—]{2,40}?)(?: ?:|\.| [-–—]|—) ?(\S.{14,})$/;
/** `1. Fog Hand It carries ten pounds.` */
const RUN_IN =
  /^(\d+[.)] )?((?!(?:The|An?|If|When|All|Each|Only|See) )\p{Lu}[\p{L}'’-]+(?: (?:of |the |to |from )*\p{Lu}[\p{L}'’-]+){0,3}) (\p{Lu}\p{Ll}* [\p{Ll}\d].{10,}[.!])$/u;
const RANK_THEN_TEXT = /^(\([^)]{1,30}\)) (\p{L}.{14,})$/u;
/** `Near. 3 rounds. It does this.` */
const RANGE_AND_DURATION =
  /^(Self|Touch|Close|Near|Far|\d+ ?(?:['’]|ft|feet))\. ((?:[^. ]+ ){0,2}[^. ]+)\. (?=\p{Lu})/u;
const IS_A_DURATION = /^(?:instant|permanent|sustain|focus|concentr)|\b(?:round|turn|minute|hour|day)s?$/i;
const COLUMNS = {
  Level: /^(?:(?:spell )?level|lvl?\.?|tier|circle|rank)$/i,
  Class: /^class(?:es)?$/i,
  Range: /^(?:range|rng)$/i,
  Duration: /^(?:duration|dur\.?)$/i,
  Target: /^targets?$/i,
};
/** Under such a title, with nothing else, one or two are a list. */
const ONLY_SPELLS = /^(?:(?:some|two) )?(?:new )?spells:?$/i;
const LEVEL_ALONE = /^[1-9]$/;
const SHORTEST_TEXT = 15;
const MOST_POINTS = 12;
const NOT_NAME_AND_TEXT = "it is in a list of spells, but is not a name, a colon and a sentence";

export function findOneLineSpells(blocks: readonly Block[], findings: Findings): void {
  let title = findings.title;
  let rank = "";
  let section: Listed[] = [];
  // Once a list has begun, a level may have only a spell or two.
  let hasSpells = false;
  let levelAt: number | undefined;
  let unread: SourceLine[] = [];
  const isList = (): boolean => isSpellList(title);
  const close = (): void => {
    const isAllSpells = ONLY_SPELLS.test(title) && unread.length === 0;
    const spells = spellsAmong(section, (hasSpells && rank) || isAllSpells ? 1 : FEWEST_IN_A_LIST, blocks, findings);
    if (levelAt !== undefined && spells.length > 0) findings.claim(levelAt, levelAt + 1);
    addSpells(spells, rank, title, findings);
    for (const line of spells.length > 0 ? unread : []) reportUnread(line, spells, blocks, findings);
    hasSpells ||= spells.length > 0;
    unread = [];
    section = [];
    levelAt = undefined;
  };
  const openUnder = (heading: string): void => {
    close();
    rank = isClassLine(heading) ? heading : "";
    // "Level 2" carries on the list above it.
    title = rank && !titlesAList(rank) ? title : heading;
  };
  blocks.forEach((block, at) => {
    const level = block.type === "line" && isList() && LEVEL_ALONE.exec(block.text)?.[0];
    if (level) {
      close();
      rank = `Level ${level}`;
      levelAt = at;
    } else if (block.type === "line" && isHeading(block)) {
      // The letters of an index do not end a list.
      if (block.text.length === 1) return;
      openUnder(block.text);
    }
    if (block.type === "grid") section = section.concat(listedInGrid(block, at, isList()));
    else if (block.type === "line" && isList() && at >= endOf(section.at(-1))) {
      const listed = listedInPoints(blocks, at) ?? listedInLine(block, at);
      section.push(...listed);
      if (listed.length === 0 && !level && !isHeading(block)) unread.push(block);
    }
  });
  close();
}

function addSpells(spells: readonly Listed[], rank: string, title: string, findings: Findings): void {
  const levelless: string[] = [];
  for (const { name, text, labelled, at, length = 1, isNumbered } of spells) {
    const isMana = [text, ...labelled].some(usesMana);
    const [bare, ...own] = spellNameIn(name);
    const header = readHeader([...own, ...labelled], [rank, title]);
    findings.add(spellOf(bare, header, text.split("\n"), isMana, findings));
    if (!isMana && header.level === undefined) levelless.push(bare);
    if (!isNumbered) findings.claim(at, at + length);
  }
  if (levelless.length > 0) {
    const which = levelless.length === spells.length && spells.length > 1 ? "its spells" : levelless.join(", ");
    findings.warn(
      `${title}: no level was found for ${which}, so ${levelless.length > 1 ? "each" : "it"} is taken for 1`,
    );
  }
}

/** Words that lead into a list, or follow it after a gap, are not among its spells. */
function reportUnread(line: SourceLine, spells: readonly Listed[], blocks: readonly Block[], findings: Findings): void {
  const [first = 0, last = 0] = [spells[0], spells.at(-1)].map((each) => blocks[each?.at ?? 0]?.line);
  const isAmongThem = line.line > first && (line.line < last || !line.followsBlank);
  if (!isAmongThem && !line.isBullet && !/^\d+[.)] /.test(line.text)) return;
  const lines = { from: line.line, to: line.line };
  findings.skip({ kind: "spell", name: line.text.slice(0, LONGEST_NAME), lines, reason: NOT_NAME_AND_TEXT });
}

/** A list that is mostly the terms of magic is a glossary, whatever else it explains. */
function spellsAmong(
  listed: readonly Listed[],
  fewest: number,
  blocks: readonly Block[],
  findings: Findings,
): readonly Listed[] {
  if (listed.length < fewest) return [];
  const spells = listed.filter(({ name }) => !isATerm(name));
  if (spells.length > listed.length / 2) return spells;
  const [from = 0, to = 0] = [listed[0], listed.at(-1)].map((each) => blocks[each?.at ?? 0]?.line);
  findings.skip({ kind: "spell", name: "", lines: { from, to }, reason: EXPLAINS_TERMS });
  for (const { at, length = 1 } of listed) findings.claim(at, at + length);
  return [];
}

function isHeading({ depth, followsBlank, isBullet, text }: SourceLine): boolean {
  if (!isBullet && isClassLine(text) && /\d|level/i.test(text)) return true;
  return depth !== undefined || (followsBlank && !isBullet && isTitle(text.replace(/^\w*\d+ |:$/g, "")));
}

const endOf = (listed?: Listed): number => (listed ? listed.at + (listed.length ?? 1) : 0);

/** A bullet that is only a name, with its text in the points under it. */
function listedInPoints(blocks: readonly Block[], at: number): Listed[] | undefined {
  const { text: name, isBullet, indent } = blocks[at] as SourceLine;
  if (!isBullet || !isTitle(name)) return undefined;
  const below = blocks.slice(at + 1, at + 1 + MOST_POINTS);
  const end = below.findIndex((block) => block.type !== "line" || block.indent <= indent);
  const points = (below.slice(0, end < 0 ? undefined : end) as SourceLine[]).map(({ text }) => text);
  if (!points.some((text) => text.length >= SHORTEST_TEXT && !isTitle(text))) return undefined;
  return [{ name, text: points.join("\n"), labelled: [], at, length: points.length + 1, isNumbered: false }];
}

/** As `ONE_LINE` gives them. With no mark after it, a name is known by its bold type, or by its capitals in a list. */
function partsOf({ text, bold, isBullet }: SourceLine): readonly (string | undefined)[] {
  const number = /^\d+[.)] /.exec(text)?.[0];
  const rest = bold && text.slice(text.indexOf(bold) + bold.length).trim();
  if (rest && /\p{L}$/u.test(bold) && /^\p{L}/u.test(rest) && rest.length >= SHORTEST_TEXT)
    return [text, number, bold, rest];
  const [, rank, after] = (rest && RANK_THEN_TEXT.exec(rest)) || [];
  if (after) return [text, number, `${bold} ${rank}`, after];
  const marked = ONE_LINE.exec(text);
  if (marked && isTitle(marked[2] ?? "")) return marked;
  return ((number ?? isBullet) && RUN_IN.exec(text)) || [];
}

function listedInLine(line: SourceLine, at: number): Listed[] {
  const [, number, name = "", text = ""] = line.depth ? [] : partsOf(line);
  const [header = "", range, duration = ""] = RANGE_AND_DURATION.exec(text) ?? [];
  const said = IS_A_DURATION.test(duration)
    ? { text: text.slice(header.length), labelled: [`Range: ${range}`, `Duration: ${duration}`] }
    : { text, labelled: [] };
  return isTitle(name) ? [{ name, ...said, at, isNumbered: number !== undefined }] : [];
}

const labelOf = (header = ""): string | undefined =>
  Object.entries(COLUMNS).find(([, spelling]) => spelling.test(header))?.[0];

function listedInGrid({ rows }: Grid, at: number, isList: boolean): Listed[] {
  const header = rows[0]?.cells ?? [];
  if (!isList && !header.some((cell) => /^spell(?:book| name)?$/i.test(cell))) return [];
  const listed = rows.flatMap(({ cells }): Listed | [] => {
    const nameAt = cells.findIndex((cell) => /\p{L}{2}/u.test(cell));
    const longest = cells.reduce((most, cell) => (cell.length > most.length ? cell : most), "");
    const [, , name = "", text = ""] =
      longest === cells[nameAt] ? (ONE_LINE.exec(longest) ?? []) : ["", "", cells[nameAt], longest];
    if (cells === header && !text.endsWith(".")) return [];
    if (!isTitle(name) || text.length < SHORTEST_TEXT || isTitle(text)) return [];
    const labelled = cells.flatMap((cell, place) =>
      cell && place !== nameAt && cell !== longest && labelOf(header[place])
        ? `${labelOf(header[place])}: ${cell}`
        : [],
    );
    return { name, text, labelled, at, isNumbered: nameAt > 0 && labelOf(header[0]) !== "Level" };
  });
  return listed.length >= 0.8 * (rows.length - 1) ? listed : [];
}
