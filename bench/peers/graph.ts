import { parseMaze } from "../../src/formats/parse.js";
import { Maze } from "../../src/maze/maze.js";
import { type Budget, Run } from "../../src/run/run.js";
import { NONE, type WalkGraph } from "../../src/walk/graph.js";
import { longestSolver } from "../../src/walk/questions/longest.js";
import { findOrder } from "../../src/walk/sweep/order.js";
import { usableChain } from "../../src/walk/usable.js";
import type { Board } from "../boards.js";

/** The usable cells of a maze. Peers get this from wayout, outside their time. */
export interface PeerGraph {
  readonly neighbours: number[][];
  readonly start: number;
  readonly door: number;
}

/** No order is worth refining for a sweep of more states than a peer gets through. */
const MOST_STATES = 1e8;

function usablePart(board: Board): { graph: WalkGraph; budget: Budget } {
  const grid = Maze.gridOf(parseMaze(board.text()));
  const budget = new Run(longestSolver, longestSolver.initial({ grid }), { timeLimit: Infinity });
  const chain = usableChain(grid, budget);
  if (!chain) throw new Error(`${board.name} has no walk`);
  return { graph: chain.graph, budget };
}

function neighboursOf({ next }: WalkGraph, cell: number): number[] {
  return [...next.subarray(cell * 4, cell * 4 + 4)].filter((neighbour) => neighbour !== NONE);
}

function renumbered(graph: WalkGraph, cells: readonly number[]): PeerGraph {
  const numberOf = new Int32Array(graph.size);
  for (const [number, cell] of cells.entries()) numberOf[cell] = number;
  const neighbours = cells.map((cell) => neighboursOf(graph, cell).map((other) => numberOf[other]));
  return { neighbours, start: numberOf[graph.start], door: numberOf[graph.door] };
}

function readingOrder({ gridCell }: WalkGraph): number[] {
  return [...gridCell.keys()].sort((a, b) => gridCell[a] - gridCell[b]);
}

/** Puts the cells of each corridor just before the later of the two junctions that it joins. */
function withCorridors(graph: WalkGraph, junctions: readonly number[]): number[] {
  const seen = new Set(junctions);
  const backwards: number[] = [];
  for (const stack = [...junctions]; stack.length > 0; ) {
    const cell = stack.pop() as number;
    const onward = neighboursOf(graph, cell).filter((other) => !seen.has(other));
    for (const other of onward) seen.add(other);
    stack.push(...onward);
    backwards.push(cell);
  }
  return backwards.reverse();
}

export function usableGraph(board: Board): PeerGraph {
  const { graph } = usablePart(board);
  return renumbered(graph, readingOrder(graph));
}

/**
 * Numbered in the order that wayout's own search finds for a sweep, with each edge listed at its later end.
 * On a floor with no walls, where that order gains nothing, TdZdd does far better row by row.
 */
export function orderedGraph(board: Board): PeerGraph {
  const { graph, budget } = usablePart(board);
  const { network, junctions, cost } = findOrder(graph, budget, MOST_STATES);
  if (cost === Infinity || !board.text().includes("#")) return renumbered(graph, readingOrder(graph));
  const cells = Array.from(junctions, (junction) => network.cellOf[junction]);
  const { neighbours, start, door } = renumbered(graph, withCorridors(graph, cells));
  return {
    neighbours: neighbours.map((others, cell) => others.filter((other) => other < cell)),
    start,
    door,
  };
}
