import type { Monster } from "../../content/monster.ts";
import { entryMeant } from "../../content/nearness.ts";
import { questionsAbout } from "../../content/printed/two-readings.ts";
import { statBlocksIn } from "../../content/stat-block.ts";
import { attempt } from "../../dice/attempt.ts";
import { InputError } from "../../dice/errors.ts";
import { runRule } from "../../rules/define-rule.ts";
import { entry, type Field, flag, integer, notation, optional, text } from "../../rules/fields.ts";
import { reactionCheck } from "../../rules/game/encounters.ts";
import { isSecret, openFight } from "../audience.ts";
import type { Character } from "../characters/character.ts";
import { endConditionsOn } from "../characters/conditions.ts";
import { activeFight, findActor, findEncounter, living } from "../characters/find.ts";
import { modifierOf } from "../characters/sheet.ts";
import { ask, cancelTimers, withdrawDecisions } from "../clock/advance.ts";
import { fire, standIn } from "../events.ts";
import { defineAction, defineFeature, type Play, who } from "../feature.ts";
import { endStrikingSpells } from "../magic/lasting.ts";
import { nameKey } from "../names.ts";
import { rollCount } from "../roll-count.ts";
import type { State } from "../state.ts";
import { lacksAttack } from "./brief.ts";
import { addFoe, checkMorale, engage, newFight } from "./rounds.ts";
import { announce, nextName, noticing } from "./sight.ts";
import { offerSpoils } from "./spoils.ts";
import { parseBookLine, parseStatBlocks, rollPrinted } from "./stat-block-input.ts";
import type { Fight } from "./state.ts";

export const MOST_FOES = 200;

export function fightOf(state: State): Fight {
  const fight = activeFight(state);
  if (!fight) throw new InputError("there is no fight on; start one with fight.start");
  return fight;
}

/** One monster of a kind or all that a generator, a table or a text gives. */
function kindsOf(play: Play, typed: string): Monster[] {
  const { dice, content, ruleset } = play;
  const id = typed.toLowerCase();
  const generator = ruleset.generators.get(id);
  if (generator) return statBlocksIn(runRule(generator, dice, {}, content));
  const named = (): Monster[] => [entryMeant("monster", id, content)];
  return attempt(named) ?? ruleset.hooks.monstersIn(play, typed) ?? named();
}

interface Joining {
  readonly encounter: string | undefined;
  readonly separate: boolean;
  readonly hidden: boolean;
}

function encounterFor(state: State, { encounter, separate }: Joining, firstKind: string): Fight {
  const called = (name: string): Fight | undefined =>
    state.fights.find((fight) => fight.name === name) ??
    state.fights.find((fight) => nameKey(fight.name) === nameKey(name));
  const joined = !separate && (encounter === undefined ? activeFight(state) : called(encounter));
  if (joined) return joined;
  const wanted = encounter?.trim() || firstKind;
  let name = wanted;
  for (let number = 2; called(name); number++) name = `${wanted} ${number}`;
  state.fights.push(newFight(name));
  return state.fights.at(-1) as Fight;
}

export function enlist(play: Play, kinds: readonly Monster[], joining: Joining): Fight {
  const fight = encounterFor(play.state, joining, kinds[0]?.name ?? "Encounter");
  if (fight.foes.length + kinds.length > MOST_FOES) throw new InputError(`a fight holds at most ${MOST_FOES} monsters`);
  noticing(play, fight, () => {
    for (const kind of kinds) {
      const foe = addFoe(play, fight, kind, nextName(fight, kind.name, joining.hidden));
      foe.hidden = joining.hidden;
      const carried = play.ruleset.hooks.carried(foe).map((id) => play.content.find(id)?.name ?? id);
      play.say(`${foe.name} joins ${fight.name}: ${[`${foe.hp.max} hp`, ...carried].join(", ")}.`, true);
    }
    for (const name of new Set(kinds.filter(lacksAttack).map(({ name }) => name)))
      play.say(`${name} has no attack in its stat block. Edit the monster to give it one.`, true);
    if (fight.status === "active") engage(play, fight, joining.hidden);
  });
  play.ruleset.hooks.sceneChanged(play);
  return fight;
}

/** Puts it to the referee whether some monsters that have turned up are to be fought. */
export function offerFight(play: Play, { id, name }: Monster, count: number): void {
  if (count > MOST_FOES) throw new InputError(`a fight holds at most ${MOST_FOES} monsters`);
  const question = `The party meets ${count} × ${name}.`;
  ask(play, {
    kind: "encounter",
    question,
    options: ["fight", "go on", "stop here"],
    secret: true,
    facts: { monster: id, count },
  });
}

export function startFight(play: Play, fight: Fight): void {
  const other = activeFight(play.state);
  if (other && other !== fight) pause(play, other);
  fight.status = "active";
  engage(play, fight);
  announce(play, fight);
  play.ruleset.hooks.sceneChanged(play);
}

function pause(play: Play, fight: Fight): void {
  play.regarding(fight, () => play.say("The fight is paused."));
  fight.status = "paused";
  withdrawDecisions(play.state, ({ kind }) => kind === "morale");
}

