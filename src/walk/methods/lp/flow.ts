import { otherEnd } from "../../../model/contraction.js";
import type { Network } from "../../../model/network.js";

/** Less flow than this counts as none. */
const NEGLIGIBLE = 0.01;

/** Flows along the edges, each of which carries as much as `point` uses it. */
export class Flow {
  /** The junctions that take in any amount. */
  readonly drains: Uint8Array;
  /** The junctions that its searches have reached, in all. */
  work = 0;
  readonly #network: Network;
  readonly #point: Float64Array;
  /** What more can leave by each end. */
  readonly #room: Float64Array;
  /** The flow between each junction and the drains. */
  readonly #drained: Float64Array;
  readonly #cameBy: Int32Array;
  readonly #seenIn: Int32Array;
  readonly #reached: Int32Array;
  #searches = 0;

  constructor(network: Network, point: Float64Array) {
    const { size, ends } = network;
    this.#network = network;
    this.#point = point;
    this.drains = new Uint8Array(size);
    this.#room = new Float64Array(ends.length);
    for (let end = 0; end < ends.length; end++) this.#room[end] = point[end >> 1];
    this.#drained = new Float64Array(size);
    this.#cameBy = new Int32Array(size);
    this.#seenIn = new Int32Array(size);
    this.#reached = new Int32Array(size);
  }

  /** The junctions on the side of `source`, if less than `demand` can flow from it to the drains. */
  bottleneck(source: number, demand: number): Int32Array | undefined {
    const { ends } = this.#network;
    const room = this.#room;
    const cameBy = this.#cameBy;
    const touched: number[] = [];
    let region: Int32Array | undefined;
    for (let left = demand; left > 0; ) {
      const count = this.#search(source);
      this.work += count;
      const last = this.#reached[count - 1];
      if (this.drains[last] === 0) {
        region = this.#reached.slice(0, count);
        break;
      }
      let amount = 1;
      for (let junction = last; junction !== source; junction = ends[cameBy[junction]]) {
        amount = Math.min(amount, room[cameBy[junction]]);
      }
      for (let junction = last; junction !== source; junction = ends[cameBy[junction]]) {
        room[cameBy[junction]] -= amount;
        room[cameBy[junction] ^ 1] += amount;
        touched.push(cameBy[junction]);
      }
      left -= amount;
    }
    for (const end of touched) room[end] = room[end ^ 1] = this.#point[end >> 1];
    return region;
  }

  /**
   * Makes a drain of a junction, and then of each that has half its flow to drains, as a region's border is no
   * wider without it (Padberg and Rinaldi, 1990).
   */
  drainFrom(first: number): void {
    const { ends, moves, firstIncident, incident } = this.#network;
    const point = this.#point;
    const joined = [first];
    this.drains[first] = 1;
    for (const junction of joined) {
      for (let at = firstIncident[junction]; at < firstIncident[junction + 1]; at++) {
        const other = otherEnd(ends, incident[at], junction);
        this.#drained[other] += point[incident[at]];
        if (this.drains[other] === 1 || this.#drained[other] < point[moves.length + other] - NEGLIGIBLE)
          continue;
        this.drains[other] = 1;
        joined.push(other);
      }
    }
  }

  /** Lists the junctions that more flow can reach, up to the first drain, and returns their number. */
  #search(source: number): number {
    const { ends, firstIncident, incident } = this.#network;
    const reached = this.#reached;
    const seenIn = this.#seenIn;
    const search = ++this.#searches;
    let count = 1;
    reached[0] = source;
    seenIn[source] = search;
    for (let i = 0; i < count; i++) {
      for (let at = firstIncident[reached[i]]; at < firstIncident[reached[i] + 1]; at++) {
        const end = 2 * incident[at] + (ends[2 * incident[at]] === reached[i] ? 0 : 1);
        const other = ends[end ^ 1];
        if (this.#room[end] < NEGLIGIBLE || seenIn[other] === search) continue;
        seenIn[other] = search;
        this.#cameBy[other] = end;
        reached[count++] = other;
        if (this.drains[other] === 1) return count;
      }
    }
    return count;
  }
}
