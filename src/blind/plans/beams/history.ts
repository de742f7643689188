import type { Arena, Growing } from "../../../run/arena.js";

const LEAST_PATIENCE = 20;

/** How each set of a beam came about, and which set is the best so far. */
export class History {
  /** The number of layers after the first. */
  depth = 0;
  /** The number of sets in all layers. */
  size = 1;
  /** For each set, layer after layer: 4 times its parent's place in this list, plus its move. */
  readonly #origins: Growing<Int32Array>;
  #layerStart = 0;
  #bestPlace = 0;
  #bestDepth = 0;
  #bestCost = Infinity;

  constructor(arena: Arena) {
    this.#origins = arena.growingInts();
  }

  /** Starts again from a layer of one set. */
  clear(): void {
    this.depth = this.#bestDepth = this.#layerStart = this.#bestPlace = 0;
    this.size = 1;
    this.#bestCost = Infinity;
  }

  /** Adds a layer of `count` candidates, each `4 * set + move` for a set of the latest layer. */
  addLayer(candidates: Int32Array, count: number): void {
    const origins = this.#origins.reserve(this.size + count, this.size);
    for (let set = 0; set < count; set++) origins[this.size + set] = 4 * this.#layerStart + candidates[set];
    this.#layerStart = this.size;
    this.size += count;
    this.depth++;
  }

  /** Takes a set of the latest layer as the best, if it is the cheapest yet or none has a cost yet. */
  propose(set: number, cost: number): void {
    if (cost >= this.#bestCost && this.#bestCost < Infinity) return;
    this.#bestCost = cost;
    this.#bestPlace = this.#layerStart + set;
    this.#bestDepth = this.depth;
  }

  /** Whether the best set is long past. A search may wander for about the square root of its `scale`. */
  hasStalled(scale: number): boolean {
    return this.depth - this.#bestDepth > LEAST_PATIENCE + Math.sqrt(scale);
  }

  /** The moves that made the best set, the latest first. */
  traceBest(): Uint8Array {
    const moves = new Uint8Array(this.#bestDepth);
    for (let i = 0, place = this.#bestPlace; i < moves.length; i++) {
      moves[i] = this.#origins.items[place] & 3;
      place = this.#origins.items[place] >> 2;
    }
    return moves;
  }
}
