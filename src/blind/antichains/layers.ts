import type { Turns } from "../../run/scheduler.js";
import { fittingImages, keepFitting, keepLocallyMinimal } from "./filter.js";
import type { SetList } from "./lists.js";
import type { Direction, SetSpace } from "./space.js";

/**
 * The antichains of one direction, by the number of moves from its end. For every plan of the length in question,
 * each layer has a subset of that plan's set. Up to `exactDepth` its sets are real ones, and beyond that, merged.
 */
export class Layers {
  exactDepth: number;
  /** The logarithm of how far the merges since the last `rewind` have narrowed the layers. */
  loss = 0;
  readonly #layers: SetList[];
  readonly #space: SetSpace;
  readonly #direction: Direction;
  /** The layers that belong to somebody else, and must stay as they are. */
  readonly #borrowed: ReadonlySet<SetList>;

  constructor(space: SetSpace, direction: Direction, borrowed: readonly SetList[], exactDepth = 0) {
    this.#layers = [...borrowed];
    this.exactDepth = exactDepth;
    this.#space = space;
    this.#direction = direction;
    this.#borrowed = new Set(borrowed);
  }

  get depth(): number {
    return this.#layers.length - 1;
  }

  get last(): SetList {
    return this.at(this.depth) as SetList;
  }

  /** A layer, which is good until a few others have been asked for. */
  at(depth: number): SetList | undefined {
    return this.#layers[depth] && this.#space.cache.use(this.#layers[depth]);
  }

  /** Layers that begin as these, are exact to `length` at most, and leave these as they are. */
  branch(length: number): Layers {
    return new Layers(this.#space, this.#direction, this.#layers, Math.min(this.exactDepth, length));
  }

  /** Drops the layers beyond `depth`. */
  truncate(depth: number): void {
    for (const layer of this.#layers.splice(depth + 1))
      if (!this.#borrowed.has(layer)) this.#space.cache.free(layer);
  }

  /** Drops the merged layers, and the sets of the last exact one that do not fit `opposite`. */
  *rewind(opposite: SetList | undefined): Turns {
    const { lists } = this.#space;
    this.truncate(this.exactDepth);
    this.loss = 0;
    if (!opposite) return;
    if (this.#borrowed.has(this.last)) this.#layers[this.depth] = lists.copy(this.last);
    yield* keepFitting(lists, this.last, opposite);
  }

  /** Adds a layer of about `width` sets at most. With `opposite`, it keeps only the sets that fit that layer. */
  *extend(width: number, opposite?: SetList, isMinimal = true): Turns {
    const { lists } = this.#space;
    const step = this.#direction(this.depth);
    const layer = yield* fittingImages(lists, this.last, step, opposite);
    if (isMinimal) yield* keepLocallyMinimal(lists, layer);
    if (layer.count > width) {
      this.loss += Math.log(layer.count / width);
      lists.merge(layer, width, step.to.weights);
      if (isMinimal) yield* keepLocallyMinimal(lists, layer);
    } else if (this.exactDepth === this.depth) this.exactDepth++;
    this.#layers.push(layer);
  }
}
