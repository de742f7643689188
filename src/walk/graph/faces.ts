import { BARRED, type Graph, NONE } from "../../model/graph.js";
import { ints } from "../../run/arrays.js";
import type { Meter } from "../../run/run.js";

/**
 * The rings of passages around each 2 × 2 square, each island of wall and the outside of each block.
 * A slot belongs to the face on its left. Faces that pass a one-way cell or one of several terminals are left out.
 */
export interface Faces {
  readonly count: number;
  /** Face f is `slots[first[f]]` up to `slots[first[f + 1]]`, in order around it. It passes no cell twice. */
  readonly first: Int32Array;
  readonly slots: Int32Array;
  /** `NONE` for a slot on no face. */
  readonly faceOf: Int32Array;
}

const LEFT_OF = [1, 3, 0, 2];
const RIGHT_OF = [2, 0, 3, 1];
const UNTRACED = -2;
export const FACE_BYTES_PER_CELL = 48;
const POLL_MASK = 0xffff;

/** Follows each boundary, and cuts off a ring whenever it comes back to a cell. Linear. */
export function traceFaces({ size, next, traits, door }: Graph, meter: Meter): Faces {
  const first = ints(2 * size + 1);
  const slots = ints(size * 4);
  const faceOf = ints(size * 4).fill(UNTRACED);
  const trail = ints(size);
  // For each cell on the trail, its place there, from 1.
  const placeOf = ints(size);
  let count = 0;
  for (let seed = 0; seed < size * 4; seed++) {
    if ((seed & POLL_MASK) === POLL_MASK) meter.poll();
    if (next[seed] === NONE) faceOf[seed] = NONE;
    if (faceOf[seed] !== UNTRACED) continue;
    if (tracesSquare(next, traits, seed, slots, first[count])) {
      for (let i = first[count]; i < first[count] + 4; i++) faceOf[slots[i]] = count;
      first[count + 1] = first[count++] + 4;
      continue;
    }
    for (let slot = seed, depth = 0; faceOf[slot] === UNTRACED; ) {
      faceOf[slot] = NONE;
      trail[depth++] = slot;
      placeOf[slot >> 2] = depth;
      const cell = next[slot];
      if (placeOf[cell] !== 0) {
        const begin = placeOf[cell] - 1;
        let isFace = depth - begin > 2;
        for (let i = begin; i < depth; i++) {
          placeOf[trail[i] >> 2] = 0;
          if ((traits[trail[i] >> 2] & BARRED) !== 0 && trail[i] >> 2 !== door) isFace = false;
        }
        if (isFace) {
          for (let i = begin; i < depth; i++) {
            faceOf[trail[i]] = count;
            slots[first[count] + i - begin] = trail[i];
          }
          first[count + 1] = first[count++] + depth - begin;
        }
        depth = begin;
      }
      let move = LEFT_OF[slot & 3];
      while (next[cell * 4 + move] === NONE) move = RIGHT_OF[move];
      slot = cell * 4 + move;
    }
  }
  return { count, first, slots, faceOf };
}

/** Most faces are plain 2 × 2 squares. Tells whether four left turns from `seed` are one, and writes its slots from `at` on. */
function tracesSquare(
  next: Int32Array,
  traits: Uint8Array,
  seed: number,
  slots: Int32Array,
  at: number,
): boolean {
  for (let side = 0, slot = seed; side < 4; side++) {
    const cell = next[slot];
    if (cell === NONE || (traits[cell] & BARRED) !== 0) return false;
    slots[at + side] = slot;
    slot = cell * 4 + LEFT_OF[slot & 3];
  }
  return true;
}
