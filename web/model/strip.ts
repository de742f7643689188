import type { LengthsResult } from "../../src/walk/result.js";
import { figure } from "./words.js";

export type Standing = "feasible" | "undecided" | "impossible";

/** One length or, where there are more lengths than room, several that follow each other. */
export interface Column {
  feasible: boolean;
  undecided: boolean;
  /** From 0 to 1: the logarithm of the number of walks, against the largest. 1 where that is not known. */
  height: number;
}

export interface Strip {
  /** The strip runs from 0 to this length, a little past the last that may have a walk. */
  readonly last: number;
  readonly columns: readonly Column[];
}

export type Counts = Readonly<Record<number, bigint>>;

const MAX_COLUMNS = 180;
const FEWEST_LENGTHS = 10;
const RUNS_NAMED = 3;

export function stripOf({ lengths, undecided }: LengthsResult, counts?: Counts): Strip {
  const last = Math.max(lengths.at(-1) ?? 0, undecided.at(-1) ?? 0, FEWEST_LENGTHS - 2) + 2;
  // An even number of lengths to a column, or parity would draw false gaps.
  const span = last < MAX_COLUMNS ? 1 : 2 * Math.ceil((last + 1) / MAX_COLUMNS / 2);
  const columns = Array.from({ length: Math.floor(last / span) + 1 }, () => ({
    feasible: false,
    undecided: false,
    height: 0,
  }));
  const magnitude = (length: number): number => (counts ? 1 + logarithm(counts[length] ?? 1n) : 1);
  const tallest = lengths.reduce((most, length) => Math.max(most, magnitude(length)), 1);
  for (const length of undecided) columns[Math.floor(length / span)].undecided = true;
  for (const length of lengths) {
    const column = columns[Math.floor(length / span)];
    column.feasible = true;
    column.height = Math.max(column.height, magnitude(length) / tallest);
  }
  return { last, columns };
}

export function standingOf({ lengths, undecided }: LengthsResult, length: number): Standing {
  if (lengths.includes(length)) return "feasible";
  return undecided.includes(length) ? "undecided" : "impossible";
}

/** "3 to 9; 25 to 141", where each run goes in steps of two. */
export function describeRuns(lengths: readonly number[]): string {
  const runs: [first: number, last: number][] = [];
  for (const length of lengths) {
    const run = runs.at(-1);
    if (run?.[1] === length - 2) run[1] = length;
    else runs.push([length, length]);
  }
  const named = runs
    .slice(0, RUNS_NAMED)
    .map(([first, last]) => (first === last ? figure(first) : `${figure(first)} to ${figure(last)}`));
  return (runs.length > RUNS_NAMED ? [...named, "and more"] : named).join("; ");
}

/** To base 10. Counts can pass the largest float. */
function logarithm(count: bigint): number {
  const digits = count.toString();
  return digits.length + Math.log10(Number(`0.${digits}`));
}
