import { ints } from "../run/arrays.js";
import type { Meter } from "../run/run.js";
import { contract, incidenceOf, otherEnd, type WalkNetwork } from "./contraction.js";
import { capacityOf, FINISH, follow, type Graph, isTerminal, NONE, ORIGIN, TWICE } from "./graph.js";
import { LINK, SINK, SOURCE } from "./network.js";
import type { Walk } from "./walk.js";

/** What a network takes, with the uncontracted one behind it. */
export const NETWORK_BYTES_PER_CELL = 200;
const POLL_MASK = 0xffff;

/** The network whose cycles are the walks of `graph`. The edges at a junction are in turning order. Linear. */
export function networkOf(graph: Graph, meter: Meter): WalkNetwork {
  return contract(new CellNetwork(graph, meter), meter);
}

/** The network before contraction: a junction for each visit that a cell allows, but one sink for all terminals. */
class CellNetwork implements WalkNetwork {
  size: number;
  readonly hasLink: boolean;
  readonly ends: Int32Array;
  readonly moves: Int32Array;
  readonly isArc: Uint8Array | undefined;
  readonly firstIncident: Int32Array;
  readonly incident: Int32Array;
  readonly twinOf: Int32Array | undefined;
  readonly places: Int32Array;
  /** Each cell's junction. Its twin is the next one. */
  readonly #junctionAt: Int32Array;
  /** The cell at each end of each edge. An edge of 0 moves has the same at both. */
  readonly #cellAt: Int32Array;

