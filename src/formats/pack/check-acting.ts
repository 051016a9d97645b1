// Nothing that is meant to act in a campaign may be accepted and then do nothing.

import type { Content } from "../../content/content.ts";
import type { Entry, Kind } from "../../content/entry.ts";
import { hasAttack } from "../../content/monster.ts";
import { actsByItself } from "../../content/rule.ts";
import type { Tracker } from "../../content/sheet-entries.ts";
import { fieldKey } from "../../language/syntax/words.ts";
import { ownFieldsOf } from "../../language/world/vocabulary.ts";
import { kebabCase } from "../../rules/fields.ts";
import { idleIn } from "./idle-properties.ts";
import type { Reporter } from "./problem.ts";
import type { LocatedEntry } from "./read-entry.ts";

type Naming = [property: string, kind: Kind, ids: string | readonly string[] | undefined];

/** The entries that an entry names, and the kind that each must be. */
function namedBy(entry: Entry): Naming[] {
  return [
    ["rules", "rule", "rules" in entry ? entry.rules : undefined],
    ["powers", "rule", "powers" in entry ? entry.powers : undefined],
    ["switches", "rule", "switches" in entry ? entry.switches : undefined],
    ["use", "rule", "use" in entry ? entry.use : undefined],
    ["grants", "condition", "grants" in entry ? entry.grants : undefined],
    ["spells", "spell", "spells" in entry ? entry.spells : undefined],
    ["bombs", "item", "bombs" in entry ? entry.bombs : undefined],
    ["fuel", "item", "fuel" in entry ? entry.fuel : undefined],
    ["prevents", "condition", "prevents" in entry ? entry.prevents : undefined],
    ["casts", "spell", "casts" in entry ? entry.casts : undefined],
  ];
}

export function checkActing({ entry, line, propertyLines }: LocatedEntry, content: Content, report: Reporter): void {
  for (const [property, kind, ids = []] of namedBy(entry)) {
    const at = propertyLines.get(property) ?? line;
    for (const named of [ids].flat().flatMap((id) => content.find(id) ?? [])) {
      if (named.kind !== kind) report.error(at, `${named.id} is a ${named.kind} entry, where a ${kind} is needed`);
      else if (named.kind === "rule" && ["rules", "switches"].includes(property) && !actsByItself(named))
        report.warn(at, `${named.id} has no "when" or "replaces", so nothing sets it off`);
    }
  }
  for (const [field, why] of idleIn(entry, content))
    report.warn(propertyLines.get(field) ?? line, `${kebabCase(field)}: ${why}`);
  if (entry.kind === "monster" && !hasAttack(entry) && !entry.noAttack)
    report.warn(
      line,
      `${entry.name} has no attack; give it one, as in "- attacks: Bite 1d6", or write "- no-attack: yes"`,
    );
  const fault = entry.kind === "tracker" && faultInTracker(entry, content);
  if (fault) report.error(line, fault);
}

function faultInTracker(
  { id, on, min = 0, max = Infinity, start = min }: Tracker,
  content: Content,
): string | undefined {
  if (id.includes(".")) return `a tracker's id is read after a dot, as in who.stress, so it cannot hold one`;
  const taken = Object.keys(ownFieldsOf(on === "character" ? "creature" : on, content)).find(
    (field) => fieldKey(field) === fieldKey(id),
  );
  if (taken) return `every ${on} has a ${taken} already; give the tracker another id`;
  if (min > max) return `its min, ${min}, is above its max`;
  return start < min || start > max ? `its start, ${start}, is outside its min and max` : undefined;
}
