import { useMemo } from "preact/hooks";
import type { BlindResult } from "../../src/blind/result.js";
import type { CountResult, LengthsResult } from "../../src/walk/result.js";
import { marksFault } from "../model/marks.js";
import type { Puzzle } from "../model/puzzle.js";
import type { Counts } from "../model/strip.js";
import { blindVerdict, longestVerdict, stepsVerdict, type Verdict } from "../model/verdict.js";
import { hasEnded, type Search, useSearch } from "./useSearch.js";

/** All that the solvers have said about a puzzle so far. */
export interface Answers {
  /** The search for the plan or the walk. */
  readonly search: Search<{ readonly moves: string | null }>;
  readonly verdict?: Verdict;
  readonly blind?: BlindResult;
  /** Why no timed walk can be asked for yet. */
  readonly fault?: string;
  readonly lengths: Search<LengthsResult>;
  /** The length of the walk that is shown, or was asked for. */
  readonly length?: number;
  /** The walks of each length, where they could all be counted. */
  readonly counts?: Counts;
  /** The walks of `length` alone, which are counted only where `counts` is out of reach. */
  readonly count: Search<CountResult>;
}

export function useAnswers({ grid, question, steps, skipUnreachable }: Puzzle): Answers {
  const goal = question === "walk" ? undefined : question;
  const fault = useMemo(() => (goal ? undefined : marksFault(grid)), [grid, goal]);
  const walks = !goal && !fault;

  const blind = useSearch("blind", goal && { grid, goal, skipUnreachable });
  const longest = useSearch("longest", walks && steps === undefined && { grid });
  const exact = useSearch("steps", walks && steps !== undefined && { grid, steps });
  const lengths = useSearch("lengths", walks && { grid });

  // Counting is the hardest, so it waits until the lengths are known.
  const settled = lengths.result?.status === "complete";
  const census = useSearch("count", settled && { grid, byLength: true });
  const counts = census.result?.status === "complete" ? census.result.byLength : undefined;
  const length = steps ?? longest.result?.moves?.length;
  const countAlone = settled ? hasEnded(census) && !counts : hasEnded(lengths);
  const count = useSearch("count", countAlone && length !== undefined && { grid, steps: length });

  const shared = { fault, lengths, length, counts, count, blind: blind.result };
  if (goal) return { ...shared, search: blind, verdict: blind.result && blindVerdict(blind.result, goal) };
  if (steps !== undefined) {
    return { ...shared, search: exact, verdict: exact.result && stepsVerdict(exact.result, steps) };
  }
  return { ...shared, search: longest, verdict: longest.result && longestVerdict(longest.result) };
}

/** Whether the first news of the plan or the walk is still to come. */
export function isWaiting({ fault, search }: Answers): boolean {
  return !fault && search.phase === "waiting";
}
