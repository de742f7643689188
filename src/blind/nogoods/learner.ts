import { type Automaton, meetsGoal, NEVER } from "../../model/automaton.js";
import type { NogoodStore } from "./store.js";

/** What is known of a move. An idle move changes nothing, so no shortest plan starts with it. */
const OPEN = 0;
const REFUTED = 1;
const IDLE = 2;

/** Turns a set whose every move is refuted into a small nogood. */
export class NogoodLearner {
  learned = 0;
  readonly #automaton: Automaton;
  readonly #store: NogoodStore;
  /** The cells of the nogood in the making. */
  readonly #kept: Int32Array;
  readonly #image: Int32Array;
  /** For each move, the stored nogood that refutes it: its cells, their number and its bound. */
  readonly #witness: Int32Array;
  readonly #witnessCount = new Int32Array(4);
  readonly #witnessBound = new Int32Array(4);
  readonly #stride: number;
  #count = 0;

  constructor(automaton: Automaton, store: NogoodStore, maxSize: number) {
    this.#automaton = automaton;
    this.#store = store;
    this.#stride = maxSize;
    this.#kept = new Int32Array(maxSize);
    this.#image = new Int32Array(maxSize);
    this.#witness = new Int32Array(4 * maxSize);
  }

  /**
   * Stores a subset of `cells[from..to)` that needs more than `moves` moves.
   * The set is no goal, and each move either changes nothing or is refuted by a stored nogood.
   */
  learn(cells: Int32Array, from: number, to: number, moves: number): void {
    const kept = this.#kept;
    this.#count = 0;
    for (let move = 0; move < 4; move++) {
      const verdict = this.#judge(cells, from, to, move, moves - 1);
      if (verdict === OPEN) throw new Error("a refuted move has no nogood");
      if (verdict === IDLE) this.#clearWitness(move);
      this.#pickWitness(cells, from, to, move);
    }
    // States that meet the goal need no moves, whatever follows a move.
    for (let i = from; this.#meetsGoal(); i++) this.#keep(cells[i]);
    for (let i = this.#count - 1; i >= 0; i--) this.#tryToDrop(i, moves - 1);

    let least = NEVER;
    for (let move = 0; move < 4; move++) least = Math.min(least, this.#witnessBound[move]);
    this.#store.add(kept, this.#count, Math.min(least + 1, NEVER));
    this.learned++;
  }

  /** Looks for a nogood that refutes `move` from these cells, and makes it the move's witness. */
  #judge(cells: Int32Array, from: number, to: number, move: number, moves: number): number {
    const { next, size } = this.#automaton;
    const image = this.#image;
    let count = 0;
    let changed = 0;
    for (let i = from; i < to; i++) {
      const cell = next[4 * cells[i] + move];
      changed |= cell ^ cells[i];
      if (cell !== size) image[count++] = cell;
    }
    if (changed === 0) return IDLE;
    const bound = this.#store.find(image, 0, count, moves);
    if (bound === 0) return OPEN;
    const { found, foundCount } = this.#store;
    for (let i = 0; i < foundCount; i++) this.#witness[move * this.#stride + i] = found[i];
    this.#witnessCount[move] = foundCount;
    this.#witnessBound[move] = bound;
    return REFUTED;
  }

  #clearWitness(move: number): void {
    this.#witnessCount[move] = 0;
    this.#witnessBound[move] = NEVER;
  }

  /** Keeps cells that `move` takes onto its witness, unless kept cells already go there. */
  #pickWitness(cells: Int32Array, from: number, to: number, move: number): void {
    for (let i = 0; i < this.#witnessCount[move]; i++) {
      const target = this.#witness[move * this.#stride + i];
      if (this.#source(this.#kept, 0, this.#count, move, target) < 0)
        this.#keep(this.#source(cells, from, to, move, target));
    }
  }

  #source(cells: Int32Array, from: number, to: number, move: number, target: number): number {
    const { next } = this.#automaton;
    for (let i = from; i < to; i++) if (next[4 * cells[i] + move] === target) return cells[i];
    return -1;
  }

  #keep(cell: number): void {
    const kept = this.#kept;
    let i = 0;
    while (i < this.#count && kept[i] < cell) i++;
    if (i < this.#count && kept[i] === cell) return;
    for (let j = this.#count++; j > i; j--) kept[j] = kept[j - 1];
    kept[i] = cell;
  }

  #meetsGoal(): boolean {
    return meetsGoal(this.#automaton, this.#kept, this.#count);
  }

  #tryToDrop(index: number, moves: number): void {
    const kept = this.#kept;
    const cell = kept[index];
    const count = --this.#count;
    for (let i = index; i < count; i++) kept[i] = kept[i + 1];
    let holds = count >= 2 && !this.#meetsGoal();
    let idleMoves = 0;
    for (let move = 0; move < 4 && holds; move++) {
      if (!this.#needs(cell, move)) continue;
      const verdict = this.#judge(kept, 0, count, move, moves);
      holds = verdict !== OPEN;
      if (verdict === IDLE) idleMoves |= 1 << move;
    }
    // New witnesses hold for the larger set too, so a drop that fails has only the cell to put back.
    if (!holds) this.#keep(cell);
    else for (let move = 0; move < 4; move++) if (idleMoves & (1 << move)) this.#clearWitness(move);
  }

  #needs(cell: number, move: number): boolean {
    const target = this.#automaton.next[4 * cell + move];
    for (let i = 0; i < this.#witnessCount[move]; i++)
      if (this.#witness[move * this.#stride + i] === target) return true;
    return false;
  }
}
