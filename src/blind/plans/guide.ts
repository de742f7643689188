import type { Range, Workspace } from "./workspace.js";

const JITTER: Range = [1, 1.001];
/** Keeps high powers of small fractions within the range of a 32-bit float. */
const HEADROOM = 2 ** 120;

/** Tells the forward beam what a runner costs on each cell. A set costs the sum over its cells. */
export interface Guide {
  /** A cell costs `costs[row + cell]`, which is 0 only for "out". */
  readonly costs: Float32Array;
  readonly row: number;
  /** Whether the costs will stay as they are. */
  readonly isSettled: boolean;
  /** Sets the costs for the next move, given the cheapest set so far, `cells[from..to)`. */
  advance(cells: Int32Array, from: number, to: number): Generator<void>;
}

/** Costs that grow with the distance to the goal, and never change. */
export class DistanceGuide implements Guide {
  readonly costs: Float32Array;
  readonly row = 0;
  readonly isSettled = true;
  /** A factor near 1 for each cell, so that different sets have different costs. */
  readonly jitter: Float32Array;
  readonly #workspace: Workspace;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.costs = workspace.allocate(Float32Array, workspace.problem.size + 1);
    this.jitter = workspace.allocate(Float32Array, workspace.problem.size + 1);
  }

  /** A high `power` looks after stragglers, and a low one rewards runners that merge. */
  *aim(distance: Int32Array, power: number): Generator<void> {
    const workspace = this.#workspace;
    const { size } = workspace.problem;
    const { costs, jitter } = this;
    yield* workspace.inBatches(size, 16, (from, to) => {
      for (let cell = from; cell < to; cell++) {
        jitter[cell] ||= workspace.within(JITTER);
        costs[cell] = ((distance[cell] + 0.25) / size) ** power * jitter[cell] * HEADROOM;
      }
    });
  }

  *advance(): Generator<void> {}
}
