import { ints } from "../run/arrays.js";
import type { Meter } from "../run/run.js";
import { NONE } from "./graph.js";
import { LINK, type Network, SINK, SOURCE } from "./network.js";
import type { Walk } from "./walk.js";

/** A network with the way between its cycles and the walks of its graph. */
export interface WalkNetwork extends Network {
  /** The walk of a cycle, whose edges may come in any order, and with or without the link. */
  walkAlong(edges: Iterable<number>): Walk;
  /** The edges of a walk's cycle, with the link. The walk must keep to this network. */
  edgesOf(walk: Walk): number[];
}

const POLL_MASK = 0x3fff;
/** The ways in which a corridor cannot be walked. */
const NOT_FORWARD = 1;
const NOT_BACKWARD = 2;

/** Lists the edges at each junction. */
export function incidenceOf(size: number, ends: Int32Array): Pick<Network, "firstIncident" | "incident"> {
  const firstIncident = ints(size + 1);
  const incident = ints(ends.length);
  for (let end = 0; end < ends.length; end++) firstIncident[ends[end]]++;
  for (let junction = 0; junction < size; junction++) firstIncident[junction + 1] += firstIncident[junction];
  for (let end = ends.length - 1; end >= 0; end--) incident[--firstIncident[ends[end]]] = end >> 1;
  return { firstIncident, incident };
}

export function edgesAt({ firstIncident, incident }: Network, junction: number): Int32Array {
  return incident.subarray(firstIncident[junction], firstIncident[junction + 1]);
}

export function otherEnd(ends: Int32Array, edge: number, junction: number): number {
  return ends[2 * edge] ^ ends[2 * edge + 1] ^ junction;
}

/** A contracted network. `edgeOf` gives each old edge the new one that it is part of, or a negative number. */
export interface Contraction extends Network {
  readonly edgeOf: Int32Array;
}

/**
 * Series reduction: drops dead ends, and draws each corridor together into one edge. The edges at a junction
 * keep their order. With `keeps`, only those edges and the link count, and twins become junctions like any
 * other. Linear.
 */
export function contractionOf(whole: Network, meter: Meter, keeps?: (edge: number) => boolean): Contraction {
  const corridors = new Corridors(whole, keeps);
  corridors.trace(meter);
  const { edgeOf, junctions, junctionOf } = corridors;
  const size = junctions.length;
  const places = ints(2 * size);
  const firstIncident = ints(size + 1);
  const incident = ints(corridors.ends.length);
  for (let junction = 0, filled = 0; junction < size; junction++) {
    const old = junctions[junction];
    places[2 * junction] = whole.places[2 * old];
    places[2 * junction + 1] = whole.places[2 * old + 1];
    for (let i = whole.firstIncident[old]; i < whole.firstIncident[old + 1]; i++) {
      if (edgeOf[whole.incident[i]] >= 0) incident[filled++] = edgeOf[whole.incident[i]];
    }
    firstIncident[junction + 1] = filled;
  }
  const twins = keeps ? undefined : whole.twinOf;
  return {
    size,
    hasLink: whole.hasLink,
    ends: new Int32Array(corridors.ends),
    moves: new Int32Array(corridors.moves),
    isArc: corridors.isArc.includes(1) ? new Uint8Array(corridors.isArc) : undefined,
    firstIncident,
    incident,
    twinOf:
      twins && Int32Array.from(junctions, (old) => (twins[old] === NONE ? NONE : junctionOf[twins[old]])),
    places,
    edgeOf,
  };
}

/** The old edges that make up these new ones. */
export function partsOf({ moves, edgeOf }: Contraction, edges: Iterable<number>): number[] {
  const isTaken = new Uint8Array(moves.length);
  for (const edge of edges) isTaken[edge] = 1;
  const parts: number[] = [];
  for (let part = 0; part < edgeOf.length; part++) {
    if (edgeOf[part] >= 0 && isTaken[edgeOf[part]] === 1) parts.push(part);
  }
  return parts;
}

/** `contractionOf`, with the way to and from walks. */
export function contract(whole: WalkNetwork, meter: Meter, keeps?: (edge: number) => boolean): WalkNetwork {
  const contraction = contractionOf(whole, meter, keeps);
  const { edgeOf, moves } = contraction;
  return {
    ...contraction,
    walkAlong: (cycle) => whole.walkAlong(partsOf(contraction, cycle)),
    edgesOf(walk): number[] {
      const isTaken = new Uint8Array(moves.length);
      const cycle: number[] = [];
      for (const part of whole.edgesOf(walk)) {
        if (isTaken[edgeOf[part]] === 0) cycle.push(edgeOf[part]);
        isTaken[edgeOf[part]] = 1;
      }
      return cycle;
    },
  };
}

/** In `edgeOf`, for an edge that is kept but not yet traced. */
const UNTRACED = -2;

