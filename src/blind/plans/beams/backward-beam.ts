// Cutoff-IBFS: Kisielewicz, Kowalski and Szykuła, "Computing the shortest reset words of synchronizing automata" (2015).

import type { Growing } from "../../../run/arena.js";
import type { Turns } from "../../../run/scheduler.js";
import type { Workspace } from "../workspace.js";
import { bitCount, wordsFor } from "./bits.js";
import { History } from "./history.js";
import { Shortlist } from "./shortlist.js";

/** What keeping a set costs besides its words, in steps. */
const SET_OVERHEAD = 20;
const WIDEST = 1 << 14;

/** What one move does to each cell. A cell that is in none of these leads out. */
interface MoveMasks {
  /** How far the next cell is, in reading order. */
  readonly stride: number;
  readonly goes: Int32Array;
  readonly stays: Int32Array;
  readonly dies: Int32Array;
  /** Pairs of a cell and where it leads, for all other moves: those over ice, or in a maze of another width. */
  readonly jumps: number[];
}

/**
 * Beam search that writes a plan from its last move to its first. A set holds the states from which the moves
 * so far fail, and the smallest sets are kept. Such sets are dense, so they have one bit for each cell of the
 * grid, in reading order, and a move is mostly a shift.
 */
export class BackwardBeam {
  readonly #workspace: Workspace;
  readonly #shortlist: Shortlist;
  readonly #history: History;
  readonly #words: number;
  /** Spare words at both ends of a layer, for shifts to read. */
  readonly #margin: number;
  #masks: MoveMasks[] = [];
  readonly #starts: Int32Array;
  readonly #stepsPerSet: number;
  /** All four candidates from each set of the last layer, and room for the next. */
  #layer: Growing<Int32Array>;
  #spare: Growing<Int32Array>;
  /** Decides between sets of one size, so that no two searches are alike. */
  #salt = 0;

  constructor(workspace: Workspace) {
    const { arena, automaton } = workspace;
    const { shapes } = automaton.geometry;
    const hasJumps = !automaton.properties.unitMoves || shapes.some(({ cols }) => cols !== shapes[0].cols);
    this.#workspace = workspace;
    this.#shortlist = new Shortlist(arena);
    this.#history = new History(arena);
    this.#words = wordsFor(shapes.reduce((cells, { rows, cols }) => cells + rows * cols, 0));
    this.#margin = (shapes[0].cols >> 5) + 2;
    this.#stepsPerSet = 4 * this.#words + SET_OVERHEAD + (hasJumps ? automaton.size : 0);
    this.#starts = arena.ints(this.#words);
    this.#layer = arena.growingInts();
    this.#spare = arena.growingInts();
  }

  /** The width that so many steps pay for and memory allows, for a plan of about `length` moves. */
  widthFor(steps: number, length: number): number {
    const affordable = this.#workspace.allowance / (512 * this.#words + 64 * length);
    return Math.floor(Math.min(steps / (length * this.#stepsPerSet), affordable, WIDEST));
  }

  /** Returns a plan that ends where `isGoal` holds or, if the search stalls, its best try. */
  *search(isGoal: (state: number) => boolean, width: number): Turns<Uint8Array> {
    const workspace = this.#workspace;
    const shortlist = this.#shortlist;
    const history = this.#history;
    if (this.#masks.length === 0) yield* this.#describeMoves();
    this.#begin(isGoal, width);
    for (let count = 1; !history.hasStalled(workspace.automaton.size); ) {
      yield* workspace.inBatches(count, this.#stepsPerSet, (from, to) => this.#expand(from, to));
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

  *#describeMoves(): Turns {
    const { arena, automaton, starts } = this.#workspace;
    const { size, next, geometry } = automaton;
    const { cellOf, shapes } = geometry;
    const noCells = (): Int32Array => arena.ints(this.#words);
    const masks = [1, -shapes[0].cols, shapes[0].cols, -1].map(
      (stride): MoveMasks => ({ stride, goes: noCells(), stays: noCells(), dies: noCells(), jumps: [] }),
    );
    yield* this.#workspace.inBatches(4 * size, 2, (from, to) => {
      for (let edge = from; edge < to; edge++) {
        const { stride, goes, stays, dies, jumps } = masks[edge & 3];
        const cell = cellOf[edge >> 2];
        const target = next[edge];
        if (target === size) continue;
        if (target > size) addBit(dies, 0, cell);
        else if (target === edge >> 2) addBit(stays, 0, cell);
        else if (cellOf[target] === cell + stride) addBit(goes, 0, cell);
        else jumps.push(cell, cellOf[target]);
      }
    });
    for (const { jumps } of masks) arena.claim(8 * jumps.length);
    for (let i = 0; i < starts.length; i++) addBit(this.#starts, 0, cellOf[starts[i]]);
    this.#masks = masks;
  }

  #begin(isGoal: (state: number) => boolean, width: number): void {
    const { automaton, random } = this.#workspace;
    const room = 4 * width * this.#words + 2 * this.#margin;
    const layer = this.#layer.reserve(room).fill(0, 0, this.#margin + this.#words);
    this.#spare.reserve(room);
    for (let state = 0; state < automaton.size; state++) {
      if (!isGoal(state)) addBit(layer, this.#margin, automaton.geometry.cellOf[state]);
    }
    this.#shortlist.forget(4 * width);
    this.#shortlist.chosen[0] = 0;
    this.#history.clear();
    this.#salt = (random() * 2 ** 24) | 0;
  }

  #expand(from: number, to: number): void {
    const { costs } = this.#shortlist;
    for (let candidate = 4 * from; candidate < 4 * to; candidate++) {
      costs[candidate] = this.#prepend(candidate >> 2, candidate & 3);
    }
  }

  /** Builds the set for `move` followed by the moves of `set`. Its cost is 0, or its size plus a hash below 1. */
  #prepend(set: number, move: number): number {
    const words = this.#words;
    const source = this.#layer.items;
    const target = this.#spare.items;
    const { stride, goes, stays, dies, jumps } = this.#masks[move];
    const starts = this.#starts;
    const from = this.#margin + this.#shortlist.chosen[set] * words;
    const to = this.#margin + (4 * set + move) * words;
    const ahead = from + (stride >> 5);
    const shift = stride & 31;
    for (let i = 0, low = source[ahead]; i < words; i++) {
      const high = source[ahead + i + 1];
      // Two shifts, because one by 32 would shift by nothing.
      const shifted = (low >>> shift) | ((high << 1) << (31 - shift));
      target[to + i] = (shifted & goes[i]) | (source[from + i] & stays[i]) | dies[i];
      low = high;
    }
    for (let i = 0; i < jumps.length; i += 2) {
      const fails = (source[from + (jumps[i + 1] >> 5)] >>> jumps[i + 1]) & 1;
      target[to + (jumps[i] >> 5)] |= fails << jumps[i];
    }
    let size = 0;
    let hash = this.#salt;
    let failingStarts = 0;
    for (let i = 0; i < words; i++) {
      const word = target[to + i];
      size += bitCount(word);
      failingStarts |= word & starts[i];
      hash = Math.imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1);
    }
    return failingStarts === 0 ? 0 : size + (hash >>> 0) / 2 ** 32;
  }
}

function addBit(bits: Int32Array, first: number, bit: number): void {
  bits[first + (bit >> 5)] |= 1 << bit;
}
