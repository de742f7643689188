import { NORTH, WEST } from "../../maze/grid.js";
import { type Graph, NONE } from "../../model/graph.js";
import { ints } from "../../run/arrays.js";

const MAX_CELLS = 2 ** 22;

/** The side of the largest square without a wall. Every decomposition has a frontier that is about as wide. */
export function largestOpenSquare({ size, next, gridCell }: Graph): number {
  const readingOrder = new Float64Array(size);
  for (let cell = 0; cell < size; cell++) readingOrder[cell] = gridCell[cell] * MAX_CELLS + cell;
  // For each cell, the faces along a side of the largest square that has it at the bottom right.
  const faces = ints(size);
  let most = 0;
  for (const key of readingOrder.sort()) {
    const cell = key % MAX_CELLS;
    const above = next[4 * cell + NORTH];
    const beside = next[4 * cell + WEST];
    const corner = above === NONE || beside === NONE ? NONE : next[4 * above + WEST];
    if (corner === NONE || corner !== next[4 * beside + NORTH]) continue;
    faces[cell] = 1 + Math.min(faces[above], faces[beside], faces[corner]);
    most = Math.max(most, faces[cell]);
  }
  return most + 1;
}
