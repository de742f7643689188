import type { Grid } from "../maze/grid.js";

/** How a grid's cells answer to moves. */
export interface Terrain {
  readonly grid: Grid;
  /** 1 for a cell on which a runner is out. */
  readonly isExit: Uint8Array;
  /** For each move, how far it shifts a cell's number. */
  readonly strides: readonly number[];
  /** For each move, the bit of a cell from which it leads out through a gap, or 0. */
  readonly gaps: readonly number[];
}

/** A set of cells, one bit each. Cell 0 is bit 0 of word 1, so that a shift may spill into a word at each end. */
type Bits = Int32Array;

/** Moves runners 32 at a time, which is quicker for as long as they crowd a large maze. */
export class Crowd {
  readonly #terrain: Terrain;
  readonly #inside: Bits;
  /** For each move, the cells from which it leads on, and those where it leaves a runner standing. */
  readonly #passing: Bits[];
  readonly #blocked: Bits[];

  constructor(terrain: Terrain) {
    const { grid, isExit, gaps } = terrain;
    this.#terrain = terrain;
    this.#inside = this.#bitsOf([]);
    this.#passing = gaps.map(() => this.#bitsOf([]));
    this.#blocked = gaps.map(() => this.#bitsOf([]));
    for (let cell = 0; cell < grid.cells.length; cell++) {
      const word = 1 + (cell >> 5);
      if (!isExit[cell]) this.#inside[word] |= 1 << cell;
      for (let move = 0; move < 4; move++) {
        if (grid.cells[cell] & (1 << move)) this.#passing[move][word] |= 1 << cell;
        else if (!(grid.cells[cell] & gaps[move])) this.#blocked[move][word] |= 1 << cell;
      }
    }
  }

  /** Where runners stand after `moves`, in reading order. */
  after(runners: Int32Array, moves: Uint8Array): Int32Array {
    return this.#follow(runners, moves, false);
  }

  /** The cells from which `moves` lead to one of `cells`, in reading order. */
  before(cells: Int32Array, moves: Uint8Array): Int32Array {
    return this.#follow(cells, moves.toReversed(), true);
  }

  #follow(cells: Iterable<number>, moves: Uint8Array, isBackward: boolean): Int32Array {
    let bits = this.#bitsOf(cells);
    let spare = this.#bitsOf([]);
    for (const move of moves) {
      this.#shift(bits, spare.fill(0), isBackward ? 3 - move : move, this.#blocked[move]);
      [bits, spare] = [spare, bits];
    }
    return this.#cellsOf(bits);
  }

  /** Adds to `to` the cells that `move` leads to from `from`, and those of `from` that are `blocked`. */
  #shift(from: Bits, to: Bits, move: number, blocked: Bits): void {
    const inside = this.#inside;
    const passing = this.#passing[move];
    const words = this.#terrain.strides[move] >> 5;
    const places = this.#terrain.strides[move] & 31;
    for (let word = 0; word < from.length; word++) {
      const runners = from[word] & inside[word];
      if (runners === 0) continue;
      to[word] |= runners & blocked[word];
      const moving = runners & passing[word];
      if (moving === 0) continue;
      to[word + words] |= moving << places;
      to[word + words + 1] |= (moving >>> 1) >>> (31 - places);
    }
  }

  #bitsOf(cells: Iterable<number>): Bits {
    const bits = new Int32Array(3 + (this.#terrain.grid.cells.length >> 5));
    for (const cell of cells) bits[1 + (cell >> 5)] |= 1 << cell;
    return bits;
  }

  #cellsOf(bits: Bits): Int32Array {
    const cells = new Int32Array(32 * bits.length);
    let count = 0;
    for (let word = 1; word < bits.length; word++) {
      for (let rest = bits[word] & this.#inside[word]; rest !== 0; rest &= rest - 1) {
        cells[count++] = 32 * word - 1 - Math.clz32(rest & -rest);
      }
    }
    return cells.subarray(0, count);
  }
}
