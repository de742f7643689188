import { randomBelow } from "../../run/random.js";
import { sweepForLonger } from "../exact.js";
import type { WalkGraph } from "../graph.js";
import type { Site, Working } from "../method.js";
import { Cover } from "./cover.js";

/** Each window takes time in proportion to the whole block. */
const MAX_CELLS = 300_000;
/** Blocks that one sweep can settle should have been settled by then. */
const FIRST_SECONDS = 0.02;
const FIRST_RADIUS = 8;
const FIRST_STATES = 3e5;
/** The windows are made a little larger after each that could be swept, and smaller after each that could not. */
const WIDEN = 1.08;
const NARROW = 0.88;
/** After each window that gains nothing, the next may cost this much more. */
const PATIENCE = 1.05;

/**
 * Lengthens the best walk by sweeping square windows. Outside the window only the walk's own passages are kept.
 * Among rooms and corridors a window can be large, and finds whole wings that the walk has passed by.
 */
export function* sweepWindows({ block, graph, faces, random, budget }: Site): Working {
  if (graph.size > MAX_CELLS) return;
  yield FIRST_SECONDS;
  const cover = new Cover(graph, faces, block.best);
  for (let radius = FIRST_RADIUS, maxStates = FIRST_STATES; ; yield 0) {
    cover.load(block.best);
    const free = cover.freeCellFrom(randomBelow(random, graph.size));
    const middle = block.best.reduce((a, b) => (apart(graph, b, free) < apart(graph, a, free) ? b : a));
    const isInside = (cell: number): boolean => apart(graph, cell, middle) <= radius;
    const isAllowed = (slot: number): boolean => isInside(slot >> 2) && isInside(graph.next[slot]);
    const walk = sweepForLonger(cover, isAllowed, budget, maxStates);
    budget.count("windows", 1);
    if (walk) block.offer(walk);
    if (walk !== undefined)
      maxStates = walk ? Math.max(FIRST_STATES, maxStates / PATIENCE) : maxStates * PATIENCE;
    radius *= walk === undefined ? NARROW : WIDEN;
  }
}

/** The rows or the columns between two cells, whichever are more. */
function apart({ gridCell, cols }: WalkGraph, a: number, b: number): number {
  const rows = ((gridCell[a] / cols) | 0) - ((gridCell[b] / cols) | 0);
  return Math.max(Math.abs(rows), Math.abs(gridCell[a] - gridCell[b] - rows * cols));
}
