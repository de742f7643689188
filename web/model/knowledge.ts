import type { Position } from "../../src/maze/grid.js";
import { type Entry, entriesOf } from "../solving/notebook.js";

/** Moves and, for a walk, the cell where they begin. */
export interface Route {
  readonly moves: string;
  readonly start?: Position;
}

export type Standing = "feasible" | "undecided" | "impossible";

/** All that is known about the timed walks of a maze, whichever search found it out. */
export interface Knowledge {
  /** Ascending. */
  readonly feasible: readonly number[];
  /** Ascending. Unset before the lengths are surveyed, when any length up to `bound` may have a walk. */
  readonly undecided?: readonly number[];
  /** No walk is longer. It is -1 where there is no walk. */
  readonly bound: number;
  /** The walks that were found, by length. */
  readonly walks: ReadonlyMap<number, Route>;
  /** The lengths that a search has ruled out one by one, each with its reason if it gave one. */
  readonly refuted: ReadonlyMap<number, string | undefined>;
  /** Why there is no walk at all. */
  readonly reason?: string;
  /** The number of walks of each length that was counted. */
  readonly counts: ReadonlyMap<number, bigint>;
  readonly isAllCounted: boolean;
}

/** Puts together what the searches have found. Each of them tells only the truth, so none overrules another. */
export function knowledgeOf(entries: readonly Entry[]): Knowledge {
  const longest = entriesOf(entries, "longest")[0]?.result;
  const survey = entriesOf(entries, "lengths")[0]?.result;
  const walks = new Map<number, Route>();
  const refuted = new Map<number, string | undefined>();
  const counts = new Map<number, bigint>();
  let isAllCounted = false;

  for (const { steps, result } of entriesOf(entries, "count")) {
    if (result?.status !== "complete") continue;
    isAllCounted ||= steps === undefined;
    if (steps !== undefined && result.total === 0n) refuted.set(steps, undefined);
    else if (steps !== undefined) counts.set(steps, result.total);
    for (const [length, count] of Object.entries(result.byLength ?? {})) counts.set(Number(length), count);
  }
  for (const { steps, result } of entriesOf(entries, "steps")) {
    if (result?.status === "found") walks.set(result.moves.length, result);
    if (result?.status === "impossible") refuted.set(steps as number, result.reason);
  }
  if (longest && longest.moves !== null) walks.set(longest.moves.length, longest);

  const found = new Set([...walks.keys(), ...counts.keys()]);
  const surveyed = survey?.lengths ?? [];
  const news = [...found].filter((length) => !has(surveyed, length));
  const feasible = news.length === 0 ? surveyed : surveyed.concat(news).sort((a, b) => a - b);
  const limit = longest ? (longest.upperBound ?? -1) : Infinity;
  const open = limit < 0 || isAllCounted ? [] : survey?.undecided;
  const undecided = open?.filter((length) => length <= limit && !found.has(length) && !refuted.has(length));
  const bound = undecided ? Math.max(feasible.at(-1) ?? -1, undecided.at(-1) ?? -1) : limit;
  const reason = longest?.status === "impossible" ? longest.reason : survey?.reason;
  return { feasible, undecided, bound, walks, refuted, reason, counts, isAllCounted };
}

export function standingOf({ feasible, undecided, bound, refuted }: Knowledge, length: number): Standing {
  if (has(feasible, length)) return "feasible";
  const isOpen = undecided ? has(undecided, length) : length <= bound && !refuted.has(length);
  return isOpen ? "undecided" : "impossible";
}

/** The length of the longest walk, once that is proven. */
export function provenLongest({ feasible, bound }: Knowledge): number | undefined {
  return feasible.at(-1) === bound ? bound : undefined;
}

/** The longest of the walks whose moves are known. */
export function longestFound({ walks }: Knowledge): Route | undefined {
  return walks.get(Math.max(...walks.keys()));
}

export function countOf(known: Knowledge, length: number): bigint | undefined {
  return standingOf(known, length) === "impossible" ? 0n : known.counts.get(length);
}

/** Bisection, as a maze may have a million lengths. */
function has(ascending: readonly number[], value: number): boolean {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ascending[middle] < value) low = middle + 1;
    else high = middle;
  }
  return ascending[low] === value;
}
