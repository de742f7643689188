import { NONE } from "../graph.js";
import { distancesFrom } from "../paths.js";
import type { Network } from "./network.js";
import { CLOSED_SLOT, FULL, mateSlot, type Packing } from "./state.js";
import type { Step } from "./steps.js";
import type { Sweep } from "./sweep.js";

/** A number for each cell that changes by at most 1 with each move, and the frontier in its order. */
interface Axis {
  readonly heightOf: (cell: number) => number;
  stops: { readonly slot: number; readonly height: number }[];
  span: number;
}

/**
 * A lower bound on the moves that a state still needs. A cycle crosses each line an even number of times,
 * and at least twice if it has ends on both sides. What its pieces do not cross, new moves must:
 *
 *     pieces     +---+   +-------+
 *     ends       a   b   c   +---d---+
 *     new moves    1   2   1   0   1
 */
export class RemainingMoves {
  readonly #network: Network;
  /** Rows, columns, and distances from the start and from the door. */
  readonly #axes: Axis[];
  #linkIsSwept = false;
  #packing!: Packing;
  #states!: Int32Array;
  /** The mate of each slot that is an end in the state at hand, or 0. */
  #mates: number[] = [];
  #isPassed: boolean[] = [];
  /** No state of the layer gets a larger bound. */
  #largest = 0;

  constructor(network: Network) {
    const { graph } = network;
    const [fromStart, fromDoor] = [distancesFrom(graph, graph.start), distancesFrom(graph, graph.door)];
    const heights = [
      (cell: number): number => Math.floor(graph.gridCell[cell] / graph.cols),
      (cell: number): number => graph.gridCell[cell] % graph.cols,
      (cell: number): number => fromStart[cell],
      (cell: number): number => fromDoor[cell],
    ];
    this.#network = network;
    this.#axes = heights.map((heightOf) => ({ heightOf, stops: [], span: 0 }));
  }

  begin({ decisions, after }: Step, sweep: Sweep): void {
    const { cellOf, graph } = this.#network;
    this.#linkIsSwept ||= decisions.some(({ junction }) => junction < 2);
    this.#packing = sweep.packing;
    this.#states = sweep.states;
    const cells = after.map((junction) => (junction === NONE ? NONE : cellOf[junction]));
    this.#mates = cells.map(() => 0);
    if (!this.#linkIsSwept) {
      this.#mates.push(cells.length + 1, cells.length);
      cells.push(graph.start, graph.door);
    }
    this.#slots = after.length;
    this.#isPassed = cells.map(() => false);
    for (const axis of this.#axes) {
      axis.stops = cells
        .flatMap((cell, slot) => (cell === NONE ? [] : { slot, height: axis.heightOf(cell) }))
        .sort((one, other) => one.height - other.height);
      axis.span = (axis.stops.at(-1)?.height ?? 0) - (axis.stops[0]?.height ?? 0);
    }
    const [rows, cols, fromStart, fromDoor] = this.#axes;
    this.#largest = 2 * Math.max(rows.span + cols.span, fromStart.span, fromDoor.span);
  }

  #slots = 0;

  /** Lowers `longest` to the most moves that `state` may have so far, if the cycle is to have `most`. */
  clip(state: number, longest: number, most: number): number {
    if (longest + this.#largest <= most) return longest;
    const packing = this.#packing;
    for (let slot = CLOSED_SLOT + 1; slot < this.#slots; slot++) {
      const field = packing.read(this.#states, state * packing.words, slot);
      this.#mates[slot] = field > FULL ? mateSlot(slot, field) : 0;
    }
    const axes = this.#axes;
    const acrossGrid = this.#movesAlong(axes[0]) + this.#movesAlong(axes[1]);
    const needed = Math.max(acrossGrid, this.#movesAlong(axes[2]), this.#movesAlong(axes[3]));
    return Math.min(longest, most - needed);
  }

  #movesAlong({ stops }: Axis): number {
    const [mates, isPassed] = [this.#mates, this.#isPassed];
    let moves = 0;
    let crossing = 0;
    let lastHeight = NONE;
    for (const { slot, height } of stops) {
      const mate = mates[slot];
      if (mate === 0) continue;
      if (lastHeight !== NONE) moves += (height - lastHeight) * (crossing === 0 ? 2 : crossing & 1);
      lastHeight = height;
      crossing += isPassed[mate] ? -1 : 1;
      isPassed[slot] = !isPassed[mate];
      isPassed[mate] = false;
    }
    return moves;
  }
}
