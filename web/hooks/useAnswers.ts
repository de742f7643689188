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
  /** The walks of `length` alone, which is searched for only where `counts` is out of reach. */
  readonly count: Search<CountResult>;
}

/** Up to this many cells, a search is expected to end before the next edit comes. */
const SMALL_MAZE = 150;
/** Browsers let a cancelled worker run on for a while, so a long search waits for a lull in the edits. */
const LULL_MS = 150;

export function useAnswers({ grid, question, steps, skipUnreachable }: Puzzle, painting: boolean): Answers {
  const small = grid.cells.length <= SMALL_MAZE;
  const delay = small ? 0 : LULL_MS;
  const goal = question === "walk" ? undefined : question;
  const fault = useMemo(() => (goal ? undefined : marksFault(grid)), [grid, goal]);
  const ready = small || !painting;
  const walks = ready && !goal && !fault;

  const blind = useSearch("blind", useJob(ready && goal && { grid, goal, skipUnreachable }), delay);
  const longest = useSearch("longest", useJob(walks && steps === undefined && { grid }), delay);
  const exact = useSearch("steps", useJob(walks && steps !== undefined && { grid, steps }), delay);
  const lengths = useSearch("lengths", useJob(walks && { grid }), delay);

  const settled = lengths.result?.status === "complete";
  const census = useSearch("count", useJob(settled && { grid, byLength: true }), LULL_MS);
  const counts = census.result?.status === "complete" ? census.result.byLength : undefined;
  const length = steps ?? longest.result?.moves?.length;
  const countAlone = settled ? hasEnded(census) && !counts : hasEnded(lengths);
  const count = useSearch(
    "count",
    useJob(countAlone && length !== undefined && { grid, steps: length }),
    LULL_MS,
  );

  const shared = { fault, lengths, length, counts, count };
  if (goal) {
    return {
      ...shared,
      search: blind,
      blind: blind.result,
      verdict: blind.result && blindVerdict(blind.result, goal),
    };
  }
  if (steps === undefined)
    return { ...shared, search: longest, verdict: longest.result && longestVerdict(longest.result) };
  return { ...shared, search: exact, verdict: exact.result && stepsVerdict(exact.result, steps) };
}

/** The same object for as long as its fields are the same. */
function useJob<const Job extends object>(job: Job | false | undefined): Job | undefined {
  return useMemo(() => job || undefined, Object.values(job || {}));
}
