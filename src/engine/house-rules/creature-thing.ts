import type { Content } from "../../content/content.ts";
import type { Tracker } from "../../content/sheet-entries.ts";
import { memoizeFor } from "../../dice/memoize.ts";
import type { Value } from "../../language/run/values.ts";
import { fieldKey } from "../../language/syntax/words.ts";
import type { FIELDS } from "../../language/world/vocabulary.ts";
import { abilitiesIn } from "../../language/world/vocabulary.ts";
import { abilityCalled } from "../../rules/game/abilities.ts";
import { className, HIGHEST_LEVEL } from "../../rules/game/classes.ts";
import { xpForLevel } from "../../rules/game/person.ts";
import { slug } from "../../tables/ids.ts";
import type { Character, Gear } from "../characters/character.ts";
import { damageAbility, setScore } from "../characters/conditions.ts";
import { followHitPoints } from "../characters/consequences.ts";
import { drainTo, gainXp } from "../characters/growth.ts";
import { armorClassOf, armorOf, attackOf, hitDiceOf, loadOf, modifierOf, scoreOf } from "../characters/sheet.ts";
import type { Table } from "../feature.ts";
import { isStanding, minding, revive, tagsOf } from "../fight/harm.ts";
import { type Creature, isFoe } from "../fight/state.ts";
import { castingPools, castingsLeft } from "../magic/caster.ts";
import { Group } from "./group-things.ts";
import { conditionsCalled, gearCalled, isCalled } from "./having.ts";
import type { Scene } from "./scene.ts";
import { byKey, TrackedThing } from "./tracked-thing.ts";
import { hasTracker, type Tracked } from "./trackers.ts";

type Reader = (creature: Creature, table: Table) => Value;

const ofSheet =
  (read: (character: Character, table: Table) => Value): Reader =>
  (creature, table) =>
    isFoe(creature) ? 0 : read(creature, table);

function undamagedScoreOf(creature: Creature, name: string, content: Content): number {
  return creature.abilities[abilityCalled(name, content) ?? ""]?.score ?? scoreOf(creature, name, content);
}

/** A rule may name the abilities of any game. One that this game lacks is average. */
const abilityReadersIn = memoizeFor(
  (content: Content) =>
    new Map(
      abilitiesIn(content).flatMap((name): [string, Reader][] => [
        [fieldKey(name), (creature) => scoreOf(creature, name, content)],
        [fieldKey(`${name}_mod`), (creature) => modifierOf(creature, name, content)],
        [fieldKey(`max_${name}`), (creature) => undamagedScoreOf(creature, name, content)],
      ]),
    ),
);

const READERS = byKey<Reader>({
  name: ({ name }) => name,
  class: (creature, { content }) => (isFoe(creature) ? creature.stats.name : slug(className(creature.class, content))),
  hp: ({ hp }) => hp.now,
  max_hp: ({ hp }) => hp.max,
  xp: ofSheet(({ xp }) => xp),
  coins: ofSheet(({ purse }) => purse),
  mana: castingsLeft,
  level: hitDiceOf,
  hd: hitDiceOf,
  hd_bonus: (creature) => (isFoe(creature) ? (creature.stats.hdDivisor ? -1 : (creature.stats.hdBonus ?? 0)) : 0),
  hd_stars: (creature) => (isFoe(creature) ? (creature.stats.hdStars ?? 0) : 0),
  ac: armorClassOf,
  attack: (creature, { content }) => attackOf(creature, content),
  load: ofSheet((character, { content }) => Math.ceil(loadOf(character, content).slots)),
  is_retainer: ofSheet(({ retainer }) => Number(Boolean(retainer))),
  armor: (creature) => armorOf(creature).now,
  morale: (creature) => (isFoe(creature) ? (creature.stats.morale ?? 0) : 0),
  is_character: (creature) => Number(!isFoe(creature)),
  is_ally: (creature) => Number(!isFoe(creature) || creature.ally),
  hidden: (creature) => Number(isFoe(creature) && Boolean(creature.hidden)),
  dead: ({ status }) => Number(status === "dead"),
  down: (creature) => Number(!isStanding(creature)),
} satisfies Record<Exclude<keyof typeof FIELDS.creature, "gear">, Reader>);

/** A character, a monster or, where an event has none to name, nobody: who has nothing, and to whom nothing can be done. */
export class CreatureThing extends TrackedThing {
  readonly creature: Creature | undefined;

  constructor(creature: Creature | undefined, scene: Scene) {
    super("creature", creature?.id ?? "", scene);
    this.creature = creature;
  }

  get name(): string {
    return this.creature?.name ?? "nobody";
  }

  private get gear(): readonly Gear[] {
    return this.creature && !isFoe(this.creature) ? this.creature.gear : [];
  }

  override goesBy(name: string): boolean {
    return this.creature !== undefined && isFoe(this.creature) && isCalled(this.creature.stats, name);
  }

