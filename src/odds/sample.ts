import type { Dice, Part } from "../dice/dice.ts";
import type { Weighted } from "../dice/distributions/distribution.ts";
import { QuickDice } from "../dice/rolling/quick-dice.ts";
import { Generator, type Seed } from "../dice/rolling/random.ts";
import { keyOf } from "./tally.ts";

const MOST_SAMPLES = 100_000;
/** In dice thrown. Sampling stops early when they are spent, and the margin widens. */
const BUDGET = 15_000_000;
/** What a roll costs beside its dice, with the work that a rule does around it. */
const DICE_A_ROLL = 30;

class MeteredDice extends QuickDice {
  readonly meter: { spent: number };

  constructor(generator: Generator, meter = { spent: 0 }) {
    super({
      draw(lowest, highest) {
        meter.spent++;
        return generator.draw(lowest, highest);
      },
    });
    this.meter = meter;
  }

  override part<T>(key: string, roll: () => T): Part<T> {
    this.meter.spent += DICE_A_ROLL;
    return super.part(key, roll);
  }

  protected override total(notation: string): number {
    this.meter.spent += DICE_A_ROLL;
    return super.total(notation);
  }
}

/** How often each outcome came up in many runs. The same seed gives the same counts. */
export function sample<T>(run: (dice: Dice) => T, seed: Seed, samples = MOST_SAMPLES): Weighted<T> {
  const dice = new MeteredDice(new Generator(seed));
  const seen = new Map<unknown, { value: T; times: number }>();
  let runs = 0;
  for (; runs < samples && dice.meter.spent < BUDGET; runs++) {
    const value = run(dice);
    const key = keyOf(value);
    const outcome = seen.get(key) ?? { value, times: 0 };
    if (outcome.times++ === 0) seen.set(key, outcome);
    if (typeof key === "string") dice.meter.spent += key.length;
  }
  const outcomes = [...seen.values()];
  return {
    values: outcomes.map(({ value }) => value),
    weights: outcomes.map(({ times }) => BigInt(times)),
    total: BigInt(runs),
  };
}
