import { ints } from "../../run/arrays.js";
import type { Budget } from "../../run/run.js";
import { NONE, type WalkGraph } from "../graph.js";
import { gcd } from "../runs.js";
import type { Chain } from "../usable.js";

/**
 * The rings of passages around each 2 × 2 square, each island of wall and the outside of each block.
 * A slot, `cell * 4 + move`, is a passage in one direction, and belongs to the face on its left.
 */
export interface Faces {
  readonly count: number;
  /** Face f is `slots[first[f]]` up to `slots[first[f + 1]]`, in order around it. */
  readonly first: Int32Array;
  readonly slots: Int32Array;
  /** `NONE` for a slot that is closed, or that every walk takes. */
  readonly faceOf: Int32Array;
}

const LEFT_OF = [1, 3, 0, 2];
const RIGHT_OF = [2, 0, 3, 1];
export const FACE_BYTES_PER_CELL = 36;
const POLL_MASK = 0xffff;

/** Each face keeps to one block, and so passes no cell twice. */
export function traceFaces({ graph, joints }: Chain, budget: Budget): Faces {
  const { size, next } = graph;
  const first = ints(size + joints.length);
  const slots = ints(size * 4);
  const faceOf = ints(size * 4).fill(NONE);
  let count = 0;
  let filled = 0;
  for (let block = 1; block < joints.length; block++) {
    const low = joints[block - 1];
    const high = joints[block];
    if (high - low === 1) continue;
    for (let seed = low * 4; seed < high * 4 + 4; seed++) {
      if ((seed & POLL_MASK) === 0) budget.poll();
      if (faceOf[seed] !== NONE || next[seed] < low || next[seed] > high) continue;
      for (let slot = seed; faceOf[slot] === NONE; ) {
        faceOf[slot] = count;
        slots[filled++] = slot;
        const base = next[slot] * 4;
        let move = LEFT_OF[slot & 3];
        while (next[base + move] < low || next[base + move] > high) move = RIGHT_OF[move];
        slot = base + move;
      }
      first[++count] = filled;
    }
  }
  return { count, first, slots, faceOf };
}

/**
 * A number that divides the difference of any two walks' lengths: 4 in many mazes drawn with thick walls.
 * Two walks differ by flips of faces, and a flip adds the face's length less twice some whole corridors.
 */
export function lengthStep({ next, start, door }: WalkGraph, { count, first, slots }: Faces): number {
  const isJunction = (cell: number): boolean => {
    let closed = 0;
    for (let slot = cell * 4; slot < cell * 4 + 4; slot++) if (next[slot] === NONE) closed++;
    return closed < 2 || cell === start || cell === door;
  };
  let step = 0;
  for (let face = 0; face < count && step !== 2; face++) {
    step = gcd(step, first[face + 1] - first[face]);
    for (let i = first[face], previous = NONE; i < first[face + 1]; i++) {
      if (!isJunction(slots[i] >> 2)) continue;
      if (previous !== NONE) step = gcd(step, 2 * (i - previous));
      previous = i;
    }
  }
  return step;
}
