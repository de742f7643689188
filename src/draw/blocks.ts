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

  /** For each block, how much of it is wall, from 0 to `levels`. */
  shades(levels: number): Uint8Array {
    const { cells } = this.#grid;
    const walls = new Uint32Array(this.rows * this.cols);
    const sizes = new Uint32Array(walls.length);
    for (let cell = 0; cell < cells.length; cell++) {
      const block = this.of(cell);
      sizes[block]++;
      if (cells[cell] === 0) walls[block]++;
    }
    return Uint8Array.from(walls, (count, block) => Math.round((levels * count) / sizes[block]));
  }
}
