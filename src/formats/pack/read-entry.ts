import type { Entry, Kind } from "../../content/entry.ts";
import { upgradeEntry } from "../../content/format-1.ts";
import { quote, unknownName } from "../../dice/suggest.ts";
import type { TextPosition } from "../../language/mistake.ts";
import { slug, toId } from "../../tables/ids.ts";
import type { PackBlock, PackSection } from "./blocks.ts";
import { BadItem, type Codec } from "./codecs.ts";
import { unescapeInline, unwrap } from "./inline-text.ts";
import { isLevelTable, readLevelTable } from "./level-table.ts";
import { isDiceHeaded, isNumbered, readPipeTable } from "./pipe-table.ts";
import { type PlaceLines, readPlaces } from "./places.ts";
import type { Reporter } from "./problem.ts";
import { DEFAULTS, fieldsFrom, impliedBy, propertiesOf, REQUIRED } from "./properties.ts";
import type { Bullet } from "./property-list.ts";
import { readProse } from "./prose.ts";
import { readRuleBlock, refuseStrayProperties, refuseStrayRule } from "./rule-block.ts";
import { takeProperties } from "./take-properties.ts";

/** An entry, and the lines on which its parts were written. */
export interface LocatedEntry {
  readonly entry: Entry;
  readonly line: number;
  readonly propertyLines: ReadonlyMap<string, number>;
  readonly paragraphs: readonly { readonly line: number; readonly text: string }[];
  readonly tableLine: number;
  readonly rowLines: readonly number[];
  /** Where the first line and column of a rule's statements lie in the file. */
  readonly sourceStart?: TextPosition;
  /** One for each of a site's places. */
  readonly placeLines?: readonly PlaceLines[];
}

export function readEntry(section: PackSection, report: Reporter): LocatedEntry | undefined {
  const { line } = section;
  const { naming: kindBullet, bullets, body } = takeProperties(section, report);
  const kind = (kindBullet?.key as Kind | undefined) ?? (body.some(isDiceHeaded) ? "table" : "lore");
  const name = unescapeInline(unwrap(section.heading.split("\n")));
  const id = kindBullet?.inline ? toId(unescapeInline(kindBullet.inline)) : slug(name);
  if (!id) report.error(kindBullet?.line ?? line, `${quote(name)} needs an id, as in "- ${kind}: my-id"`);

  const others = bullets.filter((bullet) => bullet !== kindBullet);
  const { values, propertyLines } = readProperties(kind, others, report);
  const required = propertiesOf(kind).filter(({ field }) => REQUIRED[kind]?.includes(field));
  for (const { key, field } of required)
    if (!propertyLines.has(field) && !(field in values)) report.error(line, `a ${kind} needs "- ${key}:"`);

  const core =
    "adds" in values && kind === "rule" && !hasCode(body) ? NO_STATEMENTS : readCore(kind, body, line, report);
  if (!kindBullet) refuseStrayRule(body, report);
  if (!kindBullet && kind === "lore") doubtNumberedTable(body, report);
  if (kind === "rule") refuseStrayProperties(body, report);
  // A rule that had lost its inputs or results would seem to work, or seem wrong on every line.
  if (kind === "rule" && Object.keys(values).length < others.length) return undefined;
  if (!id || !core || required.some(({ field }) => values[field] === undefined)) return undefined;

  const { block, fields, rowLines = [], sourceStart, placeLines, prose = body } = core;
  const paragraphs = prose
    .filter((other) => other !== block)
    .map((other) => ({ line: other.line, text: readProse(other) }));
  const text = paragraphs.map((paragraph) => paragraph.text).join("\n\n");
  const entry = { kind, id, name, text, ...DEFAULTS[kind], ...core.fallbacks, ...values, ...fields } as Entry;
  return {
    entry: upgradeEntry(entry),
    line,
    propertyLines,
    paragraphs,
    tableLine: block?.line ?? line,
    rowLines,
    sourceStart,
    placeLines,
  };
}

