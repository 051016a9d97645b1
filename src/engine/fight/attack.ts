import type { SpellIntent } from "../../content/damage.ts";
import { NO_DAMAGE } from "../../content/monster.ts";
import { memoize } from "../../dice/memoize.ts";
import { addModifier } from "../../dice/notation/format.ts";
import { asCounted } from "../../rules/game/armor-class.ts";
import { faceHits } from "../../rules/game/attack.ts";
import { scaleShift } from "../../rules/game/family.ts";
import { describeSum } from "../../rules/game/trials.ts";
import { findsTheRealOne } from "../../rules/game/work-out-spell.ts";
import { isSecret } from "../audience.ts";
import { shoot } from "../characters/ammunition.ts";
import { bonusTo, conditionThat } from "../characters/condition-effects.ts";
import { endCondition, endConditionsOn } from "../characters/conditions.ts";
import { whyUnable } from "../characters/find.ts";
import { addedToBlow, armorClassOf, attackOf } from "../characters/sheet.ts";
import { type EventFacts, fire, isListenedFor, standIn } from "../events.ts";
import type { Play, Table } from "../feature.ts";
import { showSum } from "../narrator.ts";
import { rollFor } from "../roll-for.ts";
import { steady } from "../steady.ts";
import type { AttackStep, Swing } from "../steps.ts";
import { type Harm, hurt, isAnyOf, isFelled, isStanding } from "./harm.ts";
import { whyNotAct } from "./named.ts";
import { sufferRider } from "./riders.ts";
import { isHidden, reveal } from "./sight.ts";
import { type Creature, type Fight, type Foe, isFoe } from "./state.ts";
import type { Weapon } from "./weapons.ts";
import { fistsIn } from "./weapons.ts";

const NO_MORE: readonly Weapon[] = [];

const ownBonus = steady((attacker, { content }) => attackOf(attacker, content));

/** What a stat block prints for one attack is on its own game's scale, and gives way to the referee's number. */
function bonusWith(attacker: Creature, table: Table, weapon?: Weapon): number {
  if (weapon?.bonus === undefined) return ownBonus(attacker, table);
  return isFoe(attacker) ? (attacker.attack ?? weapon.bonus + scaleShift(attacker.stats, table.content)) : weapon.bonus;
}

export function bonusToHit(attacker: Creature, table: Table, weapon?: Weapon): number {
  const forWeapon = weapon ? addedToBlow("attack", weapon, attacker, table) + (weapon.plus ?? 0) : 0;
  return bonusWith(attacker, table, weapon) + forWeapon + bonusTo("attack", attacker, table.content);
}

const armorClassToHit = steady(
  (target, table) => armorClassOf(target, table) + bonusTo("defense", target, table.content),
);

/** Says so, if a condition of either keeps the blow from being struck. */
function holdsBack(play: Play, attacker: Creature, target: Creature): boolean {
  if (attacker.conditions.length + target.conditions.length === 0) return false;
  const { content, say } = play;
  const hindrance =
    conditionThat(attacker, content, ({ harmless }) => harmless) ??
    conditionThat(target, content, ({ repels }) => repels && isAnyOf(repels, attacker, play));
  if (hindrance) say`${attacker} cannot attack ${target}: ${hindrance}.`;
  return hindrance !== undefined;
}

function spendShot(foe: Foe, { name, shots = 1 }: Weapon): void {
  const attacks = foe.stats.attacks.map((each) => (each.name === name ? { ...each, shots: shots - 1 } : each));
  foe.stats = { ...foe.stats, attacks };
}

export function asWielded(play: Table, attacker: Creature, weapon: Weapon): Weapon {
  const used = play.ruleset.hooks.wield(attacker, weapon) ?? weapon;
  const added = addedToBlow("damage", weapon, attacker, play);
  // A feeble arm still does some damage with a blow that lands.
  return added === 0
    ? used
    : { ...used, damage: added > 0 ? addModifier(used.damage, added) : `max(1, ${addModifier(used.damage, added)})` };
}

/** One attack, which gives both away unless both are hidden. True if the rest of its routine must wait for it. */
function attack(play: Play, fight: Fight, { attacker, target, weapon, intent, rest }: Omit<Swing, "bonus">): boolean {
  const isAnyHidden = isHidden(attacker) || isHidden(target);
  if (isAnyHidden && (!isSecret(play.state, attacker) || !isSecret(play.state, target))) {
    reveal(play, fight, attacker);
    reveal(play, fight, target);
  }
  if (holdsBack(play, attacker, target) || !shoot(play, attacker, target, weapon)) return false;
  if (isFoe(attacker) && attacker.stats.attacks.length === 0 && weapon === fistsIn(play.content))
    play.say(`(${attacker.name} has no attack in its stat block, and so uses its fists.)`, true);
  const used = asWielded(play, attacker, weapon);
  if (weapon.shots && isFoe(attacker)) spendShot(attacker, weapon);
  const declared = fire(play, "attack", { attacker, target, weapon: used, bonus: bonusToHit(attacker, play, weapon) });
  endConditionsOn(play, attacker, "attack");
  if (target.status === "dead" || whyUnable(attacker)) return false;
  const replaced = standIn(play, "attack", declared);
  replaced?.();
  return (
    !replaced &&
    play.ruleset.attack.make(play, fight, { attacker, target, weapon: used, bonus: declared.bonus, intent, rest })
  );
}

