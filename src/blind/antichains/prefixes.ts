import type { Turns } from "../../run/scheduler.js";
import { keepLocallyMinimal } from "./filter.js";
import { Layers } from "./layers.js";
import type { SetList } from "./lists.js";
import type { Direction, SetSpace } from "./space.js";

/** One batch holds the sets before the last move, so their images come move by move. */
const MAX_MOVES = 5;

/** The beginnings of `depth` moves, numbered in dictionary order, so that a search can keep to a range of them. */
export class Prefixes {
  readonly depth: number;
  readonly count: number;
  readonly #space: SetSpace;
  readonly #forward: Direction;
  /** Where each beginning leaves the runners. The last move is the highest digit of a row's number. */
  readonly #sets: SetList;
  /** The layers before `depth`, and last the range that is in use. */
  readonly #layers: SetList[] = [];

  constructor(space: SetSpace, length: number, mostMoves: number) {
    const { lists } = space;
    const depth = Math.min(mostMoves, length, MAX_MOVES);
    this.depth = depth;
    this.count = 4 ** depth;
    this.#space = space;
    this.#forward = space.forward(length);
    this.#sets = space.start(length);
    while (this.#layers.length < depth) {
      const parents = this.#sets;
      this.#sets = lists.appendImages(lists.of([]), parents, this.#forward(this.#layers.length));
      this.#layers.push(lists.sort(parents));
    }
  }

  /** The number of a plan's beginning. */
  rankOf(plan: Uint8Array): number {
    return plan.subarray(0, this.depth).reduce((rank, move) => 4 * rank + move, 0);
  }

  /** Forward layers that begin with the prefixes from `first` up to `end`. They are good until the next call. */
  *layersOf(first: number, end: number): Turns<Layers> {
    const space = this.#space;
    const { lists } = space;
    for (const old of this.#layers.splice(this.depth)) space.cache.free(old);
    const range = lists.resize(lists.of([]), end - first);
    const [from, to] = [lists.bytesOf(this.#sets), lists.bytesOf(range)];
    for (let rank = first; rank < end; rank++) {
      const at = this.#rowOf(rank) * lists.rowBytes;
      to.set(from.subarray(at, at + lists.rowBytes), (rank - first) * lists.rowBytes);
    }
    this.#layers.push(lists.sort(range));
    yield* keepLocallyMinimal(lists, range);
    return new Layers(space, this.#forward, this.#layers, this.depth);
  }

  free(): void {
    for (const list of [this.#sets, ...this.#layers]) this.#space.cache.free(list);
  }

  #rowOf(rank: number): number {
    let row = 0;
    for (let digit = 0; digit < this.depth; digit++) row = 4 * row + ((rank >> (2 * digit)) & 3);
    return row;
  }
}
