import { keptRange, type Scoring, scoreOf } from "../notation/expression.ts";
import { addTo, binomials, log2, sum } from "./big.ts";
import type { Budget } from "./budget.ts";
import { certain, type Distribution, entriesOf, fromWeights, mapValues } from "./distribution.ts";
import { keepHighest, keepLowest } from "./keep.ts";
import { add, sumOf } from "./sums.ts";

/** Some like dice. */
export interface Group {
  readonly die: Distribution;
  readonly count: number;
}

/** The sum or count of what is kept from a pool, by the quickest method that fits it. */
export function scorePool(groups: readonly Group[], scoring: Scoring, budget: Budget): Distribution {
  const size = groups.reduce((dice, { count }) => dice + count, 0);
  const { from, to } = keptRange(scoring.keeps, size);
  const score = (value: number): number => scoreOf(scoring, value);
  if (from === to) return certain(0);
  if (to - from === size) {
    const sums = groups.map(({ die, count }) => sumOf(scoring.counts ? mapValues(die, score) : die, count, budget));
    return sums.reduce((left, right) => add(left, right, budget));
  }
  const [alike] = groups.length === 1 && !scoring.counts ? groups : [];
  if (alike && to === size) return keepHighest(alike.die, size, to - from, budget);
  if (alike && from === 0) return keepLowest(alike.die, size, to, budget);
  // Dealing stops at the last kept die, so start from the end that is nearer to it.
  const deal =
    size - from <= to ? { order: -1, skip: size - to, stop: size - from } : { order: 1, skip: from, stop: to };
  return new Dealer(groups, { ...deal, score }, budget).dealAll();
}

interface Plan {
  /** 1 to deal the faces from the lowest up, and −1 from the highest down. */
  readonly order: number;
  /** Of the dice in that order, those from `skip` up to `stop` are kept. */
  readonly skip: number;
  readonly stop: number;
  readonly score: (value: number) => number;
}

/** The ways in which the faces so far can have been dealt, given how many dice of each group still have none. */
interface Position {
  readonly waiting: readonly number[];
  readonly dealt: number;
  readonly totals: Map<number, bigint>;
}

/** Dynamic programming over faces, as in the Icepool paper: for each face in turn, how many dice show it? */
class Dealer {
  private readonly groups: readonly Group[];
  private readonly plan: Plan;
  private readonly budget: Budget;
  private readonly bits: number;
  /** For each group, the weight of the faces that have not been dealt yet. */
  private readonly undealt: bigint[];
  private readonly finished = new Map<number, bigint>();

  constructor(groups: readonly Group[], plan: Plan, budget: Budget) {
    this.groups = groups;
    this.plan = plan;
    this.budget = budget;
    this.bits = groups.reduce((bits, { die, count }) => bits + count * log2(die.total), 0);
    this.undealt = groups.map(({ die }) => sum(die.weights));
  }

  dealAll(): Distribution {
    const faces = this.groups
      .flatMap(({ die }, group) => entriesOf(die).map(([value, weight]) => ({ value, weight, group })))
      .sort((a, b) => this.plan.order * (a.value - b.value));
    let positions: Position[] = [
      { waiting: this.groups.map(({ count }) => count), dealt: 0, totals: new Map([[0, 1n]]) },
    ];
    for (const { value, weight, group } of faces) {
      this.undealt[group] = (this.undealt[group] as bigint) - weight;
      const next = new Map<string, Position>();
      for (const position of positions) this.deal(position, group, this.plan.score(value), weight, next);
      positions = [...next.values()];
    }
    const total = this.groups.reduce((ways, { die, count }) => ways * die.total ** BigInt(count), 1n);
    return fromWeights(this.finished, total);
  }

  private deal(from: Position, group: number, score: number, weight: bigint, next: Map<string, Position>): void {
    const { skip, stop } = this.plan;
    const free = from.waiting[group] as number;
    this.budget.spend((free + 1) * (3 * from.totals.size + 10 * this.groups.length), this.bits);
    binomials(free).forEach((choices, showing) => {
      if (showing < free && this.undealt[group] === 0n) return;
      const waiting = from.waiting.with(group, free - showing);
      const dealt = from.dealt + showing;
      const gain = score * Math.max(0, Math.min(dealt, stop) - Math.max(from.dealt, skip));
      const ways = choices * weight ** BigInt(showing) * (dealt >= stop ? this.waysToFinish(waiting) : 1n);
      const into = dealt >= stop ? this.finished : positionIn(next, waiting, dealt).totals;
      for (const [total, before] of from.totals) addTo(into, total + gain, before * ways);
    });
  }

  private waysToFinish(waiting: readonly number[]): bigint {
    return waiting.reduce((ways, dice, group) => ways * (this.undealt[group] as bigint) ** BigInt(dice), 1n);
  }
}

function positionIn(positions: Map<string, Position>, waiting: readonly number[], dealt: number): Position {
  const key = waiting.join();
  const position = positions.get(key) ?? { waiting, dealt, totals: new Map() };
  positions.set(key, position);
  return position;
}
