import type { Item } from "../../content/item.ts";
import { InputError } from "../../dice/errors.ts";
import { expand, withoutFormulas } from "../../tables/expand.ts";
import { afflict, conditionsTagged } from "../characters/conditions.ts";
import { rollDuration, secondsSaidIn, withoutDuration } from "../clock/duration.ts";
import type { Play } from "../feature.ts";
import type { Casting } from "../shapes.ts";
import { type Harm, hurt } from "./harm.ts";
import { faceThreat } from "./saves.ts";
import { reveal } from "./sight.ts";
import type { Creature, Fight, Foe } from "./state.ts";
import { tallying } from "./tally.ts";

export interface Blast extends Harm {
  readonly damage: number;
  /** What a passed save does: halves the damage, avoids it all, or avoids only the condition. */
  readonly save?: "half" | "negates" | "condition";
  readonly against: string;
  /** Markup, rolled for each victim. */
  readonly condition?: string;
  /** A passed save does not avoid the condition. */
  readonly clings?: boolean;
  /** How long the condition lasts, unless its own words say. */
  readonly seconds?: number;
  readonly casting?: Casting;
}

/** One roll of damage, and a save for each victim. False if a critical save has unravelled it. */
export function blast(play: Play, victims: readonly Creature[], effect: Blast): boolean {
  const caught = victims.filter(({ status }) => status !== "dead");
  const threat = effect.save && faceThreat(play, caught, effect.against);
  if (threat?.isUnravelled) return false;
  function catchAll(): string | undefined {
    let saves = 0;
    for (const victim of caught) {
      const fate = threat?.fateOf(victim);
      if (fate && fate !== "failed") saves++;
      if (fate === "spared") play.say`${victim} is spared.`;
      else catchIn(play, victim, effect, fate === "saved");
    }
    return threat && `${saves} of ${caught.length} saved.`;
  }
  if (caught.length > 1) tallying(play, caught, catchAll);
  else catchAll();
  return true;
}

function catchIn(play: Play, victim: Creature, effect: Blast, passed: boolean): void {
  const { damage, save, condition, clings } = effect;
  const share = passed && save !== "condition" ? (save === "half" ? 0.5 : 0) : 1;
  if (damage > 0) hurt(play, victim, Math.floor(damage * share), effect);
  if (condition && (!passed || clings) && victim.status !== "dead")
    play.regarding(victim, () => inflict(play, victim, condition, effect));
}

/** Its words may hold a length, as in "{#slowed} for 2 rounds" or "asleep for 1d6 turns". */
export function inflict(
  play: Play,
  victim: Creature,
  markup: string,
  lasting: Pick<Blast, "seconds" | "casting">,
): void {
  const rolled = expand(play.dice, markup, play.content);
  const tagged = conditionsTagged(rolled.tags, play.content);
  const [name, length] = withoutDuration(withoutFormulas(rolled.text).replace(/\.$/, ""));
  const seconds = secondsSaidIn(play, rolled) ?? rollDuration(play, tagged.length > 0 ? "" : length) ?? lasting.seconds;
  if (tagged.length > 0 && name !== "") play.say(rolled.text);
  const untagged = name === "" ? rolled.tags.map((tag) => ({ name: tag })) : [{ name }];
  for (const given of tagged.length > 0 ? tagged : untagged)
    afflict(play, victim, { ...given, casting: lasting.casting }, seconds);
}

/** What a bomb does where it lands, whoever threw it. */
export function burst(play: Play, bomb: Item, victims: readonly Creature[]): void {
  blast(play, victims, {
    damage: play.dice.roll(bomb.damage ?? 0, "damage"),
    type: bomb.damageType,
    save: bomb.save ?? (bomb.saveAgainst && bomb.condition ? "condition" : undefined),
    against: bomb.saveAgainst ?? "breath",
    condition: bomb.condition,
    clings: bomb.save === "half",
  });
  if (bomb.aftermath) play.say(expand(play.dice, bomb.aftermath, play.content).text);
}

export function canBreathe({ stats, breathsUsed, breathesFrom }: Foe, fight: Pick<Fight, "round">): boolean {
  return stats.breath !== undefined && breathsUsed < (stats.breath.perDay ?? Infinity) && fight.round >= breathesFrom;
}

export function breathe(play: Play, fight: Fight, foe: Foe, victims: readonly Creature[]): void {
  const { breath, breathEvery } = foe.stats;
  if (!breath || !canBreathe(foe, fight)) throw new InputError(`${foe.name} has no breath to use now`);
  foe.breathsUsed++;
  reveal(play, fight, foe);
  play.say`${foe} breathes ${breath.type}.`;
  blast(play, victims, {
    damage: play.dice.roll(breath.damage, `${foe.name}'s breath`),
    type: breath.type,
    save: "half",
    against: "breath",
  });
  foe.breathesFrom = fight.round + play.dice.roll(breathEvery ?? 1, "rounds until the next breath");
}
