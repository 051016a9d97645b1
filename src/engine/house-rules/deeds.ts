// A rule changes the game by the same steps as an action does.

import { bandMeant } from "../../content/bands.ts";
import { type DamageType, findDamageType } from "../../content/damage.ts";
import { InputError } from "../../dice/errors.ts";
import { unknownName } from "../../dice/suggest.ts";
import { asText, type Value } from "../../language/run/values.ts";
import type { DeedName } from "../../language/world/vocabulary.ts";
import { WANDERING } from "../../language/world/vocabulary.ts";
import { columnKey } from "../../rules/game/classes.ts";
import { coins } from "../../rules/game/game.ts";
import { columnOf } from "../../rules/game/person.ts";
import { toId } from "../../tables/ids.ts";
import type { Character, Gear } from "../characters/character.ts";
import { makeCheck } from "../characters/checks.ts";
import { addCondition, die, endCondition } from "../characters/conditions.ts";
import { activeFight, whyUnable } from "../characters/find.ts";
import { gearLabel } from "../characters/gear-facts.ts";
import { giveUp, receive } from "../characters/holding.ts";
import { countOut, moneyIn, pocket } from "../characters/money.ts";
import { rollGear } from "../characters/roll-gear.ts";
import { personOf } from "../characters/sheet.ts";
import { interrupt, spend } from "../clock/advance.ts";
import { rollDuration, withoutDuration } from "../clock/duration.ts";
import { wanderBy } from "../clock/going.ts";
import { formatDuration } from "../clock/time.ts";
import type { Play } from "../feature.ts";
import { attackWith } from "../fight/attack.ts";
import { offerFight } from "../fight/encounters.ts";
import { harmStepOf, heal, hurt, isStanding, minding, noteFall } from "../fight/harm.ts";
import { fell } from "../fight/hit-points.ts";
import { makeSave } from "../fight/saves.ts";
import { type Creature, isFoe } from "../fight/state.ts";
import { chooseWeapon } from "../fight/weapons.ts";
import { rollCount } from "../roll-count.ts";
import { running } from "../sites/running.ts";
import { numberOfTerrain } from "../wilds/terrain.ts";
import { CreatureThing } from "./creature-thing.ts";
import { conditionsCalled, gearCalled, isCalled } from "./having.ts";
import { ItemThing } from "./item-thing.ts";
import type { Scene } from "./scene.ts";

/** Gives a number, or false if there was nothing to do. */
type Deed = (scene: Scene, given: readonly Value[]) => number | false | undefined;
type DeedTo = (
  scene: Scene,
  creature: Creature,
  first: Value | undefined,
  second: Value | undefined,
) => ReturnType<Deed>;

const MOST_GIVEN = 10_000;

function creatureIn(value: Value | undefined): Creature | undefined {
  if (value instanceof CreatureThing) return value.creature;
  throw new InputError(`${asText(value ?? "")} is not a creature`);
}

/** Nothing is done to nobody. */
const to =
  (deed: DeedTo): Deed =>
  (scene, [who, first, second]) => {
    const creature = creatureIn(who);
    return creature ? deed(scene, creature, first, second) : false;
  };

const living = (deed: DeedTo): Deed =>
  to((scene, creature, ...rest) => creature.status !== "dead" && deed(scene, creature, ...rest));

function damageTypeOf(written: Value = ""): DamageType | undefined {
  return written === "" ? undefined : findDamageType(asText(written));
}

function give({ play }: Scene, character: Character, what: Value, count: number): void {
  const money = what instanceof ItemThing ? undefined : moneyIn(asText(what), play.content, count);
  if (money) return pocket(play, character, money);
  if (count > MOST_GIVEN) throw new InputError(`at most ${MOST_GIVEN} of a thing can be given at once`);
  const copied = what instanceof ItemThing && what.gear && (JSON.parse(JSON.stringify(what.gear)) as Gear);
  for (const gear of copied ? [{ ...copied, count }] : rollGear(play, asText(what), count > 1 ? count : undefined)) {
    receive(character, gear);
    play.say`${character} gains ${gearLabel(gear)}.`;
  }
}

function takeCoins(play: Play, character: Character, wanted: number): number {
  const taken = Math.min(wanted, character.purse);
  character.purse -= taken;
  if (taken > 0) play.say`${character} loses ${coins(taken, play.content)}, and has ${character.purse}.`;
  return taken;
}

/** What is in use goes first: the shield that is splintered is the one on the arm. */
function take({ play }: Scene, character: Character, what: Value, count: number): number {
  const money = what instanceof ItemThing ? undefined : moneyIn(asText(what), play.content, count);
  if (money) return takeCoins(play, character, countOut(play, money));
  const own = what instanceof ItemThing && character.gear.filter((gear) => gear === what.gear);
  const lines =
    own ||
    gearCalled(character, asText(what), play.content).sort(
      (a, b) => Number(Boolean(b.equipped)) - Number(Boolean(a.equipped)),
    );
  const provisions = gearCalled(character, play.ruleset.game.provisions, play.content);
  let taken = 0;
  for (const gear of lines) {
    const some = Math.min(gear.count, count - taken);
    if (some === 0) continue;
    const { name } = giveUp(character, gear, some);
    if (gear.count > 0) play.say`${character} is down to ${gear.count} × ${name}.`;
    else if (provisions.includes(gear)) play.say`${character} is out of ${name}.`;
    else play.say`${character} loses ${some > 1 ? `${some} × ` : ""}${name}.`;
    taken += some;
  }
  return taken;
}

