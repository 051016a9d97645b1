import { InputError } from "../../dice/errors.ts";
import { choice, integer, list, text } from "../../rules/fields.ts";
import { coins } from "../../rules/game/game.ts";
import { xpForTreasure } from "../../rules/game/person.ts";
import { defineAction, defineFeature, type Play } from "../feature.ts";
import type { Character } from "./character.ts";
import { findCharacter, living } from "./find.ts";
import { earnXp } from "./growth.ts";
import { partySpeed } from "./sheet.ts";

const RETAINERS_SHARES = { full: 1, half: 0.5, none: 0 };
export const RETAINERS_PAY = ["full", "half", "none"] as const;
export type RetainersPay = (typeof RETAINERS_PAY)[number];
export const retainersPay = choice("a retainer's share of the coins", RETAINERS_PAY);

/** Treasure is XP too. */
export function shareOut(play: Play, obols: number, xp: number, pay: RetainersPay = "full"): void {
  const members = living(play.state);
  if (members.length === 0) throw new InputError("there is nobody alive to share it");
  const shareOf = ({ retainer }: Character): number => (retainer ? RETAINERS_SHARES[pay] : 1);
  const shares = members.reduce((sum, member) => sum + shareOf(member), 0);
  const each = shares > 0 ? Math.floor(obols / shares) : 0;
  const paid = (member: Character): number => Math.floor(each * shareOf(member));
  const leftOver = obols - members.reduce((sum, member) => sum + paid(member), 0);
  play.state.party.purse += leftOver;
  const earned = Math.floor((xpForTreasure(obols, play.content) + xp) / members.length);
  const lesser = Math.floor((earned * play.ruleset.game.retainerShare) / 100);
  const retainer = members.find((member) => member.retainer);
  const gains = (money: number | false, points: number): string =>
    [money !== false && coins(money, play.content), earned > 0 && `${points} XP`].filter(Boolean).join(" and ");
  const wage = retainer && gains(pay !== "full" && paid(retainer), lesser);
  play.say(
    `Each gains ${gains((each > 0 || earned === 0) && each, earned)}${wage ? `, or ${wage} for a retainer` : ""}.`,
  );
  if (leftOver > 0) play.say(`The party's purse gets the rest: ${coins(leftOver, play.content)}.`);
  for (const character of members) {
    character.purse += paid(character);
    earnXp(play, character, character.retainer ? lesser : earned);
  }
}

export const wholeParty = defineFeature({
  actions: [
    defineAction({
      id: "order",
      summary: "set the marching order",
      input: { names: list(text("who goes first; the rest follow as they were")) },
      positional: 1,
      example: "Everett,Heinrich",
      run({ state, content, say }, { names }) {
        state.characters = [...new Set([...names.map((name) => findCharacter(state, name)), ...state.characters])];
        const order = living(state).map(({ name }) => name);
        say(`Marching order: ${order.join(", ")}, at ${partySpeed(state, content)} feet a turn.`);
      },
    }),
    defineAction({
      id: "share",
      summary: "share treasure and XP among the living; what is left over goes to the party's purse",
      input: {
        obols: integer("treasure, which is also XP", { min: 0, max: 1e9, default: 0 }),
        xp: integer("further XP", { min: 0, max: 1e9, default: 0 }),
        retainers: retainersPay,
      },
      positional: 2,
      example: "2400",
      run: (play, { obols, xp, retainers }) => shareOut(play, obols, xp, retainers),
    }),
    defineAction({
      id: "purse",
      summary: "add to the party's purse, or spend from it",
      input: { obols: integer("how many; negative to spend", { min: -1e9, max: 1e9 }) },
      positional: 1,
      example: "-30",
      run({ state: { party }, content, say }, { obols }) {
        if (party.purse + obols < 0) throw new InputError(`the purse holds only ${coins(party.purse, content)}`);
        party.purse += obols;
        say(`The party's purse holds ${coins(party.purse, content)}.`);
      },
    }),
  ],
});
