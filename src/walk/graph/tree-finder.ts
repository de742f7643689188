import { otherEnd } from "../../model/contraction.js";
import { NONE } from "../../model/graph.js";
import type { Network } from "../../model/network.js";
import { ints } from "../../run/arrays.js";
import type { Budget } from "../../run/run.js";
import { type Decomposition, decompose } from "../frontier/decompose.js";

/** The share of an allowance that goes into a better decomposition. */
const EFFORT = 0.3;
/** A search for one begins afresh, so it waits until it may take this much more than the last. */
const MIN_GROWTH = 3;
/** Further search is unlikely to gain more than this factor. */
const HOPE = 30;
/** Trees up to this work are kept, as they may serve a beam. */
export const MAX_TREE_WORK = 2e6;

/** No tree is narrow enough for a floor with a cell this far from every wall. */
const OPEN_RADIUS = 14;
const ALL_SIDES = 0b11011;

/** The cheapest decomposition of a network so far, for the methods that share it. */
export class TreeFinder {
  readonly network: Network;
  readonly #budget: Budget;
  #best: Decomposition | undefined;
  #allowance = 0;

  constructor(network: Network, budget: Budget) {
    this.network = network;
    this.#budget = budget;
  }

  /** The work of the best tree: 0 before the first search, and `Infinity` if that found none. */
  get work(): number {
    return this.#best?.work ?? (this.#allowance > 0 ? Infinity : 0);
  }

  /** Looks further if the best tree's work is above `allowance`. Undefined if it stays above `maxWork`. */
  find(allowance: number, maxWork: number): Decomposition | undefined {
    const { work } = this;
    const isWorthIt = work > allowance && work < HOPE * maxWork;
    if (this.#allowance === 0 && hasOpenSpace(this.network)) this.#allowance = Infinity;
    if (this.#allowance === 0 || (isWorthIt && allowance >= this.#allowance * MIN_GROWTH)) {
      this.#allowance = allowance;
      const options = { maxWork: MAX_TREE_WORK, effort: allowance * EFFORT };
      const another = decompose(this.network, this.#budget, options);
      if (another && another.work < (this.#best?.work ?? Infinity)) this.#best = another;
    }
    return this.work <= maxWork ? this.#best : undefined;
  }
}

/** Wears the floor away from its walls, and tells whether any is left. Far cheaper than a search that fails. */
function hasOpenSpace({ size, ends, firstIncident, incident, places }: Network): boolean {
  let left = ints(size)
    .map((_, junction) => junction)
    .filter((junction) => places[2 * junction] !== NONE);
  const isLeft = new Uint8Array(size);
  const isSurrounded = (junction: number): boolean => {
    let sides = 0;
    for (let i = firstIncident[junction]; i < firstIncident[junction + 1]; i++) {
      const other = otherEnd(ends, incident[i], junction);
      const down = places[2 * other] - places[2 * junction];
      const right = places[2 * other + 1] - places[2 * junction + 1];
      if (isLeft[other] === 1 && Math.abs(down) + Math.abs(right) === 1) sides |= 1 << (2 + 2 * down + right);
    }
    return sides === ALL_SIDES;
  };
  for (let radius = 0; radius < OPEN_RADIUS && left.length > 0; radius++) {
    isLeft.fill(0);
    for (const junction of left) isLeft[junction] = 1;
    left = left.filter(isSurrounded);
  }
  return left.length > 0;
}
