import { gcd } from "../dice/distributions/big.ts";
import type { Method } from "./odds.ts";

const WORTH_REDUCING = 2n ** 128n;

/** Never rounds a possible thing to 0%, or an unsure one to 100%. */
export function formatPercent(probability: number): string {
  const percent = 100 * probability;
  if (percent > 0 && percent < 0.005) return "<0.01%";
  if (percent < 100 - 1e-9 && percent >= 99.995) return ">99.99%";
  return `${Number(percent.toFixed(2))}%`;
}

/** Writes weights as fractions of a total: in lowest terms, unless it is very large. */
export function fractionsOf(total: bigint): (weight: bigint) => string {
  if (total > WORTH_REDUCING) {
    const denominator = String(total);
    return (weight) => `${weight}/${denominator}`;
  }
  return (weight) => {
    const common = gcd(total, weight);
    return `${weight / common}/${total / common}`;
  };
}

export function describeMethod(odds: Method): string {
  switch (odds.method) {
    case "exact":
      return "exact";
    case "truncated":
      return `truncated: a chance of ${odds.remainder.toPrecision(2)} is left out`;
    case "sampled":
      return `sampled: ${odds.samples} runs, ±${formatPercent(odds.margin)}`;
  }
}
