// Gear in words.

import { entriesToOffer } from "../../content/nearness.ts";
import { signed } from "../../content/printed/numbers.ts";
import { addModifier } from "../../dice/notation/format.ts";
import { nearest } from "../../dice/suggest.ts";
import { asCounted } from "../../rules/game/armor-class.ts";
import { plural } from "../../rules/words.ts";
import { entryOf } from "../entry-called.ts";
import type { Play, Table } from "../feature.ts";
import { rulesCalled } from "../house-rules/in-force.ts";
import { usesSecretTracker } from "../house-rules/trackers.ts";
import { shown } from "../shapes.ts";
import type { Gear } from "./character.ts";
import { idleWordsOf } from "./gear-remarks.ts";
import { leftOf, spellIn } from "./holding.ts";
import { whyUncounted } from "./numbers.ts";
import { protectionOf } from "./sheet.ts";

export function gearLabel(gear: Gear): string {
  if (gear.uses) return `${gear.name} (${leftOf(gear)})`;
  return gear.count > 1 ? `${gear.count} × ${gear.name}` : gear.name;
}

/** What it does, in the numbers that this campaign uses. */
export function factsOf(gear: Gear, table: Table): string {
  const { damage, bonus = 0, worn, armor, heals, burns, flaw } = gear;
  const { content, ruleset } = table;
  const better = whyUncounted("ac", table) ? 0 : protectionOf(gear, content);
  const spell = gear.casts && spellIn(gear, content);
  const ac = worn === "body" ? asCounted(ruleset.game.unarmored + better, content) : `${better} better`;
  return [
    damage && addModifier(damage, bonus),
    damage && bonus && ruleset.game.attackRoll && `${signed(bonus)} to hit`,
    better && `AC ${ac}`,
    !worn && gear.ac && !ruleset.attack.usesArmorClass && `${signed(gear.ac)} to defend`,
    armor && worn && !whyUncounted("armor", table) && `Armor ${armor.now < armor.max ? shown(armor) : armor.max}`,
    gear.resists?.length && `resists ${gear.resists.join(" and ")}`,
    heals && `heals ${heals}`,
    spell && `casts ${spell.name}`,
    // Players read this too.
    ...rulesCalled(gear.rules, content)
      .filter((rule) => !rule.tags?.includes("secret") && !usesSecretTracker(rule, content))
      .map(({ name }) => name),
    burns && `burns for ${plural(burns, "turn")}`,
    flaw,
  ]
    .filter(Boolean)
    .join(", ");
}

/** No pack has it, and nobody has given it a number that acts. */
export const isTextOnlyItem = (gear: Gear, table: Table): boolean =>
  !entryOf("item", gear, table.content) && !gear.facts && !factsOf(gear, table);

/** Armor that was written for another game or module. A bundled helm is not remarked on where armor as such counts. */
function isIdleArmor(gear: Gear, table: Table): boolean {
  const item = entryOf("item", gear, table.content);
  if (!gear.worn || !item || gear.advantage || factsOf(gear, table)) return false;
  return !table.content.packOf(item.id)?.bundled || Boolean(whyUncounted("ac", table) && whyUncounted("armor", table));
}

const protectionThatCounts = (table: Table): string =>
  whyUncounted("ac", table) ? (whyUncounted("armor", table) ? "a rule" : "Armor points") : "AC";

/** Says what of some new gear will do nothing: the whole of an item, or the "flaming" of a sword. */
export function sayIfOnlyText(play: Play, gear: readonly Gear[]): void {
  const idle = gear.flatMap((each) => {
    const words = idleWordsOf(each, play.content);
    return words ? `"${words}" in ${each.name}` : [];
  });
  if (idle.length > 0) play.say(`(${areOnlyText(idle)}. Edit an item to give it other numbers or a rule.)`, true);
  for (const { name } of gear.filter((each) => isIdleArmor(each, play)))
    play.say(`(${name} protects nobody under these rules. Edit it to give it ${protectionThatCounts(play)}.)`, true);
  const inert = gear.filter((each) => isTextOnlyItem(each, play));
  if (inert.length === 0) return;
  const known = entriesToOffer("item", play.content).flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  const names = inert.map(({ name }) => {
    const close = name.length > 5 && nearest(name, known);
    return close ? `${name} (did you mean ${close}?)` : name;
  });
  play.say(
    `(${areOnlyText(names)}. Edit an item to give it another name, damage, AC, healing, light, a spell or a rule.)`,
    true,
  );
}

const areOnlyText = (things: readonly string[]): string =>
  `${things.join(", ")} ${things.length > 1 ? "are" : "is"} only text`;
