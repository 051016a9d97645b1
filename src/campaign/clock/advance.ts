import { InputError } from "../../dice/errors.ts";
import { emit, type Play, tell } from "../feature.ts";
import type { State } from "../state.ts";
import type { Decision, Timer } from "./state.ts";
import { formatDuration } from "./time.ts";

/** Sets a timer to fall due in so many seconds. Timers due together run in the order set. */
export function schedule(state: State, seconds: number, timer: Omit<Timer, "due">): void {
  const { timers, now } = state.clock;
  const due = now + Math.round(seconds);
  timers.splice(timers.findLastIndex((other) => other.due <= due) + 1, 0, { ...timer, due });
}

export function cancelTimers(state: State, matches: (timer: Timer) => boolean): void {
  if (state.clock.timers.some(matches)) state.clock.timers = state.clock.timers.filter((timer) => !matches(timer));
}

/** Stops the clock until the referee has picked one of the options with `decide`. */
export function ask(play: Play, decision: Decision): void {
  play.state.clock.decisions.push(decision);
  tell(play, decision.secret, `${decision.question} (${decision.options.join(" / ")})`);
}

/** Closes decisions that events have overtaken. */
export function withdrawDecisions(state: State, matches: (decision: Decision) => boolean): void {
  const { clock } = state;
  if (clock.decisions.some(matches)) clock.decisions = clock.decisions.filter((decision) => !matches(decision));
}

/** Refuses while a decision is open or the party is otherwise busy. */
export function requireFreeTime(play: Play): void {
  const [open] = play.state.clock.decisions;
  if (open) throw new InputError(`decide first: ${open.question} (${open.options.join(" / ")})`);
  for (const feature of play.features) {
    const reason = feature.busy?.(play.state);
    if (reason) throw new InputError(reason);
  }
}

/**
 * Lets time pass, stopping at any decision, and says whether all of it passed. What is left is kept for `resume`,
 * so put whatever happens at the end in a timer, set beforehand. `label` completes "the party is …".
 */
export function advance(play: Play, seconds: number, label = "waiting"): boolean {
  requireFreeTime(play);
  const { clock } = play.state;
  const until = clock.now + seconds;
  delete clock.interrupted;
  runUntil(play, until, true);
  if (clock.now >= until) return true;
  clock.interrupted = { label, until };
  play.say(`The clock stops with ${formatDuration(until - clock.now)} of ${label} to go.`);
  return false;
}

/** Lets time pass whatever comes up, as a round of a fight does. Decisions wait until afterwards. */
export function spend(play: Play, seconds: number): void {
  runUntil(play, play.state.clock.now + seconds, false);
}

function runUntil(play: Play, until: number, stopAtDecision: boolean): void {
  const { clock } = play.state;
  do {
    const seconds = Math.max(0, Math.min(until, clock.timers[0]?.due ?? until) - clock.now);
    clock.now += seconds;
    if (seconds > 0) emit(play, "timePassed", seconds);
    runDueTimers(play);
  } while (clock.now < until && !(stopAtDecision && clock.decisions.length > 0));
}

function runDueTimers(play: Play): void {
  const { clock } = play.state;
  for (let timer = clock.timers[0]; timer && timer.due <= clock.now; timer = clock.timers[0]) {
    clock.timers.shift();
    const { kind } = timer;
    const handler = play.features.find(({ timers }) => timers && Object.hasOwn(timers, kind))?.timers?.[kind];
    if (handler) handler(play, timer);
    else tell(play, timer.secret, `${timer.label}: time is up.`);
  }
}
