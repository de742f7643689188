import type { Turns } from "../../../run/scheduler.js";
import type { Range, Workspace } from "../workspace.js";

const JITTER: Range = [1, 1.001];
/** Keeps high powers of small fractions within the range of a 32-bit float. */
const HEADROOM = 2 ** 120;

/** Tells the forward beam what a runner costs on each state. A set costs the sum over its states. */
export interface Guide {
  /** A state costs `costs[row + state]`, which is 0 only for "out", and infinite only for the dead state. */
  readonly costs: Float32Array;
  readonly row: number;
  /** Whether the costs will stay as they are. */
  readonly isSettled: boolean;
  /** Sets the costs for the next move, given the cheapest set so far, `states[from..to)`. */
  advance(states: Int32Array, from: number, to: number): Turns;
}

/** Costs that grow with the distance to the goal, and never change. */
export class DistanceGuide implements Guide {
  readonly costs: Float32Array;
  readonly row = 0;
  readonly isSettled = true;
  /** A factor near 1 for each state, so that different sets have different costs. */
  readonly jitter: Float32Array;
  readonly #workspace: Workspace;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.costs = workspace.arena.allocate(Float32Array, workspace.automaton.size + 2);
    this.costs[workspace.automaton.size + 1] = Infinity;
    this.jitter = workspace.arena.allocate(Float32Array, workspace.automaton.size);
  }

  /** A high `power` looks after stragglers, and a low one rewards runners that merge. */
  *aim(distance: Int32Array, power: number): Turns {
    const workspace = this.#workspace;
    const { size } = workspace.automaton;
    const { costs, jitter } = this;
    yield* workspace.inBatches(size, 16, (from, to) => {
      for (let state = from; state < to; state++) {
        jitter[state] ||= workspace.within(JITTER);
        costs[state] = ((distance[state] + 0.25) / (2 * size)) ** power * jitter[state] * HEADROOM;
      }
    });
  }

  *advance(): Turns {}
}
