import { keptRange, type Scoring, scoreOf } from "../notation/expression.ts";
import { binomials, log2, sum, unpack } from "./big.ts";
import type { Budget } from "./budget.ts";
import { certain, type Distribution, entriesOf, fromCoefficients, mapValues } from "./distribution.ts";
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
  /** The ways to make each total so far, packed as the digits of one number, so that one product scales them all. */
  ways: bigint;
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
  private readonly digits: readonly bigint[];
  /** For each group, the powers of the weight of the faces that have not been dealt yet. */
  private readonly undealt: bigint[][];
  /** By how many dice have been dealt. */
  private readonly positions: Map<bigint, Position>[];
  /** Scores are counted up from the lowest, so that each total is a place in a packed number. */
  private readonly lowest: number;
  private readonly places: number;
  private finished = 0n;

  constructor(groups: readonly Group[], plan: Plan, budget: Budget) {
    this.groups = groups;
    this.plan = plan;
    this.budget = budget;
    this.bits = 4 * Math.ceil(groups.reduce((bits, { die, count }) => bits + count * log2(die.total), 1) / 4);
    const scores = groups.flatMap(({ die }) => die.values.map(plan.score));
    this.lowest = scores.reduce((a, b) => Math.min(a, b));
    this.places = (plan.stop - plan.skip) * (scores.reduce((a, b) => Math.max(a, b)) - this.lowest) + 1;
    budget.reserve(this.places, this.bits, 1);
    this.digits = this.powers(BigInt(plan.stop), groups.length);
    this.undealt = groups.map(({ die, count }) => this.powers(sum(die.weights), count));
    this.positions = Array.from({ length: plan.stop }, () => new Map());
    this.positions[0]?.set(0n, { waiting: groups.map(({ count }) => count), key: 0n, ways: 1n });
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
    const coefficients = unpack(this.finished, this.places, this.bits / 4).reverse();
    return fromCoefficients(coefficients, (this.plan.stop - this.plan.skip) * this.lowest, total);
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
    return { group, score: this.plan.score(value) - this.lowest, waysFor };
  }

  private deal(from: Position, dealt: number, { group, score, waysFor }: Face): void {
    const { skip, stop } = this.plan;
    const free = from.waiting[group] as number;
    const needed = stop - dealt;
    const { exactly, atLeast } = waysFor(free);
    this.budget.spend(Math.min(free, needed) * (4 * this.groups.length + (this.places * this.bits) / 512), this.bits);
    for (let showing = 1; showing <= free && showing <= needed; showing++) {
      const shift = BigInt(this.bits * score * Math.max(0, dealt + showing - Math.max(dealt, skip)));
      if (showing < needed)
        this.after(from, dealt, group, showing).ways += (from.ways * (exactly[showing] as bigint)) << shift;
      else
        this.finished += (from.ways * this.timesOtherGroups(atLeast[needed] as bigint, from.waiting, group)) << shift;
    }
  }

  private timesOtherGroups(ways: bigint, waiting: readonly number[], group: number): bigint {
    return waiting.reduce(
      (product, dice, other) => (other === group ? product : product * (this.undealt[other]?.[dice] as bigint)),
      ways,
    );
  }

  private after({ waiting, key: before }: Position, dealt: number, group: number, showing: number): Position {
    const key = before + BigInt(showing) * (this.digits[group] as bigint);
    const known = this.positions[dealt + showing]?.get(key);
    if (known) return known;
    const position = { waiting: waiting.with(group, (waiting[group] as number) - showing), key, ways: 0n };
    this.positions[dealt + showing]?.set(key, position);
    return position;
  }
}
