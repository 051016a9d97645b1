// What a referee needs of a monster in order to run it, on the scale of the game that is played.

import { hasAttack, type Monster } from "../../content/monster.ts";
import { signed } from "../../content/printed/numbers.ts";
import { describeAttacks } from "../../content/stat-block.ts";
import { scaleShift } from "../../rules/game/family.ts";
import { plainText } from "../../tables/plain-text.ts";
import { attackOf, scoreOf } from "../characters/sheet.ts";
import type { Table } from "../feature.ts";
import { defenseOf } from "../glance.ts";
import { isFearless } from "./harm.ts";
import type { Foe } from "./state.ts";

export const lacksAttack = (stats: Monster): boolean => !stats.noAttack && !hasAttack(stats);

/** "AC 13 · +2: 2 × Claw (1d3) and Bite (1d6) · Morale 9 · Regrowth" */
export function briefOf(foe: Foe, table: Table): string {
  const { stats } = foe;
  const { content, ruleset } = table;
  const attacks = stats.attacks.map(({ bonus, ...attack }) => ({
    ...attack,
    bonus: bonus === undefined || foe.attack !== undefined ? undefined : bonus + scaleShift(stats, content),
  }));
  const isRolled = ruleset.game.attackRoll !== "";
  const toHit =
    isRolled && attacks.some(({ bonus }) => bonus === undefined) ? `${signed(attackOf(foe, content))}: ` : "";
  const abilities = [stats.traits, stats.powers, stats.rules, stats.spells].flatMap((ids) => ids ?? []);
  return [
    defenseOf(foe, table),
    lacksAttack(stats) ? "No attack" : attacks.length > 0 && toHit + describeAttacks(attacks),
    stats.breath && `Breath ${stats.breath.damage} ${stats.breath.type}`,
    isFearless(foe) ? "Fearless" : stats.morale !== undefined && `Morale ${stats.morale}`,
    Object.keys(foe.abilities)
      .map((ability) => `${ability.toUpperCase()} ${scoreOf(foe, ability, content)}`)
      .join(", "),
    [...new Set(abilities)].map((id) => content.find(id)?.name ?? id).join(", "),
    stats.resists && `Resists ${stats.resists.join(", ")}`,
    stats.immune && `Immune to ${stats.immune.join(", ")}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** What a typed stat block says besides its numbers, which no pack has to be looked up in. */
export function ownWordsOf({ stats: { id, text } }: Foe, { content }: Table): string {
  return id || !text ? "" : ` · ${plainText(text, content).replace(/\s*\n\s*/g, " · ")}`;
}
