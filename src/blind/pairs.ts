import type { Meter } from "../run/run.js";
import type { BlindProblem } from "./problem.js";

export const NEVER = 0x7fffffff;

/** The length of the array that `pairDistances` works in: the table, a queue of pairs, and two lists. */
export function pairSpace(size: number): number {
  const side = size + 1;
  return side * side + (side * (side + 1)) / 2 + 8 * side;
}

/**
 * For cells a and b, element `a * (size + 1) + b` is the fewest moves that take both to the goal, or `NEVER`.
 * The result lies in `space`.
 */
export function pairDistances(
  { kind, size, next, distance }: BlindProblem,
  space: Int32Array,
  budget: Meter,
): Int32Array {
  const side = size + 1;
  const table = space.subarray(0, side * side).fill(NEVER);
  const firstSource = space.subarray(side * side, side * (side + 4)).fill(-1);
  const nextSource = space.subarray(side * (side + 4), side * (side + 8));
  const queue = space.subarray(side * (side + 8));
  let tail = 0;
  const reach = (a: number, b: number, moves: number): void => {
    table[a * side + b] = table[b * side + a] = moves;
    queue[tail++] = (a << 16) | b;
  };
  for (let a = 0; a < side; a++) {
    if (kind === "meet") reach(a, a, 0);
    else if (distance[a] === 0) for (let b = a; b < side; b++) reach(a, b, 0);
  }

  // The cells that a move takes to one cell form a linked list.
  for (let at = 0; at < 4 * side; at++) {
    const target = 4 * next[at] + (at & 3);
    nextSource[at] = firstSource[target];
    firstSource[target] = at;
  }

  for (let head = 0; head < tail; head++) {
    if ((head & 0xffff) === 0) budget.poll();
    const a = queue[head] >> 16;
    const b = queue[head] & 0xffff;
    for (let move = 0; move < 4; move++) {
      for (let x = firstSource[4 * a + move]; x >= 0; x = nextSource[x]) {
        for (let y = firstSource[4 * b + move]; y >= 0; y = nextSource[y]) {
          if (table[(x >> 2) * side + (y >> 2)] === NEVER) reach(x >> 2, y >> 2, table[a * side + b] + 1);
        }
      }
    }
  }
  return table;
}
