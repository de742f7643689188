import { moveStrides } from "../../maze/grid.js";
import { bitCount, wordsFor } from "../antichains/bits.js";
import { History } from "./history.js";
import { Shortlist } from "./shortlist.js";
import type { Workspace } from "./workspace.js";

/** What keeping a set costs besides its words, in units of work. */
const SET_OVERHEAD = 20;
const WIDEST = 1 << 14;

/**
 * Beam search that writes a plan from its last move to its first. A set holds the cells from which the moves
 * so far fail, and the smallest sets are kept. Such sets are dense, so they have one bit for each cell of the
 * grid, in reading order, and a move is a shift.
 */
export class BackwardBeam {
  readonly #workspace: Workspace;
  readonly #shortlist: Shortlist;
  readonly #history: History;
  readonly #words: number;
  readonly #strides: Int32Array;
  /** Spare words at both ends of a layer, for shifts to read. */
  readonly #margin: number;
  /** For each move, the cells where a runner goes on to another cell, and those where it stays. */
  readonly #goes: Int32Array;
  readonly #stays: Int32Array;
  readonly #starts: Int32Array;
  /** All four candidates from each set of the last layer, and room for the next. */
  #layer = new Int32Array(0);
  #spare = new Int32Array(0);
  /** Decides between sets of one size, so that no two searches are alike. */
  #salt = 0;

  constructor(workspace: Workspace) {
    const { grid, starts } = workspace.problem;
    const words = wordsFor(workspace.problem.grid.cells.length);
    this.#workspace = workspace;
    this.#shortlist = new Shortlist(workspace);
    this.#history = new History(workspace);
    this.#words = words;
    this.#strides = moveStrides(grid);
    this.#margin = (grid.cols >> 5) + 2;
    this.#goes = workspace.allocate(Int32Array, 4 * words);
    this.#stays = workspace.allocate(Int32Array, 4 * words);
    this.#starts = workspace.allocate(Int32Array, words);
    for (let i = 0; i < starts.length; i++) this.#add(this.#starts, 0, starts[i]);
  }

  /** The width that this much work pays for and memory allows, for a plan of about `length` moves. */
  static widthFor(workspace: Workspace, work: number, length: number): number {
    const words = wordsFor(workspace.problem.grid.cells.length);
    const affordable = workspace.allowance / (512 * words + 64 * length);
    return Math.floor(Math.min(work / (length * (4 * words + SET_OVERHEAD)), affordable, WIDEST));
  }

  /** Returns a plan that ends where `isGoal` holds or, if the search stalls, its best try. */
  *search(isGoal: (cell: number) => boolean, width: number): Generator<void, Uint8Array> {
    const shortlist = this.#shortlist;
    const history = this.#history;
    const edges = 4 * this.#workspace.problem.size;
    if (this.#layer.length === 0)
      yield* this.#workspace.inBatches(edges, 2, (from, to) => this.#fillMasks(from, to));
    this.#begin(isGoal, width);
    for (let count = 1; !history.hasStalled(this.#workspace.problem.size); ) {
      yield* this.#workspace.inBatches(count, 4 * this.#words + SET_OVERHEAD, (from, to) =>
        this.#expand(from, to),
      );
      [this.#layer, this.#spare] = [this.#spare, this.#layer];
      count = shortlist.choose(4 * count, width);
      if (count === 0) break;
      const failures = Math.floor(shortlist.costs[shortlist.chosen[0]]);
      history.addLayer(shortlist.chosen, count);
      history.propose(0, failures);
      if (failures === 0) break;
    }
    return history.traceBest();
  }

  #fillMasks(from: number, to: number): void {
    const { size, next } = this.#workspace.problem;
    for (let edge = from; edge < to; edge++) {
      const masks = next[edge] === edge >> 2 ? this.#stays : this.#goes;
      if (next[edge] !== size) this.#add(masks, (edge & 3) * this.#words, edge >> 2);
    }
  }

  #begin(isGoal: (cell: number) => boolean, width: number): void {
    const workspace = this.#workspace;
    const room = 4 * width * this.#words + 2 * this.#margin;
    this.#layer = workspace.enlarge(this.#layer, room).fill(0, 0, this.#margin + this.#words);
    this.#spare = workspace.enlarge(this.#spare, room);
    for (let cell = 0; cell < workspace.problem.size; cell++)
      if (!isGoal(cell)) this.#add(this.#layer, this.#margin, cell);
    this.#shortlist.forget(4 * width);
    this.#shortlist.chosen[0] = 0;
    this.#history.clear();
    this.#salt = (workspace.random() * 2 ** 24) | 0;
  }

  #add(bits: Int32Array, first: number, cell: number): void {
    const bit = this.#workspace.problem.gridCell[cell];
    bits[first + (bit >> 5)] |= 1 << bit;
  }

  #expand(from: number, to: number): void {
    const { costs } = this.#shortlist;
    for (let candidate = 4 * from; candidate < 4 * to; candidate++)
      costs[candidate] = this.#prepend(candidate >> 2, candidate & 3);
  }

  /** Builds the set for `move` followed by the moves of `set`. Its cost is 0, or its size plus a hash below 1. */
  #prepend(set: number, move: number): number {
    const words = this.#words;
    const source = this.#layer;
    const target = this.#spare;
    const goes = this.#goes;
    const stays = this.#stays;
    const starts = this.#starts;
    const from = this.#margin + this.#shortlist.chosen[set] * words;
    const to = this.#margin + (4 * set + move) * words;
    const ahead = from + (this.#strides[move] >> 5);
    const shift = this.#strides[move] & 31;
    const masks = move * words;
    let size = 0;
    let hash = this.#salt;
    let failingStarts = 0;
    for (let i = 0, low = source[ahead]; i < words; i++) {
      const high = source[ahead + i + 1];
      // Two shifts, because one by 32 would shift by nothing.
      const shifted = (low >>> shift) | ((high << 1) << (31 - shift));
      const word = (shifted & goes[masks + i]) | (source[from + i] & stays[masks + i]);
      target[to + i] = word;
      size += bitCount(word);
      failingStarts |= word & starts[i];
      hash = Math.imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1);
      low = high;
    }
    return failingStarts === 0 ? 0 : size + (hash >>> 0) / 2 ** 32;
  }
}
