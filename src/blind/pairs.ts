import { type Automaton, NEVER, preimagesOf } from "../model/automaton.js";
import type { Arena } from "../run/arena.js";
import { ints } from "../run/arrays.js";
import type { Meter } from "../run/run.js";
import type { Turns } from "../run/scheduler.js";
import type { BlindSubject } from "./subject.js";

export const MAX_PAIR_STATES = 4096;
const PAIRS_PER_UNIT = 30_000;

/**
 * No plan is shorter than the hardest pair of starts needs, and there is none if some pair can never finish. The
 * pair automaton is that of Eppstein, "Reset sequences for monotonic automata" (1990).
 */
export function* boundByPairs({ automaton, incumbent, budget }: BlindSubject, arena: Arena): Turns {
  const { size, starts } = automaton;
  const work = (size * size) / PAIRS_PER_UNIT;
  yield work;
  const { table } = pairDistances(automaton, arena.ints(pairSpace(size)), budget);
  budget.spend(work);
  let bound = 0;
  for (const first of starts)
    for (const second of starts) bound = Math.max(bound, table[first * (size + 1) + second]);
  incumbent.refuteBelow(bound === NEVER ? Infinity : bound);
}

/** The length of the array that `pairDistances` works in: the table, and a queue of pairs. */
export function pairSpace(size: number): number {
  const side = size + 1;
  return side * side + (side * (side + 1)) / 2;
}

export interface PairDistances {
  /** Element `a * (size + 1) + b` is the fewest moves that take both a and b to the goal, or `NEVER`. */
  readonly table: Int32Array;
  /** Each pair that can finish, as `(a << 16) | b` in one order, the nearest first. */
  readonly order: Int32Array;
}

/** Breadth-first search back from the pairs that meet the goal. The result lies in `space`. */
export function pairDistances(
  { kind, size, next, distance }: Automaton,
  space: Int32Array,
  budget: Meter,
): PairDistances {
  const side = size + 1;
  const table = space.fill(NEVER, 0, side * side);
  const { first, rest } = preimagesOf(next, ints);
  let tail = side * side;
  for (let a = 0; a < side; a++) {
    for (let b = a; b < (kind === "meet" ? a + 1 : side) && distance[a] === 0; b++) {
      table[a * side + b] = table[b * side + a] = 0;
      space[tail++] = (a << 16) | b;
    }
  }

  for (let head = side * side; head < tail; head++) {
    if ((head & 0xffff) === 0) budget.poll();
    const a = space[head] >> 16;
    const b = space[head] & 0xffff;
    const moves = table[a * side + b] + 1;
    for (let move = 0; move < 4; move++) {
      const firstOfB = first[4 * b + move];
      for (let x = firstOfB < 0 ? -1 : first[4 * a + move]; x >= 0; x = rest[x]) {
        const row = (x >> 2) * side;
        for (let y = firstOfB; y >= 0; y = rest[y]) {
          if (table[row + (y >> 2)] !== NEVER) continue;
          table[row + (y >> 2)] = table[(y >> 2) * side + (x >> 2)] = moves;
          space[tail++] = ((x >> 2) << 16) | (y >> 2);
        }
      }
    }
  }
  return { table, order: space.subarray(side * side, tail) };
}
