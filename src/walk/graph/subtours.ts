import { otherEnd } from "../../model/contraction.js";
import { NONE } from "../../model/graph.js";
import { ints } from "../../run/arrays.js";
import { type Random, randomBelow } from "../../run/random.js";
import type { CycleCover } from "./cycle-cover.js";

export interface Subtour {
  moves: number;
  /** Its junctions that are in the cover's `changed`. */
  readonly junctions: number[];
  /** Whether it takes some arcs forwards and some backwards. */
  isMisdirected: boolean;
}

const FORWARDS = 1;
const BACKWARDS = 2;

/** The cycles of a cover as it stands. It jumps over unchanged stretches, so k changed junctions take k log k. */
export class Subtours {
  readonly list: Subtour[] = [];
  /** The one with the link, or else the longest. */
  readonly main: Subtour;
  readonly #cover: CycleCover;
  /** The changed junctions' places in the index, ascending. Stretch i begins at the i-th. */
  readonly #places: Int32Array;
  /** For each changed junction: the stretch that begins there, and its subtour. */
  readonly #stretchAt: Int32Array;
  readonly #subtourAt: Int32Array;

  constructor(cover: CycleCover) {
    const { changed, changeOf, index, network } = cover;
    this.#cover = cover;
    this.#places = index.placesOf(changed);
    this.#stretchAt = ints(changed.length);
    this.#subtourAt = ints(changed.length).fill(NONE);
    for (let i = 0; i < this.#places.length; i++)
      this.#stretchAt[changeOf[index.junctionAt[this.#places[i]]]] = i;
    for (let i = 0; i < changed.length; i++) {
      if (this.#subtourAt[i] === NONE && cover.isEntered(changed[i])) this.list.push(this.#trace(changed[i]));
    }
    this.main = network.hasLink ? this.list[0] : this.list.reduce((a, b) => (b.moves > a.moves ? b : a));
  }

  /** Undefined for a junction that is not entered. */
  subtourOf(junction: number): Subtour | undefined {
    const { changeOf, index } = this.#cover;
    if (!this.#cover.isEntered(junction)) return undefined;
    if (changeOf[junction] !== NONE) return this.list[this.#subtourAt[changeOf[junction]]];
    const places = this.#places;
    let low = 0;
    for (let high = places.length; high - low > 1; ) {
      const middle = (low + high) >> 1;
      if (places[middle] < index.placeOf[junction]) low = middle;
      else high = middle;
    }
    return this.list[this.#subtourAt[changeOf[index.junctionAt[places[low]]]]];
  }

  /** A changed junction of the subtour, or any junction of the stretch that follows it. */
  randomJunctionOf({ junctions }: Subtour, random: Random): number {
    const { changeOf, index, isTaken } = this.#cover;
    const junction = junctions[randomBelow(random, junctions.length)];
    const place = index.placeOf[junction];
    if (place === NONE || isTaken[index.edgeAfter[place]] === 0) return junction;
    const end = this.#places[(this.#stretchAt[changeOf[junction]] + 1) % this.#places.length];
    return index.junctionAt[(place + randomBelow(random, index.edgesBetween(place, end))) % index.count];
  }

  #trace(first: number): Subtour {
    const { edgesAt, changeOf, index, network } = this.#cover;
    const { ends, moves, isArc } = network;
    const places = this.#places;
    const subtour: Subtour = { moves: 0, junctions: [], isMisdirected: false };
    let directions = 0;
    for (let junction = first, edge = edgesAt[2 * first]; this.#subtourAt[changeOf[junction]] === NONE; ) {
      this.#subtourAt[changeOf[junction]] = this.list.length;
      subtour.junctions.push(junction);
      const place = index.placeOf[junction];
      const isOnward = place !== NONE && edge === index.edgeAfter[place];
      if (isOnward || (place !== NONE && edge === index.edgeBefore(place))) {
        const stretch = this.#stretchAt[changeOf[junction]];
        const other = places[(stretch + (isOnward ? 1 : places.length - 1)) % places.length];
        const from = isOnward ? place : other;
        const to = isOnward ? other : place;
        subtour.moves += index.movesBetween(from, to);
        if (isArc && index.hasArcBetween(from, to)) directions |= isOnward ? FORWARDS : BACKWARDS;
        junction = index.junctionAt[other];
        edge = isOnward ? index.edgeBefore(other) : index.edgeAfter[other];
      } else {
        subtour.moves += moves[edge];
        if (isArc?.[edge] === 1) directions |= ends[2 * edge] === junction ? FORWARDS : BACKWARDS;
        junction = otherEnd(ends, edge, junction);
      }
      edge ^= edgesAt[2 * junction] ^ edgesAt[2 * junction + 1];
    }
    subtour.isMisdirected = directions === (FORWARDS | BACKWARDS);
    return subtour;
  }
}
