import { moveStrides } from "../../maze/grid.js";
import type { Workspace } from "./workspace.js";

/** Tells in constant time where many equal moves in a row take a runner. */
export class Slides {
  /** `room[cell * 4 + move]` is the number of cells ahead, before a wall or an exit. */
  readonly #room: Int32Array;
  readonly #numberOf: Int32Array;
  readonly #strides: Int32Array;
  readonly #next: Int32Array;
  readonly #gridCell: Int32Array;

  constructor(workspace: Workspace) {
    const { size, next, gridCell, grid } = workspace.problem;
    this.#next = next;
    this.#gridCell = gridCell;
    this.#strides = moveStrides(grid);
    this.#room = workspace.allocate(Int32Array, 4 * (size + 1));
    this.#numberOf = workspace.allocate(Int32Array, grid.cells.length).fill(size);
  }

  /** Fills the tables. Call it once, first. */
  *measure(workspace: Workspace): Generator<void> {
    const { size, gridCell } = workspace.problem;
    const numberOf = this.#numberOf;
    yield* workspace.inBatches(size, 1, (from, to) => {
      for (let cell = from; cell < to; cell++) numberOf[gridCell[cell]] = cell;
    });
    yield* workspace.inBatches(numberOf.length, 8, (from, to) => this.#measureBatch(from, to, size));
  }

  destination(cell: number, move: number, times: number): number {
    const steps = Math.min(times - 1, this.#room[4 * cell + move]);
    const last = steps === 0 ? cell : this.#numberOf[this.#gridCell[cell] + steps * this.#strides[move]];
    return this.#next[4 * last + move];
  }

  /** In reading order the cells to the north and west are done first, and in reverse order the others. */
  #measureBatch(from: number, to: number, out: number): void {
    const numberOf = this.#numberOf;
    const room = this.#room;
    const next = this.#next;
    for (let i = from; i < to; i++) {
      for (let move = 0; move < 4; move++) {
        const cell = numberOf[this.#strides[move] < 0 ? i : numberOf.length - 1 - i];
        const ahead = next[4 * cell + move];
        if (ahead !== cell && ahead !== out) room[4 * cell + move] = room[4 * ahead + move] + 1;
      }
    }
  }
}
