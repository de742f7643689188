import type { Budget } from "../run/run.js";
import { ints } from "./arrays.js";
import { NONE, type WalkGraph } from "./graph.js";
import type { Walk } from "./paths.js";

/** Added to the degree of a cell that is gone. */
const GONE = -16;
const POLL_MASK = 0xffff;

/**
 * Depth-first search for a walk of exactly `steps` moves, which must have the parity of the distance.
 * Null where there is none, and undefined if `maxNodes` were not enough to tell.
 *
 * A walk of that length enters a known number of cells of each chessboard colour, so only so many can be
 * spared. Each cell left behind may turn others into dead ends, which are peeled off and counted as lost.
 */
export function backtrack(
  graph: WalkGraph,
  toDoor: Int32Array,
  steps: number,
  budget: Budget,
  maxNodes: number,
): Walk | null | undefined {
  const { size, next, start, door } = graph;
  const degree = ints(size);
  const gone = ints(size);
  const walk = ints(steps + 1);
  // For each depth: the cells gone before it, times 16, plus a bit for each move that was tried.
  const frames = ints(steps + 1);
  let spareEven = -(steps >> 1) - 1;
  let spareOdd = -((steps + 1) >> 1);
  for (let cell = 0; cell < size; cell++) {
    if ((toDoor[cell] & 1) === 0) spareEven++;
    else spareOdd++;
    for (let slot = cell * 4; slot < cell * 4 + 4; slot++) if (next[slot] !== NONE) degree[cell]++;
  }

  walk[0] = start;
  let goneCount = 0;
  let depth = 0;
  let nodes = 0;
  while (depth >= 0 && depth < steps && nodes < maxNodes) {
    const head = walk[depth];
    const frame = frames[depth];
    while (goneCount > frame >> 4) {
      const cell = gone[--goneCount];
      degree[cell] -= GONE;
      if (cell !== head && (toDoor[cell] & 1) === 0) spareEven++;
      else if (cell !== head) spareOdd++;
      for (let slot = cell * 4; slot < cell * 4 + 4; slot++) if (next[slot] !== NONE) degree[next[slot]]++;
    }

    const move = tightestMove(next, degree, toDoor, head, frame, steps - depth - 1);
    if (move === NONE) {
      depth--;
      continue;
    }
    if ((++nodes & POLL_MASK) === 0) budget.poll();
    frames[depth] = frame | (1 << move);
    const target = next[head * 4 + move];
    degree[head] += GONE;
    gone[goneCount++] = head;
    for (let peeled = goneCount - 1; peeled < goneCount; peeled++) {
      for (let slot = gone[peeled] * 4, end = slot + 4; slot < end; slot++) {
        const cell = next[slot];
        if (cell === NONE || --degree[cell] >>> 1 !== 0 || cell === target || cell === door) continue;
        degree[cell] += GONE;
        gone[goneCount++] = cell;
        if ((toDoor[cell] & 1) === 0) spareEven--;
        else spareOdd--;
      }
    }
    if (spareEven < 0 || spareOdd < 0 || (degree[door] === 0 && target !== door)) continue;
    walk[++depth] = target;
    frames[depth] = goneCount << 4;
  }
  budget.count("nodes", nodes);
  return depth < 0 ? null : depth === steps ? walk : undefined;
}

/** The untried move to the cell with the fewest ways on, from which the door may be `left` moves away. */
function tightestMove(
  next: Int32Array,
  degree: Int32Array,
  toDoor: Int32Array,
  head: number,
  tried: number,
  left: number,
): number {
  let best = NONE;
  let bestScore = 2 ** 29;
  for (let move = 0; move < 4; move++) {
    const cell = next[head * 4 + move];
    if (cell === NONE || (tried & (1 << move)) !== 0 || degree[cell] < 0) continue;
    const distance = toDoor[cell];
    if (distance > left || (distance === 0 && left > 0)) continue;
    const score = degree[cell] * 4 - distance;
    if (score < bestScore) {
      best = move;
      bestScore = score;
    }
  }
  return best;
}
