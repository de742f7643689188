import type { Arena, Growing } from "../../run/arena.js";
import { Shelf } from "./shelf.js";
import type { SetSpace } from "./space.js";
import type { Stepper } from "./stepper.js";
import { Thinner } from "./thin.js";
import type { Trie } from "./trie.js";

/**
 * Backward layers, each thinned to a fixed width. Thinning only makes sets smaller, so layer j errs on the
 * hopeful side: runners that touch every one of its sets cannot finish within j moves.
 */
export class Funnel {
  width = 0;
  /** What the layers of this width have cost. */
  work = 0;
  /** Whether the last layer repeats for ever. */
  settled = false;
  readonly layers: Trie[] = [];
  readonly #space: SetSpace;
  readonly #stepper: Stepper;
  readonly #thinner: Thinner;
  readonly #shelf: Shelf;
  readonly #lastSpace: Growing<Int32Array>;
  #last: Int32Array = new Int32Array(0);

  constructor(space: SetSpace, stepper: Stepper, arena: Arena) {
    this.#space = space;
    this.#stepper = stepper;
    this.#thinner = new Thinner(space.words, space.weights, arena);
    this.#shelf = new Shelf(arena);
    this.#lastSpace = arena.growingInts();
  }

  /** Starts again from the goal. */
  reset(width: number): void {
    this.width = width;
    this.work = 0;
    this.settled = false;
    this.layers.length = 0;
    this.#last = new Int32Array(0);
    this.#shelf.clear();
  }

  /** The layer that prunes runners with this many moves left, if it has been made. */
  layerFor(movesLeft: number): Trie | undefined {
    return this.layers[this.settled ? Math.min(movesLeft, this.layers.length - 1) : movesLeft];
  }

  /** Adds a layer. The goals join every layer, so that it stands for "at most j moves". */
  extend(): void {
    const { words, backward, goals } = this.#space;
    const stepper = this.#stepper;
    const before = stepper.work;
    const last = this.#last;
    let sets = stepper.keepMinimal(stepper.images(last, backward, undefined, goals));
    // Layer 0 stays exact, as it decides whether a forward pass has arrived.
    if (last.length > 0 && sets.length > this.width * words)
      sets = stepper.keepMinimal(this.#thinner.thin(sets, this.width));
    this.settled = sets.length === last.length && sets.every((word, i) => word === last[i]);
    this.layers.push(this.#shelf.copy(stepper.tries.build(sets)));
    this.#last = this.#lastSpace.reserve(sets.length).subarray(0, sets.length);
    this.#last.set(sets);
    this.work += stepper.work - before;
  }
}