function doubtNumberedTable(body: readonly PackBlock[], report: Reporter): void {
  const table = body.find(isNumbered);
  if (table)
    report.warn(table.line, "this table is only text; to roll it, head its first column with dice, such as 2d6");
}

/** The block of an entry that is not prose, and the fields that it gives. */
interface Core extends Partial<Pick<LocatedEntry, "rowLines" | "sourceStart" | "placeLines">> {
  /** The blocks that are the entry's own, where that is not all of them. */
  readonly prose?: readonly PackBlock[];
  readonly block?: PackBlock;
  readonly fields?: object;
  /** Fields that a property overrules. */
  readonly fallbacks?: object;
}

/** A rule that adds to some numbers may do nothing else. */
const NO_STATEMENTS: Core = { fields: { source: "" } };
const hasCode = (body: readonly PackBlock[]): boolean => body.some(({ token }) => token.type === "code");

function readCore(kind: Kind, body: readonly PackBlock[], line: number, report: Reporter): Core | undefined {
  if (kind === "rule") {
    const code = readRuleBlock(body, line, report);
    return code && { block: code.block, fields: { source: code.source }, sourceStart: code.start };
  }
  if (kind === "site") {
    const { before, places, placeLines } = readPlaces(body, report);
    return { prose: before, fields: { places }, placeLines };
  }
  const levels = (kind === "class" || kind === "game") && body.find(isLevelTable);
  if (levels) {
    const { levels: rows, ...fallbacks } = readLevelTable(levels, report);
    return { block: levels, fields: { levels: rows }, fallbacks };
  }
  if (kind !== "table") return {};
  const block = findTable(body, line, report);
  const table = block && readPipeTable(block, report);
  if (!table) return undefined;
  const { dice, heading, rows, lines } = table;
  return { block, fields: { dice, ...(heading && { heading }), rows }, rowLines: lines };
}

function readProperties(
  kind: Kind,
  bullets: readonly Bullet[],
  report: Reporter,
): { values: Record<string, unknown>; propertyLines: Map<string, number> } {
  const known = new Map(propertiesOf(kind).map((property) => [property.key, property]));
  const values: Record<string, unknown> = {};
  const propertyLines = new Map<string, number>();
  for (const bullet of bullets) {
    const { key, line } = bullet;
    const property = known.get(key);
    if (key === "")
      report.error(line, 'a property is written "- name: value"; put a blank line before a list that is text');
    else if (!property) report.error(line, unknownName(`${kind} property`, key, known.keys()).message);
    else if (propertyLines.has(property.field)) report.error(line, `${key} is given twice`);
    else {
      propertyLines.set(property.field, line);
      const value = report.attempt(line, () => readValue(property.codec, bullet, report), key);
      if (value !== undefined) Object.assign(values, fieldsFrom(property, value));
    }
  }
  return { values: { ...impliedBy(kind, values), ...values }, propertyLines };
}

function readValue(codec: Codec<unknown>, bullet: Bullet, report: Reporter): unknown {
  try {
    return codec.read(bullet);
  } catch (error) {
    if (!(error instanceof BadItem)) throw error;
    const at = Math.max(
      0,
      bullet.lines.findLastIndex((line) => line.includes(error.item)),
    );
    const column = (bullet.lines[at] as string).lastIndexOf(error.item) + 1;
    report.error(bullet.line + at, `${bullet.key}: ${error.message}`, column);
    return undefined;
  }
}

function findTable(body: readonly PackBlock[], line: number, report: Reporter): PackBlock | undefined {
  const [first = body.find((block) => block.token.type === "table"), second] = body.filter(isDiceHeaded);
  if (!first)
    report.error(line, "a table needs rows: a pipe table with its dice in the first header, and |---|---| under that");
  if (second) report.error(second.line, "an entry holds one table; give this one a ## heading of its own");
  return first;
}
