// A monster keeps the numbers that its own game printed, and the game that is played reads them on its scale.

import type { Content } from "../../content/content.ts";
import type { Family, Monster } from "../../content/monster.ts";
import { abilityCalled, abilityModifier } from "./abilities.ts";
import { classCalled, classesIn } from "./classes.ts";
import { gameOf } from "./game.ts";
import { monsterAttackBonus } from "./hit-points.ts";
import type { Person } from "./person.ts";

/** Ascending. */
const UNARMORED: Readonly<Partial<Record<Family, number>>> = {
  bx: 10,
  adnd: 10,
  "basic-fantasy": 11,
  shadowdark: 10,
  knave: 11,
  glog: 10,
  acks: 10,
  lotfp: 12,
};

/** What is added to a printed AC or attack bonus, so that the chances against the unarmored stay as they were. */
export function scaleShift({ family }: Monster, content: Content): number {
  const own = family && UNARMORED[family];
  return own ? gameOf(content).unarmored - own : 0;
}

export function monsterAttack(monster: Monster, hd: number, content: Content): number {
  const { attackBonus, family, hdBonus = 0 } = monster;
  if (attackBonus !== undefined) return attackBonus + scaleShift(monster, content);
  // These two put 4+1 Hit Dice in the same row of their attack tables as 5.
  const plusCounts = family ? family === "bx" || family === "adnd" : gameOf(content).monsterPlusCounts;
  return monsterAttackBonus(hdBonus > 0 && plusCounts ? hd + 1 : hd, content);
}

/** The score that gives a modifier in this game or, of several, the nearest to what gives it in most others. */
export function scoreFor(modifier: number, content: Content): number {
  const { averageScore, lowestScore } = gameOf(content);
  const least = Math.max(lowestScore, averageScore - 7);
  const miss = (score: number): number =>
    100 * Math.abs(abilityModifier(score, content) - modifier) + Math.abs(averageScore + 2 * modifier - score);
  return Array.from({ length: 18 }, (_, at) => least + at).reduce((best, score) =>
    miss(score) < miss(best) ? score : best,
  );
}

/** By the game's names for them. */
export function monsterScores({ abilities = {}, modifiers = {} }: Monster, content: Content): Record<string, number> {
  const modified = Object.entries(modifiers).map(([name, modifier]) => [name, scoreFor(modifier, content)] as const);
  const scores: Record<string, number> = {};
  for (const [name, score] of [...modified, ...Object.entries(abilities)]) {
    const ability = abilityCalled(name, content);
    // Where CON is read as STR, a printed STR still comes first.
    if (ability && (ability === name || !(ability in scores))) scores[ability] = score;
  }
  return scores;
}

/** The class and level in `Fighter 4`, `F4` or `Normal human`. With no class, the game has none that is called so. */
export function savesAs({ saveAs = "" }: Monster, content: Content): Partial<Pick<Person, "class" | "level">> {
  if (/^(?:nm|nh|normal)\b/i.test(saveAs)) return { level: 0 };
  const [, called = "", level] = /^([\p{L} -]*?)[ :]*(?:(\d+)|$)/u.exec(saveAs) ?? [];
  const byInitial = classesIn(content).find(({ name }) => called.length <= 2 && name[0] === called[0]?.toUpperCase());
  const calling = classCalled(called, content) ?? byInitial;
  return { ...(calling && { class: calling.id }), ...(level && { level: Number(level) }) };
}
