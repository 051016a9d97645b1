import { keptRange, type Scoring, scoreOf } from "../notation/expression.ts";
import { binomials, log2, sum } from "./big.ts";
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
  /** The same as one number, with a digit for each group. */
  readonly key: bigint;
  /** The ways to make each total so far. */
  readonly totals: Map<number, bigint>;
}

/** One face of one group's die. */
interface Face {
  readonly group: number;
  readonly score: number;
  /** For each number of waiting dice: the ways for 0, 1, 2… of them to show it, and for at least that many to. */
  waysFor(free: number): { exactly: bigint[]; atLeast: bigint[] };
}

/** Dynamic programming over faces, as in the Icepool paper: for each face in turn, how many dice show it? */
class Dealer {
  private readonly groups: readonly Group[];
  private readonly plan: Plan;
  private readonly budget: Budget;
  private readonly bits: number;
  private readonly radix: bigint;
  /** For each group, the powers of the weight of the faces that have not been dealt yet. */
  private readonly undealt: bigint[][];
  /** By how many dice have been dealt. */
  private readonly positions: Map<bigint, Position>[];
  private readonly finished = new Map<number, bigint>();

  constructor(groups: readonly Group[], plan: Plan, budget: Budget) {
    this.groups = groups;
    this.plan = plan;
    this.budget = budget;
    this.bits = groups.reduce((bits, { die, count }) => bits + count * log2(die.total), 0);
    this.radix = BigInt(plan.stop);
    this.undealt = groups.map(({ die, count }) => this.powers(sum(die.weights), count));
    this.positions = Array.from({ length: plan.stop }, () => new Map());
    this.positions[0]?.set(0n, { waiting: groups.map(({ count }) => count), key: 0n, totals: new Map([[0, 1n]]) });
  }

  dealAll(): Distribution {
    const faces = this.groups
      .flatMap(({ die }, group) => entriesOf(die).map(([value, weight]) => ({ value, weight, group })))
      .sort((a, b) => this.plan.order * (a.value - b.value));
    for (const { value, weight, group } of faces) {
      const face = this.takeFace(group, value, weight);
      // Going from the fullest down, no position is dealt the same face twice, so none has to be copied.
      for (let dealt = this.plan.stop - 1; dealt >= 0; dealt--) {
        for (const position of this.positions[dealt]?.values() ?? []) this.deal(position, dealt, face);
      }
    }
    const total = this.groups.reduce((ways, { die, count }) => ways * die.total ** BigInt(count), 1n);
    return fromWeights(this.finished, total);
  }

  private powers(base: bigint, highest: number): bigint[] {
    this.budget.reserve(highest, this.bits, 1);
    const powers = [1n];
    while (powers.length <= highest) powers.push((powers.at(-1) as bigint) * base);
    return powers;
  }

  private takeFace(group: number, value: number, weight: bigint): Face {
    const count = this.groups[group]?.count ?? 0;
    const [showing, others] = [
      this.powers(weight, count),
      this.powers((this.undealt[group]?.[1] ?? 0n) - weight, count),
    ];
    this.undealt[group] = others;
    const known: ReturnType<Face["waysFor"]>[] = [];
    const work = (free: number): ReturnType<Face["waysFor"]> => {
      this.budget.spend(6 * free, this.bits);
      const exactly = binomials(free).map((choices, at) => choices * (showing[at] as bigint));
      const atLeast = exactly.map((ways, at) => ways * (others[free - at] as bigint));
      for (let at = free - 1; at >= 0; at--) atLeast[at] = (atLeast[at] as bigint) + (atLeast[at + 1] as bigint);
      return { exactly, atLeast };
    };
    const waysFor = (free: number): ReturnType<Face["waysFor"]> => {
      known[free] ??= work(free);
      return known[free];
    };
    return { group, score: this.plan.score(value), waysFor };
  }

  private deal({ waiting, key, totals }: Position, dealt: number, { group, score, waysFor }: Face): void {
    const { skip, stop } = this.plan;
    const free = waiting[group] as number;
    const needed = stop - dealt;
    const { exactly, atLeast } = waysFor(free);
    const place = this.radix ** BigInt(group);
    this.budget.spend((Math.min(free, needed) + 1) * (3 * totals.size + 4 * waiting.length), this.bits);
    for (let showing = 1; showing <= free && showing <= needed; showing++) {
      const gain = score * Math.max(0, dealt + showing - Math.max(dealt, skip));
      const ways =
        showing < needed
          ? (exactly[showing] as bigint)
          : this.timesOtherGroups(atLeast[needed] as bigint, waiting, group);
      const into =
        showing < needed
          ? this.totalsAt(dealt + showing, key + BigInt(showing) * place, waiting, group, free - showing)
          : this.finished;
      totals.forEach((before, total) => void into.set(total + gain, (into.get(total + gain) ?? 0n) + before * ways));
    }
  }

  private timesOtherGroups(ways: bigint, waiting: readonly number[], group: number): bigint {
    return waiting.reduce(
      (product, dice, other) => (other === group ? product : product * (this.undealt[other]?.[dice] as bigint)),
      ways,
    );
  }

  private totalsAt(
    dealt: number,
    key: bigint,
    waiting: readonly number[],
    group: number,
    left: number,
  ): Map<number, bigint> {
    const position = this.positions[dealt]?.get(key) ?? { waiting: waiting.with(group, left), key, totals: new Map() };
    this.positions[dealt]?.set(key, position);
    return position.totals;
  }
}
