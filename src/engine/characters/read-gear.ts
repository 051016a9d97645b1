// What a written line of gear is, in this game.

import type { Content } from "../../content/content.ts";
import { type Item, WORN_AS } from "../../content/item.ts";
import { CONTAINER, readWrittenGear, type WrittenGear } from "../../content/printed/gear.ts";
import type { Spell } from "../../content/spell.ts";
import { attempt } from "../../dice/attempt.ts";
import { InputError } from "../../dice/errors.ts";
import { quote } from "../../dice/suggest.ts";
import { asCounted } from "../../rules/game/armor-class.ts";
import { gameOf } from "../../rules/game/game.ts";
import { capitalized } from "../../rules/words.ts";
import { entryOf } from "../entry-called.ts";
import { spellCalled } from "../magic/spell-called.ts";
import { nameKey } from "../names.ts";
import type { Gear } from "./character.ts";
import { fitted, isBundle } from "./fitted.ts";
import { withoutRemarks } from "./gear-remarks.ts";
import { gearFrom, setLeft } from "./holding.ts";
import { spellingsOf, withEitherNumber } from "./spellings.ts";

export const MOST_OF_A_THING = 100_000;

const LENGTH = /\d+[ -]?(?:['’]|f(?:oo|ee)?t\b\.?)(?: of)?/i;

const USUAL_HOLDER = /^(?:spell )?(?:scroll|wand|rod|staff)s?$/i;
const HOLDER_THEN_SPELL = /^(?<holder>.+?)(?: of |: ?| ?\()(?<named>.+?)\)?$/i;
const SPELL_THEN_HOLDER = /^(?<named>.+) (?<holder>\w+)$/;

/** By its id, its name or an alias, singular or plural, and spelt either side of the Atlantic. */
export function itemCalled(typed: string, content: Content): Item | undefined {
  return spellingsOf(typed)
    .map((name) => entryOf("item", { name }, content))
    .find(Boolean);
}

/** A Rusty sword and a Sword of Kas are swords, but a Gold chain is no armor, and a Wolf pack no backpack. */
function kindOf(name: string, content: Content): Item | undefined {
  const bare = name.replace(/ ?[([].*/, "").replace(LENGTH, "");
  const words = bare.replace(/ of .*/i, "").split(" ");
  const arms = words.map((_, at) => {
    const last = words.slice(at).join(" ");
    const item = itemCalled(last, content);
    const isArmor = item?.worn && (last.includes(" ") || /mail|shield|helm/i.test(last));
    return isArmor || item?.size || item?.tags?.includes("ammunition") ? item : undefined;
  });
  return itemCalled(bare, content) ?? arms.find(Boolean);
}

/** A scroll, a wand, or any item that is tagged as holding a spell, and the spell that its name gives. */
function spellHeldBy(written: string, content: Content): { item?: Item; spell?: Spell } | undefined {
  const { holder = "", named = "" } =
    (HOLDER_THEN_SPELL.exec(written) ?? SPELL_THEN_HOLDER.exec(written))?.groups ?? {};
  const item = itemCalled(holder, content);
  if (item?.tags?.includes("holds-spell")) return { item, spell: spellCalled(named, content) };
  return USUAL_HOLDER.test(holder) ? { spell: spellCalled(named, content) } : undefined;
}

/** It keeps the name that was written, unless that is only another spelling of its entry's. */
function gearNamed(written: string, content: Content): Gear {
  const exact = itemCalled(written, content) ?? itemCalled(written.replace(CONTAINER, ""), content);
  const bare = { name: written, count: 1, slots: gameOf(content).itemSlots };
  const held = exact ? undefined : spellHeldBy(written, content);
  if (held?.spell)
    return { ...(held.item ? gearFrom(held.item) : bare), name: capitalized(written), casts: held.spell.id };
  const item = exact ?? (held?.item ? undefined : kindOf(written, content));
  if (!item) return bare;
  const isCounted = /^(?:vial|flask|bottle)s |potions/i.test(written);
  const isItsName = (name: string): boolean => withEitherNumber(nameKey(written)).includes(nameKey(name));
  const isPlain = exact && (isBundle(item) || isCounted || [item.id, item.name].some(isItsName));
  return { ...fitted(item, content), ...(!isPlain && { name: capitalized(written) }) };
}

/** A written AC has any plus in it already. Where there is no AC, a plus on armor is a point of Armor. */
function addProtection(gear: Gear, { ac, acAdded, armor, plus = "0" }: WrittenGear, content: Content): void {
  const { armorClass, unarmored } = gameOf(content);
  gear.ac = ac === undefined ? (acAdded ?? gear.ac) : asCounted(ac, content) - unarmored;
  if ((armor ?? ac) !== undefined)
    gear.worn ??= WORN_AS.find((place) => gear.name.toLowerCase().includes(place)) ?? "body";
  const isInPoints = armorClass === "none" && gear.worn;
  const max = armor ?? (gear.armor && gear.armor.max + (isInPoints ? Number(plus) : 0));
  if (max) gear.armor = { now: max, max };
  if (isInPoints || (ac ?? acAdded) !== undefined) delete gear.bonus;
}

/** Rations (3 uses) are three days of food, where the game stacks them by the day. */
function setUses(gear: Gear, uses: number): void {
  if (gear.stack && !gear.uses) gear.count *= uses;
  else gear.uses = uses;
}

const countOf = ({ count, inWeeks }: WrittenGear, content: Content): number | undefined =>
  count && count * (inWeeks ? gameOf(content).weekDays : 1);

/** `count` is how many, unless the text says. Of a bundle that is so many pieces, unless the text names their quiver. */
export function readGear(typed: string, content: Content, count?: number): Gear {
  const whole = readNumbered(typed, content, count);
  const isItem = (line: string): boolean =>
    [line, readWrittenGear(line).name].some((name) => itemCalled(name, content));
  const parted = (whole.casts || isItem(typed)) && !ADDS_DICE.test(typed) ? undefined : withoutRemarks(typed);
  if (!parted) return whole;
  // As in a price list: "Sword, two-handed".
  const turned = `${parted.remarks} ${parted.bare}`;
  if (!/\d/.test(parted.remarks) && isItem(turned)) return readNumbered(turned, content, count);
  const gear = attempt(() => readNumbered(parted.bare, content, count));
  return gear?.damage || gear?.worn ? { ...gear, name: `${gear.name} (${parted.remarks})` } : whole;
}

const ADDS_DICE = /[(,:] ?\+ ?\d*d\d/;

function readNumbered(typed: string, content: Content, count?: number): Gear {
  const written = entryOf("item", { name: typed }, content) ? { name: typed.trim() } : readWrittenGear(typed);
  const { name, plus, dice, slots, uses } = written;
  const many = count ?? countOf(written, content);
  if (!nameKey(name)) throw new InputError(`${quote(typed)} names no item`);
  if (many !== undefined && !(many >= 1 && many <= MOST_OF_A_THING))
    throw new InputError(`${quote(typed)} needs a count from 1 to ${MOST_OF_A_THING}`);
  const gear = gearNamed(name, content);
  Object.assign(gear, { slots: slots ?? gear.slots, count: gear.count * (many ?? 1) });
  if (uses) setUses(gear, uses);
  if (many && isBundle(entryOf("item", gear, content)) && !CONTAINER.test(name)) setLeft(gear, many);
  // Nobody means 200 marbles to fill 200 slots.
  if (!gear.entry && !dice && written.count) gear.stack = many;
  if (plus) Object.assign(gear, { name: `${gear.name} ${plus}`, bonus: Number(plus), cost: undefined });
  if (dice)
    Object.assign(gear, written.heals || gear.heals ? { heals: dice } : { damage: dice, size: gear.size ?? "medium" });
  addProtection(gear, written, content);
  return gear;
}
