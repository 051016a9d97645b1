import type { Spell } from "../../content/spell.ts";
import { refuse } from "../../dice/errors.ts";
import { secondsIn } from "../../rules/game/time.ts";
import {
  damageOf,
  type Mana,
  resistance,
  totalHdOf,
  type WorkedSpell,
  workOut,
} from "../../rules/game/work-out-spell.ts";
import { sentences } from "../../rules/words.ts";
import { addCondition, endConditionsOn } from "../characters/conditions.ts";
import { hitDiceOf } from "../characters/sheet.ts";
import { cancelTimers, schedule } from "../clock/advance.ts";
import { rollSpellDuration } from "../clock/duration.ts";
import { isNight } from "../clock/time.ts";
import type { Play } from "../feature.ts";
import { type Blast, blast, inflict } from "../fight/areas.ts";
import { bonusToHit, land, rollToHit } from "../fight/attack.ts";
import { heal, isImmune } from "../fight/harm.ts";
import { makeSave } from "../fight/saves.ts";
import type { Creature } from "../fight/state.ts";
import { invoke, isAimed as takesTargets } from "../house-rules/invoking.ts";
import type { Casting } from "../shapes.ts";
import type { State } from "../state.ts";
import { newCasting } from "./lasting.ts";
import { workedOn } from "./reach.ts";
import { summon } from "./summon.ts";

/** A spell as it was cast. */
export interface Cast {
  readonly spell: Spell;
  readonly mana: Mana;
  /** How long it lasts, unless it is over at once or has no set end. */
  readonly seconds?: number;
  readonly casting?: Casting;
}

const isAimed = ({ damage, condition }: Spell): boolean => Boolean(damage ?? condition);

export function whyNotAim({ clock }: State, spell: Spell, victims: readonly Creature[]): string | undefined {
  if (spell.nightOnly && !isNight(clock.now)) return `${spell.name} can be cast only at night`;
  if ((isAimed(spell) || (spell.use && spell.area)) && victims.length === 0) return `${spell.name} needs a target`;
  return !spell.area && victims.length > 1 ? `${spell.name} has one target` : undefined;
}

/** What a spell does once it has been paid for. Its description comes last, where it pushes nothing out of sight. */
export function takeEffect(
  play: Play,
  caster: Creature,
  spell: Spell,
  paid: Mana,
  victims: readonly Creature[],
  picks: readonly number[] = [],
  aftermath?: () => void,
): void {
  const { state, content } = play;
  refuse(whyNotAim(state, spell, victims));
  const mana = { ...paid, level: hitDiceOf(caster) };
  const worked = workOut(play.dice, spell, mana, picks, content);
  const seconds = rollSpellDuration(play, worked.duration, mana.level);
  const cast = { spell, mana, seconds, casting: newCasting(state, caster, spell.name) };
  if (worked.summons) summon(play, caster, worked.summons, cast);
  else if (isAimed(spell)) assail(play, caster, victims, worked, cast);
  else bestow(play, caster, victims, worked, cast);
  aftermath?.();
  const told = sentences(worked.text, worked.tier, ...worked.options);
  if (told) play.say(told);
}

export const withinReach = (play: Play, caught: readonly Creature[], { spell, mana }: Cast): readonly Creature[] =>
  workedOn(play, caught, spell, totalHdOf(spell, mana));

/** Whatever a spell does that its properties cannot say. Its caster is the rule's `self`. */
function runItsRule(play: Play, caster: Creature, targets: readonly Creature[], spell: Spell): void {
  const { use, healing, grants } = spell;
  if (!use || targets.length === 0) return;
  const rule = play.content.get("rule", use);
  invoke(play, rule, caster, takesTargets(rule) ? targets : [], {
    isBesides: isAimed(spell) || Boolean(healing ?? grants),
  });
}

function bestow(play: Play, caster: Creature, victims: readonly Creature[], worked: WorkedSpell, cast: Cast): void {
  const { spell } = cast;
  const staysWithCaster = spell.personal || spell.ladder || victims.length === 0;
  const bearers = staysWithCaster ? [caster] : unresisting(play, caster, victims, cast);
  for (const bearer of bearers) {
    if (worked.healing !== undefined) heal(play, bearer, worked.healing);
    if (spell.grants) grant(play, bearer, cast);
    enchant(play, bearer, worked, cast);
  }
  runItsRule(play, caster, bearers, spell);
  // A conjured weapon that is aimed makes its first attack at once.
  const enemies = spell.ladder ? victims.filter((victim) => victim !== caster) : [];
  strikeWith(play, withinReach(play, reached(play, caster, enemies, spell), cast), cast);
}

/** A spell that does no harm may still have to hit, or be saved against. Its caster does neither. */
function unresisting(play: Play, caster: Creature, victims: readonly Creature[], cast: Cast): readonly Creature[] {
  const { attackRoll, save = "none", saveAgainst = "magic" } = cast.spell;
  const isCaught = (victim: Creature): boolean =>
    (!attackRoll || touches(play, caster, victim, cast.spell)) &&
    (save === "none" || !makeSave(play, victim, saveAgainst).passed);
  return withinReach(play, victims, cast).filter((victim) => victim === caster || isCaught(victim));
}

