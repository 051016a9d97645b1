import { settle } from "../../dice/dice.ts";
import { InputError } from "../../dice/errors.ts";
import { flag, text } from "../../rules/fields.ts";
import { character as generator, rollCharacter } from "../../rules/game/character.ts";
import { classesIn, className, classOf } from "../../rules/game/classes.ts";
import { xpForLevel } from "../../rules/game/person.ts";
import { defineAction, defineFeature, who } from "../feature.ts";
import { awakenMagic, prime } from "../magic/caster.ts";
import { mayHaveMagic } from "../magic/known-spells.ts";
import { findNamed } from "../names.ts";
import { classMeant, sayIfOnlyNamed } from "./calling.ts";
import { findCharacter } from "./find.ts";
import { fitted } from "./fitted.ts";
import { entering, magic } from "./from-paper.ts";
import { receive } from "./holding.ts";
import { admit, blankCharacter, dismiss } from "./membership.ts";
import { overrule } from "./overrule.ts";
import { importing } from "./transfer.ts";

export const roster = defineFeature({
  actions: [
    defineAction({
      id: "character.add",
      summary: "roll a character, with traits and a kit",
      input: {
        name: text("the character's name"),
        ...generator.input,
        class: { ...generator.input.class, help: "character class; the first of the game unless given" },
        magic,
      },
      positional: 2,
      example: "Ada wizard --level 2",
      run(play, { name, magic, ...wishes }) {
        const { state, content } = play;
        const character = blankCharacter(state, name);
        const calling = classMeant(wishes.class ?? classesIn(content)[0]?.id ?? "", content);
        const made = settle(rollCharacter(play.dice, wishes, content, () => calling));
        const xp = xpForLevel(made.class, made.level, content);
        Object.assign(character, { class: made.class, level: made.level, xp, traits: made.traits, purse: made.obols });
        character.hp = { now: made.hp, max: made.hp };
        for (const [ability, score] of Object.entries(made.abilities))
          character.abilities[ability] = { score, damage: 0 };
        for (const id of made.kit) receive(character, fitted(content.get("item", id), content));
        if (classOf(made.class, content).caster) {
          awakenMagic(play, character, magic);
          prime(play, character);
        }
        play.say(`${character.name} joins the party. ${generator.describe(made, wishes, content)}`);
        sayIfOnlyNamed(play, character);
        admit(play, character);
      },
    }),
    entering,
    importing,
    defineAction({
      id: "character.remove",
      summary: "take a character out of the party, or out of retirement, and discard their sheet",
      input: { who: who() },
      positional: 1,
      example: "Ada",
      run(play, input) {
        const { state } = play;
        const { characters, retired = [] } = state;
        const character = findNamed("character", [...characters, ...retired], input.who, { atHand: characters });
        if (retired.includes(character)) retired.splice(retired.indexOf(character), 1);
        else dismiss(play, character);
        play.say`${character} leaves the party.`;
      },
    }),
    defineAction({
      id: "character.awaken",
      summary: "give a scholar a source of magic, or change a caster's kind of magic",
      input: {
        who: who(),
        magic,
        generous: flag("under drain, use the generous option"),
        half: flag("under lexestins, be a half caster"),
      },
      positional: 2,
      example: "Ada slots",
      run(play, input) {
        const character = findCharacter(play.state, input.who);
        const isCaster = mayHaveMagic(character, play.content);
        if (!play.ruleset.hooks.awaken(play, character) && !isCaster)
          throw new InputError(`a ${className(character.class, play.content)} has no magic to awaken`);
        awakenMagic(play, character, input.magic, input);
        prime(play, character);
        play.say`${character}'s magic is now ${character.magic?.kind ?? "none"}.`;
      },
    }),
    overrule,
  ],
});
