import type { ComponentChildren } from "preact";
import { actsByItself } from "../../../content/rule.ts";
import { useContent } from "../../data/content.ts";
import { Chips, toggled } from "../../ui/chips.tsx";
import { namedOptions } from "../../ui/words.ts";

interface GearRulesProps {
  /** Ids, with commas between. */
  readonly value: string;
  onChange(value: string): void;
}

/** A switch for each of the referee's own rules, and for any other that the item has. */
export function GearRules({ value, onChange }: GearRulesProps): ComponentChildren {
  const content = useContent();
  const chosen = value.split(",").filter(Boolean);
  const rules = content
    .all("rule")
    .filter((rule) => chosen.includes(rule.id) || (actsByItself(rule) && !content.packOf(rule.id)?.bundled));
  if (rules.length === 0) return null;
  // One that is in no pack any more would be refused.
  const kept = chosen.filter((id) => content.find(id));
  return (
    <Chips
      label="Its rules"
      options={namedOptions(rules)}
      chosen={kept}
      onTap={(id) => onChange(toggled(kept, id).join(","))}
    />
  );
}
