// What a hit does besides damage, once its rider has been read.

import type { Attack, Venom } from "../../content/monster.ts";
import { attempt } from "../../dice/attempt.ts";
import { findAbility } from "../../rules/game/abilities.ts";
import { afflict, conditionOf, damageAbility, die } from "../characters/conditions.ts";
import { rollDuration } from "../clock/duration.ts";
import type { Play } from "../feature.ts";
import { hurt, isImmune, minding } from "./harm.ts";
import { hasRuleForHits } from "./read-riders.ts";
import { makeSave } from "./saves.ts";
import type { Creature } from "./state.ts";

export const DYING = "dying of poison";

function sufferPoison(play: Play, victim: Creature, venom: Venom = {}): void {
  const { harm = play.ruleset.game.poison, ability, delay, told, bonus, half } = venom;
  if (isImmune(victim, "poison", play.content)) return play.say`The poison does nothing to ${victim}.`;
  const { passed } = makeSave(play, victim, "poison", { bonus });
  if (passed && !half) return;
  if (told) play.say(`(${told.replace(/^poison /i, "").replace(/\.?$/, ".")} That is yours to rule.)`, true);
  else if (harm === "death" && delay) {
    // A second dose must not put off the first.
    if (!conditionOf(victim, DYING)) afflict(play, victim, { name: DYING }, rollDuration(play, delay));
  } else if (harm === "death") minding(play, victim, () => die(play, victim));
  else {
    const amount = Math.floor(play.dice.roll(harm, `poison in ${victim.name}`) / (passed ? 2 : 1));
    if (ability) minding(play, victim, () => damageAbility(play, victim, ability, amount));
    else hurt(play, victim, amount, { type: "poison" });
  }
}

const LOSS = /^(?:lose |drains? )?(\d*d\d+(?:\+\d+)?|\d+) (?:points? of )?(\p{L}+)(?: damage| loss| drain)?$/iu;

/** False, unless the words are such as `lose 1d4 STR`. */
export function sufferLoss(play: Play, victim: Creature, words: string): boolean {
  const [, amount = "", score = ""] = LOSS.exec(words) ?? [];
  const ability = score && attempt(() => findAbility(score, play.content));
  if (!ability) return false;
  minding(play, victim, () => damageAbility(play, victim, ability, play.dice.roll(amount, `${score} lost`)));
  return true;
}

/** After a hit that has landed. Any rider that nothing acts on is told to the referee. */
export function sufferRider(play: Play, victim: Creature, attacker: Creature | undefined, attack: Attack): void {
  const { name, poisoned, inflicts, rider, venom } = attack;
  if (victim.status === "dead") return;
  if (poisoned) sufferPoison(play, victim, venom);
  if (inflicts) {
    const { condition, save, bonus = venom?.bonus, dc, lasts } = inflicts;
    if (!conditionOf(victim, condition) && !(save && makeSave(play, victim, save, { bonus, dc }).passed))
      afflict(play, victim, { name: condition }, rollDuration(play, lasts));
    return;
  }
  if (!rider || (poisoned && (venom || /^\w+$/.test(rider)))) return;
  const isLeftToARule = attacker && "stats" in attacker && hasRuleForHits(attacker.stats, play.content);
  if (!isLeftToARule && !sufferLoss(play, victim, rider)) play.say(`(${name}: ${rider}. That is yours to rule.)`, true);
}
