import { binomials, log2 } from "./big.ts";
import type { Budget } from "./budget.ts";
import { coefficientsOf, type Distribution, fromCoefficients, lowestOf, mapValues, spanOf } from "./distribution.ts";

export function keepLowest(die: Distribution, count: number, kept: number, budget: Budget): Distribution {
  const mirror = (distribution: Distribution): Distribution => mapValues(distribution, (value) => 0 - value);
  return mirror(keepHighest(mirror(die), count, kept, budget));
}

/**
 * The sum of the best `kept` of `count` like dice, for each face that could be the lowest one kept. With `above` dice
 * over that face, the sum is `kept` times the face plus what those dice exceed it by, which is the polynomial of the
 * higher faces to the power `above`. Horner's rule adds up all those powers in one pass.
 */
export function keepHighest(die: Distribution, count: number, kept: number, budget: Budget): Distribution {
  const bits = count * log2(die.total);
  budget.reserve(kept * spanOf(die) + 1, bits, 1);
  const faces = coefficientsOf(die);
  const dropped = count - kept;
  const chooseAbove = binomials(count, kept);
  const sums = Array<bigint>(kept * spanOf(die) + 1).fill(0n);
  let below = 0n;
  faces.forEach((weight, face) => {
    if (weight === 0n) return;
    const higherFaces = faces.length - 1 - face;
    // With one die kept there is nothing to multiply, and the steps would cost more than the answer.
    const steps = kept > 1 ? stepsOf([0n, ...faces.slice(face + 1)]) : [];
    budget.spend(kept * (10 + ((kept - 1) * higherFaces * (steps.length + 2)) / 2), bits);
    // The ways for the other dice to show this face or less, with at most `dropped` of them less.
    let others = (weight + below) ** BigInt(dropped);
    let tooManyBelow = below ** BigInt(dropped + 1);
    let excess: bigint[] = [];
    for (let above = kept - 1, settled = 1; above >= 0; above--, settled++) {
      others = others * (weight + below) - tooManyBelow;
      tooManyBelow = (tooManyBelow * weight * BigInt(dropped + settled)) / BigInt(settled);
      excess = excess.length > 0 ? multiply(excess, steps, higherFaces) : [0n];
      excess[0] = (chooseAbove[above] as bigint) * others;
    }
    excess.forEach((ways, over) => {
      sums[kept * face + over] = (sums[kept * face + over] as bigint) + ways;
    });
    below += weight;
  });
  return fromCoefficients(sums, kept * lowestOf(die), die.total ** BigInt(count));
}

interface Step {
  readonly at: number;
  readonly by: bigint;
}

/** Where a polynomial's coefficients change. A fair die has only two such places, however many its sides. */
function stepsOf(coefficients: readonly bigint[]): Step[] {
  return [...coefficients, 0n]
    .map((weight, at) => ({ at, by: weight - (coefficients[at - 1] ?? 0n) }))
    .filter(({ by }) => by !== 0n);
}

/** Multiplies by a polynomial of some degree that is given as its steps, with a running sum. */
function multiply(polynomial: readonly bigint[], steps: readonly Step[], degree: number): bigint[] {
  const product: bigint[] = [];
  let running = 0n;
  for (let power = 0; power < polynomial.length + degree; power++) {
    for (const { at, by } of steps) {
      if (at > power || power - at >= polynomial.length) continue;
      const term = polynomial[power - at] as bigint;
      running = by === 1n ? running + term : by === -1n ? running - term : running + by * term;
    }
    product.push(running);
  }
  return product;
}
