// What a spell does in the rounds after it was cast.

import { damageTypeCalled } from "../../content/damage.ts";
import { secondsIn } from "../../rules/game/time.ts";
import { knownFirst, openFight } from "../audience.ts";
import { conditionOf, endCondition } from "../characters/conditions.ts";
import { creaturesOf, everyoneIn } from "../characters/find.ts";
import { schedule } from "../clock/advance.ts";
import type { Timer } from "../clock/state.ts";
import type { Play } from "../feature.ts";
import { blast } from "../fight/areas.ts";
import { type Creature, isFoe } from "../fight/state.ts";
import { strikeWith, withinReach } from "./effects.ts";
import { victimsOf } from "./lasting.ts";

const isPresent = (creature: Creature): boolean => creature.status !== "dead" && !(isFoe(creature) && creature.fled);

/** Nobody stands in the fire unless there is a fight on, so these do harm only then. */
export const spellTimers = {
  spell(play: Play, timer: Timer): void {
    const { facts = {}, label, casting } = timer;
    if (!openFight(play.state)) return;
    const victims = creaturesOf(play.state).filter((each) => isPresent(each) && victimsOf(timer).includes(each.id));
    const [first] = knownFirst(play.state, victims);
    if (first) play.regarding(first, () => play.say(`${label} strikes again.`));
    const cast = {
      spell: play.content.get("spell", String(facts.spell)),
      mana: { dice: Number(facts.dice), sum: Number(facts.sum), level: facts.level as number | undefined },
      seconds: secondsIn("round", play.content),
      casting,
    };
    strikeWith(play, withinReach(play, victims, cast), cast);
  },
  acid(play: Play, timer: Timer): void {
    const { damage, condition: name = "burning with acid", type: named = "acid" } = timer.facts ?? {};
    const victim = everyoneIn(play.state).find(({ id }) => id === timer.who);
    const condition = victim && conditionOf(victim, String(name));
    if (!condition || victim.status === "dead") return;
    if (!openFight(play.state) || !creaturesOf(play.state).includes(victim) || !isPresent(victim))
      return endCondition(play, victim, condition);
    schedule(play.state, secondsIn("round", play.content), timer);
    const type = damageTypeCalled(String(named));
    blast(play, [victim], { damage: Number(damage), type, save: "half", against: "magic" });
  },
};
