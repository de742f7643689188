import { otherEnd } from "../../model/contraction.js";
import { NONE } from "../../model/graph.js";
import type { Arena } from "../../run/arena.js";
import type { CycleCover } from "./cycle-cover.js";

/** Breadth-first search from one junction, in time that does not depend on the size of the network. */
export class Ball {
  readonly #cover: CycleCover;
  readonly #queue: Int32Array;
  readonly #reachedIn: Int32Array;
  #searches = 0;

  constructor(cover: CycleCover, arena: Arena) {
    this.#cover = cover;
    this.#queue = arena.ints(cover.network.size);
    this.#reachedIn = arena.ints(cover.network.size);
  }

  /** The nearest junction that the cover enters. */
  nearestEntered(from: number): number {
    return this.#queue[this.#grow(from, (junction) => this.#cover.isEntered(junction)) - 1];
  }

  /** The edges that the cover does not take among the `size` junctions nearest to `centre`. */
  spareEdgesAround(centre: number, size: number): number[] {
    const { isTaken, network } = this.#cover;
    const { ends, firstIncident, incident } = network;
    const count = this.#grow(centre, (_, reached) => reached >= size);
    const edges: number[] = [];
    for (const junction of this.#queue.subarray(0, count)) {
      if (this.#isHub(junction)) continue;
      for (let i = firstIncident[junction]; i < firstIncident[junction + 1]; i++) {
        const other = otherEnd(ends, incident[i], junction);
        const isInside =
          this.#reachedIn[other] === this.#searches && (other > junction || this.#isHub(other));
        if (isInside && isTaken[incident[i]] === 0) edges.push(incident[i]);
      }
    }
    return edges;
  }

  /** A source or sink that stands for several cells is near them all, so only the cover's edges lead there or on. */
  #isHub(junction: number): boolean {
    return this.#cover.network.places[2 * junction] === NONE;
  }

  /** Returns how many junctions are in the queue, when `isLast` accepts one or none is left. */
  #grow(centre: number, isLast: (junction: number, reached: number) => boolean): number {
    const { isTaken, network } = this.#cover;
    const { ends, firstIncident, incident } = network;
    const [queue, reachedIn, search] = [this.#queue, this.#reachedIn, ++this.#searches];
    let tail = 1;
    queue[0] = centre;
    reachedIn[centre] = search;
    if (isLast(centre, tail)) return tail;
    for (let head = 0; head < tail; head++) {
      const junction = queue[head];
      if (head > 0 && this.#isHub(junction)) continue;
      for (let i = firstIncident[junction]; i < firstIncident[junction + 1]; i++) {
        const other = otherEnd(ends, incident[i], junction);
        if (reachedIn[other] === search || (this.#isHub(other) && isTaken[incident[i]] === 0)) continue;
        reachedIn[other] = search;
        queue[tail++] = other;
        if (isLast(other, tail)) return tail;
      }
    }
    return tail;
  }
}
