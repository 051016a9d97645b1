// When a rule can act in a campaign, and what it is told each time.

export type Told = "creature" | "item" | "number" | "text";

export interface Occasion {
  /** For a referee. */
  readonly help: string;
  /** A rule that someone bears runs when they are the first of these, or always if that is no creature. */
  readonly names: Readonly<Record<string, Told>>;
  /** The name that a rule may change. */
  readonly changes?: string;
}

/** Where a party can be. */
export const SETTINGS = ["town", "wilds", "underground"] as const;

const BLOW = { attacker: "creature", target: "creature", weapon: "item" } as const;
/** `damage_roll` is what the weapon's own damage came to, before any bonus or Block. */
const LANDED = { ...BLOW, face: "number", damage: "number", damage_roll: "number" } as const;
const FALL = { who: "creature", excess: "number", attacker: "creature" } as const;
const SAVE = { who: "creature", against: "text", bonus: "number" } as const;

/** What a rule can follow, with `when`. */
export const EVENTS = {
  round: { help: "a round has passed", names: {} },
  turn: { help: "a turn has passed", names: {} },
  hour: { help: "an hour has passed", names: {} },
  day: { help: "a day has passed, at midnight", names: {} },
  attack: { help: "an attack is about to be rolled", names: { ...BLOW, bonus: "number" }, changes: "bonus" },
  hit: { help: "an attack has hit", names: LANDED, changes: "damage" },
  miss: { help: "an attack has missed", names: LANDED, changes: "damage" },
  damage: {
    help: "someone is about to take damage",
    names: { who: "creature", damage: "number", type: "text", attacker: "creature" },
    changes: "damage",
  },
  down: { help: "someone has dropped to 0 hit points", names: FALL },
  save: { help: "a save is about to be rolled", names: SAVE, changes: "bonus" },
  cast: { help: "a spell has been cast", names: { who: "creature", spell: "text" } },
  level: { help: "someone has gained a level", names: { who: "creature" } },
  load: { help: "an action has changed how much someone carries", names: { who: "creature" } },
  rest: { help: "the party has rested", names: { hours: "number" } },
  enter: { help: "the party has come to a place", names: { place: "text", here: "text" } },
  light: { help: "a light has been lit or has gone out, or a fight has begun in the dark", names: {} },
  march: {
    help: "a day's marching is done",
    names: { hours: "number", miles: "number", foraged: "number" },
  },
  camp: { help: "the party has made camp", names: {} },
  watch: { help: "someone has kept watch for a night", names: { who: "creature", hours: "number" } },
  "fight-start": { help: "a fight has begun", names: {} },
  "fight-end": { help: "a fight is over", names: {} },
} as const satisfies Record<string, Occasion>;

/** What a rule can stand in for, with `replaces`. */
export const STEPS = {
  attack: { help: "the whole of an attack, with its damage", names: { ...BLOW, bonus: "number" } },
  down: { help: "what becomes of someone who lies unconscious at 0 hit points", names: FALL },
  ammunition: { help: "what a character's shot uses up", names: BLOW },
  wandering: { help: "the wandering check", names: { place: "text" } },
  sight: {
    help: "whether someone can see to search or to pick a lock",
    names: { who: "creature", sees: "number" },
    changes: "sees",
  },
  weather: { help: "the weather of a day in the wilds", names: { weather: "text" }, changes: "weather" },
  pace: {
    help: "the miles of a day's march",
    names: { speed: "number", foraging: "number", miles: "number" },
    changes: "miles",
  },
  course: { help: "whether the party loses its way today", names: { lost: "number" }, changes: "lost" },
  roaming: { help: "whether a check in the wilds meets anything", names: { met: "number" }, changes: "met" },
  watch: {
    help: "whether a camp is surprised at night",
    names: { who: "creature", surprised: "number" },
    changes: "surprised",
  },
  initiative: {
    help: "one creature's initiative",
    names: { who: "creature", initiative: "number" },
    changes: "initiative",
  },
  morale: { help: "one monster's morale check", names: { who: "creature", flees: "number" }, changes: "flees" },
  reaction: { help: "how strangers take to whoever speaks for the party", names: { who: "creature" } },
  healing: {
    help: "the hit points that rest brings back",
    names: { who: "creature", hours: "number", days: "number" },
  },
  casting: {
    help: "whether a spell that has been paid for works",
    names: { who: "creature", spell: "text", level: "number", works: "number" },
    changes: "works",
  },
  xp: { help: "the XP that a beaten monster gives", names: { who: "creature", xp: "number" }, changes: "xp" },
  save: { help: "a saving throw", names: { ...SAVE, passed: "number" }, changes: "passed" },
} as const satisfies Record<string, Occasion>;

/** What a rule has left in a name that the game reads back. No rule takes damage below 0. */
export const asReadBack = <T>(name: string, left: T): T | number =>
  name === "damage" && typeof left === "number" ? Math.max(0, left) : left;

export type EventName = keyof typeof EVENTS;
export type StepName = keyof typeof STEPS;