export const canGoOn = (attacker: Creature, target: Creature): boolean =>
  isStanding(target) && !(isFoe(target) && target.fled) && !whyNotAct(attacker);

/** One attack after another, until the target is down. One that waits for its answer holds up the rest. */
export function attackWith(
  play: Play,
  fight: Fight,
  attacker: Creature,
  target: Creature,
  weapons: readonly Weapon[],
  intent: SpellIntent = "kill",
): void {
  for (let at = 0; at < weapons.length; at++) {
    const rest = at + 1 < weapons.length ? weapons.slice(at + 1) : NO_MORE;
    const isWaiting = attack(play, fight, { attacker, target, weapon: weapons[at] as Weapon, intent, rest });
    if (isWaiting || rest.length === 0 || !canGoOn(attacker, target)) return;
  }
}

/** The game's roll against armor class, and word of how it went. The face is 0 where every attack hits. */
export function rollToHit(
  play: Play,
  { attacker, target, bonus }: Pick<Swing, "attacker" | "target" | "bonus">,
  means: string,
): { face: number; hits: boolean } {
  const { attackRoll } = play.ruleset.game;
  if (attackRoll === "") {
    play.say`${attacker} hits ${target} with ${means}.`;
    return { face: 0, hits: true };
  }
  const [ac, top] = [armorClassToHit(target, play), topFaceOf(attackRoll)];
  const isHit = (face: number): boolean => (top === 0 ? face + bonus >= ac : faceHits(face, bonus, ac, top));
  const face = rollFor(play, attackRoll, `${attacker.name}'s attack`, (face) =>
    isFaceRead(play) ? face : isHit(face),
  );
  const hits = isHit(face);
  if (hits) play.say`${attacker} hits ${target} with ${means}.`;
  else play.say`${attacker} misses ${target}.`;
  showSum(play, () => describeSum(attackRoll, face, bonus, `AC ${asCounted(ac, play.content)}`));
  return { face, hits };
}

/** 0, unless it is one die. */
const topFaceOf = memoize((dice) => Number(/^1?d(\d+)$/i.exec(dice)?.[1] ?? 0));

export const AGAINST_ARMOR_CLASS: AttackStep = {
  usesArmorClass: true,
  make(play, _fight, swing) {
    const { attacker, target, weapon, intent } = swing;
    const { face, hits } = rollToHit(play, swing, weapon.name);
    const damage = hits ? play.dice.roll(weapon.damage, `${attacker.name}'s damage`) : 0;
    conclude(play, hits, { attacker, target, weapon, face, damage, damage_roll: damage }, intent);
    return false;
  },
};

const isFaceRead = (play: Play): boolean => isListenedFor(play, "hit") || isListenedFor(play, "miss");

/** A listener may change the damage of a hit, or give some to a miss. */
export function conclude(
  play: Play,
  hits: boolean,
  blow: EventFacts<"hit"> & { target: Creature },
  intent: SpellIntent,
): void {
  const { type, ignoreArmor } = blow.weapon;
  play.witness?.(hits ? "hit" : "missed", blow.target);
  const wasUp = isStanding(blow.target);
  const { damage, attacker } = fire(play, hits ? "hit" : "miss", blow);
  if (wasUp && isFelled(blow.target)) return;
  if (hits || damage > 0)
    land(play, blow.target, damage, { type, ignoreArmor, intent, attacker }, hits ? blow.weapon : undefined);
}

/** A blow that was aimed, which a pact or a mirror image may still turn aside. */
export function land(play: Play, target: Creature, damage: number, harm: Harm, weapon?: Weapon): void {
  if (play.ruleset.hooks.deflects(target)) return play.say`The blow slides off ${target}.`;
  const images = target.conditions.find(({ facts }) => facts?.copies);
  if (images?.facts && !findsTheRealOne(play.dice, Number(images.facts.copies))) {
    images.facts.copies = Number(images.facts.copies) - 1;
    play.say`A double of ${target} bursts, leaving ${images.facts.copies}.`;
    if (images.facts.copies === 0) endCondition(play, target, images);
    return;
  }
  // A gaze or a touch that only has a rider leaves nobody "unharmed".
  if (damage > 0 || !weapon?.rider || weapon.damage !== NO_DAMAGE) hurt(play, target, damage, harm);
  if (weapon) sufferRider(play, target, harm.attacker, weapon);
}
