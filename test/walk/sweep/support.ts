import { step } from "../../../src/maze/grid.js";
import { seededRandom } from "../../../src/run/random.js";
import { findEnds } from "../../../src/walk/ends.js";
import { NONE } from "../../../src/walk/graph.js";
import { Front } from "../../../src/walk/sweep/front.js";
import { findOrder } from "../../../src/walk/sweep/order.js";
import { freeBudget, gridOf } from "../naive.js";

/** The graph of all cells, usable or not, numbered as in the grid. */
export function wholeGraph(grid) {
  const size = grid.cells.length;
  const next = Int32Array.from({ length: size * 4 }, (_, slot) => {
    const cell = step(grid, slot >> 2, slot & 3);
    return cell === slot >> 2 ? NONE : cell;
  });
  const gridCell = Int32Array.from({ length: size }, (_, cell) => cell);
  return { size, next, ...findEnds(grid), gridCell, cols: grid.cols };
}

/** An open floor with the start and the door in opposite corners. */
export function emptyGrid(rows, cols) {
  const text = `S${".".repeat(rows * cols - 2)}D`;
  return gridOf(...Array.from({ length: rows }, (_, row) => text.slice(row * cols, (row + 1) * cols)));
}

export function shuffledOrder(graph, seed) {
  const { network, junctions } = findOrder(graph, freeBudget());
  const random = seededRandom(seed);
  const keys = Array.from(junctions, random);
  const front = new Front(network);
  for (const junction of junctions.sort((a, b) => keys[a] - keys[b])) front.sweep(junction);
  return front.finish();
}
