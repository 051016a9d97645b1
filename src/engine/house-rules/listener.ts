import type { Attack } from "../../content/monster.ts";
import type { EventName, StepName } from "../../content/occasions.ts";
import { EVENTS, STEPS } from "../../content/occasions.ts";
import type { RuleEntry } from "../../content/rule.ts";
import { type Dice, relaying } from "../../dice/dice.ts";
import { memoizeFor } from "../../dice/memoize.ts";
import { inputsFor } from "../../language/world/given.ts";
import { knownFirst } from "../audience.ts";
import { activeFight, living } from "../characters/find.ts";
import type { Cue, Listener } from "../events.ts";
import type { Play } from "../feature.ts";
import type { Creature } from "../fight/state.ts";
import { CuedRun, type CueFacts, type CueMoment, cueMomentsOf } from "./cued-run.ts";
import { worldOf } from "./game-world.ts";
import { type Borne, bearsOnBlow, mayBeInForce, rulesAmong } from "./in-force.ts";
import { isRunning, runInGame } from "./running.ts";

/** A referee's rules, as one event or step reaches them. */
class RuleListener implements Listener {
  readonly cues: readonly Cue[];
  private readonly moment: CueMoment;

  constructor(moment: CueMoment) {
    this.cues = [moment.cue];
    this.moment = moment;
  }

  listensFor(play: Play): boolean {
    const candidates = this.moment.candidates(play);
    return mayBeInForce(candidates, undefined, play) && rulesAmong(candidates, everyoneAbout(play), play).length > 0;
  }

  hear(play: Play, _event: EventName, facts: CueFacts): boolean {
    return mayHaveRules(play, this.moment, facts) && runAll(play, this.moment, facts);
  }

  standIn(play: Play, _step: StepName, facts: CueFacts): (() => void) | undefined {
    return mayHaveRules(play, this.moment, facts) ? firstStandIn(play, this.moment, facts) : undefined;
  }
}

export const ruleListeners: readonly Listener[] = [...cueMomentsOf(EVENTS, false), ...cueMomentsOf(STEPS, true)].map(
  (moment) => new RuleListener(moment),
);

/** False if nothing was stirred. */
function runAll(play: Play, moment: CueMoment, facts: CueFacts): boolean {
  const bearers = bearersAt(play, moment, facts);
  const rules = rulesAmong(moment.candidates(play), bearers, play);
  if (rules.length === 0) return false;
  const world = worldOf(play);
  const { stirs } = world;
  // Whether the clock may skip ahead hangs on whether any die was thrown.
  const dice = moment.isOfTheClock ? relaying(play.dice, () => world.stir()) : play.dice;
  for (const borne of rules) {
    if (!bearsOnBlow(borne, weaponIn(facts))) continue;
    if (borne.bearer || !namesSelf(borne.rule)) run(play, borne, moment, facts, dice);
    else for (const bearer of bearers) run(play, { rule: borne.rule, bearer }, moment, facts, dice);
  }
  return world.stirs > stirs;
}

function firstStandIn(play: Play, moment: CueMoment, facts: CueFacts): (() => void) | undefined {
  const bearers = bearersAt(play, moment, facts);
  const borne = rulesAmong(moment.candidates(play), bearers, play).find(
    (each) => !isRunning(each.rule) && bearsOnBlow(each, weaponIn(facts)),
  );
  return borne && (() => run(play, { bearer: bearers[0], ...borne }, moment, facts, play.dice));
}

const weaponIn = ({ weapon }: CueFacts): Attack | undefined => weapon as Attack | undefined;

const namesSelf = memoizeFor((rule: RuleEntry) => inputsFor(rule).some(({ name }) => name === "self"));

function mayHaveRules(play: Play, moment: CueMoment, facts: CueFacts): boolean {
  const candidates = moment.candidates(play);
  if (!candidates.cued) return false;
  const { bearer } = moment;
  return mayBeInForce(candidates, bearer === undefined ? undefined : (facts[bearer] as Creature | undefined), play);
}

/** The living members of the party, and the monsters that are still in the fight. */
function everyoneAbout({ state }: Play): Creature[] {
  const foes = activeFight(state)?.foes.filter(({ status, fled }) => status !== "dead" && !fled) ?? [];
  return [...living(state), ...knownFirst(state, foes)];
}

function bearersAt(play: Play, { bearer }: CueMoment, facts: CueFacts): Creature[] {
  if (bearer === undefined) return everyoneAbout(play);
  const creature = facts[bearer] as Creature | undefined;
  return creature ? [creature] : [];
}

function run(play: Play, borne: Borne, moment: CueMoment, facts: CueFacts, dice: Dice): void {
  if (!isRunning(borne.rule)) runInGame(play, borne.rule, new CuedRun(worldOf(play), borne, moment, facts, dice));
}
