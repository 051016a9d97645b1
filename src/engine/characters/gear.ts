import type { Content } from "../../content/content.ts";
import { readWrittenGear } from "../../content/printed/gear.ts";
import { attempt } from "../../dice/attempt.ts";
import { integer, optional, text } from "../../rules/fields.ts";
import { coins } from "../../rules/game/game.ts";
import { plural } from "../../rules/words.ts";
import { entryOf } from "../entry-called.ts";
import type { Table } from "../feature.ts";
import { defineAction, defineFeature, type Play, who } from "../feature.ts";
import { findNamed, nameKey } from "../names.ts";
import { addressOf, keyedPositionOf } from "../sites/position.ts";
import { SITES, spotKey } from "../sites/state.ts";
import type { Character, Gear } from "./character.ts";
import { endCondition } from "./conditions.ts";
import { findCharacter } from "./find.ts";
import { isBundle } from "./fitted.ts";
import { factsOf, gearLabel, sayIfOnlyText } from "./gear-facts.ts";
import { thingsOnLine } from "./gear-list.ts";
import { giveUp, giveUpPieces, receive } from "./holding.ts";
import { moneyIn, payOut, pocket } from "./money.ts";
import { itemCalled, MOST_OF_A_THING } from "./read-gear.ts";
import { rollGear } from "./roll-gear.ts";
import { loadOf, slotsFilledBy, wornBy } from "./sheet.ts";

