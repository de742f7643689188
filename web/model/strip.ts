import type { Knowledge } from "./knowledge.js";
import { figure } from "./words.js";

/** One length or, where there are more lengths than room, several that follow each other. */
export interface Column {
  /** The longest of its lengths that has a walk, and the longest that may have one. */
  feasible?: number;
  undecided?: number;
  /** From 0 to 1: the logarithm of the number of walks, against the largest. 1 where that is not known. */
  height: number;
}

export interface Strip {
  /** The strip runs from 0 to this length, a little past the last that may have a walk. */
  readonly last: number;
  /** Lengths to a column. */
  readonly span: number;
  readonly columns: readonly Column[];
}

const MAX_COLUMNS = 180;
const FEWEST_LENGTHS = 10;
const RUNS_NAMED = 3;

/** Before the lengths are surveyed, the whole strip is undecided. */
export function stripOf({ feasible, undecided, bound, counts, isAllCounted }: Knowledge): Strip {
  const highest = bound === Infinity ? (feasible.at(-1) ?? 0) : bound;
  const least = Math.max(highest, FEWEST_LENGTHS - 2) + 2;
  // An even number of lengths to a column, or parity would draw false gaps.
  const span = least < MAX_COLUMNS ? 1 : 2 * Math.ceil((least + 1) / MAX_COLUMNS / 2);
  const columns = Array.from({ length: Math.floor(least / span) + 1 }, (_, index): Column => {
    const isOpen = !undecided && index * span <= bound;
    return { undecided: isOpen ? index * span : undefined, height: 0 };
  });
  const magnitude = (length: number): number => (isAllCounted ? 1 + logarithm(counts.get(length) ?? 1n) : 1);
  const tallest = feasible.reduce((most, length) => Math.max(most, magnitude(length)), 1);
  for (const length of undecided ?? []) columns[Math.floor(length / span)].undecided = length;
  for (const length of feasible) {
    const column = columns[Math.floor(length / span)];
    column.feasible = length;
    column.height = Math.max(column.height, magnitude(length) / tallest);
  }
  return { last: columns.length * span - 1, span, columns };
}

/** The length that a point on the strip stands for, from 0 at its left to 1 at its right. A bar gives its own. */
export function lengthAt({ span, columns }: Strip, share: number): number {
  const index = Math.max(0, Math.min(columns.length - 1, Math.floor(share * columns.length)));
  return columns[index].feasible ?? columns[index].undecided ?? index * span;
}

/** "3 to 9 (odd); 13; 20 to 24", where a run holds every length, or every other one. */
export function describeRuns(lengths: readonly number[]): string {
  const named: string[] = [];
  let first = 0;
  for (; first < lengths.length && named.length < RUNS_NAMED; first++) {
    const step = lengths[first + 1] - lengths[first];
    let last = first;
    while (step <= 2 && lengths[last + 1] - lengths[last] === step) last++;
    const parity = step === 1 ? "" : ` (${lengths[first] % 2 === 0 ? "even" : "odd"})`;
    const [from, to] = [figure(lengths[first]), figure(lengths[last])];
    named.push([from, `${from} and ${to}`][last - first] ?? `${from} to ${to}${parity}`);
    first = last;
  }
  return (first < lengths.length ? [...named, "and more"] : named).join("; ");
}

/** To base 10. Counts can pass the largest float. */
function logarithm(count: bigint): number {
  const digits = count.toString();
  return digits.length + Math.log10(Number(`0.${digits}`));
}
