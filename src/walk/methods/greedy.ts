import { distancesToFinish } from "../../model/distances.js";
import { FINISH, follow, type Graph, NONE, ORIGIN } from "../../model/graph.js";
import type { Walk } from "../../model/walk.js";
import { ints } from "../../run/arrays.js";
import type { Budget } from "../../run/run.js";
import { LINEAR_WORK, type WalkMethod } from "../context.js";
import { closeTour, firstCorner, openAt } from "../graph/tours.js";

const BYTES_PER_CELL = 12;
const POLL_MASK = 0xffff;

/** A first long walk: the deepest branch of a depth-first tree that keeps as far from the finishes as it can. */
export const greedy: WalkMethod = {
  name: "greedy",
  note: "a first long walk, in linear time",
  share: ({ block }) => (block.isOpenAbove ? 1e6 : 0),

  *begin({ block, graph, toFinish, budget }, arena) {
    yield;
    arena.claim(graph.size * BYTES_PER_CELL);
    if (graph.closed) {
      const corner = firstCorner(graph);
      const opened = openAt(graph, corner);
      block.offer(closeTour(corner, deepestBranch(opened, distancesToFinish(opened), opened.start, budget)));
      return;
    }
    let origin = block.best[0];
    for (let cell = 0; cell < graph.size; cell++) {
      if ((graph.traits[cell] & ORIGIN) !== 0 && toFinish[cell] > toFinish[origin]) origin = cell;
    }
    const walk = deepestBranch(graph, toFinish, origin, budget);
    block.offer(walk);
    // Where both ends are free, the far end is the better place to begin.
    const last = walk[walk.length - 1];
    if ((graph.traits[last] & ORIGIN) !== 0) block.offer(deepestBranch(graph, toFinish, last, budget));
  },
};

function deepestBranch(graph: Graph, toFinish: Int32Array, origin: number, budget: Budget): Walk {
  const parent = ints(graph.size).fill(NONE);
  let [deepest, greatestDepth] = [origin, -1];
  parent[origin] = origin;
  for (let cell = origin, depth = 0, turns = 1; depth >= 0 && deepest !== graph.door; turns++) {
    if ((turns & POLL_MASK) === 0) budget.poll();
    if (depth > greatestDepth && (graph.traits[cell] & FINISH) !== 0)
      [deepest, greatestDepth] = [cell, depth];
    let farthest = NONE;
    for (let move = 0; move < 4; move++) {
      const neighbour = follow(graph, cell, move);
      if (neighbour === NONE || parent[neighbour] !== NONE) continue;
      if (farthest === NONE || toFinish[neighbour] > toFinish[farthest]) farthest = neighbour;
    }
    if (farthest !== NONE) parent[farthest] = cell;
    depth += farthest === NONE ? -1 : 1;
    cell = farthest === NONE ? parent[cell] : farthest;
  }
  budget.spend(graph.size * 3 * LINEAR_WORK);
  const walk = ints(Math.max(greatestDepth, 0) + 1);
  for (let i = walk.length - 1, cell = deepest; i >= 0; i--, cell = parent[cell]) walk[i] = cell;
  return walk;
}
