import type { Budget } from "../../run/run.js";
import { ints } from "../arrays.js";
import { NONE, type WalkGraph } from "../graph.js";
import { moveBetween, type Walk } from "../paths.js";
import { Arena } from "./arena.js";
import { longestCycle } from "./longest.js";
import { followMarks, type Link, markExits, networkOf } from "./network.js";
import { orderNetwork } from "./order.js";

/**
 * The longest walk that differs from `walk` only in moves between cells of `window`. It may pass the pieces
 * outside in any order and direction. Undefined if none is longer, or if the sweep gave up.
 */
export function lengthenInWindow(
  graph: WalkGraph,
  walk: Walk,
  window: ArrayLike<number>,
  budget: Budget,
  maxStates: number,
): Walk | undefined {
  const placeOf = ints(graph.size).fill(NONE);
  for (let place = 0; place < window.length; place++) placeOf[window[place]] = place;
  const { links, movesInside } = outsidePieces(walk, placeOf);
  if (links.length === 0 || links[0][0] === links[0][1]) return undefined;

  const network = networkOf(windowGraph(graph, window, placeOf), links, budget);
  if (network.maxMoves < movesInside + 2) return undefined;
  const order = orderNetwork(network, budget, maxStates);
  const cycle = Arena.during(budget, (arena) => longestCycle(order, movesInside + 2, maxStates, arena));
  if (!cycle) return undefined;

  const takenInside = ints(window.length);
  markExits(network, cycle.exits, takenInside);
  const taken = ints(graph.size);
  for (let place = 0; place < window.length; place++) taken[window[place]] = takenInside[place];
  for (let i = 1; i < walk.length; i++) {
    if (placeOf[walk[i - 1]] !== NONE && placeOf[walk[i]] !== NONE) continue;
    const move = moveBetween(graph.next, walk[i - 1], walk[i]);
    taken[walk[i - 1]] |= 1 << move;
    taken[walk[i]] |= 8 >> move;
  }
  return followMarks(graph, taken, walk.length - 1 + cycle.moves - movesInside);
}

/** A link for each stretch of the walk outside the window. The stretches to door and start count as one. */
function outsidePieces(walk: Walk, placeOf: Int32Array): { links: Link[]; movesInside: number } {
  const links: Link[] = [];
  let [first, last, movesInside] = [NONE, NONE, 0];
  for (let i = 0; i < walk.length; i++) {
    if (placeOf[walk[i]] === NONE) continue;
    if (first === NONE) first = i;
    else if (last === i - 1) movesInside++;
    else links.push([placeOf[walk[last]], placeOf[walk[i]]]);
    last = i;
  }
  if (first !== NONE) links.push([placeOf[walk[first]], placeOf[walk[last]]]);
  return { links, movesInside };
}

function windowGraph(graph: WalkGraph, window: ArrayLike<number>, placeOf: Int32Array): WalkGraph {
  const size = window.length;
  const [next, gridCell] = [ints(size * 4), ints(size)];
  for (let place = 0; place < size; place++) {
    gridCell[place] = graph.gridCell[window[place]];
    for (let move = 0; move < 4; move++) {
      const neighbour = graph.next[window[place] * 4 + move];
      next[place * 4 + move] = neighbour === NONE ? NONE : placeOf[neighbour];
    }
  }
  return { size, next, start: NONE, door: NONE, gridCell, cols: graph.cols };
}
