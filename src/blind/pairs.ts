import { type Automaton, NEVER, preimagesOf } from "../model/automaton.js";
import type { Arena } from "../run/arena.js";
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
  const pairs = pairDistances(automaton, arena.ints(pairSpace(size)), budget);
  budget.spend(work);
  let bound = 0;
  for (const first of starts)
    for (const second of starts) bound = Math.max(bound, pairs[first * (size + 1) + second]);
  incumbent.refuteBelow(bound === NEVER ? Infinity : bound);
}

/** The length of the array that `pairDistances` works in: the table, a queue of pairs, and two lists. */
export function pairSpace(size: number): number {
  const side = size + 1;
  return side * side + (side * (side + 1)) / 2 + 8 * (side + 1);
}

/**
 * For cells a and b, element `a * (size + 1) + b` is the fewest moves that take both to the goal, or `NEVER`.
 * The result lies in `space`.
 */
export function pairDistances(
  { kind, size, next, distance }: Automaton,
  space: Int32Array,
  budget: Meter,
): Int32Array {
  const side = size + 1;
  const table = space.subarray(0, side * side).fill(NEVER);
  let used = table.length;
  const { first, rest } = preimagesOf(next, (length) => {
    used += length;
    return space.subarray(used - length, used);
  });
  const queue = space.subarray(used);
  let tail = 0;
  const reach = (a: number, b: number, moves: number): void => {
    table[a * side + b] = table[b * side + a] = moves;
    queue[tail++] = (a << 16) | b;
  };
  for (let a = 0; a < side; a++) {
    if (kind === "meet") reach(a, a, 0);
    else if (distance[a] === 0) for (let b = a; b < side; b++) reach(a, b, 0);
  }

  for (let head = 0; head < tail; head++) {
    if ((head & 0xffff) === 0) budget.poll();
    const a = queue[head] >> 16;
    const b = queue[head] & 0xffff;
    for (let move = 0; move < 4; move++) {
      for (let x = first[4 * a + move]; x >= 0; x = rest[x]) {
        for (let y = first[4 * b + move]; y >= 0; y = rest[y]) {
          if (table[(x >> 2) * side + (y >> 2)] === NEVER) reach(x >> 2, y >> 2, table[a * side + b] + 1);
        }
      }
    }
  }
  return table;
}
