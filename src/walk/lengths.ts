import type { Grid } from "../maze/grid.js";
import type { Solver } from "../run/solver.js";
import { Blocks } from "./blocks.js";
import { countOpen, findEnds } from "./ends.js";
import type { LengthsResult } from "./result.js";
import { listRuns } from "./runs.js";
import { settle } from "./settle.js";
import { cutOffReason, surveyMaze } from "./survey.js";
import { MAX_LANES } from "./turns.js";

/** For the lists in a result, and those that are made on the way to it. */
const LIST_BYTES_PER_MOVE = 40;

function lengthsResult(lengths: readonly number[], undecided: readonly number[]): LengthsResult {
  return { status: undecided.length === 0 ? "complete" : "partial", lengths, undecided };
}

/** The members of `list` that are, or are not, in `other`. Both ascend. */
function keep(list: readonly number[], isIn: boolean, other: readonly number[]): number[] {
  const kept = list.slice();
  let count = 0;
  for (let i = 0, j = 0; i < list.length; i++) {
    while (j < other.length && other[j] < list[i]) j++;
    if ((j < other.length && other[j] === list[i]) === isIn) kept[count++] = list[i];
  }
  kept.length = count;
  return kept;
}

/** Every length that a walk from start to door can have. */
export const lengthsSolver: Solver<{ readonly grid: Grid }, LengthsResult> = {
  name: "lengths",
  methods: {},
  maxLanes: MAX_LANES,

  initial({ grid }): LengthsResult {
    const { start, door } = findEnds(grid);
    const { cols } = grid;
    const apart =
      Math.abs(Math.floor(start / cols) - Math.floor(door / cols)) + Math.abs((start % cols) - (door % cols));
    return lengthsResult([], listRuns([apart, Math.max(apart, countOpen(grid) - 1)]));
  },

  search({ grid }, run): void {
    const survey = surveyMaze(grid, run);
    if (!survey) {
      run.report({ ...lengthsResult([], []), reason: cutOffReason(grid) });
      return;
    }
    run.claim(survey.bound * LIST_BYTES_PER_MOVE);
    const blocks = new Blocks(survey, { kind: "lengths", least: 0, most: Infinity }, run);
    settle(blocks, run, () => {
      const found = blocks.totals((block) => block.found()).list();
      const possible = blocks.totals((block) => block.possible()).list();
      run.report(lengthsResult(found, keep(possible, false, found)));
      return false;
    });
  },

  merge(known, news): LengthsResult {
    if (news.status === "complete") return known.status === "complete" ? known : news;
    const undecided = keep(known.undecided, true, news.undecided);
    if (undecided.length === known.undecided.length) return known;
    const missed = keep(known.lengths, false, news.lengths);
    const lengths = missed.length === 0 ? news.lengths : news.lengths.concat(missed).sort((a, b) => a - b);
    return lengthsResult(lengths, undecided);
  },

  isFinal: ({ status }): boolean => status === "complete",
};
