// Putting right a monster that is in an encounter already.

import { readAttacks } from "../../content/printed/attacks.ts";
import { InputError } from "../../dice/errors.ts";
import { quote } from "../../dice/suggest.ts";
import { optional, text } from "../../rules/fields.ts";
import { isMet } from "../audience.ts";
import { activeFight, encounterOf, findAnyone, findEncounter } from "../characters/find.ts";
import { cancelTimers } from "../clock/advance.ts";
import { defineAction, defineFeature, type Play } from "../feature.ts";
import { nameKey } from "../names.ts";
import { briefOf, ownWordsOf } from "./brief.ts";
import { endFight } from "./encounters.ts";
import { isFighting, tagsOf } from "./harm.ts";
import { monsterName } from "./monster-moves.ts";
import { refuseWhileWaiting } from "./named.ts";
import { readSpells } from "./read-abilities.ts";
import { withRiders } from "./read-riders.ts";
import { newFight } from "./rounds.ts";
import { type Fight, type Foe, isFoe } from "./state.ts";

function findFoe({ state }: Play, name: string): { foe: Foe; fight: Fight } {
  const foe = findAnyone(state, name);
  if (!isFoe(foe)) throw new InputError(`${foe.name} is a character, and not a monster`);
  return { foe, fight: encounterOf(state, foe) as Fight };
}

function rename(play: Play, fight: Fight, foe: Foe, name: string): void {
  if (nameKey(name) === "") throw new InputError("a name needs a letter or a number");
  const namesake = [...play.state.characters, ...fight.foes].find((each) => nameKey(each.name) === nameKey(name));
  if (namesake && namesake !== foe) throw new InputError(`there is someone called ${namesake.name} already`);
  play.say`${foe} is ${name} from here on.`;
  foe.name = name;
}

/** All in its encounter that came from the same stat block. */
const kindOf = ({ state }: Play, foe: Foe): Foe[] =>
  (encounterOf(state, foe) as Fight).foes.filter(({ stats }) => stats.name === foe.stats.name);

function rearm(play: Play, fight: Fight, foe: Foe, printed: string): void {
  refuseWhileWaiting(play, [fight]);
  const attacks = readAttacks(printed);
  const { name } = foe.stats;
  if (!attacks.some(({ damage, rider }) => damage !== "0" || rider))
    throw new InputError(`${quote(printed)} has no damage in it; write attacks as in "2 claws 1d6, bite 1d10"`);
  for (const each of kindOf(play, foe)) each.stats = withRiders({ ...each.stats, attacks }, play.content);
  play.say(`${name}: ${briefOf(foe, play)}`, true);
}

function retag(play: Play, foe: Foe, typed: string): void {
  const tags = typed === "none" ? [] : typed.split(",").flatMap((tag) => nameKey(tag) || []);
  for (const each of kindOf(play, foe)) each.stats = { ...each.stats, tags };
  play.say(`${foe.stats.name} is tagged: ${tagsOf(foe, play).join(", ") || "nothing"}.`, true);
}

function teach(play: Play, foe: Foe, typed: string): void {
  const { ids, unknown } = readSpells(typed === "none" ? "" : typed, play.content);
  if (unknown.length > 0) throw new InputError(`no pack has the spell ${unknown.join(", ")}`);
  foe.stats = { ...foe.stats, spells: ids };
  play.ruleset.hooks.spellsListed(play, foe);
  play.say(`${foe.name}: ${briefOf(foe, play)}`, true);
}

export const foeChanges = defineFeature({
  hooks: {
    sections(table, audience) {
      const foes = (audience === "referee" && activeFight(table.state)?.foes.filter(isFighting)) || [];
      return [
        {
          title: "Monsters",
          lines: [...new Set(foes.map((foe) => `${foe.stats.name}: ${briefOf(foe, table)}${ownWordsOf(foe, table)}`))],
        },
      ];
    },
  },
  actions: [
    defineAction({
      id: "monster.edit",
      summary: "rename a monster or give it spells, or give its kind other attacks or tags in this encounter",
      input: {
        who: monsterName,
        name: optional(text("its new name")),
        attacks: optional(text("its attacks, as a book prints them")),
        spells: optional(text("the spells that it can cast, with commas between: sleep x2, web")),
        tags: optional(text("what rules take it for, with commas between: undead, large")),
      },
      positional: 1,
      example: '"orc 1" --name Grishnak --attacks "axe 1d8 or bow 1d6"',
      run(play, { who, name, attacks, spells, tags }) {
        const { foe, fight } = findFoe(play, who);
        if ((name ?? attacks ?? spells ?? tags) === undefined)
          throw new InputError("give a name, attacks, spells or tags");
        if (name !== undefined) rename(play, fight, foe, name.trim());
        if (attacks !== undefined) rearm(play, fight, foe, attacks);
        if (spells !== undefined) teach(play, foe, spells);
        if (tags !== undefined) retag(play, foe, tags);
      },
    }),
    defineAction({
      id: "encounter.rename",
      summary: "give an encounter another name",
      input: { encounter: text("its name"), name: text("its new name") },
      positional: 2,
      example: "Ambush Bridge",
      run({ state, say }, input) {
        const [fight, name] = [findEncounter(state, input.encounter), input.name.trim()];
        if (nameKey(name) === "") throw new InputError("a name needs a letter or a number");
        if (state.fights.some((other) => other !== fight && nameKey(other.name) === nameKey(name)))
          throw new InputError(`there is an encounter called ${name} already`);
        say(`${fight.name} is now called ${name}.`, true);
        fight.name = name;
      },
    }),
    defineAction({
      id: "monster.remove",
      summary: "take a monster out of its encounter, for no XP",
      input: { who: monsterName },
      positional: 1,
      example: '"orc 3"',
      run(play, { who }) {
        const { foe, fight } = findFoe(play, who);
        refuseWhileWaiting(play, [fight]);
        play.say`${foe} is gone.`;
        const others = fight.foes.filter((other) => other !== foe);
        // A fight cannot go back to being unknown to the party, so it ends with the last monster that they have met.
        if (others.length > 0 && (others.some(isMet) || !isMet(foe) || !fight.begun)) {
          cancelTimers(play.state, ({ who }) => who === foe.id);
          delete fight.initiative[foe.id];
          fight.foes = others;
        } else {
          endFight(play, fight, { hasSpoils: false });
          if (others.length > 0) play.state.fights.push({ ...newFight(fight.name), foes: others });
        }
        play.ruleset.hooks.sceneChanged(play);
      },
    }),
  ],
});