  constructor(graph: Graph, meter: Meter) {
    const { traits, start, closed, properties } = graph;
    this.hasLink = !closed;
    this.size = closed ? 0 : 2;
    this.#junctionAt = ints(graph.size);
    for (let cell = 0; cell < graph.size; cell++) {
      if (isTerminal(traits[cell])) this.#junctionAt[cell] = SINK;
      else if (cell === start && (traits[cell] & TWICE) === 0) this.#junctionAt[cell] = SOURCE;
      else {
        this.#junctionAt[cell] = this.size;
        this.size += capacityOf(traits[cell]);
      }
    }
    this.places = ints(2 * this.size).fill(NONE);
    this.twinOf = properties.singleVisit ? undefined : ints(this.size).fill(NONE);
    this.#describeJunctions(graph);

    let edges = 0;
    this.#listEdges(graph, meter, () => edges++);
    const [ends, cellAt, moves] = [ints(2 * edges), ints(2 * edges), ints(edges)];
    const isArc = properties.undirected ? undefined : new Uint8Array(edges);
    let edge = 0;
    this.#listEdges(graph, meter, (from, to, fromCell, toCell, isOneWay) => {
      ends[2 * edge] = from;
      ends[2 * edge + 1] = to;
      cellAt[2 * edge] = fromCell;
      cellAt[2 * edge + 1] = toCell;
      if (isArc && isOneWay) isArc[edge] = 1;
      moves[edge++] = fromCell === toCell ? 0 : 1;
    });
    [this.ends, this.#cellAt, this.moves, this.isArc] = [ends, cellAt, moves, isArc];
    ({ firstIncident: this.firstIncident, incident: this.incident } = incidenceOf(this.size, ends));
    for (let cell = 0; cell < graph.size; cell++) {
      if (!isTerminal(traits[cell]) || cell === graph.door) this.#sortAround(graph, cell);
    }
  }

  /** Puts the edges at a cell's junction in turning order: east, north, west, south, and then the rest. */
  #sortAround({ next }: Graph, cell: number): void {
    const { incident } = this;
    const first = this.firstIncident[this.#junctionAt[cell]];
    const end = this.firstIncident[this.#junctionAt[cell] + 1];
    for (let turn = 0, sorted = first; turn < 4; turn++) {
      const neighbour = next[cell * 4 + (turn ^ (turn >> 1))];
      for (let i = sorted; i < end && neighbour !== NONE; i++) {
        const edge = incident[i];
        if (this.#cellAt[2 * edge] !== neighbour && this.#cellAt[2 * edge + 1] !== neighbour) continue;
        incident[i] = incident[sorted];
        incident[sorted++] = edge;
      }
    }
  }

  walkAlong(edges: Iterable<number>): Walk {
    const { ends, moves, hasLink } = this;
    // The two edges at a junction, exclusive-ored, so that either gives the other. The link is 0.
    const bothAt = ints(this.size);
    let length = 0;
    let first = NONE;
    for (const edge of edges) {
      if (hasLink && edge === LINK) continue;
      bothAt[ends[2 * edge]] ^= edge;
      bothAt[ends[2 * edge + 1]] ^= edge;
      length += moves[edge];
      if (first === NONE) first = edge;
    }
    const walk = ints(length + 1);
    let edge = hasLink ? bothAt[SOURCE] : first;
    let junction = hasLink ? SOURCE : ends[2 * first];
    walk[0] = this.#cellAt[ends[2 * edge] === junction ? 2 * edge : 2 * edge + 1];
    for (let filled = 0; filled < length; edge ^= bothAt[junction]) {
      const end = ends[2 * edge] === junction ? 2 * edge + 1 : 2 * edge;
      filled += moves[edge];
      walk[filled] = this.#cellAt[end];
      junction = ends[end];
    }
    return walk;
  }

  edgesOf(walk: Walk): number[] {
    const { hasLink, twinOf } = this;
    const edges = hasLink ? [LINK] : [];
    const isEntered = twinOf && new Uint8Array(this.size);
    let junction = hasLink ? SOURCE : this.#junctionAt[walk[0]];
    for (let i = 0; i < walk.length; i++) {
      let target = this.#junctionAt[walk[i]];
      if (isEntered?.[target] === 1) target++;
      if (isEntered) isEntered[target] = 1;
      if (target !== junction) edges.push(this.#edgeBetween(junction, target, walk[i]));
      junction = target;
    }
    if (hasLink && junction !== SINK) edges.push(this.#edgeBetween(junction, SINK, walk[walk.length - 1]));
    return edges;
  }

  #edgeBetween(from: number, to: number, toCell: number): number {
    const { ends, incident } = this;
    for (let i = this.firstIncident[from]; i < this.firstIncident[from + 1]; i++) {
      const edge = incident[i];
      const end = ends[2 * edge] === to ? 2 * edge : 2 * edge + 1;
      if (otherEnd(ends, edge, from) === to && this.#cellAt[end] === toCell) return edge;
    }
    return NONE;
  }

  #describeJunctions({ size, traits, door, gridCell, cols }: Graph): void {
    for (let cell = 0; cell < size; cell++) {
      if (isTerminal(traits[cell]) && cell !== door) continue;
      const first = this.#junctionAt[cell];
      const last = first + capacityOf(traits[cell]) - 1;
      for (let junction = first; junction <= last; junction++) {
        this.places[2 * junction] = gridCell[cell] / cols;
        this.places[2 * junction + 1] = gridCell[cell] % cols;
        if (this.twinOf && last > first) this.twinOf[junction] = first + last - junction;
      }
    }
  }

  #listEdges(
    graph: Graph,
    meter: Meter,
    add: (from: number, to: number, fromCell: number, toCell: number, isOneWay: boolean) => void,
  ): void {
    const { size, traits, closed } = graph;
    const junctionAt = this.#junctionAt;
    if (!closed) add(SINK, SOURCE, NONE, NONE, true);
    for (let cell = 0; cell < size; cell++) {
      if ((cell & POLL_MASK) === POLL_MASK) meter.poll();
      const trait = traits[cell];
      for (let from = junctionAt[cell]; from < junctionAt[cell] + capacityOf(trait); from++) {
        if ((trait & ORIGIN) !== 0 && from !== SOURCE) add(SOURCE, from, cell, cell, false);
        if ((trait & FINISH) !== 0 && from !== SINK) add(from, SINK, cell, cell, false);
        for (let move = 0; move < 4; move++) {
          const other = follow(graph, cell, move);
          if (other === NONE) continue;
          const isTwoWay = follow(graph, other, 3 - move) !== NONE;
          if (isTwoWay && other < cell) continue;
          const isOneWay = !isTwoWay && !isTerminal(traits[other]);
          for (let visit = 0; visit < capacityOf(traits[other]); visit++) {
            add(from, junctionAt[other] + visit, cell, other, isOneWay);
          }
        }
      }
    }
  }
}
