import type { Family } from "../monster.ts";
import { THROW } from "./attack-phrases.ts";
import type { Label, LabelledValue } from "./labels.ts";
import type { Stats } from "./values.ts";

/** The family of a stat block, by its labels and the scale of its numbers. Nothing, where it has no marks of any. */
export function familyOf(fields: readonly LabelledValue[], stats: Stats): Family | undefined {
  const prints = (spelling: RegExp): boolean => fields.some(({ printed }) => spelling.test(printed));
  const { hd, ac, loneAc, descendingAc, morale, moraleDice, thac0 } = stats;
  if (hd === undefined && (ac ?? loneAc) === undefined) return "odd";
  if (fields.some(({ label, value }) => label === "attacks" && THROW.test(value))) return "acks";
  if (prints(/^lv$/i) || stats.modifiers?.str !== undefined) return "shadowdark";
  if (prints(/^AD$/)) return "knave";
  // Both print "Armor 14", and Lamentations spells out the rest.
  if (stats.family === "knave" && prints(/^move(?:ment)?$/i) && prints(/^(?:morale|hit dic?e)$/i)) return "lotfp";
  const isAdvanced =
    fields.some(({ label }) => label === "advanced") || moraleDice === "1d100" || moraleDice === "2d10";
  if (isAdvanced || (prints(/^#/) && (loneAc ?? 11) <= 10 && morale === undefined)) return "adnd";
  if (descendingAc !== undefined || (loneAc ?? 10) < 10 || thac0 !== undefined) return "bx";
  return prints(/^(?:saves? as|no\. of attacks)$/i) ? "basic-fantasy" : stats.family;
}

/**
 * A lone armor class is known to ascend where an attack bonus is printed in place of THAC0, or where `othersAscend`:
 * those of the stat blocks round it do.
 */
export function withScaleKnown(fields: readonly LabelledValue[], stats: Stats, othersAscend: boolean): Stats {
  const prints = (wanted: Label): boolean => fields.some(({ label }) => label === wanted);
  const ascends = (othersAscend || prints("attackBonus")) && !prints("thac0") && !prints("aac");
  return ascends && (stats.loneAc ?? 0) > 0 ? { ...stats, ac: stats.loneAc, loneAc: undefined } : stats;
}

/** The ascending armor class and the attack bonus, from whichever scale they are printed on. */
export function ascending({ loneAc, thac0, ac, descendingAc, attackBonus }: Stats, family: Family | undefined): Stats {
  const unarmored = family === "adnd" ? 10 : 9;
  // It counts up from 0.
  if (family === "acks") return { ac: loneAc === undefined ? ac : 10 + loneAc, attackBonus };
  const descends = loneAc !== undefined && loneAc <= unarmored && family !== "shadowdark" && family !== "knave";
  return {
    ac: ac ?? (descends ? 10 + unarmored - loneAc : loneAc),
    descendingAc: descends ? loneAc : descendingAc,
    attackBonus: attackBonus ?? (thac0 === undefined ? undefined : 10 + unarmored - thac0),
  };
}