function offerBand(play: Play, written: string, times: number): false | undefined {
  const { count, monster } = bandMeant(written, play.content);
  const many = times > 0 ? rollCount(play.dice, count, monster.name) * times : 0;
  return many > 0 && void offerFight(play, monster, many);
}

export const DEEDS_IN_PLAY: Readonly<Record<DeedName, Deed>> = {
  hurt: living(({ play, actor }, victim, damage, type) => {
    const attacker = actor === victim ? undefined : actor;
    return (damage as number) > 0 && void hurt(play, victim, damage as number, { type: damageTypeOf(type), attacker });
  }),
  heal: living(({ play }, patient, amount, how) => {
    const isMagic = how !== undefined;
    if (isMagic && asText(how).toLowerCase() !== "magic") throw unknownName("kind of healing", asText(how), ["magic"]);
    const isHurt =
      patient.hp.now < patient.hp.max || (isMagic && Boolean(harmStepOf(patient, play).isWounded?.(patient)));
    return (amount as number) > 0 && isHurt && heal(play, patient, amount as number, isMagic);
  }),
  kill: living(({ play }, victim) => {
    const wasUp = victim.status !== "unconscious";
    victim.hp.now = 0;
    die(play, victim);
    return wasUp ? void noteFall(play, victim) : undefined;
  }),
  fell: living(({ play }, victim) => isStanding(victim) && void minding(play, victim, () => fell(play, victim))),
  give: to(
    (scene, who, what = "", count = 1) =>
      !isFoe(who) && (count as number) > 0 && void give(scene, who, what, count as number),
  ),
  take: to(
    (scene, who, what = "", count = 1) =>
      (isFoe(who)
        ? scene.play.ruleset.hooks.takeFrom(who, (name) => isCalled({ name }, asText(what)), count as number)
        : take(scene, who, what, count as number)) || false,
  ),
  afflict: living(({ play }, victim, what = "", given) => {
    const [name, length] = withoutDuration(asText(what));
    const [known] = conditionsCalled(victim, name);
    const seconds = (given as number | undefined) ?? rollDuration(play, length);
    if (seconds === 0 || (known && seconds === undefined && known.until === undefined)) return false;
    return void addCondition(play, victim, { name: known?.name ?? name }, seconds);
  }),
  cure: to(({ play }, patient, what = "") => {
    const conditions = conditionsCalled(patient, asText(what), play.content);
    for (const condition of conditions) endCondition(play, patient, condition);
    return conditions.length || false;
  }),
  flee: living(({ play }, who) => {
    const rout = play.content.all("condition").find(({ routed }) => routed);
    if (!isFoe(who)) return void addCondition(play, who, { name: rout?.name ?? "fleeing" });
    if (who.fled) return false;
    who.fled = true;
    return void play.say`${who} flees.`;
  }),
  attack: living(({ play }, attacker, other, weapon) => {
    const [fight, target] = [activeFight(play.state), creatureIn(other)];
    if (!fight || !target || target === attacker || target.status === "dead" || whyUnable(attacker)) return false;
    attackWith(play, fight, attacker, target, [
      chooseWeapon(play, attacker, weapon === undefined ? undefined : asText(weapon)),
    ]);
    // The rule goes on at once, so the blow cannot wait for its answer.
    return void play.ruleset.hooks.settle(play, fight);
  }),
  save: to(({ play }, who, against = "magic", bonus = 0) =>
    Number(
      makeSave(play, who, asText(against).toLowerCase(), {
        bonus: bonus as number,
        danger: asText(against).toLowerCase(),
      }).passed,
    ),
  ),
  check: to(({ play }, who, what = "", bonus = 0) => Number(makeCheck(play, who, asText(what), bonus as number))),
  column: to(({ play }, who, header = "") =>
    columnOf(personOf(who, play.content), columnKey(asText(header)), play.content),
  ),
  terrain: ({ play }, [header = ""]) => numberOfTerrain(play, asText(header)),
  encounter({ play }, [named = "", count = 1]) {
    const called = asText(named);
    if (called === WANDERING) wanderBy(play);
    else if (play.content.find(toId(called))?.kind === "table") running.meet(play, { table: called });
    else return offerBand(play, called, count as number);
    return undefined;
  },
  interrupt: ({ play }, [why = ""]) => void interrupt(play, asText(why)),
  pass({ play }, [seconds]) {
    if (seconds === 0) return false;
    play.say(`Time passes: ${formatDuration(seconds as number)}.`);
    return void spend(play, seconds as number);
  },
};