/** By its place in the list, as `#2`; by its name; or by any other name for its kind, as "torches" or "longsword". */
export function findGear({ gear }: Character, typed: string, content: Content): Gear {
  const item = itemCalled(typed, content);
  const byName = (): Gear => findNamed("item", gear, typed);
  return (
    gear[Number(/^#(\d+)$/.exec(typed)?.[1]) - 1] ??
    attempt(byName) ??
    gear.find((each) => item && entryOf("item", each, content) === item) ??
    byName()
  );
}

function spotHere({ state }: Table): { spot?: string } {
  const { at } = SITES.of(state);
  return at ? { spot: spotKey(at) } : {};
}

export function lyingHere(table: Table): Table["state"]["party"]["dropped"] {
  const [here, { spot }] = [whereIs(table), spotHere(table)];
  return table.state.party.dropped.filter((lying) => lying.where === here || (spot && lying.spot === spot));
}

export function whereIs(table: Table): string {
  const here = keyedPositionOf(table);
  if (here) return addressOf(here, table.state);
  return table.ruleset.hooks.whereabouts(table.state) ?? table.state.party.place;
}

const OPEN_PLACES: Readonly<Record<string, string>> = {
  town: "in town",
  wilds: "in the wilds",
  underground: "underground",
};

/** What `whereIs` gave, as it follows "lies". */
export const atPlace = (where: string): string =>
  (Object.hasOwn(OPEN_PLACES, where) && OPEN_PLACES[where]) || `at ${where}`;

/** Armor that goes on ends any spell that is only for the unarmored. */
export function noteWorn(play: Play, character: Character, step: () => void): void {
  const suit = (): Gear | undefined => wornBy(character).find(({ worn }) => worn === "body");
  const before = suit();
  step();
  if (!suit() || suit() === before) return;
  for (const spell of character.conditions.filter(({ facts }) => facts?.unarmored))
    endCondition(play, character, spell);
}

/** Coins go to the purse. */
export function give(play: Play, character: Character, gear: Gear): void {
  const money = gear.entry ? undefined : moneyIn(gear.name, play.content, gear.count);
  if (money) pocket(play, character, money);
  else noteWorn(play, character, () => receive(character, gear));
}

/** The count may be in the words, as in "2 rations". That of a bundle is then of its pieces. */
export function takeFrom(character: Character, typed: string, content: Content, count?: number): Gear {
  const whole = attempt(() => findGear(character, typed, content));
  const written = whole ? { name: typed } : readWrittenGear(typed);
  const gear = whole ?? findGear(character, written.count ? written.name : typed, content);
  const many = written.count ?? count;
  const isInPieces = isBundle(entryOf("item", gear, content)) && many && (written.count || many > gear.count);
  return isInPieces ? giveUpPieces(character, gear, many) : giveUp(character, gear, many);
}

/** Takes gear from its holder, or coins from their purse, which are gear until someone has them again. */
function partWith(play: Play, character: Character, typed: string, count?: number): Gear {
  const isListed = character.gear.some(({ name }) => nameKey(name) === nameKey(typed));
  const money = !isListed && (count !== undefined || /\d/.test(typed)) && moneyIn(typed, play.content, count);
  if (!money) return takeFrom(character, typed, play.content, count);
  return { name: coins(payOut(play, character, money), play.content), count: 1, slots: 0 };
}

export function sayLoad(play: Play, character: Character, did: string): void {
  const { slots, points, speed } = loadOf(character, play.content);
  play.say`${character} ${did}: ${plural(slots, "slot")}, encumbrance ${points}, speed ${speed}.`;
}

/** A sheet that halts the party is most likely misread, so this names what weighs most on it. */
export function sayIfHalted({ content, say }: Play, character: Character): void {
  if (loadOf(character, content).speed > 0) return;
  const [heaviest] = character.gear.toSorted((a, b) => slotsFilledBy(b) - slotsFilledBy(a));
  const cause = heaviest ? ` Heaviest is ${gearLabel(heaviest)}, at ${plural(slotsFilledBy(heaviest), "slot")}.` : "";
  say(`(${character.name} carries too much to move.${cause})`, true);
}

/** Tells the referee what some new gear has been taken for. */
export function sayTakenFor(play: Play, gear: Gear): void {
  const facts = factsOf(gear, play);
  if (facts) play.say(`(${gear.name}: ${facts}.)`, true);
  sayIfOnlyText(play, [gear]);
}

function gain(play: Play, character: Character, written: string, count?: number, slots?: number): void {
  const money = moneyIn(written, play.content, count);
  if (money) return pocket(play, character, money);
  const [gear] = rollGear(play, written, count);
  if (!gear) return play.say`${character} gains none.`;
  gear.slots = slots ?? gear.slots;
  give(play, character, gear);
  sayLoad(play, character, `gains ${gearLabel(gear)}`);
  sayTakenFor(play, gear);
}

export const item = text("the item's name");
export const count = optional(integer("how many", { min: 1, max: MOST_OF_A_THING }));

export const equipment = defineFeature({
  actions: [
    defineAction({
      id: "gear.add",
      summary: 'give a character an item, as it is written on a sheet: "Sword +1", "Warhammer 1d8", "3 torches"',
      input: { who: who(), item, count, slots: optional(integer("the slots that it fills", { min: 0, max: 100 })) },
      positional: 3,
      example: "Heinrich oil 3",
      run(play, { who, item, count, slots }) {
        const character = findCharacter(play.state, who);
        for (const thing of thingsOnLine(item, play.content)) gain(play, character, thing, count, slots);
      },
    }),
    defineAction({
      id: "gear.remove",
      summary: "strike an item from a sheet, and leave nothing behind",
      input: { who: who(), item, count },
      positional: 3,
      example: "Heinrich torch 1",
      run(play, { who, item, count }) {
        const character = findCharacter(play.state, who);
        const gear = partWith(play, character, item, count);
        sayLoad(play, character, `no longer has ${gearLabel(gear)}`);
      },
    }),
    defineAction({
      id: "gear.drop",
      summary: "leave an item where the party is, or hand it to someone",
      input: { who: who(), item, count, to: optional(who("who takes it")) },
      positional: 3,
      example: 'Heinrich "chain tabard"',
      run(play, { who, item, count, to }) {
        const character = findCharacter(play.state, who);
        const gear = partWith(play, character, item, count);
        if (to) give(play, findCharacter(play.state, to), gear);
        else play.state.party.dropped.push({ gear, owner: character.name, where: whereIs(play), ...spotHere(play) });
        sayLoad(
          play,
          character,
          to
            ? `hands ${gearLabel(gear)} to ${findCharacter(play.state, to).name}`
            : `leaves ${gear.name} ${atPlace(whereIs(play))}`,
        );
      },
    }),
    defineAction({
      id: "gear.take",
      summary: "pick up what was dropped here",
      input: { who: who(), item },
      positional: 2,
      example: 'Heinrich "chain tabard"',
      run(play, { who, item }) {
        const { dropped } = play.state.party;
        const here = lyingHere(play).map(({ gear }) => gear);
        const gear = findNamed("item on the ground here", here, item);
        const character = findCharacter(play.state, who);
        dropped.splice(
          dropped.findIndex((lying) => lying.gear === gear),
          1,
        );
        give(play, character, gear);
        sayLoad(play, character, `picks up ${gear.name}`);
      },
    }),
    defineAction({
      id: "gear.equip",
      summary: "put on or take off armor, or take a weapon in hand",
      input: { who: who(), item },
      positional: 2,
      example: "Heinrich axe",
      run(play, { who, item }) {
        const character = findCharacter(play.state, who);
        const gear = findGear(character, item, play.content);
        const equipped = !gear.equipped;
        play.say`${character} ${equipped ? "readies" : "stows"} ${gear.name}.`;
        noteWorn(play, character, () => {
          for (const other of character.gear) if (other.worn === gear.worn) other.equipped = other === gear && equipped;
        });
      },
    }),
  ],
});
