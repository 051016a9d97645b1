// Which of those whom a spell catches it can work on.
import type { Spell } from "../../content/spell.ts";
import { hitDiceOf } from "../characters/sheet.ts";
import type { Play } from "../feature.ts";
import { isAnyOf } from "../fight/harm.ts";
import type { Creature } from "../fight/state.ts";

function isOpenTo(play: Play, victim: Creature, { maxHd = Infinity, spares = [] }: Spell): boolean {
  const isSpared = spares.length > 0 && isAnyOf(spares, victim, play);
  if (isSpared) play.say`It has no hold on ${victim}.`;
  else if (hitDiceOf(victim) > maxHd) play.say`${victim} is too mighty for it.`;
  return !isSpared && hitDiceOf(victim) <= maxHd;
}

/** `totalHd` is the dice for how many Hit Dice it has to go round. The weakest are taken first. */
export function workedOn(play: Play, caught: readonly Creature[], spell: Spell, totalHd?: string): readonly Creature[] {
  const open = caught.filter((victim) => isOpenTo(play, victim, spell));
  if (totalHd === undefined || open.length === 0) return open;
  let left = play.dice.roll(totalHd, "Hit Dice affected");
  const taken: Creature[] = [];
  for (const victim of open.toSorted((a, b) => hitDiceOf(a) - hitDiceOf(b))) {
    if (victim.status === "dead") continue;
    left -= Math.max(1, hitDiceOf(victim));
    if (left >= 0) taken.push(victim);
    else play.say`It is spent before it reaches ${victim}.`;
  }
  return taken;
}