export function endFight(play: Play, fight: Fight, { hasSpoils = true } = {}): void {
  const { state, say, regarding } = play;
  const isOn = fight.status === "active";
  regarding(fight, () => say(isOn ? "The fight is over." : `${fight.name} is discarded.`));
  for (const character of isSecret(state, fight) ? [] : state.characters) endConditionsOn(play, character, "fight");
  if (fight.begun || !isSecret(state, fight)) {
    fire(play, "fight-end", {});
    if (hasSpoils) offerSpoils(play, fight);
  }
  if (!isSecret(state, fight)) endStrikingSpells(play);
  cancelTimers(state, ({ who }) => fight.foes.some(({ id }) => id === who));
  if (isOn) withdrawDecisions(state, ({ kind }) => kind === "morale");
  play.ruleset.hooks.fightOver(play, fight);
  state.fights.splice(state.fights.indexOf(fight), 1);
}

/** Nothing, if a rule has stood in for it and had its own say. */
export function rollReaction(play: Play, speaker: Character | undefined): string | undefined {
  const { dice, content } = play;
  const replaced = standIn(play, "reaction", { who: speaker });
  if (replaced) return void replaced();
  const given = { chaMod: speaker ? modifierOf(speaker, "cha", content) : 0 };
  return `Reaction: ${reactionCheck.describe(runRule(reactionCheck, dice, given, content), given, content)}`;
}

const encounter = optional(text("the encounter to put them in; the fight in progress, or a new one, unless given"));
const COUNTED = integer("how many, or dice for that", { min: 1, max: 100, default: 1 });
const HOW_MANY: Field<number | string> = {
  ...COUNTED,
  control: { type: "dice" },
  parse: (raw) => (/d|\d ?[-–] ?\d/i.test(String(raw)) ? notation("") : COUNTED).parse(raw),
};
const separate = flag("put them in a new encounter, even during a fight or if the name is taken");
const hidden = flag("the players do not know that they are there");

export const encounters = defineFeature({
  decisions: {
    encounter(play, { facts = {} }, answer) {
      if (answer !== "fight") return play.say(`The encounter: ${answer}.`, true);
      const kinds = Array.from({ length: Number(facts.count) }, () => kindsOf(play, String(facts.monster))).flat();
      const fight = enlist(play, kinds, { encounter: undefined, separate: !openFight(play.state), hidden: false });
      if (fight.status !== "active") startFight(play, fight);
    },
    morale(play, _decision, answer) {
      if (answer === "roll") checkMorale(play, fightOf(play.state));
      else play.say("Morale is not checked.", true);
    },
  },
  actions: [
    defineAction({
      id: "encounter.add",
      summary: "roll monsters, and put them in a prepared encounter or the fight in progress",
      input: {
        monster: {
          ...entry(
            "a monster, a generator, a table, a text such as 2d4 goblins, or a stat block as a book prints it",
            "monster",
          ),
          parse: (raw) => String(raw).trim(),
        },
        count: HOW_MANY,
        encounter,
        separate,
        hidden,
        now: flag("start the fight at once"),
      },
      positional: 2,
      example: "my-orc 3 --encounter Ambush",
      run(play, input) {
        const count = rollCount(play.dice, input.count);
        if (count > MOST_FOES) throw new InputError(`a fight holds at most ${MOST_FOES} monsters`);
        const printed = parseBookLine(input.monster);
        const kinds = printed
          ? rollPrinted(play.dice, printed, input.monster, input.count === 1 ? undefined : count)
          : Array.from({ length: count }, () => kindsOf(play, input.monster)).flat();
        if (kinds.length === 0) return play.say("That brings no monster: the count is 0, or no pack has it.", true);
        const fight = enlist(play, kinds, input);
        for (const question of printed ? questionsAbout(printed) : []) play.say(`${printed?.name}: ${question}.`, true);
        if (input.now && fight.status !== "active") startFight(play, fight);
        return fight;
      },
    }),
    defineAction({
      id: "encounter.enlist",
      summary: "put ready stat blocks, such as a generator's, in an encounter",
      input: { statBlocks: text("a stat block, or a list of them, as JSON"), encounter, separate, hidden },
      positional: 0,
      example: "--stat-blocks JSON --encounter Warband",
      run(play, input) {
        enlist(play, parseStatBlocks(input.statBlocks), input);
      },
    }),
    defineAction({
      id: "fight.start",
      summary: "start a prepared encounter or go back to a paused one, pausing any other",
      input: { encounter: optional(text("its name; the latest unless given")) },
      positional: 1,
      example: "Ambush",
      run(play, input) {
        const { fights } = play.state;
        const fight = input.encounter
          ? findEncounter(play.state, input.encounter)
          : fights.findLast(({ status }) => status !== "active");
        if (!fight) throw new InputError("no encounter is prepared; add monsters with encounter.add");
        startFight(play, fight);
      },
    }),
    defineAction({
      id: "reaction",
      summary: "roll how strangers take to the party",
      input: { who: optional(who("who speaks for the party; the first in marching order unless given")) },
      positional: 1,
      example: "Heinrich",
      run(play, input) {
        const told = rollReaction(play, input.who ? findActor(play.state, input.who) : living(play.state)[0]);
        if (told) play.say(told, true);
      },
    }),
    defineAction({
      id: "fight.pause",
      summary: "put the fight aside, as it stands",
      input: {},
      positional: 0,
      example: "",
      run: (play) => pause(play, fightOf(play.state)),
    }),
    defineAction({
      id: "fight.end",
      summary: "end the fight and offer its spoils, or discard an encounter",
      input: { encounter: optional(text("its name; the fight in progress unless given")) },
      positional: 1,
      example: "",
      run: (play, { encounter }) =>
        endFight(play, encounter ? findEncounter(play.state, encounter) : fightOf(play.state)),
    }),
  ],
});
