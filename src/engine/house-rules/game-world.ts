import type { Attack } from "../../content/monster.ts";
import type { RuleEntry } from "../../content/rule.ts";
import { InputError } from "../../dice/errors.ts";
import { memoizeFor } from "../../dice/memoize.ts";
import type { Hearer } from "../../language/run/run.ts";
import type { Thing, Value } from "../../language/run/values.ts";
import type { DeedName } from "../../language/world/vocabulary.ts";
import type { Postponed, World } from "../../language/world/world.ts";
import { isSecret, knownFirst, type Subject } from "../audience.ts";
import type { Gear } from "../characters/character.ts";
import { activeFight, everyoneIn, findAnyone } from "../characters/find.ts";
import { schedule } from "../clock/advance.ts";
import type { Play } from "../feature.ts";
import { isFighting } from "../fight/harm.ts";
import { type Creature, isFoe } from "../fight/state.ts";
import { gearBehind, weaponsOf } from "../fight/weapons.ts";
import { findNamed } from "../names.ts";
import { CreatureThing } from "./creature-thing.ts";
import { DEEDS_IN_PLAY } from "./deeds.ts";
import { Group, PartyThing } from "./group-things.ts";
import { ItemThing } from "./item-thing.ts";
import { type AskedOf, whoIsAsked } from "./questions.ts";
import { POSTPONED, type Scene } from "./scene.ts";

const MOST_TIMERS = 2000;

export const worldOf: (play: Play) => GameWorld = memoizeFor((play) => new GameWorld(play));

/** One game as its rules see it. */
export class GameWorld implements World, Scene, Hearer {
  readonly play: Play;
  actor: Creature | undefined;
  bringer: Gear | undefined;
  /** How many times anything has been stirred. */
  stirs = 0;
  secretsRead = 0;
  /** How many times a rule has read a secret, or anything else that the players may not know. */
  peeks = 0;
  /** One thing for each, so that a rule can tell whether two names mean the same. */
  private readonly things = new Map<object | undefined, Thing>();
  private isLineSecret = false;

  constructor(play: Play) {
    this.play = play;
  }

  thingFor(creature: Creature | undefined): Thing {
    return this.things.get(creature) ?? this.one(creature, () => new CreatureThing(creature, this));
  }

  itemFor(holder: Creature, item: Gear | Attack): Thing {
    const gear = "count" in item ? undefined : gearBehind(item, holder);
    return this.one(gear ?? item, () => new ItemThing(holder, gear ?? item, this));
  }

  private one(of: object | undefined, make: () => Thing): Thing {
    const thing = this.things.get(of) ?? make();
    this.things.set(of, thing);
    return thing;
  }

  party(): Thing {
    return this.one(this.play.state, () => new PartyThing(this));
  }

  foes(): Thing {
    this.peek();
    const { state } = this.play;
    const fighting = (): Creature[] =>
      knownFirst(state, activeFight(state)?.foes.filter((foe) => isFighting(foe) && !foe.ally) ?? []);
    return this.one(this, () => new Group("foes", this, () => fighting().map((foe) => this.thingFor(foe))));
  }

  find(key: string): Thing {
    const { state } = this.play;
    if (key === "party" || key === "foes") return this[key]();
    const [, who = key, item] = /^(#\d+|[^/]+(?=\/))\/(.+)$/.exec(key) ?? [];
    // Whoever a rule was waiting for may have left the game.
    const holder =
      who === "" || /^#\d+$/.test(who) ? everyoneIn(state).find(({ id }) => id === who) : findAnyone(state, who);
    if (!holder || item === undefined) return this.thingFor(holder);
    const carried: readonly (Gear | Attack)[] = [
      ...(isFoe(holder) ? [] : holder.gear),
      ...weaponsOf(holder, this.play.content),
    ];
    const isGone = who.startsWith("#") && !carried.some(({ name }) => name === item);
    return this.itemFor(holder, isGone ? { name: item, damage: "0" } : findNamed("item", carried, item));
  }

  do(deed: DeedName, given: readonly Value[]): number {
    const done = DEEDS_IN_PLAY[deed](this, given);
    if (done !== false) this.stir();
    return done || 0;
  }

  postpone(seconds: number, { rule, block, names }: Postponed): void {
    const { state, content } = this.play;
    if (state.clock.timers.length >= MOST_TIMERS)
      throw new InputError(`more than ${MOST_TIMERS} things would be waiting on the clock`);
    const label = content.find(rule)?.name ?? rule;
    schedule(state, seconds, {
      kind: POSTPONED,
      label,
      secret: true,
      facts: { rule, block, names: JSON.stringify(names) },
    });
    this.stir();
  }

  /** The id of the character whose player may be asked a rule's question, if any. */
  playerFor(question: string, rule: RuleEntry, occasion: AskedOf): string | undefined {
    return whoIsAsked(this.play, question, rule, occasion)?.id;
  }

  stir(): void {
    this.stirs++;
  }

  mention(subject: Subject | "secret"): void {
    if (subject !== "secret" && !isSecret(this.play.state, subject)) return;
    this.isLineSecret = true;
    this.secretsRead++;
    this.peek();
  }

  peek(): void {
    this.peeks++;
  }

  beginLine(): void {
    this.isLineSecret = false;
  }

  hear(line: string, isSecret: boolean): void {
    this.stir();
    this.play.say(line, isSecret || this.isLineSecret);
  }
}
