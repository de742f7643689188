import { ints } from "../../run/arrays.js";
import { NONE } from "../graph.js";
import { distancesFrom } from "../paths.js";
import type { Network } from "./network.js";
import type { SweepOrder } from "./order.js";
import { Packing } from "./state.js";
import type { Step } from "./steps.js";

/** Row, column, distance from the start and distance from the door. One move changes each by at most 1. */
const AXES = 4;

/**
 * A lower bound on the moves that a state still needs. A cycle crosses each line across an axis an even number
 * of times, and at least twice if it has ends on both sides. What its pieces do not cross, new moves must:
 *
 *     pieces       +---+   +-----------+
 *                  |   |   |   +---+   |
 *     ends         a   b   c   d   e   f
 *     crossings      1   2   1   0   1      by new moves, at least
 */
export class RemainingMoves {
  /** No state of the layer gets a larger bound. */
  largest = 0;
  readonly #network: Network;
  readonly #packing: Packing;
  readonly #fromStart: Int32Array;
  readonly #fromDoor: Int32Array;
  /** `slot * AXES + axis` holds where a slot lies. Two more slots, after the last, are the start and the door. */
  readonly #heights: Int32Array;
  /** The slots at the ends of each piece of the state at hand, in pairs. */
  readonly #ends: Int32Array;
  /** Where pieces begin (twice the height) and end (one more), in order. */
  readonly #events: Int32Array;
  #slots = 0;
  #isLinkSwept = false;

  constructor({ network, width }: SweepOrder) {
    const { graph } = network;
    this.#network = network;
    this.#packing = new Packing(width);
    this.#fromStart = distancesFrom(graph, graph.start);
    this.#fromDoor = distancesFrom(graph, graph.door);
    this.#heights = ints((width + 3) * AXES);
    this.#ends = ints(width + 3);
    this.#events = ints(width + 3);
  }

  begin({ decisions, after }: Step): void {
    const { cellOf, graph } = this.#network;
    this.#isLinkSwept ||= decisions.some(({ junction }) => junction < 2);
    this.#slots = after.length;
    const junctions = this.#isLinkSwept ? after : [...after, 0, 1];
    let [least, most] = [
      [Infinity, Infinity, Infinity, Infinity],
      [0, 0, 0, 0],
    ];
    for (const [slot, junction] of junctions.entries()) {
      if (junction === NONE) continue;
      const cell = cellOf[junction];
      const place = graph.gridCell[cell];
      const heights = [
        Math.floor(place / graph.cols),
        place % graph.cols,
        this.#fromStart[cell],
        this.#fromDoor[cell],
      ];
      this.#heights.set(heights, slot * AXES);
      least = least.map((height, axis) => Math.min(height, heights[axis]));
      most = most.map((height, axis) => Math.max(height, heights[axis]));
    }
    const [rows, cols, ...distances] = most.map((height, axis) => height - least[axis]);
    this.largest = 2 * Math.max(0, rows + cols, ...distances);
  }

  /** The bound for `state`. It may stop at any bound above `enough`. */
  of(states: Int32Array, state: number, enough: number): number {
    const ends = this.#ends;
    let count = this.#packing.listPieces(states, state * this.#packing.words, ends);
    if (!this.#isLinkSwept) {
      ends[count++] = this.#slots;
      ends[count++] = this.#slots + 1;
    }
    let moves = this.#movesAlong(0, count) + this.#movesAlong(1, count);
    for (let axis = 2; axis < AXES && moves <= enough; axis++)
      moves = Math.max(moves, this.#movesAlong(axis, count));
    return moves;
  }

  #movesAlong(axis: number, count: number): number {
    const heights = this.#heights;
    const ends = this.#ends;
    const events = this.#events;
    for (let i = 0; i < count; i += 2) {
      const one = heights[ends[i] * AXES + axis];
      const other = heights[ends[i + 1] * AXES + axis];
      insert(events, i, 2 * Math.min(one, other));
      insert(events, i + 1, 2 * Math.max(one, other) + 1);
    }
    let moves = 0;
    for (let i = 1, crossing = 0; i < count; i++) {
      crossing += 1 - 2 * (events[i - 1] & 1);
      moves += ((events[i] >> 1) - (events[i - 1] >> 1)) * (crossing === 0 ? 2 : crossing & 1);
    }
    return moves;
  }
}

function insert(sorted: Int32Array, length: number, value: number): void {
  let at = length;
  for (; at > 0 && sorted[at - 1] > value; at--) sorted[at] = sorted[at - 1];
  sorted[at] = value;
}
