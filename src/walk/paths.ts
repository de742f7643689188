import { numberMoves, spellMoves } from "../maze/grid.js";
import { ints, scratchInts } from "../run/arrays.js";
import type { Budget } from "../run/run.js";
import { NONE, type WalkGraph } from "./graph.js";

/** The cells of a walk from start to door: one more than its moves. */
export type Walk = Int32Array;

const POLL_MASK = 0xffff;
const scratchQueue = scratchInts();

/** The fewest moves from `source` to each cell, or `NONE`. */
export function distancesFrom({ size, next }: WalkGraph, source: number): Int32Array {
  const distance = ints(size).fill(NONE);
  const queue = scratchQueue(size);
  distance[source] = 0;
  queue[0] = source;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head];
    for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
      const neighbour = next[slot];
      if (neighbour === NONE || distance[neighbour] !== NONE) continue;
      distance[neighbour] = distance[cell] + 1;
      queue[tail++] = neighbour;
    }
  }
  return distance;
}

export function shortestWalk({ next, start }: WalkGraph, toDoor: Int32Array): Walk {
  const walk = ints(toDoor[start] + 1);
  walk[0] = start;
  for (let i = 1; i < walk.length; i++) {
    let slot = walk[i - 1] * 4;
    while (next[slot] === NONE || toDoor[next[slot]] >= toDoor[walk[i - 1]]) slot++;
    walk[i] = next[slot];
  }
  return walk;
}

/** The move from `cell` to a neighbour of it. */
export function moveBetween(next: Int32Array, cell: number, neighbour: number): number {
  let move = 0;
  while (next[cell * 4 + move] !== neighbour) move++;
  return move;
}

/** The one move in a set of links. */
export function onlyMove(links: number): number {
  return 31 - Math.clz32(links);
}

/** The walk of at most `maxMoves` that follows `links`, a bit for each used move of each cell, to the door. */
export function followLinks(
  { next, start, door }: WalkGraph,
  links: Uint8Array | Int32Array,
  maxMoves: number,
): Walk {
  const walk = ints(maxMoves + 1);
  let count = 0;
  for (let cell = start, back = 0; cell !== door; ) {
    const move = onlyMove(links[cell] & ~back);
    walk[count++] = cell;
    cell = next[cell * 4 + move];
    back = 8 >> move;
  }
  walk[count++] = door;
  return walk.subarray(0, count);
}

/** Up to here, `ints` is the cheaper way to get an array. */
const SHORT_WALK = 1000;

export function spellWalk({ next }: WalkGraph, walk: Walk): string {
  const moves = walk.length > SHORT_WALK ? new Uint8Array(walk.length - 1) : ints(walk.length - 1);
  for (let i = 0; i < moves.length; i++) moves[i] = moveBetween(next, walk[i], walk[i + 1]);
  return spellMoves(moves);
}

export function readWalk({ next, start }: WalkGraph, letters: string): Walk {
  const moves = numberMoves(letters);
  const walk = ints(moves.length + 1);
  walk[0] = start;
  for (let i = 0; i < moves.length; i++) walk[i + 1] = next[walk[i] * 4 + moves[i]];
  return walk;
}

/** The same passage as `slot`, which is `cell * 4 + move`, from its other end. */
export function reverseSlot(next: Int32Array, slot: number): number {
  return next[slot] * 4 + 3 - (slot & 3);
}

/** The walk of a depth-first search that keeps as far from the door as it can. It goes round by distant rooms. */
export function roundaboutWalk(
  { size, next, start, door }: WalkGraph,
  toDoor: Int32Array,
  budget: Budget,
): Walk {
  const walk = ints(size);
  const seen = new Uint8Array(size);
  let depth = 0;
  walk[0] = start;
  for (let turns = 1; walk[depth] !== door; turns++) {
    if ((turns & POLL_MASK) === 0) budget.poll();
    const cell = walk[depth];
    let farthest = NONE;
    seen[cell] = 1;
    for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
      const neighbour = next[slot];
      if (neighbour === NONE || seen[neighbour] === 1) continue;
      if (farthest === NONE || toDoor[neighbour] > toDoor[farthest]) farthest = neighbour;
    }
    if (farthest === NONE) depth--;
    else walk[++depth] = farthest;
  }
  return walk.subarray(0, depth + 1);
}
