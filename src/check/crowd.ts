import { GAP_SHIFT } from "../maze/grid.js";
import type { Terrain } from "./terrain.js";

/** A set of cells, one bit each. Cell 0 is bit 0 of word 1, so that a shift may spill into a word at each end. */
type Bits = Int32Array;

/** Moves runners 32 at a time, which is quicker for as long as they crowd a large maze. Moves must be of one cell. */
export class Crowd {
  readonly #terrain: Terrain;
  readonly #inside: Bits;
  /** For each move, the cells from which it leads on, and those where it leaves a runner standing. */
  readonly #passing: Bits[];
  readonly #blocked: Bits[];

  constructor(terrain: Terrain) {
    const { grid, isExit, ways } = terrain;
    this.#terrain = terrain;
    this.#inside = this.#bitsOf([]);
    this.#passing = Array.from({ length: 4 }, () => this.#bitsOf([]));
    this.#blocked = Array.from({ length: 4 }, () => this.#bitsOf([]));
    for (let cell = 0; cell < grid.cells.length; cell++) {
      const word = 1 + (cell >> 5);
      if (!isExit[cell]) this.#inside[word] |= 1 << cell;
      for (let move = 0; move < 4; move++) {
        if (ways[cell] & (1 << move)) this.#passing[move][word] |= 1 << cell;
        else if (!(ways[cell] & (1 << (move + GAP_SHIFT)))) this.#blocked[move][word] |= 1 << cell;
      }
    }
  }

  /** Where runners stand after `moves`, in reading order. */
  after(runners: Int32Array, moves: Uint8Array): Int32Array {
    return this.#follow(runners, moves, (from, to, move) => this.#push(from, to, move));
  }

  /** The cells from which `moves` lead to one of `cells`, in reading order. */
  before(cells: Int32Array, moves: Uint8Array): Int32Array {
    return this.#follow(cells, moves.toReversed(), (from, to, move) => this.#pull(from, to, move));
  }

  #follow(
    cells: Int32Array,
    moves: Uint8Array,
    make: (from: Bits, to: Bits, move: number) => void,
  ): Int32Array {
    let bits = this.#bitsOf(cells);
    let spare = this.#bitsOf([]);
    for (const move of moves) {
      make(bits, spare.fill(0), move);
      [bits, spare] = [spare, bits];
    }
    return this.#cellsOf(bits);
  }

  /** Adds to `to` the cells where `move` leaves the runners of `from`. */
  #push(from: Bits, to: Bits, move: number): void {
    const inside = this.#inside;
    const passing = this.#passing[move];
    const blocked = this.#blocked[move];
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

  /** Sets `to` to the cells from which `move` leads to one of `from`. */
  #pull(from: Bits, to: Bits, move: number): void {
    const passing = this.#passing[move];
    const blocked = this.#blocked[move];
    const words = this.#terrain.strides[move] >> 5;
    const places = this.#terrain.strides[move] & 31;
    for (let word = 0; word < from.length; word++) {
      to[word] = from[word] & blocked[word];
      if (passing[word] === 0) continue;
      const ahead = (from[word + words] >>> places) | ((from[word + words + 1] << 1) << (31 - places));
      to[word] |= ahead & passing[word];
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
