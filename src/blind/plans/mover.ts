import type { Workspace } from "./workspace.js";

/** Moves lists of runners, merging those that meet and dropping those that leave. */
export class Mover {
  /** The cells of the latest set are those with `marks[cell] === stamp`. */
  readonly marks: Int32Array;
  stamp = 0;
  readonly #next: Int32Array;
  readonly #out: number;

  constructor(workspace: Workspace) {
    this.#next = workspace.problem.next;
    this.#out = workspace.problem.size;
    // One spare mark, after "out", is never set.
    this.marks = workspace.allocate(Int32Array, this.#out + 2);
  }

  /** Starts a set in which only "out" is marked, and returns its stamp. */
  newSet(): number {
    if (this.stamp === 2 ** 30) {
      this.marks.fill(0);
      this.stamp = 0;
    }
    this.marks[this.#out] = ++this.stamp;
    return this.stamp;
  }

  mark(cells: Int32Array): void {
    const stamp = this.newSet();
    for (let i = 0; i < cells.length; i++) this.marks[cells[i]] = stamp;
  }

  /** Writes where `move` takes `source[from..to)` to `target` from `at`, and returns where that ends. */
  move(source: Int32Array, from: number, to: number, move: number, target: Int32Array, at: number): number {
    const stamp = this.newSet();
    const marks = this.marks;
    const next = this.#next;
    let end = at;
    for (let i = from; i < to; i++) {
      const cell = next[(source[i] << 2) | move];
      if (marks[cell] === stamp) continue;
      marks[cell] = stamp;
      target[end++] = cell;
    }
    return end;
  }
}
