// An item from any pack, as gear that works in the game that is played.

import type { Content } from "../../content/content.ts";
import type { Item } from "../../content/item.ts";
import { ringsOf } from "../../content/nearness.ts";
import { readWrittenGear } from "../../content/printed/gear.ts";
import { onScale } from "../../rules/game/formula.ts";
import { gameOf } from "../../rules/game/game.ts";
import { nameKey } from "../names.ts";
import type { Gear } from "./character.ts";
import { gearFrom } from "./holding.ts";
import { protectionOf } from "./sheet.ts";
import { spellingsOf } from "./spellings.ts";

const IN_A_PRICE_LIST = new Set(["kind", "id", "name", "text", "credit", "cost", "slots"]);
const BRACKETS = / ?\(.*/;

/** Arrows and spikes are sold by the bundle, and counted one by one. */
export const isBundle = (item: Item | undefined): boolean => Boolean(item?.uses && item.name.endsWith("s"));

export function fitted(item: Item, content: Content): Gear {
  const gear = content.packOf(item.id)?.bundled ? gearFrom(item) : withNamesake(item, content);
  return gear.worn && gameOf(content).armorClass === "none" ? inPoints(gear, content) : gear;
}

/** A price list's Torch hides the game's, and must burn all the same. */
function withNamesake(item: Item, content: Content): Gear {
  const { name, count = 1, inWeeks, plus } = readWrittenGear(item.name);
  const usual = bundledCalled(name.replace(BRACKETS, ""), content);
  if (item.damage && !item.size && item.tags?.includes("weapon")) {
    const { size = "medium", ammo, burns, damageType } = usual ?? {};
    return gearFrom({
      size,
      ...(ammo && { ammo }),
      ...(burns && { burns }),
      ...(damageType && { damageType }),
      ...item,
    });
  }
  const isOnlyPriced = item.cost !== undefined && Object.keys(item).every((key) => IN_A_PRICE_LIST.has(key));
  // Ten feet of chain is no armor.
  if (!usual || !isOnlyPriced || (usual.worn && BRACKETS.test(name))) return gearFrom(item);
  const priced = { ...usual, ...item, id: usual.id, ...(plus && { bonus: Number(plus) }) };
  const many = count * (inWeeks ? gameOf(content).weekDays : 1);
  if (many === 1) return gearFrom(priced);
  if (isBundle(usual)) return gearFrom({ ...priced, name: usual.name, uses: many });
  return gearFrom({ ...usual, cost: (item.cost ?? 0) / many }, many);
}

function bundledCalled(name: string, content: Content): Item | undefined {
  const keys = new Set(spellingsOf(name));
  return ringsOf(content)
    .flatMap(({ packs, isForeign }) => (isForeign ? [] : packs.filter(({ bundled }) => bundled)))
    .flatMap(({ entries }) => entries.filter((entry) => entry.kind === "item"))
    .find(({ name, aliases = [] }) => [name, ...aliases].some((each) => keys.has(nameKey(each))));
}

/** Where there is no AC, armor gives the points that a monster in it would have, at least 1, and its plus besides. */
function inPoints({ bonus = 0, ...gear }: Gear, content: Content): Gear {
  const max =
    (gear.armor?.max ?? Math.max(1, onScale(gameOf(content).monsterArmor, protectionOf(gear, content)))) + bonus;
  return { ...gear, armor: { now: max, max } };
}
