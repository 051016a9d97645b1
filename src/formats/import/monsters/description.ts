// What a monster's prose gives: its text, and any traits, tactics and attacks that are only there.

import type { Attack, Monster } from "../../../content/monster.ts";
import { readAttacks } from "../../../content/printed/attacks.ts";
import { givesLife, labelCalled } from "../../../content/printed/labels.ts";
import { NUMBER_WORD } from "../../../content/printed/number-words.ts";
import { DICE, plainly } from "../../../content/printed/numbers.ts";
import { slug } from "../../../tables/ids.ts";
import { escapeMarkup } from "../../../tables/markup.ts";
import { isTitle, joinParagraphs, opensTable, UNDER_A_POST } from "../prose.ts";
import { isClause } from "./clauses.ts";
import type { StatRow } from "./rows.ts";

/** The traits that the rules act on. */
const KNOWN_TRAITS = new Set([
  "flyer",
  "dive-attack",
  "bombing-run",
  "sonic-screech",
  "link-up",
  "damage-threshold",
  "shape-changer",
]);
const MOST_ROWS = 80;
const MOST_LINES_OF_ATTACKS = 3;
const LONGEST_LINE_OF_ATTACKS = 100;
const MOST_WORDS_IN_AN_ATTACK = 3;
const LEAD = /^(?:• )?(\p{Lu}[\p{L}' -]{1,30}?)(?: \(.*?\))?[.:] /u;
/** `(1d10)`, `5 (1d6 + 2)`, `(1 damage)` or `1d8 points of damage`. */
const DAMAGE = new RegExp(
  String.raw`\((${DICE}(?=[),]| \p{L}+\)| damage)|\d+(?= damage\))|(?<=attack \()\d+(?=\)))|(${DICE}) (?:\p{L}+ ){0,3}(?:damage|dmg)`,
  "iu",
);
const COUNT = new RegExp(String.raw`\b(${NUMBER_WORD}|[2-8]) (?:\p{L}+ )?attacks`, "iu");

/** Where the description that starts at `start` ends. `depth` is that of the heading that names the monster. */
export function endOfDescription(rows: readonly StatRow[], start: number, limit: number, depth = 0): number {
  const most = Math.min(limit, start + MOST_ROWS);
  for (let at = start; at < most; at++) {
    const row = rows[at] as StatRow;
    const isAnother = row.depth
      ? !depth || row.depth <= depth
      : !depth && row.followsBlank && !row.isBullet && isTitle(row.text) && !/:$|^Attacks?\b/.test(row.text);
    if (isAnother || UNDER_A_POST.test(row.text)) return at;
    // The line above a table is its title.
    if (row.role === "table" || opensTable(row, rows[at + 1]))
      return at > start && (rows[at - 1]?.text.length ?? 0) < 60 && !rows[at - 1]?.text.endsWith(".") ? at - 1 : at;
  }
  return most;
}

export function readDescription(rows: readonly StatRow[]): Pick<Monster, "text" | "traits" | "tactics"> {
  const paragraphs = joinParagraphs(rows.filter(({ text }) => /\p{L}/u.test(text)));
  const title = paragraphs.findIndex((paragraph) => /^tactics:?$/i.test(paragraph));
  const after = title < 0 ? [] : paragraphs.slice(title + 1);
  const count = after.findIndex((paragraph) => !paragraph.startsWith("• "));
  const tactics = after.slice(0, count < 0 ? undefined : count).map((bullet) => bullet.slice(2));
  const text = tactics.length > 0 ? paragraphs.toSpliced(title, tactics.length + 1) : paragraphs;
  const traits = text
    .map((paragraph) => slug(/^(.{1,30}?)(?: X)?:/.exec(paragraph)?.[1] ?? ""))
    .filter((id) => KNOWN_TRAITS.has(id));
  return {
    text: escapeMarkup(text.join("\n\n")),
    ...(traits.length > 0 && { traits }),
    ...(tactics.length > 0 && { tactics }),
  };
}

/** A line that is nothing but attacks: `• Claws (d6)`, `D8 Smash`. */
function attacksAlone(paragraph: string): Attack[] {
  if (paragraph.length > LONGEST_LINE_OF_ATTACKS || /:|\. /.test(paragraph) || isClause(paragraph)) return [];
  const attacks = readAttacks(paragraph.replace(/^• /, ""));
  const isShort = (words = ""): boolean => words.split(" ").length <= MOST_WORDS_IN_AN_ATTACK;
  const isRolled = ({ damage }: Attack): boolean => damage.includes("d");
  const areShort = attacks.every(({ name, rider }) => isShort(name) && isShort(rider));
  return areShort && attacks[0] && isRolled(attacks[0]) ? attacks.filter(isRolled) : [];
}

/** For a stat block that prints none among its numbers: `Tongs. It swings hot tongs (1d10).` */
export function attacksInProse(text: string): Attack[] {
  const paragraphs = plainly(text).split("\n\n");
  const listed = paragraphs.slice(0, MOST_LINES_OF_ATTACKS).flatMap(attacksAlone);
  if (listed.length > 0) return listed;
  const attacks = paragraphs.flatMap((paragraph) => {
    const [, bracketed, bare] = DAMAGE.exec(paragraph) ?? [];
    const name = LEAD.exec(paragraph)?.[1];
    if (givesLife(labelCalled(name ?? ""))) return [];
    const bonus = /[-+]\d+(?= to hit)/.exec(paragraph)?.[0] ?? "";
    const damage = bare ?? (name && bracketed);
    return damage
      ? readAttacks(`${COUNT.exec(paragraph)?.[1] ?? ""} ${name?.replace(" and ", "/") ?? ""} ${bonus} (${damage})`)
      : [];
  });
  const named = attacks.filter(({ name }) => name !== "Attack");
  return named.length > 0 ? named : attacks.slice(0, 1);
}
