import type { Network } from "../../model/network.js";
import type { Budget } from "../../run/run.js";
import { type Decomposition, decompose } from "../frontier/decompose.js";

/** The share of an allowance that goes into a better decomposition. */
const EFFORT = 0.3;
/** A search for one begins afresh, so it waits until it may take this much more than the last. */
const MIN_GROWTH = 3;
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

  /** Looks further if the best tree's work is above `allowance`. Undefined if it stays above `maxWork`. */
  find(allowance: number, maxWork: number): Decomposition | undefined {
    const work = this.#best?.work ?? Infinity;
    // Where the first search found nothing at all, the network is far too wide.
    const isHopeless = this.#allowance > 0 && !this.#best;
    if (work > allowance && allowance >= this.#allowance * MIN_GROWTH && !isHopeless) {
      this.#allowance = allowance;
      const another = decompose(this.network, this.#budget, {
        maxWork: MAX_TREE_WORK,
        effort: allowance * EFFORT,
      });
      if (another && another.work < work) this.#best = another;
    }
    return this.#best && this.#best.work <= maxWork ? this.#best : undefined;
  }
}
