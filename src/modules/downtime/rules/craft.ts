import { DIE_SIZES, stepDie } from "../../../dice/die-sizes.ts";
import { InputError } from "../../../dice/errors.ts";
import { tenFootPolemic } from "../../../rules/credits.ts";
import { rowAt, rowWhere } from "../../../rules/data-rows.ts";
import { defineRule } from "../../../rules/define-rule.ts";
import { choice, flag, integer, modifier } from "../../../rules/fields.ts";
import { coins } from "../../../rules/game/game.ts";
import { plural } from "../../../rules/words.ts";

export const MAKING_MAGIC = tenFootPolemic("Making Magic: Redux", "August 2019");
export const OBOLS_A_SIZE = 100;
/** How many sizes a d6 can be raised. */
export const MOST_STEPS = DIE_SIZES.length - 1 - DIE_SIZES.indexOf(6);

const ACTIVITIES = {
  copy: { weeks: 1, obols: 30, table: "craft.spell" },
  research: { weeks: 2, obols: 150, table: "craft.spell" },
  create: { weeks: 4, obols: 300, table: "craft.spell" },
  potion: { weeks: 1, obols: 150, table: "craft.potion" },
  scroll: { weeks: 1, obols: 300, table: "craft.scroll" },
};

export type CraftActivity = keyof typeof ACTIVITIES;
export const CRAFT_ACTIVITIES = Object.keys(ACTIVITIES) as CraftActivity[];

/** What each flaw does, as data. Its dice are rolled when it acts. */
export interface Flaw {
  readonly diceFewerWhenSpontaneous?: number;
  readonly eachCasting?: string;
  readonly becomesFamiliar?: boolean;
  readonly maximumManaLost?: number;
  readonly keepsUntilEndOfNextMonth?: boolean;
  readonly damageWhenDrunk?: string;
  readonly damageToEachAbility?: string;
  readonly nothingMade?: boolean;
}

const FLAWS: Readonly<Record<string, Flaw>> = {
  slippery: { diceFewerWhenSpontaneous: 1 },
  seditious: { eachCasting: "base.chaos-burst" },
  sentient: { becomesFamiliar: true, maximumManaLost: 1 },
  spoilage: { keepsUntilEndOfNextMonth: true },
  soured: { damageWhenDrunk: "1d6" },
  explosive: { damageToEachAbility: "1d6", nothingMade: true },
};

export function flawOf(result: string): Flaw {
  return Object.hasOwn(FLAWS, result) ? (FLAWS[result] as Flaw) : {};
}

function raisedDie(steps: number, paidWith: string): string {
  const sides = stepDie(6, steps);
  if (!sides) throw new InputError(`${paidWith} would raise the die past a d20`);
  return `1d${sides}`;
}

export const craft = defineRule({
  id: "downtime.craft",
  name: "Wizard downtime",
  summary:
    "Sum a Care die (d6, a size up for each extra week), a Quality die (d6, a size up for each extra 100 coins) and, " +
    "with a library, a Knowledge die (d6, moved by the INT modifier). 13 or more succeeds, and less leaves a flaw.",
  credit: MAKING_MAGIC,
  rulings: [
    "Sizes run d2, d3, d4, d6, d8, d10, d12, d20, and paying past the top is refused.",
    'The post\'s "13<" and "4>" include 13 and 4.',
    "Extra coins are not multiplied by spell level, and a potion counts as level 1.",
    "A slippery spell has one Mana Die fewer, or is otherwise cast as one level lower.",
    "A sentient spell costs a Mana Die, a slot, a lexestin of capacity, or a point of WIS for drain.",
  ],
  input: {
    activity: choice("what is being made", CRAFT_ACTIVITIES),
    spellLevel: integer("the spell's level", { min: 1, max: 9, default: 1 }),
    extraWeeks: integer("weeks of extra care", { min: 0, max: 100, default: 0 }),
    extraObols: integer("coins for finer materials", { min: 0, max: 100_000, default: 0 }),
    library: flag("there is a library at hand"),
    intMod: modifier("INT modifier"),
  },
  run(dice, { activity, spellLevel, extraWeeks, extraObols, library, intMod }, content) {
    const { weeks, obols, table } = ACTIVITIES[activity];
    const care = raisedDie(extraWeeks, plural(extraWeeks, "extra week"));
    const quality = raisedDie(Math.floor(extraObols / OBOLS_A_SIZE), `an extra ${coins(extraObols, content)}`);
    const knowledge = `1d${stepDie(6, intMod) ?? (intMod < 0 ? DIE_SIZES[0] : DIE_SIZES.at(-1))}`;
    const pool = [care, quality, ...(library ? [knowledge] : [])].join(" + ");
    const result = dice.pick(pool, (total) => rowAt(table, total, content).cell("outcome"), "Care, Quality, Knowledge");
    const cost = obols * (activity === "potion" ? 1 : spellLevel) + extraObols;
    return { weeks: weeks + extraWeeks, cost, result, flaw: flawOf(result) };
  },
  headline: "result",
  describe: ({ weeks, cost, result }, { activity }, content) =>
    `${plural(weeks, "week")} and ${coins(cost, content)}. ${rowWhere(ACTIVITIES[activity].table, "outcome", result, content).text}`,
});