  override has(what: string): number {
    const { creature } = this;
    if (!creature) return 0;
    const { content } = this.scene.play;
    if (isFoe(creature)) this.scene.peek();
    const conditions = conditionsCalled(creature, what, content);
    for (const condition of conditions) this.scene.mention(condition);
    if (conditions.some(({ secret }) => secret)) this.scene.play.veil();
    const own = isFoe(creature)
      ? [...(creature.stats.traits ?? []), ...this.scene.play.ruleset.hooks.carried(creature)]
      : creature.traits;
    const traits = [...own, ...tagsOf(creature, this.scene.play)].filter((trait) => isCalled({ name: trait }, what));
    return gearCalled(creature, what, content).reduce(
      (sum, { count }) => sum + count,
      conditions.length + traits.length,
    );
  }

  protected own(key: string): Value | undefined {
    const { creature, scene } = this;
    if (key === "gear")
      return new Group("gear", scene, () => (creature ? this.gear.map((gear) => scene.itemFor(creature, gear)) : []));
    const read = READERS.get(key) ?? abilityReadersIn(scene.play.content).get(key);
    if (!read) return undefined;
    if (!creature) return key === "name" ? this.name : key === "class" ? "" : 0;
    scene.mention(isFoe(creature) && key !== "name" ? "secret" : creature);
    // These may be what they are because of a condition that its bearer does not know of.
    if (key === "ac" || key === "attack") for (const condition of creature.conditions) scene.mention(condition);
    return read(creature, scene.play);
  }

  protected setOwn(key: string, wanted: number): boolean {
    const { creature } = this;
    const value = Math.max(0, wanted);
    const ability = abilitiesIn(this.scene.play.content).find((known) => fieldKey(known) === key);
    if (creature && ability)
      return this.setAbility(creature, ability, Math.max(this.scene.play.ruleset.game.lowestScore, wanted));
    if (creature && key === "level") return this.setLevel(creature, value);
    if (!creature || (key !== "hp" && key !== "maxhp"))
      return creature !== undefined && !isFoe(creature) ? this.setOnSheet(creature, key, value) : READERS.has(key);
    const { hp } = creature;
    const { now, max } = hp;
    if (key === "maxhp") hp.max = value;
    hp.now = Math.min(hp.max, key === "hp" ? value : now);
    if (hp.max !== max) this.changed("most hp", max, hp.max);
    if (hp.now === now) return true;
    this.changed("hp", now, hp.now);
    const { play } = this.scene;
    minding(play, creature, () => followHitPoints(play, creature, now));
    return true;
  }

  private setLevel(creature: Creature, wanted: number): true {
    const { play } = this.scene;
    const [before, level] = [hitDiceOf(creature), Math.min(HIGHEST_LEVEL, wanted)];
    if (wanted === before) return true;
    this.scene.stir();
    if (isFoe(creature)) {
      creature.hd = wanted;
      this.changed("Hit Dice", before, wanted);
    } else if (level < before) drainTo(play, creature, level);
    else gainXp(play, creature, Math.max(0, xpForLevel(creature.class, level, play.content) - creature.xp));
    return true;
  }

  private setAbility(creature: Creature, name: string, value: number): true {
    const { play } = this.scene;
    const [ability, before] = [abilityCalled(name, play.content), scoreOf(creature, name, play.content)];
    if (value < before) {
      this.scene.stir();
      damageAbility(play, creature, name, before - value);
    } else if (ability && value > before) {
      // Damage mends before the score itself can rise.
      const score = creature.abilities[ability]?.score ?? before;
      setScore(creature, ability, Math.max(score, value), Math.max(0, score - value));
      this.changed(ability.toUpperCase(), before, value);
      revive(creature, play);
    }
    return true;
  }

  private setOnSheet(character: Character, key: string, value: number): boolean {
    const { play } = this.scene;
    const before = this.own(key) as number;
    if (value === before) return true;
    if (key === "coins") {
      character.purse = value;
      this.changed("coins", before, value);
    } else if (key === "xp") {
      this.changed("XP", before, value);
      gainXp(play, character, value - before);
    } else if (key === "isretainer") {
      character.retainer = value > 0 || undefined;
      this.scene.stir();
      play.say`${character} is ${value > 0 ? "now" : "no longer"} a retainer.`;
    } else if (key === "mana") this.setCastings(character, before, value);
    else return false;
    return true;
  }

  private setCastings(character: Character, before: number, wanted: number): void {
    let more = wanted - before;
    for (const pool of castingPools(character, this.scene.play)) {
      const now = Math.max(0, Math.min(pool.max, pool.now + more));
      more -= now - pool.now;
      pool.now = now;
    }
    const left = castingsLeft(character, this.scene.play);
    if (left !== before) this.changed("castings", before, left);
  }

  protected holderOf(tracker: Tracker): Tracked | undefined {
    if (this.creature) this.scene.mention(isFoe(this.creature) ? "secret" : this.creature);
    if (tracker.on !== "item") return this.creature;
    const { bringer, play } = this.scene;
    return (
      this.gear.find((gear) => gear === bringer) ?? this.gear.find((gear) => hasTracker(gear, tracker, play.content))
    );
  }

  /** A monster's numbers are for the referee. */
  tell(line: string, isSecret = false): void {
    this.scene.play.say(line, isSecret || (this.creature !== undefined && isFoe(this.creature)));
  }
}
