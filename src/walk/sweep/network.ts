import type { Budget } from "../../run/run.js";
import { ints } from "../arrays.js";
import { NONE, type WalkGraph } from "../graph.js";

/** Two cells that count as joined, by an edge that must be used and takes no move. */
export type Link = readonly [number, number];

/** The `moves` of a link. */
export const LINK = 0;

/**
 * A graph with each corridor drawn together into one edge. A link from door to start turns every walk
 * into a cycle, so the sweep has one question only: which cycles use all the links?
 */
export interface Network {
  readonly graph: WalkGraph;
  /** The number of junctions: cells that are not in the middle of a corridor. */
  readonly size: number;
  readonly cellOf: Int32Array;
  /** The exits of junction j are `firstExit[j]` up to `firstExit[j + 1]`. An edge is an exit of both its ends. */
  readonly firstExit: Int32Array;
  readonly leadsTo: Int32Array;
  readonly moves: Int32Array;
  /** `cell * 4 + move` of an exit's first move. */
  readonly firstMove: Int32Array;
  /** The moves of a cycle through every cell. */
  readonly maxMoves: number;
}

/** Leaves out the cells that no link can reach. No link may join a cell to itself. Linear. */
export function networkOf(graph: WalkGraph, links: readonly Link[], budget: Budget): Network {
  const { size: cells, next } = graph;
  const maxExits = cells * 4 + links.length * 2;
  const [junctionAt, cellOf, firstExit] = [ints(cells).fill(NONE), ints(cells), ints(cells + 1)];
  const [leadsTo, moves, firstMove] = [ints(maxExits), ints(maxExits), ints(maxExits)];
  let size = 0;
  let exits = 0;
  let corridorSides = 0;

  function junctionOf(cell: number): number {
    if (junctionAt[cell] === NONE) {
      cellOf[size] = cell;
      junctionAt[cell] = size++;
    }
    return junctionAt[cell];
  }

  function addCorridor(origin: number, move: number): void {
    let cell = next[origin * 4 + move];
    let length = 1;
    for (let behind = origin; junctionAt[cell] === NONE; length++) {
      const onward = onwardMove(next, cell, behind);
      if (onward === NONE) break;
      behind = cell;
      cell = next[onward];
    }
    if (cell === origin) return;
    corridorSides += length - 1;
    firstMove[exits] = origin * 4 + move;
    moves[exits] = length;
    leadsTo[exits++] = junctionOf(cell);
  }

  for (const [one, other] of links) {
    junctionOf(one);
    junctionOf(other);
  }
  for (let junction = 0, linked = size; junction < size; junction++) {
    if ((junction & 0x3fff) === 0x3fff) budget.poll();
    const cell = cellOf[junction];
    for (const [one, other] of junction < linked ? links : []) {
      if (cell === one || cell === other) leadsTo[exits++] = junctionAt[one + other - cell];
    }
    for (let move = 0; move < 4; move++) if (next[cell * 4 + move] !== NONE) addCorridor(cell, move);
    firstExit[junction + 1] = exits;
  }
  const maxMoves = size + corridorSides / 2 - links.length;
  return { graph, size, cellOf, firstExit, leadsTo, moves, firstMove, maxMoves };
}

/** Marks the moves along `exits` in `taken`, which has a bit for each move from each cell. */
export function markExits(network: Network, exits: readonly number[], taken: Int32Array): void {
  const { next } = network.graph;
  for (const exit of exits) {
    let slot = network.firstMove[exit];
    for (let left = network.moves[exit]; left > 0; left--) {
      taken[slot >> 2] |= 1 << (slot & 3);
      taken[next[slot]] |= 8 >> (slot & 3);
      slot = onwardMove(next, next[slot], slot >> 2);
    }
  }
}

/** The cells of the walk of `length` moves that is marked in `taken`. */
export function followMarks({ next, start }: WalkGraph, taken: Int32Array, length: number): Int32Array {
  const walk = ints(length + 1);
  walk[0] = start;
  for (let i = 0, back = 0; i < length; i++) {
    const move = 31 - Math.clz32(taken[walk[i]] & ~back);
    walk[i + 1] = next[walk[i] * 4 + move];
    back = 8 >> move;
  }
  return walk;
}

/** `cell * 4 + move` for the only way on, or `NONE` at a fork or a dead end. */
function onwardMove(next: Int32Array, cell: number, behind: number): number {
  let onward = NONE;
  for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
    if (next[slot] === NONE || next[slot] === behind) continue;
    if (onward !== NONE) return NONE;
    onward = slot;
  }
  return onward;
}
