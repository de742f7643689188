import type { Workspace } from "../workspace.js";

/** A runner that ends one move from the goal counts as this much of a success, and so on with each move. */
const NEAR_MISS = 0.01;
const BY_DISTANCE = Float64Array.from({ length: 150 }, (_, distance) => NEAR_MISS ** distance);
/** Which 32-bit half of a double holds its exponent. */
const HIGH_WORD = new Int32Array(Float64Array.of(1).buffer)[0] === 0 ? 1 : 0;
/** The high word of a number a little above 1, so that even a sure success has a cost. */
const ABOVE_ONE = 0x3ff18000;

/** For each state, the chance that a clumsy runner reaches the goal from there with the last moves of a plan. */
export class Chances {
  /** One for each state, "out" and the dead one last. */
  values: Float64Array;
  #spare: Float64Array;
  readonly #next: Int32Array;

  constructor(workspace: Workspace) {
    const { size, next } = workspace.automaton;
    this.values = workspace.arena.allocate(Float64Array, size + 2);
    this.#spare = workspace.arena.allocate(Float64Array, size + 2);
    this.#next = next;
  }

  /** The chances with no moves left. */
  reset(distance: Int32Array): void {
    const { values } = this;
    const out = values.length - 2;
    for (let state = 0; state < out; state++)
      values[state] = BY_DISTANCE[Math.min(distance[state], BY_DISTANCE.length - 1)];
    values[out] = 1;
    values[out + 1] = 0;
  }

  /** Puts `move` before the others. With the chance `clumsiness`, the runner makes a random one instead. */
  prepend(move: number, clumsiness: number): void {
    const next = this.#next;
    const after = this.values;
    const before = this.#spare;
    const slip = clumsiness / 4;
    const follow = 1 - 3 * slip;
    for (let state = 0; state < before.length; state++) {
      const edge = (state << 2) | move;
      const astray = after[next[edge ^ 1]] + after[next[edge ^ 2]] + after[next[edge ^ 3]];
      before[state] = follow * after[next[edge]] + slip * astray;
    }
    this.values = before;
    this.#spare = after;
  }

  /** Writes s² · (1 + steepness · s)⁸ · jitter for each state that is live, where s is about −ln(chance). */
  writeCosts(costs: Float32Array, steepness: number, jitter: Float32Array): void {
    const out = this.values.length - 2;
    const words = new Int32Array(this.values.buffer, 4 * HIGH_WORD);
    for (let state = 0; state < out; state++) {
      // The bits of a double, read as a whole number, are close to a scaled logarithm of it.
      const surprise = (ABOVE_ONE - words[state << 1]) * (Math.LN2 / 2 ** 20);
      const growth = 1 + steepness * surprise;
      const squared = growth * growth;
      const root = surprise * squared * squared;
      costs[state] = root * root * jitter[state];
    }
    costs[out] = 0;
    costs[out + 1] = Infinity;
  }
}
