import type { Content } from "../../content/content.ts";
import type { Attack } from "../../content/monster.ts";
import { routinesOf } from "../../content/monster.ts";
import { refuse } from "../../dice/errors.ts";
import { memoizeFor } from "../../dice/memoize.ts";
import { addModifier } from "../../dice/notation/format.ts";
import { gameOf } from "../../rules/game/game.ts";
import type { Character, Gear } from "../characters/character.ts";
import type { Table } from "../feature.ts";
import { findNamed } from "../names.ts";
import type { Creature } from "./state.ts";
import { isFoe } from "./state.ts";

export interface Weapon extends Attack {
  readonly size?: string;
  /** What its magic adds to the attack. Its damage has that in it already. */
  readonly plus?: number;
}

export const fistsIn: (content: Content) => Weapon = memoizeFor((content) => ({
  name: "Fists",
  damage: gameOf(content).unarmed,
  type: "bludgeoning",
  size: "small",
}));

/** What a creature can attack with, its first choice first. */
export function weaponsOf(creature: Creature, content: Content): readonly Weapon[] {
  const own = isFoe(creature) ? creature.stats.attacks.filter(({ shots }) => shots !== 0) : carriedBy(creature);
  const isGranted = creature.conditions.some(({ facts, attacks }) => facts?.weapon || attacks);
  const weapons = isGranted ? withGranted(creature, own) : own;
  return isFoe(creature) && weapons.length > 0 ? weapons : [...weapons, fistsIn(content)];
}

/** A conjured weapon comes first, and what has grown on the body last. */
function withGranted({ conditions }: Creature, own: readonly Weapon[]): Weapon[] {
  const conjured = conditions.flatMap(({ name, facts }) =>
    facts?.weapon ? { name, damage: String(facts.weapon), size: "small" } : [],
  );
  return [...conjured, ...own, ...conditions.flatMap(({ attacks = [] }) => attacks)];
}

function carriedBy(creature: Character): Weapon[] {
  const weapons: Weapon[] = [];
  for (const gear of creature.gear) {
    if (!gear.damage || gear.radius) continue;
    const { name, damageType: type, missile, size, poisoned, bonus: plus } = gear;
    const weapon = { name, damage: addModifier(gear.damage, plus ?? 0), type, missile, size, poisoned, plus };
    if (gear.equipped && weapons.length > 0) weapons.unshift(weapon);
    else weapons.push(weapon);
  }
  return weapons;
}

/** The item that an attack is made with: of two namesakes, the one in hand. A fist or a bite has none. */
export function gearBehind(weapon: Pick<Attack, "name">, holder: Creature): Gear | undefined {
  const namesakes = isFoe(holder) ? [] : holder.gear.filter(({ name }) => name === weapon.name);
  return namesakes.find(({ equipped }) => equipped) ?? namesakes[0];
}

export const whyNotWield = (table: Table, attacker: Creature, weapon: Weapon): string | undefined =>
  table.ruleset.hooks.whyNotWield(table.state, attacker, weapon);

export function chooseWeapon(table: Table, attacker: Creature, typed?: string): Weapon {
  const weapons = weaponsOf(attacker, table.content);
  const weapon = typed ? findNamed("weapon", weapons, typed) : (weapons[0] as Weapon);
  refuse(whyNotWield(table, attacker, weapon));
  return weapon;
}

/** Every attack that is made in a round along with this one, each as many times as it is made. */
export function routineOf(attacker: Creature, weapon: Weapon): readonly Weapon[] {
  const hasJoined = isFoe(attacker) && attacker.stats.attacks.some(({ joined }) => joined);
  if (!hasJoined && !weapon.times) return [weapon];
  const routine = hasJoined
    ? routinesOf(attacker.stats.attacks).find((attacks) => attacks.includes(weapon))
    : undefined;
  return (routine ?? [weapon]).flatMap((each) => (each.shots === 0 ? [] : Array<Weapon>(each.times ?? 1).fill(each)));
}
