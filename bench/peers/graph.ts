import { parseMaze } from "../../src/formats/parse.js";
import { Maze } from "../../src/maze/maze.js";
import { floorOf, walkGraphOf } from "../../src/maze/walk-graph.js";
import { chainsOf } from "../../src/model/blocks.js";
import { type Graph, NONE } from "../../src/model/graph.js";
import { networkOf } from "../../src/model/network-of.js";
import { Arena } from "../../src/run/arena.js";
import { type Budget, Run } from "../../src/run/run.js";
import { longestSolver } from "../../src/walk/questions/longest.js";
import { Growth } from "../../src/walk/ranked/estimate.js";
import { OrderSearch } from "../../src/walk/ranked/order.js";
import { planeGraphOf } from "../../src/walk/ranked/plane.js";
import type { Board } from "../boards.js";
import { outputOf } from "../wayout.js";

/** The usable cells of a maze. Peers get it from `export graph`, pruned and ordered outside their time. */
export interface PeerGraph {
  readonly neighbours: number[][];
  readonly start: number;
  readonly door: number;
}

/** The work that goes into a peer's order. */
const ORDER_WORK = 500;

function usablePart(board: Board): { graph: Graph; budget: Budget } {
  const grid = Maze.gridOf(parseMaze(board.text()));
  const budget = new Run(longestSolver, longestSolver.initial({ grid }), { timeLimit: Infinity });
  const [chain] = chainsOf(walkGraphOf(floorOf(grid, {}), budget), budget);
  if (!chain) throw new Error(`${board.name} has no walk`);
  return { graph: chain.graph, budget };
}

function neighboursOf({ next }: Graph, cell: number): number[] {
  return [...next.subarray(cell * 4, cell * 4 + 4)].filter((neighbour) => neighbour !== NONE);
}

/** The board's exported graph, cut down to these `cells` of `graph` and numbered in their order. */
function exported(board: Board, { gridCell, cols }: Graph, cells: readonly number[]): PeerGraph {
  const text = outputOf(["export", "graph"], board.text());
  const lines = (pattern: RegExp): number[][] =>
    Array.from(text.matchAll(pattern), (line) => line.slice(1).map(Number));
  const placeOf = new Map(cells.map((cell, place) => [gridCell[cell], place]));
  const places = lines(/^c vertex \d+ is row (\d+), col (\d+)/gm).map(
    ([row, col]) => placeOf.get(row * cols + col) ?? NONE,
  );
  const pairs = (pattern: RegExp): number[][] =>
    lines(pattern).map((pair) => pair.map((vertex) => places[vertex - 1]));
  const neighbours = cells.map((): number[] => []);
  for (const [a, b] of pairs(/^e (\d+) (\d+)/gm).filter((ends) => !ends.includes(NONE))) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  const [[start, door]] = pairs(/^t (\d+) (\d+)/gm);
  return { neighbours, start, door };
}

function readingOrder({ gridCell }: Graph): number[] {
  return [...gridCell.keys()].sort((a, b) => gridCell[a] - gridCell[b]);
}

/** Puts the cells of each corridor just before the later of the two junctions that it joins. */
function withCorridors(graph: Graph, junctions: readonly number[]): number[] {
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

function sweptCells(graph: Graph, budget: Budget): number[] | undefined {
  const network = networkOf(graph, budget);
  const plane = planeGraphOf(network);
  if (!plane) return undefined;
  return Arena.during(budget, (arena) => {
    const search = new OrderSearch(plane, new Growth(network, {}), arena);
    while (budget.spent + search.nextWork < ORDER_WORK) search.improve();
    if (search.work === Infinity) return undefined;
    const { places } = network;
    return search.best.sweeps.map(({ junction }) =>
      graph.gridCell.indexOf(places[2 * junction] * graph.cols + places[2 * junction + 1]),
    );
  });
}

export function usableGraph(board: Board): PeerGraph {
  const { graph } = usablePart(board);
  return exported(board, graph, readingOrder(graph));
}

/**
 * Numbered in the order that wayout's own search finds for a sweep, with each edge listed at its later end.
 * On a floor with no walls, where that order gains nothing, TdZdd does far better row by row.
 */
export function orderedGraph(board: Board): PeerGraph {
  const { graph, budget } = usablePart(board);
  const cells = board.text().includes("#") && sweptCells(graph, budget);
  if (!cells) return exported(board, graph, readingOrder(graph));
  const { neighbours, start, door } = exported(board, graph, withCorridors(graph, cells));
  return {
    neighbours: neighbours.map((others, cell) => others.filter((other) => other < cell)),
    start,
    door,
  };
}
