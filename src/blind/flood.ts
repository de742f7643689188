import { type Grid, moveStrides } from "../maze/grid.js";
import type { Meter } from "../run/run.js";

export const UNSEEN = -1;

/** Breadth-first search over a grid, from the sources that were added since it last spread. */
export class Flood {
  readonly distance: Int32Array;
  /** The cells seen, in order. */
  readonly queue: Int32Array;
  length = 0;
  readonly #grid: Grid;
  readonly #budget: Meter;
  #head = 0;

  constructor(grid: Grid, budget: Meter) {
    budget.claim(8 * grid.cells.length);
    this.#grid = grid;
    this.#budget = budget;
    this.distance = new Int32Array(grid.cells.length).fill(UNSEEN);
    this.queue = new Int32Array(grid.cells.length);
  }

  add(cell: number, distance = 0): void {
    this.distance[cell] = distance;
    this.queue[this.length++] = cell;
  }

  /** With `within`, enters only cells whose value there is at least `least`. */
  spread(within?: Int32Array, least = 0): void {
    const { distance, queue } = this;
    const { cells } = this.#grid;
    const strides = moveStrides(this.#grid);
    let tail = this.length;
    for (let head = this.#head; head < tail; head++) {
      if ((head & 0xffff) === 0xffff) this.#budget.poll();
      const cell = queue[head];
      for (let move = 0; move < 4; move++) {
        const neighbour = cell + strides[move];
        if ((cells[cell] & (1 << move)) === 0 || distance[neighbour] !== UNSEEN) continue;
        if (within && within[neighbour] < least) continue;
        distance[neighbour] = distance[cell] + 1;
        queue[tail++] = neighbour;
      }
    }
    this.#head = this.length = tail;
  }

  clear(): void {
    this.distance.fill(UNSEEN);
    this.#head = this.length = 0;
  }
}
