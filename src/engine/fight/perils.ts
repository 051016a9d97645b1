import { INTENTS } from "../../content/damage.ts";
import { InputError } from "../../dice/errors.ts";
import { choice, damageKind, entry, flag, modifier, notation, optional, text } from "../../rules/fields.ts";
import { expand } from "../../tables/expand.ts";
import { knownFirst } from "../audience.ts";
import { afflict, die } from "../characters/conditions.ts";
import { findCreature } from "../characters/find.ts";
import { secondsSaidIn } from "../clock/duration.ts";
import { difficulty } from "../difficulty.ts";
import { defineAction, defineFeature, type Play, saveName, targets, who } from "../feature.ts";
import { blast } from "./areas.ts";
import { heal, hurt, MISCHANCE } from "./harm.ts";
import { victimsNamed } from "./named.ts";
import { makeSave, type SaveOptions } from "./saves.ts";
import type { Creature } from "./state.ts";

const damageType = optional(damageKind("the kind of damage"));

function sufferHazard(play: Play, victim: Creature, markup: string): void {
  const { text, values, tags } = expand(play.dice, markup, play.content);
  if (text) play.say(text);
  if (values.damage) hurt(play, victim, values.damage, MISCHANCE);
  const seconds = tags.some((tag) => tag !== "dead") ? secondsSaidIn(play, { text, values }) : undefined;
  for (const tag of victim.status === "dead" ? [] : tags) {
    if (tag === "dead") die(play, victim);
    else afflict(play, victim, { name: tag.replaceAll("-", " ") }, seconds);
  }
  for (let lost = 0; "gear" in victim && lost < (values.items ?? 0) && victim.gear.length > 0; lost++) {
    const [gear] = victim.gear.splice(play.dice.roll(`1d(${victim.gear.length})`, "which item") - 1, 1);
    play.say(`Lost: ${gear?.name}.`);
  }
}

/** A save, and what follows from it if it is against a hazard. */
export function saveAgainst(
  play: Play,
  victim: Creature,
  input: SaveOptions & { readonly hazard?: string; readonly against?: string },
): void {
  const hazard = input.hazard ? play.content.get("hazard", input.hazard) : undefined;
  const { passed, critical, face } = makeSave(
    play,
    victim,
    hazard?.save ?? input.against ?? play.ruleset.game.saves[0]?.name ?? "",
    {
      ...input,
      declared: input.declared || undefined,
      isFaceRead: hazard !== undefined,
    },
  );
  if (!hazard || (critical && play.ruleset.hooks.critical(victim, play.content)?.isSpared)) return;
  const markup = hazard[passed ? "saved" : play.ruleset.failure(hazard, face)];
  play.regarding(victim, () => sufferHazard(play, victim, markup));
}

/** Harm, healing and saves that are not part of an attack. */
export const perils = defineFeature({
  actions: [
    defineAction({
      id: "harm",
      summary: "deal damage from anything else, to one or to several",
      input: {
        targets: targets(),
        damage: notation("the damage", "1d6"),
        type: damageType,
        save: optional(saveName("the save that halves it")),
        ignoreArmor: flag("it passes Armor by"),
        intent: choice("what it is meant to do", INTENTS),
      },
      positional: 2,
      example: "Heinrich,Everett 2d6 --type fire --save breath",
      run(play, { targets, damage, save, ...harm }) {
        const victims = victimsNamed(play.state, targets);
        if (victims.every(({ status }) => status === "dead"))
          return play.say(`(${victims.length > 1 ? "They are" : `${victims[0]?.name} is`} dead already.)`, true);
        const rolled = play.dice.roll(damage, "damage");
        if (rolled <= 0 && !save) return play.say(`That is ${rolled} damage, which does nothing.`, true);
        blast(play, victims, {
          ...harm,
          damage: rolled,
          save: save ? "half" : undefined,
          against: save ?? "",
        });
      },
    }),
    defineAction({
      id: "heal",
      summary: "heal one or several by magic, treat their wounds, or let them catch their breath",
      input: {
        who: targets("who is healed"),
        amount: notation("how much, rolled for each", "1d6"),
        by: choice("how", ["magic", "treatment", "breath"]),
      },
      positional: 2,
      example: "Heinrich,Everett 1d6+1",
      run(play, { who, amount, by }) {
        const { tend } = play.ruleset.harm;
        for (const patient of knownFirst(play.state, victimsNamed(play.state, who))) {
          if (patient.status === "dead") throw new InputError(`${patient.name} is dead`);
          if (by === "magic") heal(play, patient, play.dice.roll(amount, `${patient.name}'s healing`));
          else if (tend) tend(play, patient, by);
          else throw new InputError("wounds and breath belong to the endurance module");
        }
      },
    }),
    defineAction({
      id: "save",
      summary: "make a save, by itself or against a hazard",
      input: {
        who: who(),
        against: optional(saveName("what it is against; the first of the game unless given")),
        hazard: optional(entry("the hazard, whose consequences then follow", "hazard")),
        bonus: modifier("added to the roll"),
        dc: difficulty,
        declared: flag("a class approach is declared"),
        threat: optional(text("the kind of threat, under single-score saves: physical, arcane or divine")),
      },
      positional: 2,
      example: "Heinrich poison --bonus 2",
      run(play, input) {
        const victim = findCreature(play.state, input.who);
        saveAgainst(play, victim, input);
      },
    }),
  ],
});