/** What is good in a spell that wounds is for its caster. In one that only leaves a condition, it is for the target. */
function benefit(play: Play, caster: Creature, struck: readonly Creature[], worked: WorkedSpell, cast: Cast): void {
  if (struck.length === 0) return;
  for (const bearer of cast.spell.damage ? [caster] : struck) {
    if (worked.healing !== undefined) heal(play, bearer, worked.healing);
    if (worked.armor || worked.copies) enchant(play, bearer, worked, cast);
  }
}

function assail(play: Play, caster: Creature, victims: readonly Creature[], worked: WorkedSpell, cast: Cast): void {
  const { lingering } = worked;
  const { spell, mana, seconds = 0, casting } = cast;
  endConditionsOn(play, caster, "attack");
  const struck = withinReach(play, reached(play, caster, victims, spell), cast);
  if (!strikeWith(play, struck, cast)) return;
  for (const victim of spell.grants ? struck : []) grant(play, victim, cast);
  benefit(play, caster, struck, worked, cast);
  runItsRule(play, caster, struck, spell);
  const round = secondsIn("round", play.content);
  const facts = { spell: spell.id, ...mana, victims: victims.map(({ id }) => id).join() };
  for (let later = round; spell.repeats && later < seconds; later += round)
    schedule(play.state, later, { kind: "spell", label: spell.name, facts, casting, secret: true });
  const type = spell.damage?.[0]?.type;
  const name = type ? `burning with ${type}` : spell.name;
  const canBurn = (victim: Creature): boolean =>
    victim.status !== "dead" && !(type && isImmune(victim, type, play.content));
  for (const victim of lingering ? struck.filter(canBurn) : []) {
    addCondition(play, victim, { name, casting });
    schedule(play.state, round, {
      kind: "acid",
      label: spell.name,
      who: victim.id,
      facts: { damage: lingering ?? 0, condition: name, type: type ?? "" },
      casting,
      secret: true,
    });
  }
}

const reached = (play: Play, caster: Creature, victims: readonly Creature[], spell: Spell): readonly Creature[] =>
  spell.attackRoll ? victims.filter((victim) => touches(play, caster, victim, spell)) : victims;

function touches(play: Play, caster: Creature, victim: Creature, { name }: Spell): boolean {
  const { hits } = rollToHit(play, { attacker: caster, target: victim, bonus: bonusToHit(caster, play) }, name);
  play.witness?.(hits ? "hit" : "missed", victim);
  return hits;
}

function saveOf({ save, condition }: Spell): Blast["save"] {
  return save === "none" ? undefined : (save ?? (condition ? "condition" : undefined));
}

/** False if the spell has been unravelled. */
export function strikeWith(play: Play, victims: readonly Creature[], cast: Cast): boolean {
  const { spell, mana, seconds, casting } = cast;
  const { area, saveAgainst: against = "magic" } = spell;
  if (spell.resistedByHd && spell.condition && !spell.damage) {
    for (const victim of victims) overpower(play, victim, spell.condition, cast);
    return true;
  }
  const save = saveOf(spell);
  const parts = spell.damage || spell.ladder ? damageOf(spell, mana) : [{ amount: "0", type: undefined }];
  for (const [at, { amount, type }] of victims.length > 0 ? parts.entries() : []) {
    const condition = at === 0 ? spell.condition : undefined;
    const damage = play.dice.roll(amount, spell.name);
    if (!save && !area && !condition) for (const victim of victims) land(play, victim, damage, { type });
    else if (!blast(play, victims, { damage, type, save, against, condition, seconds, casting })) {
      cancelTimers(play.state, (timer) => casting !== undefined && timer.casting?.id === casting.id);
      return false;
    }
  }
  return true;
}

function overpower(play: Play, victim: Creature, condition: string, cast: Cast): void {
  const { spell, mana } = cast;
  const bonus = resistance(hitDiceOf(victim), mana.dice);
  if (bonus === Infinity) play.say`${victim} is too mighty for it.`;
  else if (!makeSave(play, victim, spell.saveAgainst ?? "magic", { bonus }).passed)
    inflict(play, victim, condition, cast);
}

function grant(play: Play, bearer: Creature, { spell, seconds, casting }: Cast): void {
  const { id, name } = play.content.get("condition", spell.grants ?? "");
  addCondition(
    play,
    bearer,
    { name, entry: id, casting, ...(spell.unarmored && { facts: { unarmored: true } }) },
    seconds,
  );
}

/** What it grants lasts until it is ended, if the spell gives no time. */
function enchant(play: Play, bearer: Creature, { armor, copies }: WorkedSpell, cast: Cast): void {
  const { spell, mana, seconds, casting } = cast;
  const weapon = spell.ladder && damageOf(spell, mana)[0]?.amount;
  if ((spell.grants || seconds === undefined) && !(armor || copies || weapon)) return;
  const facts = {
    ...(armor && { ward: armor }),
    ...(copies && { copies }),
    ...(weapon && { weapon }),
    ...(spell.unarmored && { unarmored: true }),
  };
  addCondition(play, bearer, { name: spell.name, facts, casting }, seconds);
  bearer.ward += armor ?? 0;
}
