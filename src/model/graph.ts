import { ints } from "../run/arrays.js";
import type { Meter } from "../run/run.js";

export const NONE = -1;

/**
 * A cell's traits:
 *
 *     bit    7      6      5       4      3 2 1 0
 *          black  twice  finish  origin   W S N E
 *                                         moves that are barred from here
 */
export const BARRED = 15;
/** A walk may begin here. */
export const ORIGIN = 16;
/** A walk may end here. */
export const FINISH = 32;
export const TWICE = 64;
/** The chessboard colour, which every move changes. */
export const BLACK = 128;
/** A walk that enters such a cell ends there. */
export const TERMINAL = FINISH | BARRED;

/** What methods may ask of a graph. Every graph is bipartite and planar, and its moves are unit moves. */
export type GraphProperties = {
  /** Every walk joins the same two cells, `start` and `door`. */
  readonly twoTerminal: boolean;
  /** The same, or else the walks are closed tours. */
  readonly fixedEnds: boolean;
  /** Only terminals bar moves. */
  readonly undirected: boolean;
  /** No cell can be entered twice. */
  readonly singleVisit: boolean;
  /** Every cell is a finish, or every cell but the terminals an origin, so a walk can be cut short. */
  readonly freeEnded: boolean;
};

/** What defines a graph. Its cells are numbered from 0, and `cell * 4 + move` is called a slot. */
export interface GraphParts {
  /** For each slot, the neighbour or `NONE`. The neighbour has the opposite slot, even if that move is barred. */
  readonly next: Int32Array;
  readonly traits: Uint8Array;
  /** Whether the walks are closed tours. Then no cell has a trait but its colour. */
  readonly closed: boolean;
  /** Where each cell lies: `row * cols + col`. */
  readonly gridCell: Int32Array;
  readonly cols: number;
}

/** The model of a timed walk: a walk is a path from an origin to a finish, or else a cycle. */
export interface Graph extends GraphParts {
  readonly size: number;
  /** The only origin, or `NONE`. */
  readonly start: number;
  /** The only finish if it is a terminal, or `NONE`. */
  readonly door: number;
  readonly properties: GraphProperties;
}

export const GRAPH_BYTES_PER_CELL = 21;
const POLL_MASK = 0xffff;

export function graphFrom({ next, traits, closed, gridCell, cols }: GraphParts): Graph {
  const size = traits.length;
  let start = NONE;
  let door = NONE;
  let origins = 0;
  let finishes = 0;
  let terminalsOnly = 0;
  let inner = 0;
  for (let cell = 0; cell < size; cell++) {
    const trait = traits[cell] & ~BLACK;
    if (trait === 0) continue;
    if ((trait & ORIGIN) !== 0) start = origins++ === 0 ? cell : NONE;
    if ((trait & FINISH) !== 0) door = finishes++ === 0 && isTerminal(trait) ? cell : NONE;
    if (!isTerminal(trait)) inner |= trait;
    else if ((trait & ORIGIN) === 0) terminalsOnly++;
  }
  const properties = {
    twoTerminal: start !== NONE && door !== NONE,
    fixedEnds: closed || (start !== NONE && door !== NONE),
    undirected: (inner & BARRED) === 0,
    singleVisit: (inner & TWICE) === 0,
    freeEnded: finishes === size || origins + terminalsOnly === size,
  };
  return { size, next, traits, closed, gridCell, cols, start, door, properties };
}

/** The same cells and passages with other traits. */
export function withTraits(graph: Graph, traits: Uint8Array): Graph {
  return graphFrom({ ...graph, traits, closed: false });
}

/** The part that has just these `cells`, in this order. `numberOf` gives their places, and `NONE` for the rest. */
export function subgraph(
  graph: GraphParts,
  cells: ArrayLike<number>,
  numberOf: Int32Array,
  meter: Meter,
): Graph {
  const size = cells.length;
  const next = ints(size * 4);
  const traits = new Uint8Array(size);
  const gridCell = ints(size);
  for (let number = 0; number < size; number++) {
    if ((number & POLL_MASK) === POLL_MASK) meter.poll();
    const cell = cells[number];
    traits[number] = graph.traits[cell];
    gridCell[number] = graph.gridCell[cell];
    for (let move = 0; move < 4; move++) {
      const neighbour = graph.next[cell * 4 + move];
      next[number * 4 + move] = neighbour === NONE ? NONE : numberOf[neighbour];
    }
  }
  return graphFrom({ next, traits, closed: graph.closed, gridCell, cols: graph.cols });
}

/** The cells that `keeps` accepts, in their present order. */
export function keepCells(graph: GraphParts, keeps: (cell: number) => boolean, meter: Meter): Graph {
  const numberOf = ints(graph.traits.length);
  const cells = ints(numberOf.length);
  let size = 0;
  for (let cell = 0; cell < numberOf.length; cell++) {
    numberOf[cell] = keeps(cell) ? size : NONE;
    if (numberOf[cell] !== NONE) cells[size++] = cell;
  }
  return subgraph(graph, cells.subarray(0, size), numberOf, meter);
}

/** The same cells, with only the passages among those that `keeps` accepts. */
export function restrictedTo(graph: Graph, keeps: (cell: number) => boolean): Graph {
  const isKept = graph.traits.map((_, cell) => (keeps(cell) ? 1 : 0));
  const next = graph.next.map((cell, slot) =>
    cell !== NONE && isKept[cell] & isKept[slot >> 2] ? cell : NONE,
  );
  return { ...graph, next };
}

/** Where a move leads, or `NONE` if it cannot be made. */
export function follow({ next, traits }: GraphParts, cell: number, move: number): number {
  return ((traits[cell] >> move) & 1) === 0 ? next[cell * 4 + move] : NONE;
}

export function isTerminal(trait: number): boolean {
  return (trait & TERMINAL) === TERMINAL;
}

export function colourOf(trait: number): number {
  return trait >> 7;
}

/** How often a cell can be entered. */
export function capacityOf(trait: number): number {
  return (trait & TWICE) === 0 ? 1 : 2;
}

/** The same passage as `slot`, from its other end. */
export function reverseSlot(next: Int32Array, slot: number): number {
  return next[slot] * 4 + 3 - (slot & 3);
}
