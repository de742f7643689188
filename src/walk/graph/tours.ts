import { distancesToFinish, shortestWalk } from "../../model/distances.js";
import { type Graph, NONE, ORIGIN, restrictedTo, TERMINAL, withTraits } from "../../model/graph.js";
import type { Walk } from "../../model/walk.js";
import { ints } from "../../run/arrays.js";

// A tour leaves its first cell in reading order, its corner, to the east, and comes back from the south.
const EAST = 0;
const SOUTH = 2;

/** The moves that `closeTour` adds. */
export const CORNER_MOVES = 2;

/** The cells of a closed graph that could be the corner of a tour, in reading order. */
export function cornersOf({ size, next, gridCell }: Graph): Int32Array {
  return ints(size)
    .map((_, cell) => cell)
    .filter((cell) => next[cell * 4 + EAST] !== NONE && next[cell * 4 + SOUTH] !== NONE)
    .sort((a, b) => gridCell[a] - gridCell[b]);
}

/** A graph of the same cells whose walks are the tours with this corner, less the corner. Linear. */
export function openAt(graph: Graph, corner: number): Graph {
  const { gridCell } = graph;
  const traits = graph.traits.slice();
  traits[graph.next[corner * 4 + EAST]] |= ORIGIN;
  traits[graph.next[corner * 4 + SOUTH]] |= TERMINAL;
  return withTraits(
    restrictedTo(graph, (cell) => gridCell[cell] > gridCell[corner]),
    traits,
  );
}

/** The tour that a walk of `openAt` stands for. */
export function closeTour(corner: number, walk: Walk): Walk {
  const tour = ints(walk.length + CORNER_MOVES).fill(corner);
  tour.set(walk, 1);
  return tour;
}

/** The first cell in reading order. In a block, some tour has it as its corner. */
export function firstCorner({ gridCell }: Graph): number {
  return gridCell.indexOf(gridCell.reduce((least, cell) => Math.min(least, cell)));
}

export function shortTour(block: Graph): Walk {
  const corner = firstCorner(block);
  const opened = openAt(block, corner);
  return closeTour(corner, shortestWalk(opened, distancesToFinish(opened), opened.start));
}
