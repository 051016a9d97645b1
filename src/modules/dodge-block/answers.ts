import type { Content } from "../../content/content.ts";
import { InputError, refuse } from "../../dice/errors.ts";
import { bonusTo } from "../../engine/characters/condition-effects.ts";
import { activeFight, findCreature, whyUnable } from "../../engine/characters/find.ts";
import { attackOf, knackForDefense } from "../../engine/characters/sheet.ts";
import type { Play, Table } from "../../engine/feature.ts";
import { attackWith, canGoOn, conclude, land } from "../../engine/fight/attack.ts";
import type { Creature, Fight } from "../../engine/fight/state.ts";
import type { Weapon } from "../../engine/fight/weapons.ts";
import { fistsIn, weaponsOf } from "../../engine/fight/weapons.ts";
import type { Prompt } from "../../engine/hooks.ts";
import type { State } from "../../engine/state.ts";
import { steady } from "../../engine/steady.ts";
import { capitalized } from "../../rules/words.ts";
import type { Defender, Response } from "./rules/exchange.ts";
import { answer, weighAnswers, whyNotRespond } from "./rules/exchange.ts";
import type { PendingStrike } from "./state.ts";
import { STRIKE } from "./state.ts";

export type AttackAnswer = Response | "best" | "none";

function blocksWith(creature: Creature, content: Content): Weapon {
  return weaponsOf(creature, content).find(({ missile }) => !missile) ?? fistsIn(content);
}

const defenderOf = steady((creature, table): Defender => {
  const { content } = table;
  const defense =
    attackOf(creature, content) + knackForDefense(creature, table) + bonusTo("defense", creature, content);
  return { defense, defenderDamage: blocksWith(creature, content).damage };
});

/** Why a waiting attack cannot be answered so. It can always be taken. */
export function whyNotAnswer(state: State, blow: PendingStrike, response: Response): string | undefined {
  const target = findCreature(state, blow.target);
  const hindrance = whyUnable(target);
  if (hindrance) return `${target.name} is ${hindrance}, and can only take it`;
  return whyNotRespond(blow.weapon, response);
}

export function promptToDefend({ state }: Table, { id }: Creature): Prompt | undefined {
  const blow = STRIKE.of(activeFight(state) ?? {});
  if (blow?.target !== id) return undefined;
  const open = (["dodge", "block"] as const).filter((response) => !whyNotAnswer(state, blow, response));
  return {
    question: `You face attack ${blow.roll}, damage ${blow.damage}.`,
    answers: [...open, "none"].map((response) => ({
      action: "defend",
      label: response === "none" ? "Take it" : capitalized(response),
      given: { response },
    })),
  };
}

/** What Dodge and Block would each cost on average. Nothing, if the defender's dice have no exact odds. */
export function weighStrike(table: Table, blow: PendingStrike): ReturnType<typeof weighAnswers> | undefined {
  const { state } = table;
  const target = findCreature(state, blow.target);
  try {
    const weighed = weighAnswers(blow, defenderOf(target, table));
    return whyNotAnswer(state, blow, "block") ? { ...weighed, best: "dodge" } : weighed;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function bestAnswer(table: Table, blow: PendingStrike): Response | "none" {
  return whyNotAnswer(table.state, blow, "dodge") ? "none" : (weighStrike(table, blow)?.best ?? "dodge");
}

/** Answers the attack that is waiting, and goes on with its routine. */
export function defend(play: Play, fight: Fight, chosen: AttackAnswer): void {
  const { state, content } = play;
  const blow = STRIKE.of(fight);
  if (!blow) throw new InputError("no attack is waiting for an answer");
  const response = chosen === "best" ? bestAnswer(play, blow) : chosen;
  if (response !== "none") refuse(whyNotAnswer(state, blow, response));
  const [attacker, target] = [findCreature(state, blow.attacker), findCreature(state, blow.target)];
  const { defenderTakes, attackerTakes } =
    response === "none"
      ? { defenderTakes: blow.damage, attackerTakes: 0 }
      : answer(play.dice, blow, response, defenderOf(target, play), `${target.name}'s `);
  STRIKE.drop(fight);
  if (response !== "none") play.say`${target} ${defenderTakes > 0 ? `tries to ${response}` : `${response}s`}.`;
  const { weapon, roll, face = roll, intent } = blow;
  // The attacker's bonus is in both the roll and the damage.
  const rolled = blow.damage - (roll - face);
  conclude(
    play,
    defenderTakes > 0,
    { attacker, target, weapon, face, damage: defenderTakes, damage_roll: rolled },
    intent,
  );
  if (attackerTakes > 0)
    land(play, attacker, attackerTakes, { type: blocksWith(target, content).type, attacker: target });
  if (blow.rest.length === 0) return;
  const rest = blow.rest
    .flatMap((name) => weaponsOf(attacker, content).find((each) => each.name === name) ?? [])
    .map((each) => (blow.restPlus ? { ...each, plus: blow.restPlus } : each));
  if (canGoOn(attacker, target)) attackWith(play, fight, attacker, target, rest, intent);
}
