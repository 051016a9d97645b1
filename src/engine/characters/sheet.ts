// The numbers that follow from a sheet. They are never stored, so a penalty cannot be applied twice.

import type { Content } from "../../content/content.ts";
import type { Trial } from "../../content/game.ts";
import type { Attack } from "../../content/monster.ts";
import type { AddedTo } from "../../content/rule.ts";
import { ADDED_TO } from "../../content/rule.ts";
import { memoizeFor } from "../../dice/memoize.ts";
import { abilityCalled, abilityModifier } from "../../rules/game/abilities.ts";
import { armorClass } from "../../rules/game/armor-class.ts";
import { classOf } from "../../rules/game/classes.ts";
import { encumbranceLevel, encumbrancePoints, speedAt } from "../../rules/game/encumbrance.ts";
import { monsterAttack } from "../../rules/game/family.ts";
import { figure } from "../../rules/game/formula.ts";
import { gameOf } from "../../rules/game/game.ts";
import type { Person } from "../../rules/game/person.ts";
import { AVERAGE_SCORE, attackBonus, valuesOf } from "../../rules/game/person.ts";
import type { Need } from "../../rules/game/trials.ts";
import { needOf, trialKey } from "../../rules/game/trials.ts";
import type { Table } from "../feature.ts";
import type { Creature } from "../fight/state.ts";
import { isFoe } from "../fight/state.ts";
import { bearsOnBlow, borneBy } from "../house-rules/in-force.ts";
import type { Pool } from "../shapes.ts";
import { totalOf } from "../shapes.ts";
import type { State } from "../state.ts";
import { isSteady, steady } from "../steady.ts";
import type { Character, Gear } from "./character.ts";
import { living } from "./find.ts";

/** After damage, and without any condition's help. `ability` is one of the game's own. */
export function ownScoreOf({ abilities }: Creature, ability: string, content: Content): number {
  const { lowestScore, averageScore } = gameOf(content);
  const own = Object.hasOwn(abilities, ability) ? abilities[ability] : undefined;
  return own ? Math.max(lowestScore, own.score - own.damage) : averageScore;
}

function helpedScoreOf(creature: Creature, ability: string, content: Content): number {
  let score = ownScoreOf(creature, ability, content);
  for (const { facts } of creature.conditions) score = Math.max(score, Number(facts?.[ability] ?? score));
  return score;
}

/** By any game's name for it. One that this game lacks is average. */
export function scoreOf(creature: Creature, name: string, content: Content): number {
  const ability = abilityCalled(name, content);
  return ability === undefined ? AVERAGE_SCORE : helpedScoreOf(creature, ability, content);
}

export function modifierOf(creature: Creature, name: string, content: Content): number {
  return abilityCalled(name, content) === undefined ? 0 : abilityModifier(scoreOf(creature, name, content), content);
}

export const hitDiceOf = (creature: Creature): number => (isFoe(creature) ? creature.hd : creature.level);

/** As the game's formulas see it. */
export function personOf(creature: Creature, content: Content): Person {
  return {
    class: isFoe(creature) ? gameOf(content).monsterClass : creature.class,
    level: hitDiceOf(creature),
    score: (ability) => helpedScoreOf(creature, ability, content),
  };
}

/** Whether the blogs' rules take someone for a cleric, say, whatever their class is called. */
export const countsAs = (creature: Creature, calling: string, content: Content): boolean =>
  !isFoe(creature) && classOf(creature.class, content).countsAs === calling;

/** What the game, the class and the rules in force add to a number. The game's and the rules' are for characters alone. */
export function addedTo(what: AddedTo, creature: Creature, table: Table): number {
  return isSteady(creature, table) ? allAdded(creature, table)[what] : sumAdded(what, creature, table);
}

const allAdded = steady(
  (creature, table) =>
    Object.fromEntries(ADDED_TO.map((what) => [what, sumAdded(what, creature, table)])) as Record<AddedTo, number>,
);

function sumAdded(what: AddedTo, creature: Creature, table: Table): number {
  const { content, ruleset } = table;
  let total = 0;
  const add = (formula: string | undefined): void => {
    total += worthOf(formula, creature, table);
  };
  if (!isFoe(creature)) {
    add(ruleset.game.adds?.[what]);
    add(classOf(creature.class, content).adds?.[what]);
    for (const { adds } of ruleset.cued.get("adds") ?? []) add(adds?.[what]);
  }
  for (const { rule, item } of borneBy("adds", creature, content))
    if (!item?.damage || !OF_A_BLOW.test(what)) add(rule.adds?.[what]);
  return total;
}

const OF_A_BLOW = /^(?:melee|missile)/;

/** What is added to an attack with one weapon, or to its damage. A weapon's own rules add to its blows alone. */
export function addedToBlow(part: keyof typeof BLOWS, weapon: Attack, creature: Creature, table: Table): number {
  return isSteady(creature, table)
    ? addedByWeapon(creature, table)(weapon)[part]
    : sumForBlow(part, weapon, creature, table);
}

