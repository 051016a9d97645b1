import type { Content } from "../content/content.ts";
import type { Dice } from "../dice/dice.ts";
import type { Fields, Values } from "../rules/fields.ts";
import type { Character, Gear } from "./characters/character.ts";
import type { Decision, Timer } from "./clock/state.ts";
import type { Journal } from "./journal/journal.ts";
import type { Line } from "./shapes.ts";
import type { State } from "./state.ts";

/** What an action works with. It may be run again with more physical dice, so it must depend on nothing else. */
export interface Play {
  /** Change it in place. If the action throws, none of the changes are kept. */
  readonly state: State;
  readonly dice: Dice;
  readonly content: Content;
  /** Tells the table what happened. */
  say(text: string): void;
  /** Tells only the referee. */
  secret(text: string): void;
  /** Every part of the game, so that one can reach another's handlers without importing it. */
  readonly features: readonly Feature[];
  /** The actions before this one. */
  readonly journal: Journal;
}

export interface Action<F extends Fields = Fields> {
  /** `subject.verb`, or a bare verb, as it is typed on the command line. */
  readonly id: string;
  /** One line of help. */
  readonly summary: string;
  readonly input: F;
  /** The inputs that are typed without a flag, in order. */
  readonly positional?: readonly string[];
  /** What follows `houserule campaign ID FILE` in its help. */
  readonly example: string;
  /** Throws `InputError` to refuse. */
  run(play: Play, input: Values<F>): void;
}

export function defineAction<F extends Fields>(
  action: Action<F> & { readonly positional?: readonly NoInfer<keyof F & string>[] },
): Action<F> {
  return action;
}

/** How long a character has rested: a turn, an hour, a night's sleep or a whole day in bed. */
export type RestKind = "turn" | "hour" | "night" | "day";

/** What one part of the game tells the others, each with its arguments. */
export interface Events {
  died: [character: Character];
  /** Sent for each kind that the rest was long enough for, shortest first. */
  rested: [character: Character, kind: RestKind];
  /** The clock has just moved, and the timers now due have not yet run. */
  timePassed: [seconds: number];
  /** An item is about to leave its holder for another character's hands. */
  handedOver: [gear: Gear, from: Character, to: Character];
}

/** One part of the game: its actions, and what it does when the clock or another part calls on it. */
export interface Feature {
  readonly actions: readonly Action[];
  /** By the kind of timer. The timer is already off the clock. */
  readonly timers?: Readonly<Record<string, (play: Play, timer: Timer) => void>>;
  /** By the kind of decision. The decision is already closed. */
  readonly decisions?: Readonly<Record<string, (play: Play, decision: Decision, answer: string) => void>>;
  readonly on?: { readonly [E in keyof Events]?: (play: Play, ...details: Events[E]) => void };
  /** Why the party cannot rest, travel or wait just now, such as a fight; nothing if it can. */
  busy?(state: State): string | undefined;
  /** How things stand, for the status and the reports. */
  status?(state: State): readonly Line[];
}

export function emit<E extends keyof Events>(play: Play, event: E, ...details: Events[E]): void {
  for (const feature of play.features) feature.on?.[event]?.(play, ...details);
}

/** Says a line to the table, or only to the referee. */
export function tell(play: Play, secret: boolean | undefined, text: string): void {
  if (secret) play.secret(text);
  else play.say(text);
}
