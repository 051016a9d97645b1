// Gear coming into someone's hands, and leaving them.

import type { Content } from "../../content/content.ts";
import type { Item } from "../../content/item.ts";
import type { Spell } from "../../content/spell.ts";
import { InputError } from "../../dice/errors.ts";
import { entryOf } from "../entry-called.ts";
import { type Character, type Gear, gearSchema } from "./character.ts";

/** The schema copies the item's numbers, and leaves its prose behind. */
export function gearFrom({ id, slots = 1, armor, casts: _, rules: _rules, ...item }: Item, count = 1): Gear {
  const points = armor === undefined ? undefined : { now: armor, max: armor };
  return gearSchema.parse({ ...item, entry: id, count, slots, armor: points });
}

/** Its shots, charges or doses; and of anything else, how many there are. */
export const leftOf = ({ count, uses = 1, spent = 0 }: Gear): number => count * uses - spent;

export function setLeft(gear: Gear, left: number): void {
  const { uses = 1 } = gear;
  gear.count = Math.ceil(left / uses);
  gear.spent = gear.count * uses - left || undefined;
}

const isPlain = ({ worn, flaw, facts, rules }: Gear): boolean => !worn && !flaw && !facts && !rules;
const ALIKE_IN = ["name", "damage", "bonus", "uses", "heals", "casts"] as const;

/** Like things share a line. Armor is put on, and a weapon taken in hand, if there is none yet. */
export function receive(character: Character, gear: Gear): void {
  const like =
    isPlain(gear) && character.gear.find((held) => isPlain(held) && ALIKE_IN.every((key) => held[key] === gear[key]));
  if (like) setLeft(like, leftOf(like) + leftOf(gear));
  else
    character.gear.push({
      ...gear,
      equipped:
        Boolean(gear.worn ?? gear.size) && !character.gear.some((held) => held.equipped && held.worn === gear.worn),
    });
}

/** So many of a line of gear, or all of it if that is no smaller number. The one that is open goes last. */
export const someOfGear = (gear: Gear, count: number): Gear =>
  count >= 1 && count < gear.count ? { ...gear, count, spent: undefined } : gear;

/** Takes some of a line of gear from its holder. */
export function giveUp(character: Character, gear: Gear, count = gear.count): Gear {
  if (count > gear.count) throw new InputError(`${character.name} has only ${gear.count} of ${gear.name}`);
  const taken = { ...someOfGear(gear, count), equipped: false };
  gear.count -= count;
  if (gear.count === 0) character.gear.splice(character.gear.indexOf(gear), 1);
  return taken;
}

/** Takes so many shots or spikes out of a bundle. */
export function giveUpPieces(character: Character, gear: Gear, pieces: number): Gear {
  const left = leftOf(gear);
  if (pieces > left) throw new InputError(`${character.name} has only ${left} of ${gear.name}`);
  if (pieces === left) return giveUp(character, gear);
  const taken = { ...gear, equipped: false };
  setLeft(taken, pieces);
  setLeft(gear, left - pieces);
  return taken;
}

/** One shot, charge or dose of it goes, or else one of it, unless that is reusable. */
export function spendOne(character: Character, gear: Gear, item: Item | undefined): void {
  if (item?.uses) gear.uses ??= item.uses;
  if (item?.reusable && !gear.uses) return;
  if (leftOf(gear) > 1) setLeft(gear, leftOf(gear) - 1);
  else giveUp(character, gear);
}

/** The spell that using it casts, if the packs still have that. */
export function spellIn(gear: Gear, content: Content): Spell | undefined {
  const spell = content.find(gear.casts ?? entryOf("item", gear, content)?.casts ?? "");
  return spell?.kind === "spell" ? spell : undefined;
}
