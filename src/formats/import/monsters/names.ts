// Which of the rows above a stat block is its name.
import { trimmed } from "../../../content/printed/brackets.ts";
import { diceNamedIn } from "../dice-in-text.ts";
import { isTitle } from "../prose.ts";
import { isClause, subjectOf } from "./clauses.ts";
import { splitIntoColumns } from "./columns.ts";
import { doubtInSentence, doubtInTitle, takenFromSentence } from "./doubts.ts";
import { nameAtOpenBracket } from "./in-prose.ts";
import type { StatRow } from "./rows.ts";
import { HIT_DICE_IN_NAME, type StatRun } from "./runs.ts";
import { isSubtitle } from "./subtitles.ts";

export const UNNAMED = "Unnamed monster";

export interface Naming {
  /** One for each column. */
  readonly names: readonly string[];
  /** The first row of the entry, and the first after its name. */
  readonly top: number;
  readonly below: number;
  /** What the columns of its table are kinds of. */
  readonly kind?: string;
  /** Why its name may be wrong. */
  readonly doubt?: string;
}

/** How far above its numbers a name may stand, with a description between. */
const REACH = 40;
const REACH_OF_A_SUBTITLE = 3;
const OPENS_WITH_LABEL = /^\p{Lu}{4,} (?:\p{Lu}\p{Ll}|\d)/u;
/** How many there are, or what the table is. */
const AFTER_A_NAME =
  /(?<=\p{L}{3})(?: \(\d+(?:[-d]\d+(?:\+\d)?)?\)|(?<!\b(?:bas(?:e|ic)|game)) (?:(?:primary )?characteristics|stat ?block|stats)| ?\[edit\])$/iu;
