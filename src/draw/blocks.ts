import type { Grid } from "../maze/grid.js";

/** A coarser grid over a maze that is too large to draw cell by cell. */
export class Blocks {
  readonly rows: number;
  readonly cols: number;
  /** The size of a block, in cells. */
  readonly height: number;
  readonly width: number;
  readonly #grid: Grid;

  constructor(grid: Grid, height: number, width: number) {
    this.#grid = grid;
    this.height = Math.min(height, grid.rows);
    this.width = Math.min(width, grid.cols);
    this.rows = Math.ceil(grid.rows / this.height);
    this.cols = Math.ceil(grid.cols / this.width);
  }

  /** The block that holds a cell. */
  of(cell: number): number {
    const { cols } = this.#grid;
    const row = (cell / cols) | 0;
    return ((row / this.height) | 0) * this.cols + (((cell - row * cols) / this.width) | 0);
  }

  /** For each block, how much of it is chosen, from 0 to `levels`. */
  shades(levels: number, isChosen: (cell: number) => boolean): Uint8Array {
    const { cells } = this.#grid;
    const chosen = new Uint32Array(this.rows * this.cols);
    const sizes = new Uint32Array(chosen.length);
    for (let cell = 0; cell < cells.length; cell++) {
      const block = this.of(cell);
      sizes[block]++;
      if (isChosen(cell)) chosen[block]++;
    }
    return Uint8Array.from(chosen, (count, block) => Math.round((levels * count) / sizes[block]));
  }
}
