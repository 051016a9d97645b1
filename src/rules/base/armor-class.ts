import type { Content } from "../../content/content.ts";
import type { ArmorWeight } from "../../content/item.ts";
import type { Monster } from "../../content/monster.ts";
import { namedNumbers } from "./defaults.ts";

const armorNumber = namedNumbers<ArmorWeight | "base" | "shield">("base.armor-class");

/** Ascending armor class. */
export function armorClass(weight: ArmorWeight, shield: boolean, content: Content): number {
  const fromShield = shield ? armorNumber("shield", content) : 0;
  return armorNumber("base", content) + armorNumber(weight, content) + fromShield;
}

export function monsterArmorClass(monster: Monster, content: Content): number {
  return monster.ac ?? armorClass(monster.armorWeight ?? "none", false, content);
}
