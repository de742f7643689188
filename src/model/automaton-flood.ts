import type { Arena } from "../run/arena.js";
import type { Budget } from "../run/run.js";
import type { Preimages } from "./automaton.js";

export const UNSEEN = -1;

/** Breadth-first search over the first `size` states of a table, from those added since it last spread. */
export class Flood {
  readonly distance: Int32Array;
  /** The states seen, in order. */
  readonly queue: Int32Array;
  length = 0;
  readonly #budget: Budget;
  #head = 0;

  constructor(size: number, arena: Arena) {
    this.#budget = arena.budget;
    this.distance = arena.ints(size).fill(UNSEEN);
    this.queue = arena.ints(size);
  }

  /** Does nothing for a state that it has seen. */
  add(state: number, distance = 0): void {
    if (this.distance[state] !== UNSEEN) return;
    this.distance[state] = distance;
    this.queue[this.length++] = state;
  }

  /** With `within`, enters only the states that it has seen. */
  forward(next: Int32Array, within?: Flood): void {
    const { distance, queue } = this;
    for (let head = this.#head; head < this.length; head++) {
      if ((head & 0xffff) === 0xffff) this.#budget.poll();
      const state = queue[head];
      for (let move = 0; move < 4; move++) {
        const target = next[4 * state + move];
        if (target < queue.length && within?.distance[target] !== UNSEEN)
          this.add(target, distance[state] + 1);
      }
    }
    this.#head = this.length;
  }

  backward({ first, rest }: Preimages): void {
    const { distance, queue } = this;
    for (let head = this.#head; head < this.length; head++) {
      if ((head & 0xffff) === 0xffff) this.#budget.poll();
      const state = queue[head];
      for (let move = 0; move < 4; move++) {
        for (let at = first[4 * state + move]; at >= 0; at = rest[at]) this.add(at >> 2, distance[state] + 1);
      }
    }
    this.#head = this.length;
  }

  clear(): void {
    this.distance.fill(UNSEEN);
    this.#head = this.length = 0;
  }
}
