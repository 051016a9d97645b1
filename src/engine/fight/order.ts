import { rollInitiative } from "../../rules/game/encounters.ts";
import { addedTo, isActing, modifierOf } from "../characters/sheet.ts";
import type { Table } from "../feature.ts";
import type { InitiativeStep } from "../steps.ts";
import type { Creature, Fight } from "./state.ts";
import { isFoe } from "./state.ts";

export const BY_SIDE: InitiativeStep = { roll: (_play, _creature, ofTheSide) => ofTheSide() };

export const ONE_BY_ONE: InitiativeStep = {
  roll(play, creature) {
    const gear = isFoe(creature) ? [] : creature.gear;
    const isHindered = gear.some((each) => each.hinders?.includes("initiative") && isActing(each));
    const quickness =
      modifierOf(creature, "dex", play.content) + addedTo("initiative", creature, play) - Number(isHindered);
    return rollInitiative(play.dice, quickness, play.content, `${creature.name}'s initiative`);
  },
};

export function initiativeOf(table: Table, fight: Fight, creature: Creature): number {
  return (fight.initiative[creature.id] ?? 0) + (table.ruleset.hooks.initiativeBonus(creature) ?? 0);
}

/** Highest first, and the party first on a tie. Those who were dead before it began have no place in it. */
export function turnOrder(table: Table, fight: Fight): Creature[] {
  const takesPart = ({ id, status }: Creature): boolean => status !== "dead" || id in fight.initiative;
  const order: Creature[] = [];
  const ranks: number[] = [];
  // Insertion is many times quicker than the built-in sort for so few, and most of a side have the same rank.
  const place = (creature: Creature): void => {
    if (!takesPart(creature)) return;
    const rank = initiativeOf(table, fight, creature);
    let at = order.length;
    for (; at > 0 && (ranks[at - 1] as number) < rank; at--) {
      order[at] = order[at - 1] as Creature;
      ranks[at] = ranks[at - 1] as number;
    }
    order[at] = creature;
    ranks[at] = rank;
  };
  table.state.characters.forEach(place);
  fight.foes.forEach(place);
  return order;
}
