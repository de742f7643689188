import { ints, scratchInts } from "../run/arrays.js";
import { FINISH, follow, type Graph, NONE, ORIGIN } from "./graph.js";
import type { Walk } from "./walk.js";

const scratchQueue = scratchInts();

/** The fewest moves from an origin to each cell, or `NONE`. */
export function distancesFromOrigin(graph: Graph): Int32Array {
  return breadthFirst(graph, ORIGIN);
}

/** The fewest moves from each cell to a finish, or `NONE`. */
export function distancesToFinish(graph: Graph): Int32Array {
  return breadthFirst(graph, FINISH);
}

/** Breadth-first search from all cells with a trait. From the finishes it goes against the moves. */
function breadthFirst({ size, next, traits }: Graph, trait: number): Int32Array {
  const distance = ints(size);
  const queue = scratchQueue(size);
  let tail = 0;
  for (let cell = 0; cell < size; cell++) {
    if ((traits[cell] & trait) === 0) distance[cell] = NONE;
    else queue[tail++] = cell;
  }
  for (let head = 0; head < tail; head++) {
    const cell = queue[head];
    for (let move = 0; move < 4; move++) {
      const neighbour = next[cell * 4 + move];
      if (neighbour === NONE || distance[neighbour] !== NONE) continue;
      const barred = trait === FINISH ? traits[neighbour] >> (3 - move) : traits[cell] >> move;
      if ((barred & 1) !== 0) continue;
      distance[neighbour] = distance[cell] + 1;
      queue[tail++] = neighbour;
    }
  }
  return distance;
}

/** The origin that is nearest to a finish, or `NONE` if none leads to one. */
export function nearestOrigin({ size, traits, start }: Graph, toFinish: Int32Array): number {
  if (start !== NONE) return toFinish[start] === NONE ? NONE : start;
  let nearest = NONE;
  for (let cell = 0; cell < size; cell++) {
    if ((traits[cell] & ORIGIN) === 0 || toFinish[cell] === NONE) continue;
    if (nearest === NONE || toFinish[cell] < toFinish[nearest]) nearest = cell;
  }
  return nearest;
}

/** A shortest way from `first` to a finish. There must be one. */
export function shortestWalk(graph: Graph, toFinish: Int32Array, first: number): Walk {
  const walk = ints(toFinish[first] + 1);
  walk[0] = first;
  for (let i = 1; i < walk.length; i++) {
    let cell = NONE;
    for (let move = 0; cell === NONE || toFinish[cell] !== walk.length - 1 - i; move++) {
      cell = follow(graph, walk[i - 1], move);
    }
    walk[i] = cell;
  }
  return walk;
}
