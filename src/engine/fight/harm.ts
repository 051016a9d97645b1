import { singularsOf } from "../../content/bands.ts";
import type { Content } from "../../content/content.ts";
import type { DamageType, SpellIntent } from "../../content/damage.ts";
import { afterResistance } from "../../rules/game/damage.ts";
import { moraleIsDue } from "../../rules/game/encounters.ts";
import { openFight } from "../audience.ts";
import { effectsOn } from "../characters/condition-effects.ts";
import { endConditionsOn } from "../characters/conditions.ts";
import { creaturesOf, whyUnable } from "../characters/find.ts";
import { isActing, scoreOf } from "../characters/sheet.ts";
import { ask, withdrawDecisions } from "../clock/advance.ts";
import { fire, standIn } from "../events.ts";
import type { Play, Table } from "../feature.ts";
import { nameKey } from "../names.ts";
import type { HarmStep } from "../steps.ts";
import { type Creature, type Foe, isFoe } from "./state.ts";
import { pastWard } from "./ward.ts";

export interface Harm {
  readonly type?: DamageType;
  readonly ignoreArmor?: boolean;
  readonly intent?: SpellIntent;
  readonly attacker?: Creature;
}

/** Harm that nobody aimed and no armor stops, such as venom or a spell gone wrong. */
export const MISCHANCE: Harm = { ignoreArmor: true, intent: "accident" };

export const isStanding = ({ status }: Creature): boolean => status === "up" || status === "exhausted";
const isDead = ({ status }: Creature): boolean => status === "dead";
/** Whoever a rule has just left so is spared the rest of that blow, which would otherwise count as a second, and kill. */
export const isFelled = (creature: Creature): boolean => !isStanding(creature) && creature.hp.now <= 0;
export const isFighting = (foe: Foe): boolean => isStanding(foe) && !foe.fled;
export const isFearless = ({ stats }: Foe): boolean => Boolean(stats.tags?.includes("fearless"));
export const canFlee = (foe: Foe): boolean => !foe.fled && !whyUnable(foe) && !isFearless(foe);
/** Such as undead. A monster has the tags of its kind. */
export function tagsOf(creature: Creature, table: Table): string[] {
  const own = isFoe(creature)
    ? [creature.stats.tags, table.content.find(creature.stats.id)?.tags]
    : [table.content.find(creature.class)?.tags];
  return [...new Set([...own.flatMap((tags) => tags ?? []), ...table.ruleset.hooks.tags(creature)].map(nameKey))];
}

/** Whether any of some words is a creature's tag or the name of its kind, in either number. */
export function isAnyOf(kinds: readonly string[], creature: Creature, table: Table): boolean {
  const own = [...tagsOf(creature, table), nameKey(isFoe(creature) ? creature.stats.name : creature.class)];
  return kinds.map(nameKey).some((kind) => singularsOf(kind).some((each) => own.includes(each)));
}

export const hasTrait = (creature: Creature, trait: string): boolean =>
  isFoe(creature) && Boolean(creature.stats.traits?.includes(trait));

/** The campaign's, unless the creature has a way of its own. */
export const harmStepOf = (creature: Creature, table: Table): HarmStep =>
  table.ruleset.hooks.harmStep(creature) ?? table.ruleset.harm;

/** All damage comes this way. */
export function hurt(play: Play, victim: Creature, rolled: number, harm: Harm = {}): void {
  if (victim.status === "dead") return;
  const { type = "", attacker } = harm;
  const dealt = damageTo(victim, rolled, harm, play.content);
  const wasUp = isStanding(victim);
  const blow = dealt > 0 ? fire(play, "damage", { who: victim, damage: dealt, type, attacker }).damage : 0;
  // A listener may have dealt with it already.
  if (isDead(victim) || (wasUp && isFelled(victim))) return;
  const step = harmStepOf(victim, play);
  const damage = step.drainsArmor ? blow : pastWard(play, victim, blow, harm);
  const wasStanding = isStanding(victim);
  if (damage <= 0) return play.say`${victim} is unharmed.`;
  breakConcentration(play, victim);
  step.take(play, victim, damage, harm);
  if (wasStanding && !isStanding(victim)) noteFall(play, victim);
}

export const isImmune = (creature: Creature, type: DamageType, content: Content): boolean =>
  Boolean(isFoe(creature) && creature.stats.immune?.includes(type)) ||
  effectsOn(creature, content).some(({ immune }) => immune?.includes(type));

function damageTo(victim: Creature, rolled: number, { type, attacker }: Harm, content: Content): number {
  // A weapon that names no kind of damage cuts, as it does against Armor.
  const kind = type ?? (attacker && "sharp");
  if (kind && isImmune(victim, kind, content)) return 0;
  if (!type) return rolled;
  const effects = effectsOn(victim, content);
  const own = isFoe(victim) ? [victim.stats] : victim.gear.filter((gear) => gear.resists && isActing(gear));
  return afterResistance(rolled, type, effects.length > 0 ? [...own, ...effects] : own);
}

export function breakConcentration(play: Play, victim: Creature): void {
  endConditionsOn(play, victim, "damage");
  play.ruleset.hooks.jolt(play, victim);
}

export function noteFall(play: Play, fallen: Creature): void {
  const fight = openFight(play.state);
  if (!fight) return;
  play.ruleset.hooks.fall(play, fight, fallen);
  if (!isFoe(fallen) || fallen.ally) return;
  const side = fight.foes.filter(({ ally }) => !ally);
  const losses = side.filter((foe) => !isStanding(foe)).length;
  const hasNerve = (who: Foe): unknown => who.stats.morale ?? standIn(play, "morale", { who, flees: 0 });
  const canBreak = side.some((foe) => canFlee(foe) && hasNerve(foe) !== undefined);
  const isAsked = play.state.clock.decisions.some(({ kind }) => kind === "morale");
  if (isAsked && !canBreak) {
    withdrawDecisions(play.state, ({ kind }) => kind === "morale");
    play.say("Nobody is left to check morale.", true);
  } else if (!isAsked && canBreak && moraleIsDue(losses - 1, losses, side.length))
    ask(play, { kind: "morale", question: "Check the monsters' morale?", options: ["roll", "skip"], secret: true });
}

/** Gives how much was healed. */
export function heal(play: Play, patient: Creature, amount: number, isMagic = true): number {
  if (patient.status === "dead") return 0;
  const most = harmStepOf(patient, play).mend?.(patient, isMagic) ?? patient.hp.max;
  const healed = Math.max(0, Math.min(amount, most - patient.hp.now));
  patient.hp.now += healed;
  revive(patient, play);
  play.say`${patient} heals ${healed}.`;
  return healed;
}

export function revive(creature: Creature, { ruleset, content }: Table): void {
  if (creature.status === "up" || creature.status === "dead" || creature.hp.now === 0) return;
  if (ruleset.game.outAtZero.every((ability) => scoreOf(creature, ability, content) > 0)) creature.status = "up";
}

/** Takes a step that may fell a creature. If it does, the fight takes note. */
export function minding(play: Play, creature: Creature, step: () => void): void {
  const wasStanding = isStanding(creature);
  step();
  if (wasStanding && !isStanding(creature) && creaturesOf(play.state).includes(creature)) noteFall(play, creature);
}
