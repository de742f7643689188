import {
  cellsWith,
  DOOR,
  EAST,
  FLOOR,
  type Grid,
  NORTH,
  positionOf,
  SOUTH,
  START,
  step,
  WEST,
} from "../maze/grid.js";
import { cellKeys } from "./cell-keys.js";

const MOVE_ORDER = [NORTH, SOUTH, WEST, EAST];
const SLOTS = 1 << 16;
/** Enough below a ceiling, where taking the memory would cost more than the count. */
const FEW_SLOTS = 1 << 12;
/** The count ends after this many subtrees that it had not seen before. */
const MAX_SUBTREES = 200_000;
const KEYS = cellKeys();

/**
 * The nodes that the usual solution to HDU 1010 visits: depth-first search, pruned by Manhattan distance,
 * parity and the number of open cells. Equal subtrees are searched once. The count is exact, or too low
 * if even that takes too long. It ends once it is above `ceiling`.
 */
export function countWalkNodes(grid: Grid, steps: number, ceiling = Infinity): number {
  if (steps >= cellsWith(grid, FLOOR).length) return 0;
  const counter = new WalkCounter(grid, ceiling);
  counter.search(cellsWith(grid, START)[0], steps);
  return counter.nodes;
}

class WalkCounter {
  nodes = 0;
  #subtrees = 0;
  readonly #ceiling: number;
  readonly #door: number;
  readonly #next: Int32Array;
  readonly #distance: Uint16Array;
  /** `Infinity` for a cell that has crumbled, or else the last flood that reached it. */
  readonly #marks: Float64Array;
  #flood = 0;
  readonly #queue: Int32Array;
  /** For each slot, the key of a subtree with no walk in it, and its size. */
  readonly #known: Float64Array;

  constructor(grid: Grid, ceiling: number) {
    this.#ceiling = ceiling;
    const { length } = grid.cells;
    [this.#door] = cellsWith(grid, DOOR);
    const door = positionOf(grid, this.#door);
    this.#next = Int32Array.from({ length: 4 * length }, (_, i) => step(grid, i >> 2, MOVE_ORDER[i & 3]));
    this.#distance = grid.cells.map((_, cell) => {
      const { row, col } = positionOf(grid, cell);
      return Math.abs(row - door.row) + Math.abs(col - door.col);
    });
    this.#known = new Float64Array(2 * (ceiling < Infinity ? FEW_SLOTS : SLOTS));
    this.#marks = new Float64Array(length);
    this.#queue = new Int32Array(length);
  }

  /** Returns true to end the search. */
  search(cell: number, stepsLeft: number): boolean {
    const spare = stepsLeft - this.#distance[cell];
    const before = this.nodes++;
    if (cell === this.#door || spare < 0 || spare % 2 === 1) return cell === this.#door && spare === 0;
    const marks = this.#marks;
    const known = this.#known;
    marks[cell] = Infinity;
    const key = this.#keyOfRegion(cell) + stepsLeft;
    const slot = 2 * (key & (known.length / 2 - 1));
    if (known[slot] === key) this.nodes = before + known[slot + 1];
    else {
      if (++this.#subtrees > MAX_SUBTREES || this.nodes > this.#ceiling) return true;
      for (let i = 4 * cell; i < 4 * cell + 4; i++) {
        if (marks[this.#next[i]] !== Infinity && this.search(this.#next[i], stepsLeft - 1)) return true;
      }
      known[slot] = key;
      known[slot + 1] = this.nodes - before;
    }
    marks[cell] = 0;
    return false;
  }

  /** What is left to search depends only on the runner's cell and on the cells that it can still reach. */
  #keyOfRegion(runner: number): number {
    const marks = this.#marks;
    const queue = this.#queue;
    const next = this.#next;
    const flood = ++this.#flood;
    let key = 2 * KEYS[runner];
    marks[this.#door] = flood;
    queue[0] = runner;
    for (let head = 0, tail = 1; head < tail; head++) {
      for (let i = 4 * queue[head], end = i + 4; i < end; i++) {
        const cell = next[i];
        if (marks[cell] >= flood) continue;
        marks[cell] = flood;
        queue[tail++] = cell;
        key += KEYS[cell];
      }
    }
    return key;
  }
}
