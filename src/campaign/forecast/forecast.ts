// What an action is likely to do: the action itself, played on a copy of the state with every fall of its dice.

import type { Dice } from "../../dice/dice.ts";
import { shareOf } from "../../dice/distributions/big.ts";
import { OverBudget } from "../../dice/distributions/budget.ts";
import { InputError } from "../../dice/errors.ts";
import { recalling } from "../../dice/rolling/recalling.ts";
import type { RollRecord } from "../../dice/rolling/record.ts";
import { activeFight } from "../../engine/characters/find.ts";
import type { Play } from "../../engine/feature.ts";
import { SILENCE } from "../../engine/narrator.ts";
import { enumerate } from "../../odds/enumerate.ts";
import { fractionsOf } from "../../odds/format.ts";
import { type Method, type MethodOptions, type Odds, oddsBy } from "../../odds/odds.ts";
import { parseFields } from "../../rules/fields.ts";
import { coinName } from "../../rules/game/game.ts";
import { type Campaign, type PerformOptions, playAction } from "../campaign.ts";
import type { InputOf, KnownAction } from "../features.ts";
import { findAction, tableOf } from "../features.ts";
import { contentOf, withOffered } from "../kept-packs.ts";
import { scratchOf } from "../scratch.ts";
import { type Happening, happeningsBetween, surveyOf } from "./happenings.ts";

export interface Chance extends Omit<Happening, "amount"> {
  /** From 0 to 1. */
  readonly probability: number;
  /** The same, as in "11/20". */
  readonly fraction: string;
  /** How much, on the occasions when it happens. */
  readonly amount?: { readonly least: number; readonly most: number; readonly mean: number };
}

/** Plain data. The chances are of each thing by itself, so they do not add up to 1. */
export type Forecast = Method & { readonly chances: readonly Chance[] };

export type ForecastOptions = MethodOptions & Pick<PerformOptions, "packs">;

/** What one run costs in the budget of odds, which gives some 20,000 runs of a small fight. */
const STEPS_A_RUN = 700;
const STEPS_A_CREATURE = 100;

/** The odds of all that an action could do, with the house rules that are on. It throws if the action is sure to be refused. */
export function forecast<Id extends string>(
  campaign: Campaign,
  id: KnownAction<Id>,
  input?: InputOf<Id>,
  options: ForecastOptions = {},
): Forecast {
  const run = trialOf(campaign, id, input ?? {}, options);
  const odds = oddsBy((effort) => enumerate(run, effort), run, options);
  const { outcomes, total, ...method } = odds;
  const refusals = outcomes.flatMap(({ value }) => value.filter(({ what }) => what === "refused"));
  if (refusals.length === outcomes.length) throw new InputError(refusals[0]?.of);
  return { ...method, chances: chancesIn(odds) };
}

function trialOf(
  campaign: Campaign,
  id: string,
  input: Readonly<Record<string, unknown>>,
  { packs = [] }: ForecastOptions,
): (dice: Dice) => Happening[] {
  const action = findAction(id, campaign.state.modules);
  const content = contentOf({ packs: withOffered(campaign.packs, packs), state: campaign.state });
  const values = parseFields(action.input, input, coinName(content));
  const table = tableOf(campaign.state, content);
  const before = surveyOf(table);
  const freshState = scratchOf(campaign.state);
  return (dice) => {
    dice.worked(STEPS_A_RUN + STEPS_A_CREATURE * before.creatures.size);
    const state = freshState();
    const waiting = state.fights.map((fight) => table.ruleset.hooks.waiting(fight));
    const verdicts: Happening[] = [];
    const kept: RollRecord[] = [];
    const witness: Play["witness"] = (what, { id, name }) => {
      // Only a creature's first save counts, so that one against death is not taken for the one that was asked about.
      const isLaterSave = isSave(what) && verdicts.some((other) => other.who?.id === id && isSave(other.what));
      if (!isLaterSave && !verdicts.some((other) => other.who?.id === id && other.what === what))
        verdicts.push({ who: { id, name }, what });
    };
    try {
      const setting = { ...table, state, dice: recalling(kept, dice), witness, ...SILENCE };
      playAction(
        campaign,
        setting,
        (rolls) => kept.push(...rolls),
        (play) => {
          action.run(play, values);
          const fight = activeFight(state);
          // An attack is not over until it is answered. One that was waiting already is no part of this action.
          if (fight && !waiting.includes(table.ruleset.hooks.waiting(fight))) play.ruleset.hooks.settle(play, fight);
        },
      );
    } catch (error) {
      if (error instanceof InputError && !(error instanceof OverBudget))
        return [{ what: "refused", of: error.message }];
      throw error;
    }
    return [...verdicts, ...happeningsBetween(before, surveyOf({ ...table, state }))];
  };
}

const isSave = (what: Happening["what"]): boolean => what === "saves" || what === "fails";

interface Sum {
  readonly happening: Omit<Happening, "amount">;
  weight: bigint;
  readonly amounts: Map<number, bigint>;
}

/** The likeliest first. */
function chancesIn({ outcomes, total }: Odds<Happening[]>): Chance[] {
  const sums = new Map<string, Sum>();
  for (const { value, weight } of outcomes) {
    for (const { amount, ...happening } of value) {
      const key = JSON.stringify(happening);
      const sum = sums.get(key) ?? { happening, weight: 0n, amounts: new Map() };
      sums.set(key, sum);
      sum.weight += weight;
      if (amount !== undefined) sum.amounts.set(amount, (sum.amounts.get(amount) ?? 0n) + weight);
    }
  }
  const [share, fraction] = [shareOf(total), fractionsOf(total)];
  return Array.from(sums.values(), (sum) => ({
    ...sum.happening,
    probability: share(sum.weight),
    fraction: fraction(sum.weight),
    ...(sum.amounts.size > 0 && { amount: spreadOf(sum) }),
  })).sort((a, b) => b.probability - a.probability);
}

function spreadOf({ amounts, weight }: Sum): Chance["amount"] {
  const share = shareOf(weight);
  let mean = 0;
  for (const [amount, times] of amounts) mean += amount * share(times);
  return { least: Math.min(...amounts.keys()), most: Math.max(...amounts.keys()), mean };
}
