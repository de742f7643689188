import type { Workspace } from "../workspace.js";

/** Moves lists of runners, merging those that meet and dropping those that leave. */
export class Mover {
  /** The states of the latest set are those with `marks[state] === stamp`. */
  readonly #marks: Int32Array;
  #stamp = 0;
  readonly #next: Int32Array;
  readonly #out: number;

  constructor({ automaton, arena }: Workspace) {
    this.#next = automaton.next;
    this.#out = automaton.size;
    this.#marks = arena.ints(automaton.size + 2);
  }

  /** Whether `state` is in the latest set. "Out" always is. */
  has(state: number): boolean {
    return this.#marks[state] === this.#stamp;
  }

  /** Keeps one of each of the first `count` of `states`, in order, and returns how many. */
  merge(states: Int32Array, count: number): number {
    const stamp = this.#newSet();
    const marks = this.#marks;
    let end = 0;
    for (let i = 0; i < count; i++) {
      const state = states[i];
      if (marks[state] === stamp) continue;
      marks[state] = stamp;
      states[end++] = state;
    }
    return end;
  }

  /** Writes where `move` takes `source[from..to)` to `target` from `at`, and returns where that ends. */
  move(source: Int32Array, from: number, to: number, move: number, target: Int32Array, at: number): number {
    const stamp = this.#newSet();
    const marks = this.#marks;
    const next = this.#next;
    let end = at;
    for (let i = from; i < to; i++) {
      const state = next[(source[i] << 2) | move];
      if (marks[state] === stamp) continue;
      marks[state] = stamp;
      target[end++] = state;
    }
    return end;
  }

  #newSet(): number {
    if (this.#stamp === 2 ** 30) this.#stamp = this.#marks.fill(0)[0];
    this.#marks[this.#out] = ++this.#stamp;
    return this.#stamp;
  }
}
