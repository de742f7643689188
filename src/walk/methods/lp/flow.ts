import { edgesAt, otherEnd } from "../../../model/contraction.js";
import type { Network } from "../../../model/network.js";
import { TOLERANCE } from "./rows.js";

/** Flows along the edges, each of which carries as much as `point` uses it. */
export class Flow {
  /** The junctions that take in any amount. */
  readonly drains: Uint8Array;
  readonly #network: Network;
  readonly #point: Float64Array;
  /** What more can leave by each end. */
  readonly #room: Float64Array;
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

  /** Makes drains of a junction and of all that whole edges join to it, since no region gains by parting them. */
  drainAlong(first: number): void {
    const joined = [first];
    this.drains[first] = 1;
    for (const junction of joined) {
      for (const edge of edgesAt(this.#network, junction)) {
        const other = otherEnd(this.#network.ends, edge, junction);
        if (this.#point[edge] < 1 - TOLERANCE || this.drains[other] === 1) continue;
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
        if (this.#room[end] < TOLERANCE || seenIn[other] === search) continue;
        seenIn[other] = search;
        this.#cameBy[other] = end;
        reached[count++] = other;
        if (this.drains[other] === 1) return count;
      }
    }
    return count;
  }
}
