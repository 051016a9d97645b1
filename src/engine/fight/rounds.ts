import type { Content } from "../../content/content.ts";
import type { Monster } from "../../content/monster.ts";
import { monsterArmorClass } from "../../rules/game/armor-class.ts";
import { moraleBreaks, rollInitiative } from "../../rules/game/encounters.ts";
import { monsterScores } from "../../rules/game/family.ts";
import { onScale } from "../../rules/game/formula.ts";
import { gameOf } from "../../rules/game/game.ts";
import { rollIndividual } from "../../rules/game/individual.ts";
import { secondsIn } from "../../rules/game/time.ts";
import { isSecret, knownFirst, openFight } from "../audience.ts";
import { creaturesOf } from "../characters/find.ts";
import { spend } from "../clock/advance.ts";
import { standIn } from "../events.ts";
import type { Play } from "../feature.ts";
import { resized } from "../shapes.ts";
import { newId } from "../state.ts";
import { canFlee, isFighting } from "./harm.ts";
import { withAbilitiesRead } from "./read-abilities.ts";
import { withRiders } from "./read-riders.ts";
import { type Creature, type Fight, type Foe, isFoe } from "./state.ts";

export function newFight(name: string): Fight {
  return { name, status: "prepared", round: 0, foes: [], initiative: {} };
}

/** The numbers that a game makes of a stat block. */
function numbersUnder(content: Content, stats: Monster): Pick<Foe, "ac" | "armor" | "abilities"> {
  const { monsterArmor, unarmored } = gameOf(content);
  const ac = monsterArmorClass(stats, content);
  const armor = Number(stats.armor ?? Math.max(0, onScale(monsterArmor, ac - unarmored)));
  const scores = Object.entries(monsterScores(stats, content)).map(([key, score]) => [key, { score, damage: 0 }]);
  return { ac, armor: { now: armor, max: armor }, abilities: Object.fromEntries(scores) };
}

/** For a change of game. It keeps its hit points, and whatever the referee has added to its AC. */
export function refitFoe(foe: Foe, from: Content, to: Content): void {
  const [was, now] = [numbersUnder(from, foe.stats), numbersUnder(to, foe.stats)];
  foe.ac += now.ac - was.ac;
  foe.armor = resized(foe.armor, foe.armor.max + now.armor.max - was.armor.max);
  foe.abilities = Object.fromEntries(
    Object.entries(now.abilities).map(([key, own]) => [key, foe.abilities[key] ?? own]),
  );
}

/** Rolls one individual of a kind, and puts it in a fight. */
export function addFoe(play: Play, fight: Fight, kind: Monster, name: string): Foe {
  const stats = withRiders(
    withAbilitiesRead(rollIndividual(play.dice, kind, play.content, name), play.content),
    play.content,
  );
  const hp = Number(stats.hp);
  const { ac, armor, abilities } = numbersUnder(play.content, stats);
  const foe: Foe = {
    id: newId(play.state),
    name,
    hp: { now: hp, max: hp },
    abilities,
    armor,
    ward: 0,
    status: "up",
    conditions: [],
    stats,
    hd: Number(stats.hd),
    ac,
    breathsUsed: 0,
    breathesFrom: 0,
    hidden: false,
    fled: false,
    ally: false,
  };
  play.ruleset.hooks.arrive(play, foe);
  if (stats.spells) play.ruleset.hooks.spellsListed(play, foe);
  fight.foes.push(foe);
  return foe;
}

type Sides = Partial<Record<"party" | "monsters", number>>;

const sideOf = (creature: Creature): keyof Sides => (isFoe(creature) && !creature.ally ? "monsters" : "party");

function rollPlace(play: Play, fight: Fight, creature: Creature, bySide: Sides): void {
  const side = sideOf(creature);
  const ofTheSide = (): number =>
    (bySide[side] ??= rollInitiative(play.dice, 0, play.content, `initiative of the ${side}`));
  fight.initiative[creature.id] =
    standIn(play, "initiative", { who: creature, initiative: 0 })?.().initiative ??
    play.ruleset.initiative.roll(play, creature, ofTheSide);
}

/** Brings everyone into the fight who is not in it yet. Initiative that has been entered is kept. */
export function engage(play: Play, fight: Fight, onlyHidden = false): void {
  const { state } = play;
  const joins = (creature: Creature): boolean => !onlyHidden || isSecret(state, creature);
  play.ruleset.hooks.engage(
    play,
    fight.foes.filter((foe) => isFighting(foe) && joins(foe)),
  );
  const bySide: Sides = {};
  for (const creature of [...state.characters, ...knownFirst(state, fight.foes)]) {
    if (fight.initiative[creature.id] !== undefined) {
      bySide[sideOf(creature)] ??= fight.initiative[creature.id];
      continue;
    }
    if (!joins(creature) || creature.status === "dead") continue;
    rollPlace(play, fight, creature, bySide);
    if (isFoe(creature)) play.ruleset.hooks.joined(play, creature);
  }
  fight.round ||= 1;
}

/** Someone who was dead when the fight began, and is no longer, takes a place in its order. */
export function rejoin(play: Play, creature: Creature): void {
  const fight = openFight(play.state);
  if (fight && creaturesOf(play.state).includes(creature)) engage(play, fight, isSecret(play.state, creature));
}

/** Only for those who are in sight, since a roll for the hidden would give them away. */
function rollAgain(play: Play, fight: Fight): void {
  const rolling = creaturesOf(play.state).filter((each) => each.id in fight.initiative && !isSecret(play.state, each));
  const bySide: Sides = {};
  for (const creature of rolling) rollPlace(play, fight, creature, bySide);
  if (bySide.party)
    play.say(
      `Initiative: ${Object.entries(bySide)
        .map(([side, face]) => `the ${side} ${face}`)
        .join(", ")}.`,
    );
}

export function endRound(play: Play, fight: Fight): void {
  fight.acted &&= undefined;
  if (isSecret(play.state, fight))
    return play.say(`Round ${++fight.round}. The party has noticed nothing, and its clock stands still.`, true);
  play.ruleset.harm.endRound?.(play, fight);
  fight.round++;
  play.say(`Round ${fight.round}.`);
  if (play.ruleset.initiative.isForOneRound) rollAgain(play, fight);
  spend(play, secondsIn("round", play.content));
}

/** One roll for each score, so that the timid may run while the fanatics stay. */
export function checkMorale(play: Play, fight: Fight): void {
  const breaks = new Map<number | undefined, boolean>();
  const byScore = ({ stats }: Foe): boolean => {
    breaks.set(stats.morale, breaks.get(stats.morale) ?? moraleBreaks(play.dice, stats, play.content));
    return breaks.get(stats.morale) as boolean;
  };
  const tested = knownFirst(play.state, fight.foes).filter((each) => canFlee(each) && !each.ally);
  for (const foe of tested) {
    const replaced = standIn(play, "morale", { who: foe, flees: 0 });
    if (!(replaced ? replaced().flees : byScore(foe)) || foe.fled) continue;
    foe.fled = true;
    play.say`${foe} flees.`;
  }
  if (!tested.some(({ fled }) => fled)) play.say("Morale holds.", true);
}
