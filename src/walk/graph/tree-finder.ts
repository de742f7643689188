import type { Network } from "../../model/network.js";
import type { Budget } from "../../run/run.js";
import { type Decomposition, decompose } from "../frontier/decompose.js";

/** The share of an allowance that goes into a better decomposition. */
const EFFORT = 0.3;
/** A search for one begins afresh, so it waits until it may take this much more than the last. */
const MIN_GROWTH = 3;
/** Further search is unlikely to gain more than this factor. */
const HOPE = 30;
/** Trees up to this work are kept, as they may serve a beam. */
export const MAX_TREE_WORK = 1e7;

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
    if (this.#allowance === 0 || (isWorthIt && allowance >= this.#allowance * MIN_GROWTH)) {
      this.#allowance = allowance;
      const options = { maxWork: MAX_TREE_WORK, effort: allowance * EFFORT };
      const another = decompose(this.network, this.#budget, options);
      if (another && another.work < (this.#best?.work ?? Infinity)) this.#best = another;
    }
    return this.work <= maxWork ? this.#best : undefined;
  }
}
