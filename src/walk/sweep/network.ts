import { ints } from "../../run/arrays.js";
import type { Budget } from "../../run/run.js";
import { NONE, type WalkGraph } from "../graph.js";
import { followLinks, type Walk } from "../paths.js";

/** The `moves` of the link. */
export const LINK = 0;
/** What a network and the orders of it take. */
export const NETWORK_BYTES_PER_CELL = 150;

/**
 * A graph with each corridor drawn together into one edge. One more edge, the link, joins the start
 * (junction 0) to the door (junction 1), so that walks are the cycles that use the link.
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

/** The start must not be the door. Leaves out the cells that neither can reach. Linear. */
export function networkOf(graph: WalkGraph, budget: Budget): Network {
  const { size: cells, next } = graph;
  const maxExits = cells * 4 + 2;
  const [junctionAt, cellOf, firstExit] = [ints(cells).fill(NONE), ints(cells), ints(cells + 1)];
  const [leadsTo, moves, firstMove] = [ints(maxExits), ints(maxExits), ints(maxExits)];
  let size = 0;
  let exits = 0;
  // Each corridor is followed from both ends, so its cells are counted twice.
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

  junctionOf(graph.start);
  junctionOf(graph.door);
  for (let junction = 0; junction < size; junction++) {
    if ((junction & 0x3fff) === 0x3fff) budget.poll();
    const cell = cellOf[junction];
    if (junction < 2) leadsTo[exits++] = 1 - junction;
    for (let move = 0; move < 4; move++) if (next[cell * 4 + move] !== NONE) addCorridor(cell, move);
    firstExit[junction + 1] = exits;
  }
  const maxMoves = size + corridorSides / 2 - 1;
  return { graph, size, cellOf, firstExit, leadsTo, moves, firstMove, maxMoves };
}

/** The walk of `length` moves that goes along `exits`, which may come in any order and direction. */
export function walkAlong(
  { graph, firstMove, moves }: Network,
  exits: readonly number[],
  length: number,
): Walk {
  const { next } = graph;
  const movesFrom = ints(graph.size);
  for (const exit of exits) {
    for (let slot = firstMove[exit], left = moves[exit]; left > 0; left--) {
      movesFrom[slot >> 2] |= 1 << (slot & 3);
      movesFrom[next[slot]] |= 8 >> (slot & 3);
      slot = onwardMove(next, next[slot], slot >> 2);
    }
  }
  return followLinks(graph, movesFrom, length);
}

/** `cell * 4 + move` for the only way on, or `NONE` at a fork or a dead end. */
export function onwardMove(next: Int32Array, cell: number, behind: number): number {
  let onward = NONE;
  for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
    if (next[slot] === NONE || next[slot] === behind) continue;
    if (onward !== NONE) return NONE;
    onward = slot;
  }
  return onward;
}