/** `Name: Orc`, or `O is for Orc` */
const NAME_LABEL = /^(?:(?:name|(?:new )?(?:monster|creature)):|["“]?\p{L}["”]? is for) (?=["“]?\p{L})/iu;
const IN_QUOTES = /^["“]([^"“”]+)["”]$/;
/** `Example: Orc:` */
const TWO_LABELS = /^[\p{L} ]{1,20}: (?=\p{Lu}[^:.]*: ?$)/u;
const ONLY_A_SIZE = /^(?:lesser|intermediate|greater|small|large|huge|young|adult|old|ancient|normal|common)$/i;
const NUMBERED = /^\d+(?:[-–]\d+)?[.):] /;
const LONGEST_NAME = 60;
/** The parts of a long entry. */
const SECTION =
  `ecology, habitat, society, behaviou?r, tactics, appearance, lore, background, history, origins?, biology, diet,
  culture, treasure, notes?, introduction, overview, special abilities, encounters?, hooks, rumou?rs`.replace(
    /,\s+/g,
    "|",
  );
const SECTION_TITLE = new RegExp(`^(?:${SECTION})(?:(?: and | & | ?/ ?)(?:${SECTION}))?$`, "i");
/** These say what follows, or what kind of creature it is, and not which. */
const NO_NAME =
  /^(?:stat(?:s|istics| ?blocks?)?|combat|description|attacks?|abilities|game statistics|(?:base|basic) stats)$|^(?:tiny|small|medium|large|huge|gargantuan)\b(?:.*,| (?:humanoid|beast|undead|monstrosity|animal|construct|aberration|fiend|fey)$)|^(?:by|source|from|art by)\b/i;

/**
 * The names of the `count` monsters in a run, from rows no higher than `floor`. `inherited` is the kind of the column
 * before, or for the first monster of a file the file's name.
 */
export function nameRun(
  rows: readonly StatRow[],
  run: StatRun,
  count: number,
  floor: number,
  inherited?: string,
): Naming {
  const at = titleOf(rows, run, floor);
  const textAt = (place: number): string => tidyName((rows[place] as StatRow).text);
  const numbered = (name: string): string[] =>
    count === 1 ? [name] : Array.from({ length: count }, (_, column) => `${name} ${column + 1}`);
  if (at === undefined) {
    const { name, top, doubt } = withoutTitle(rows, run, floor, inherited);
    return { names: numbered(name), top, below: top, doubt };
  }
  const isVariant = rows[at]?.role === "variant";
  const kindAt = isVariant || count > 1 ? nameAbove(rows, at, floor) : undefined;
  const kind = kindAt === undefined ? (isVariant ? inherited : undefined) : textAt(kindAt);
  const columns =
    count === 1
      ? [isVariant ? textAt(at) : withKind(textAt(at), rows, at)]
      : kind
        ? splitIntoColumns(textAt(at), count)
        : undefined;
  const names =
    columns?.map((name) => variantName(name, kind, rows[at]?.siblings ?? columns)) ?? numbered(kind ?? textAt(at));
  const doubt = doubtInTitle(textAt(at), rows[at] as StatRow, rows.slice(at + 1, run.start));
  return { names, top: isVariant ? at : (kindAt ?? at), below: at + 1, kind, doubt };
}

/** "Lesser", under the heading "Elemental", is "Elemental, Lesser". */
function withKind(name: string, rows: readonly StatRow[], at: number): string {
  if (!ONLY_A_SIZE.test(name)) return name;
  const own = rows[at]?.depth ?? Infinity;
  const heading = rows.slice(Math.max(0, at - REACH), at).findLast(({ depth }) => depth && depth < own);
  return heading ? `${tidyName(heading.text)}, ${name}` : name;
}

/** The place of the row that names a run, unless its own line does. A sentence there yields to a title just above. */
function titleOf(rows: readonly StatRow[], { lead, start }: StatRun, floor: number): number | undefined {
  if (!nameInLead(lead)) return nameAbove(rows, start, floor);
  return namingSentenceIn(lead) ? nameAbove(rows, start, Math.max(floor, start - 1)) : undefined;
}

function withoutTitle(
  rows: readonly StatRow[],
  { lead, start }: StatRun,
  floor: number,
  inherited?: string,
): { name: string; top: number; doubt?: string } {
  const own = nameInLead(lead);
  const clause = namingSentenceIn(lead);
  if (own)
    return {
      name: withKind(own, rows, start),
      top: start,
      doubt: clause ? takenFromSentence(clause) : doubtInSentence(own, lead),
    };
  if (inherited) return { name: inherited, top: start };
  const sentence = start > floor ? namingSentenceIn((rows[start - 1] as StatRow).text) : undefined;
  const subject = sentence && subjectOf(sentence);
  return subject
    ? { name: subject, top: start - 1, doubt: takenFromSentence(sentence) }
    : { name: UNNAMED, top: start };
}

/** Of words that are sentences from the start, the last that says whom it is about. */
function namingSentenceIn(words: string): string | undefined {
  const parts = partsOf(words);
  return isClause(parts[0] ?? "") && !nameAtOpenBracket(words)
    ? parts.findLast((part) => isClause(part) && subjectOf(part))
    : undefined;
}

const partsOf = (lead: string): string[] => tidyName(lead.replace(TWO_LABELS, "")).split(/: |\. | - /);

/** What the words before the first label say besides the name. */
export function remarkInLead(lead: string): string {
  const [first = "", ...rest] = partsOf(lead);
  if (isClause(first) || !nameInLead(lead)) return /\p{L}{2}/u.test(lead) ? trimmed(lead) : "";
  return rest.join(". ");
}

/** Without the number of its entry, the count of a group, or the stars that mark a special ability. */
export function tidyName(text: string): string {
  return trimmed(
    trimmed(text)
      .replace(NAME_LABEL, "")
      .replace(IN_QUOTES, "$1")
      .replace(HIT_DICE_IN_NAME, "")
      .replace(AFTER_A_NAME, "")
      .replace(
        /^(?:(?:\d+[.):] )?\d*d\d+(?:[-+]\d+)?|#+|\d+[.):]?) (?=\p{L})|\*+| ?[([]$|(?:\[\])?\{[#.\w][^}]*\}| \((?:art|image) [^)]*\)$/gu,
        "",
      ),
  );
}

/** The name in what stands before the first label on its line: `Orc:`, or `Orc. A brute with tusks.` */
export function nameInLead(lead: string): string | undefined {
  // `DF +2, AR 1` are numbers whose labels are not in the table.
  if (/^\p{Lu}{2,4} [-+]?\d/u.test(lead)) return undefined;
  const whole = tidyName(lead);
  // A stat block in a sentence, which was wrapped before its closing bracket.
  const bracketed = isTitle(whole) && !whole.includes(":") ? undefined : nameAtOpenBracket(lead);
  if (bracketed) return bracketed;
  const [first = ""] = partsOf(lead);
  const sentence = namingSentenceIn(lead);
  if (isClause(first)) return sentence && subjectOf(sentence);
  return [tidyName(first), whole].find(
    (name) => /\p{L}{2}/u.test(name) && name.length <= LONGEST_NAME && !NO_NAME.test(name),
  );
}

/** The place of the nearest row above `start`, and not above `floor`, that could be a name. */
export function nameAbove(rows: readonly StatRow[], start: number, floor: number): number | undefined {
  let subtitle: number | undefined;
  for (let at = start - 1; at >= Math.max(floor, start - REACH); at--) {
    if (subtitle !== undefined && at < subtitle - REACH_OF_A_SUBTITLE) break;
    const row = rows[at] as StatRow;
    if (!isName(row, at === start - 1, rows.slice(Math.max(floor, at - 2), at)) || isListed(rows, at)) continue;
    if (row.depth || row.role || !isSubtitle(row.text)) return at;
    subtitle ??= at;
  }
  return subtitle;
}

/** It is a row of a numbered list, or the title that names the list's die. */
function isListed(rows: readonly StatRow[], at: number): boolean {
  const isNumbered = (place: number): boolean => !rows[place]?.depth && NUMBERED.test(rows[place]?.text ?? "");
  if (isNumbered(at)) return isNumbered(at - 1) || isNumbered(at + 1);
  return isNumbered(at + 1) && diceNamedIn((rows[at] as StatRow).text).length > 0;
}

/** Further from the numbers, a row must look more like a title. */
function isName({ text, role, depth, isBullet, isKind }: StatRow, isNext: boolean, above: readonly StatRow[]): boolean {
  if (role === "name" || role === "variant") return true;
  const name = tidyName(text);
  if (isKind || NO_NAME.test(name) || SECTION_TITLE.test(name) || !/\p{L}/u.test(name)) return false;
  if (depth || (NAME_LABEL.test(text) && name.length <= LONGEST_NAME && !isClause(name))) return true;
  if (isClause(name) || isRemark(name, above) || (isBullet && !isNext) || OPENS_WITH_LABEL.test(name)) return false;
  return isTitle(isNext ? name : text.replace(/[*:]+$/, ""));
}

/** Under the heading "Cat", "Warband scale" is a remark. Under "Cats", "Hill cat" is a name. */
function isRemark(text: string, above: readonly StatRow[]): boolean {
  const heading = above.find(({ depth }) => depth)?.text.toLowerCase();
  return (
    heading !== undefined &&
    / \p{Ll}/u.test(text) &&
    !/s$|bestiary/.test(heading) &&
    !text.toLowerCase().includes(heading)
  );
}

/** "Black", in a column under "Bear", is "Bear, Black". Beside "Cave Bear", the other headers are whole names too. */
function variantName(variant: string, kind: string | undefined, siblings: readonly string[]): string {
  const stem = kind?.toLowerCase().split(/[ ,]/)[0]?.replace(/e?s$/, "");
  if (!stem || siblings.some((name) => name.toLowerCase().includes(stem))) return variant;
  return `${kind?.replace(/ \(and .*/, "")}${/^\d+$/.test(variant) ? "" : ","} ${variant}`;
}
