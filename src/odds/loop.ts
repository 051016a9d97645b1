import { bitsOf, lcm } from "../dice/distributions/big.ts";
import { type Budget, OverBudget } from "../dice/distributions/budget.ts";
import { entriesOf, type Weighted } from "../dice/distributions/distribution.ts";
import { InputError } from "../dice/errors.ts";
import { keyOf } from "./tally.ts";

const STEPS_A_STATE = 300;

interface Node<S> {
  readonly state: S;
  readonly exits: { readonly to: Node<S>; readonly weight: bigint }[];
  /** What the weights of the exits are out of; 0 for a state that ends the loop. */
  total: bigint;
  entrances: number;
  /** The most steps that it can take to get here. */
  depth: number;
  mass: bigint;
}

/**
 * The states in which a loop ends, with their odds. Equal states merge, and a step that changes nothing is divided
 * out. What is left must have no cycle, so that probability can flow through it once, from the start to the ends.
 */
export function solveLoop<S>(
  start: S,
  done: (state: S) => boolean,
  successors: (state: S) => Weighted<S>,
  budget: Budget,
): Weighted<S> {
  const order = inFlowOrder(explore(start, done, successors, budget));
  // With this much to share out, every division on the way is exact.
  const denominator = lcm(new Set(order.map((node) => node.total).filter((total) => total > 0n)));
  const longest = order.reduce((most, node) => Math.max(most, node.depth), 0);
  const bits = longest * bitsOf(denominator);
  budget.spend(order.reduce((exits, node) => exits + node.exits.length, 0) * 2, bits);
  const total = denominator ** BigInt(longest);
  (order[0] as Node<S>).mass = total;
  for (const node of order) {
    if (node.total === 0n) continue;
    const share = node.mass / node.total;
    for (const { to, weight } of node.exits) to.mass += share * weight;
    node.mass = 0n;
  }
  const ends = order.filter((node) => node.total === 0n);
  return { values: ends.map((node) => node.state), weights: ends.map((node) => node.mass), total };
}

function explore<S>(
  start: S,
  done: (state: S) => boolean,
  successors: (state: S) => Weighted<S>,
  budget: Budget,
): Node<S>[] {
  const nodes = new Map<unknown, Node<S>>();
  const nodeFor = (state: S): Node<S> => {
    const key = keyOf(state);
    const known = nodes.get(key);
    if (known) return known;
    budget.spend(STEPS_A_STATE);
    const node = { state, exits: [], total: 0n, entrances: 0, depth: 0, mass: 0n };
    nodes.set(key, node);
    return node;
  };
  nodeFor(start);
  // A Map's iterator also visits what is added on the way.
  for (const node of nodes.values()) {
    if (done(node.state)) continue;
    const next = successors(node.state);
    node.total = next.total;
    for (const [state, weight] of entriesOf(next)) {
      const to = nodeFor(state);
      if (to === node) node.total -= weight;
      else {
        node.exits.push({ to, weight });
        to.entrances++;
      }
    }
    if (node.exits.length === 0) throw new InputError("this can reach a point from which it never ends");
  }
  return [...nodes.values()];
}

/** Each state after all that lead to it. */
function inFlowOrder<S>(nodes: readonly Node<S>[]): Node<S>[] {
  const order = nodes.filter((node) => node.entrances === 0);
  for (const node of order) {
    for (const { to } of node.exits) {
      to.depth = Math.max(to.depth, node.depth + 1);
      if (--to.entrances === 0) order.push(to);
    }
  }
  if (order.length < nodes.length) throw new OverBudget();
  return order;
}
