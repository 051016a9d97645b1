import type { Content } from "../../content/content.ts";
import type { ConditionEntry, Ending } from "../../content/sheet-entries.ts";
import { abilityCalled } from "../../rules/game/abilities.ts";
import { capitalized, isAdjective } from "../../rules/words.ts";
import { cancelTimers, schedule } from "../clock/advance.ts";
import { entryOf } from "../entry-called.ts";
import type { Play } from "../feature.ts";
import { type Creature, isFoe } from "../fight/state.ts";
import type { Condition } from "./character.ts";
import { conditionThat, isTextOnlyCondition } from "./condition-effects.ts";
import { ownScoreOf, scoreOf } from "./sheet.ts";

export function conditionOf(creature: Creature, name: string): Condition | undefined {
  return creature.conditions.find((condition) => condition.name === name);
}

/** Whatever is read of a condition without the packs at hand is copied from its entry. */
function copiedFrom(entry: ConditionEntry, given: Condition, { dice, content }: Play): Condition {
  const { id, name, silenced, str, ailment, copies, attacks } = entry;
  const facts = {
    ...(silenced && { silenced }),
    ...(str && { [abilityCalled("str", content) ?? "str"]: str }),
    ...(ailment && { kind: ailment }),
    ...(copies && { copies: Math.max(1, dice.roll(copies, name)) }),
    ...given.facts,
  };
  const helpless = given.helpless || entry.helpless;
  return {
    ...given,
    name,
    entry: id,
    helpless,
    ...(attacks && { attacks: attacks.map((attack) => ({ ...attack })) }),
    ...(Object.keys(facts).length > 0 && { facts }),
  };
}

/** It replaces any of the same name, and lasts for `seconds` if those are given. */
export function addCondition(play: Play, creature: Creature, given: Condition, seconds?: number): void {
  const { content } = play;
  const entry = entryOf("condition", given, content);
  const condition = entry ? copiedFrom(entry, given, play) : given;
  const { name, secret } = condition;
  const guard = entry && conditionThat(creature, content, ({ prevents }) => prevents?.includes(entry.id));
  if (guard) return play.say`${creature} is proof against ${condition}, thanks to ${guard}.`;
  removeCondition(play, creature, name);
  const until = seconds === undefined ? undefined : play.state.clock.now + seconds;
  creature.conditions.push({ ...condition, until });
  if (seconds !== undefined)
    schedule(play.state, seconds, {
      kind: "condition",
      label: name,
      who: creature.id,
      secret,
    });
  play.say`${creature}${isAdjective(name) ? " is" : ":"} ${condition}.`;
  for (const other of entry?.prevents ? creature.conditions : [])
    if (entry?.prevents?.includes(entryOf("condition", other, content)?.id ?? "")) endCondition(play, creature, other);
}

/** Like `addCondition`, for a name that a referee or a pack gave. The referee is told if nothing will come of it. */
export function afflict(play: Play, creature: Creature, given: Condition, seconds?: number): void {
  addCondition(play, creature, given, seconds);
  const entry = entryOf("condition", given, play.content);
  if (
    entry &&
    play.ruleset.game.attackRoll === "" &&
    isTextOnlyCondition({ ...entry, attack: 0, defense: 0 }) &&
    (entry.attack || entry.defense)
  )
    play.say(`(In this game every attack hits, so what ${entry.name} does is yours to rule.)`, true);
  if (given.helpless || given.facts?.kind || !isTextOnlyCondition(entry)) return;
  const why = entry ? "what it does is yours to rule" : "no condition in a pack has that name";
  play.say(`(${capitalized(entry?.name ?? given.name)} is only text: ${why}.)`, true);
}

/** The conditions that some rolled text gives, by tags such as `{#blind}`. */
export function conditionsTagged(tags: readonly string[], content: Content): Condition[] {
  return tags.flatMap((name) => (entryOf("condition", { name }, content) ? { name } : []));
}

/** Ends whatever lasts only until this happens. */
export function endConditionsOn(play: Play, creature: Creature, ending: Ending): void {
  for (const condition of creature.conditions) {
    const ends =
      condition.facts?.ends === ending || entryOf("condition", condition, play.content)?.ends?.includes(ending);
    if (ends) endCondition(play, creature, condition);
  }
}

/** Removes it together with the Armor that it granted and the timers that it drove. */
export function removeCondition(play: Play, creature: Creature, name: string): void {
  const condition = conditionOf(creature, name);
  if (!condition) return;
  creature.ward = Math.max(0, creature.ward - Number(condition.facts?.ward ?? 0));
  creature.conditions = creature.conditions.filter((other) => other.name !== name);
  cancelTimers(
    play.state,
    ({ kind, who, label, facts }) => who === creature.id && (kind === "condition" ? label : facts?.condition) === name,
  );
}

/** Removes it, and says so. A creature that was summoned goes with it. */
export function endCondition(play: Play, creature: Creature, condition: Condition): void {
  if (condition.facts?.summoned && isFoe(creature)) creature.fled = true;
  removeCondition(play, creature, condition.name);
  if (isAdjective(condition.name)) play.say`${creature} is no longer ${condition}.`;
  else play.say`${creature}: ${condition} ends.`;
}

/** The abilities are replaced as a whole, by which anything that was worked out from them knows to start again. */
export function setScore(creature: Creature, ability: string, score: number, damage = 0): void {
  creature.abilities = { ...creature.abilities, [ability]: { score, damage } };
}

/** By any game's name for it. */
export function damageAbility(play: Play, creature: Creature, name: string, amount: number): void {
  const ability = abilityCalled(name, play.content);
  if (!ability) return play.say(`(This game has no ${name.toUpperCase()} to damage.)`, true);
  const { averageScore, lowestScore } = play.ruleset.game;
  const { score, damage } = creature.abilities[ability] ?? { score: averageScore, damage: 0 };
  setScore(
    creature,
    ability,
    score,
    damage + Math.min(amount, ownScoreOf(creature, ability, play.content) - lowestScore),
  );
  const left = scoreOf(creature, ability, play.content);
  play.say(`${creature.name} takes ${amount} ${ability.toUpperCase()} damage, leaving ${left}.`, isFoe(creature));
  if (left <= 0) loseAbility(play, creature, ability);
}

/** What follows when an ability is at 0. */
export function loseAbility(play: Play, creature: Creature, ability: string): void {
  const { deadAtZero, outAtZero } = play.ruleset.game;
  if (creature.status === "dead") return;
  if (deadAtZero.includes(ability)) die(play, creature);
  else if (outAtZero.includes(ability)) {
    creature.status = "unconscious";
    play.say`${creature} faints.`;
  }
}

export function die(play: Play, creature: Creature): void {
  creature.status = "dead";
  play.say`${creature} is dead.`;
  play.ruleset.hooks.die(play, creature);
}

/** The least that a body needs to get up again. */
export function restoreBody(play: Play, creature: Creature): void {
  creature.status = "up";
  creature.hp.now = Math.max(1, creature.hp.now);
  for (const [ability, { score }] of Object.entries(creature.abilities))
    if (play.ruleset.game.deadAtZero.includes(ability)) setScore(creature, ability, score);
  play.ruleset.hooks.raise(play, creature);
}