const BLOWS = { attack: ["melee", "missile"], damage: ["melee-damage", "missile-damage"] } as const;

const addedByWeapon = steady((creature, table) =>
  memoizeFor((weapon: Attack) => ({
    attack: sumForBlow("attack", weapon, creature, table),
    damage: sumForBlow("damage", weapon, creature, table),
  })),
);

function sumForBlow(part: keyof typeof BLOWS, weapon: Attack, creature: Creature, table: Table): number {
  const what = BLOWS[part][weapon.missile ? 1 : 0];
  let total = addedTo(what, creature, table);
  for (const borne of isFoe(creature) ? [] : borneBy("adds", creature, table.content))
    if (borne.item?.damage && bearsOnBlow(borne, weapon)) total += worthOf(borne.rule.adds?.[what], creature, table);
  return total;
}

const worthOf = (formula: string | undefined, creature: Creature, { content }: Table): number =>
  formula ? figure(formula, valuesOf(personOf(creature, content), content)) : 0;

/** Armor and weapons act while they are in use, and anything else while it is carried. */
export const isActing = ({ worn, damage, equipped }: Gear): boolean => Boolean(equipped || !(worn ?? damage));

export function wornBy({ gear }: Character): Gear[] {
  return gear.filter(({ worn, equipped }) => worn && equipped);
}

/** Each piece of armor that is worn. The last is lost first. */
export const armorPools = (creature: Creature): Pool[] =>
  isFoe(creature)
    ? [creature.armor]
    : wornBy(creature)
        .map(({ armor }) => armor)
        .filter((pool) => pool !== undefined);

export const armorOf = (creature: Creature): Pool => (isFoe(creature) ? creature.armor : totalOf(armorPools(creature)));

/** Ascending. */
export function armorClassOf(creature: Creature, table: Table): number {
  if (isFoe(creature)) return creature.ac + addedTo("ac", creature, table);
  if (creature.overruled.ac !== undefined) return creature.overruled.ac;
  let ac = table.ruleset.game.unarmored + addedTo("ac", creature, table);
  for (const gear of creature.gear) if (gear.worn ? gear.equipped : gear.ac) ac += protectionOf(gear, table.content);
  return ac;
}

/** What makes this one creature harder to hit. Armor is left out, and so is what the game adds for everyone. */
export function knackForDefense(creature: Creature, table: Table): number {
  const { game, cued } = table.ruleset;
  let total = addedTo("ac", creature, table);
  if (isFoe(creature)) return total;
  const usual = (cued.get("adds") ?? []).filter(({ id }) => game.switches.includes(id) || game.rules?.includes(id));
  for (const { adds } of [game, ...usual]) total -= worthOf(adds?.ac, creature, table);
  for (const { worn, ac = 0 } of creature.gear) if (!worn) total += ac;
  return total;
}

/** How much better something makes AC: armor while it is worn, and anything else while it is carried. */
export function protectionOf({ ac, worn, armorWeight = "none", bonus = 0 }: Gear, content: Content): number {
  const usual = armorClass(worn === "body" ? armorWeight : "none", worn === "shield", content);
  return (ac ?? usual - gameOf(content).unarmored) + (worn ? bonus : 0);
}

/** Before anything that depends on the weapon. */
export function attackOf(creature: Creature, content: Content): number {
  if (isFoe(creature)) return creature.attack ?? monsterAttack(creature.stats, creature.hd, content);
  return creature.overruled.attack ?? attackBonus(personOf(creature, content), content);
}

/** What a save or a skill needs, with any number that the referee has typed for it. */
export function needFor(creature: Creature, trial: Trial, content: Content): Need {
  const need = needOf(trial, valuesOf(personOf(creature, content), content));
  const typed = isFoe(creature) ? undefined : creature.overruled[trialKey(trial)];
  return typed === undefined ? need : { ...need, target: typed };
}

export const slotsFilledBy = ({ slots, count, stack = 1 }: Gear): number => slots * Math.ceil(count / stack);

export function loadOf(character: Character, content: Content): Record<"slots" | "points" | "level" | "speed", number> {
  const sum = character.gear.reduce((sum, gear) => sum + slotsFilledBy(gear), 0);
  const slots = Math.round(sum * 1000) / 1000;
  const points = character.overruled.encumbrance ?? encumbrancePoints(slots, personOf(character, content), content);
  const level = encumbranceLevel(points, content);
  return { slots, points, level, speed: character.overruled.speed ?? speedAt(level, content) };
}

/** The speed of the slowest of the living. */
export function partySpeed(state: State, content: Content): number {
  const speeds = living(state).map((character) => loadOf(character, content).speed);
  return speeds.length > 0 ? Math.min(...speeds) : 0;
}
