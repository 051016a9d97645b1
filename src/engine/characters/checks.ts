import { signed } from "../../content/printed/numbers.ts";
import { attempt } from "../../dice/attempt.ts";
import { modifier, optional, text } from "../../rules/fields.ts";
import { findAbility } from "../../rules/game/abilities.ts";
import { asCounted } from "../../rules/game/armor-class.ts";
import type { ValueNamed } from "../../rules/game/formula.ts";
import { valuesOf } from "../../rules/game/person.ts";
import type { Need } from "../../rules/game/trials.ts";
import { describeTrial, needOf, passes } from "../../rules/game/trials.ts";
import { atDifficulty, difficulty } from "../difficulty.ts";
import type { Play, Table } from "../feature.ts";
import { defineAction, defineFeature, who } from "../feature.ts";
import { asWielded, bonusToHit } from "../fight/attack.ts";
import { able } from "../fight/named.ts";
import { withAdvantage } from "../fight/saves.ts";
import type { Creature } from "../fight/state.ts";
import { isFoe } from "../fight/state.ts";
import { chooseWeapon } from "../fight/weapons.ts";
import { findNamed, nameKey } from "../names.ts";
import { rollFor } from "../roll-for.ts";
import { conditionThat } from "./condition-effects.ts";
import { findCreature } from "./find.ts";
import { skillsOf } from "./numbers.ts";
import { isActing, needFor, personOf } from "./sheet.ts";

function trialCalled(creature: Creature, typed: string, { content, ruleset }: Table): { name: string; need: Need } {
  const trials = [...skillsOf(creature, content), ...ruleset.game.abilities.map((name) => ({ name }))];
  const trial = findNamed("skill or ability", trials, attempt(() => findAbility(typed, content)) ?? typed);
  const ability = ruleset.game.abilities.find((each) => each === trial.name);
  if (!ability) return { name: trial.name, need: needFor(creature, trial, content) };
  const own = valuesOf(personOf(creature, content), content);
  const values: ValueNamed = (name) => own(name === "score" ? ability : name === "modifier" ? `${ability}_mod` : name);
  const name = ability.toUpperCase();
  return { name, need: needOf({ name, test: ruleset.game.abilityCheck }, values) };
}

/** A skill, or an ability by the game's test for those. */
export function makeCheck(play: Play, creature: Creature, typed: string, bonus = 0, dc?: number): boolean {
  const { name, need: usual } = trialCalled(creature, typed, play);
  const need = atDifficulty(play, usual, dc);
  const hindrance = conditionThat(creature, play.content, ({ fails }) => fails?.map(nameKey).includes(nameKey(name)));
  if (hindrance) {
    play.witness?.("fails", creature);
    play.say`${creature} fails at ${name}.`;
    play.say`(${creature} is ${hindrance}.)`;
    return false;
  }
  const burden = isFoe(creature)
    ? undefined
    : creature.gear.find((gear) => isActing(gear) && gear.hinders?.map(nameKey).includes(nameKey(name)));
  const dice = burden ? withAdvantage({ ...need, isUnder: !need.isUnder }) : need.dice;
  if (burden) play.say(`(${burden.name} hinders ${name}${dice === need.dice ? ", which is yours to rule" : ""}.)`);
  const face = rollFor(play, dice, `${creature.name}'s ${name}`, (face) => passes(face, need, bonus));
  const passed = passes(face, need, bonus);
  play.witness?.(passed ? "saves" : "fails", creature);
  play.say`${creature} ${passed ? "succeeds" : "fails"} at ${name}.`;
  play.say(`(${describeTrial(face, { ...need, dice }, bonus)})`, isFoe(creature));
  return passed;
}

export const checks = defineFeature({
  actions: [
    defineAction({
      id: "check",
      summary: "roll one of someone's skills or abilities",
      input: {
        who: who(),
        what: text("the skill or the ability"),
        bonus: modifier("what makes it easier"),
        dc: difficulty,
      },
      positional: 2,
      example: "Heinrich str",
      run: (play, { who, what, bonus, dc }) => makeCheck(play, able(findCreature(play.state, who)), what, bonus, dc),
    }),
    defineAction({
      id: "weapon.roll",
      summary: "roll a weapon's attack and damage at no target, for the referee to apply",
      input: { who: who(), weapon: optional(text("the weapon")) },
      positional: 2,
      example: "Heinrich sword",
      run(play, input) {
        const { dice, content, ruleset } = play;
        const attacker = able(findCreature(play.state, input.who));
        const weapon = chooseWeapon(play, attacker, input.weapon);
        const { attackRoll } = ruleset.game;
        const [face, bonus] = [attackRoll && dice.roll(attackRoll, "attack"), bonusToHit(attacker, play, weapon)];
        const damage = dice.roll(asWielded(play, attacker, weapon).damage, "damage");
        const hits = face === "" ? "" : ` hits AC ${asCounted(face + bonus, content)} (${face}${signed(bonus)}) and`;
        play.say`${attacker}'s ${weapon.name}${hits} deals ${damage}.`;
      },
    }),
  ],
});