class Corridors {
  /** For each old edge, the new one that it is part of, or a negative number. */
  readonly edgeOf: Int32Array;
  /** The old number of each new junction, and the reverse. */
  readonly junctions: number[] = [];
  readonly junctionOf: Int32Array;
  readonly ends: number[] = [];
  readonly moves: number[] = [];
  readonly isArc: number[] = [];
  readonly #whole: Network;
  readonly #twinOf: Int32Array | undefined;
  readonly #degree: Int32Array;
  readonly #parts: number[] = [];

  constructor(whole: Network, keeps?: (edge: number) => boolean) {
    const { size, ends, hasLink } = whole;
    this.#whole = whole;
    this.#twinOf = keeps ? undefined : whole.twinOf;
    this.edgeOf = ints(ends.length / 2).fill(NONE);
    this.junctionOf = ints(size).fill(NONE);
    this.#degree = ints(size);
    for (let edge = hasLink ? 1 : 0; edge < this.edgeOf.length; edge++) {
      if (keeps && !keeps(edge)) continue;
      this.edgeOf[edge] = UNTRACED;
      this.#degree[ends[2 * edge]]++;
      this.#degree[ends[2 * edge + 1]]++;
    }
    if (hasLink) {
      this.edgeOf[LINK] = LINK;
      this.#number(SOURCE);
      this.#number(SINK);
      this.#addEdge(SINK, SOURCE, 0, 0);
    }
    for (let junction = 0; junction < size; junction++) this.#dropDeadEnd(junction);
  }

  trace(meter: Meter): void {
    const { size, hasLink } = this.#whole;
    let traced = this.#traceFrom(0, meter);
    if (hasLink) this.isArc[LINK] = this.isArc.includes(1) ? 1 : 0;
    // Without a link every component counts, and one that is a plain ring has no fork to begin at.
    for (const least of hasLink ? [] : [3, 2]) {
      for (let junction = 0; junction < size; junction++) {
        if (this.#degree[junction] < least || this.#untracedAt(junction) === NONE) continue;
        this.#number(junction);
        traced = this.#traceFrom(traced, meter);
      }
    }
  }

  #traceFrom(first: number, meter: Meter): number {
    const { firstIncident, incident } = this.#whole;
    for (let at = first; at < this.junctions.length; at++) {
      if ((at & POLL_MASK) === POLL_MASK) meter.poll();
      const junction = this.junctions[at];
      for (let i = firstIncident[junction]; i < firstIncident[junction + 1]; i++) {
        if (this.edgeOf[incident[i]] === UNTRACED) this.#traceCorridor(junction, incident[i]);
      }
    }
    return this.junctions.length;
  }

  #traceCorridor(origin: number, firstEdge: number): void {
    const { ends, moves, isArc, hasLink } = this.#whole;
    const parts = this.#parts;
    let junction = origin;
    let length = 0;
    let barred = 0;
    parts.length = 0;
    for (let edge = firstEdge; ; edge = this.#untracedAt(junction)) {
      const beyond = otherEnd(ends, edge, junction);
      // An edge may not join a junction to itself, so a tour of one corridor is cut before its last edge.
      if (beyond === origin && !hasLink) break;
      if (isArc?.[edge] === 1) barred |= ends[2 * edge] === junction ? NOT_BACKWARD : NOT_FORWARD;
      parts.push(edge);
      this.edgeOf[edge] = NONE;
      length += moves[edge];
      junction = beyond;
      if (this.#isJunction(junction)) break;
    }
    const [from, to] = [this.junctionOf[origin], this.#number(junction)];
    if (from === to || barred === (NOT_FORWARD | NOT_BACKWARD)) return;
    for (const part of parts) this.edgeOf[part] = this.moves.length;
    if (barred === NOT_FORWARD) this.#addEdge(to, from, length, 1);
    else this.#addEdge(from, to, length, barred === 0 ? 0 : 1);
  }

  #isJunction(junction: number): boolean {
    const isTwin = this.#twinOf !== undefined && this.#twinOf[junction] !== NONE;
    return this.#degree[junction] !== 2 || this.junctionOf[junction] !== NONE || isTwin;
  }

  #dropDeadEnd(last: number): void {
    for (let junction = last; this.#degree[junction] === 1 && this.junctionOf[junction] === NONE; ) {
      const edge = this.#untracedAt(junction);
      this.edgeOf[edge] = NONE;
      this.#degree[junction] = 0;
      junction = otherEnd(this.#whole.ends, edge, junction);
      this.#degree[junction]--;
    }
  }

  #untracedAt(junction: number): number {
    const { firstIncident, incident } = this.#whole;
    for (let i = firstIncident[junction]; i < firstIncident[junction + 1]; i++) {
      if (this.edgeOf[incident[i]] === UNTRACED) return incident[i];
    }
    return NONE;
  }

  #number(junction: number): number {
    if (this.junctionOf[junction] === NONE) this.junctionOf[junction] = this.junctions.push(junction) - 1;
    return this.junctionOf[junction];
  }

  #addEdge(from: number, to: number, moves: number, isArc: number): void {
    this.ends.push(from, to);
    this.moves.push(moves);
    this.isArc.push(isArc);
  }
}
