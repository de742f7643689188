import { positionOf } from "../../maze/grid.js";
import { type Floor, floorOf, type Route } from "../../maze/walk-graph.js";
import { NONE } from "../../model/graph.js";
import { SHORTEST_TOUR } from "../../model/walk.js";
import { Arena } from "../../run/arena.js";
import { Contradiction } from "../../run/incumbent.js";
import type { Run } from "../../run/run.js";
import type { Solver } from "../../run/solver.js";
import { WALK_METHOD_NOTES } from "../methods/index.js";
import { MAX_LANES, solveBlocks } from "../portfolio.js";
import type { LengthsResult, WalkJob } from "../result.js";
import { Series } from "../series.js";
import { chainsOfFloor, movesMade, offerRoute } from "./job.js";
import { cutOffReason } from "./reasons.js";
import { walkOfSteps } from "./steps.js";

/** For the lists in a result, and those that are made on the way to it. */
const LIST_BYTES_PER_MOVE = 40;
const UNDECIDED = 1;
const FOUND = 2;

/** Every length that a walk can have. */
export const lengthsSolver: Solver<WalkJob, LengthsResult> = {
  name: "lengths",
  methods: WALK_METHOD_NOTES,
  maxLanes: MAX_LANES,

  initial(job): LengthsResult {
    const floor = floorOf(job.grid, job);
    const [least, stride] = atFirstSight(floor);
    const count = Math.floor(Math.max(0, floor.coverLength - least) / stride) + 1;
    return lengthsResult(
      [],
      new Array(count).fill(least).map((first, i) => first + i * stride),
    );
  },

  search(job, run): void {
    const floor = floorOf(job.grid, job);
    const given = job.from;
    if (!job.cover) {
      Arena.during(run, (arena) => searchLengths(floor, given, run, arena));
      return;
    }
    const result = walkOfSteps(floor, floor.coverLength, run, given);
    if (result.status === "found") run.report(lengthsResult([floor.coverLength], []));
    if (result.status === "impossible") run.report({ ...lengthsResult([], []), reason: result.reason });
  },

  merge(known, news): LengthsResult {
    const missed = keep(known.lengths, false, news.lengths);
    const added = keep(news.lengths, false, known.lengths);
    const [denied] = [...keep(missed, false, news.undecided), ...keep(added, false, known.undecided)];
    if (denied !== undefined) throw new Contradiction(`the length ${denied} was both found and refuted`);
    if (news.status === "complete") return known.status === "complete" ? known : news;
    const undecided = keep(known.undecided, true, news.undecided);
    if (undecided.length === known.undecided.length) return known;
    const lengths = missed.length === 0 ? news.lengths : news.lengths.concat(missed).sort((a, b) => a - b);
    return lengthsResult(lengths, undecided);
  },

  isFinal: ({ status }): boolean => status === "complete",
};

function lengthsResult(lengths: readonly number[], undecided: readonly number[]): LengthsResult {
  return { status: undecided.length === 0 ? "complete" : "partial", lengths, undecided };
}

/** The least length and the stride that the rules and the marks allow. */
function atFirstSight({ grid, rules, start, door, coverLength }: Floor): [number, number] {
  if (rules.cover) return [Math.max(0, coverLength), 1];
  if (rules.loop) return [SHORTEST_TOUR, 2];
  if (start === NONE || door === NONE) return [0, 1];
  const [from, to] = [positionOf(grid, start), positionOf(grid, door)];
  return [Math.abs(from.row - to.row) + Math.abs(from.col - to.col), 2];
}

function searchLengths(floor: Floor, given: Route | undefined, run: Run<LengthsResult>, arena: Arena): void {
  const all = chainsOfFloor(floor, arena).map((chain) => new Series(chain, arena));
  if (all.length === 0) {
    run.report({ ...lengthsResult([], []), reason: cutOffReason(floor) });
    return;
  }
  arena.claim(floor.coverLength * LIST_BYTES_PER_MOVE);
  const verdicts = new Uint8Array(floor.coverLength + 1);
  const made = movesMade(floor);
  for (const series of all) series.ask({ kind: "lengths", least: 0, most: Infinity });
  if (given) offerRoute(given, floor, all);
  solveBlocks(
    all.flatMap(({ blocks }) => blocks),
    run,
    () => {
      verdicts.fill(0);
      for (const series of all) series.possible().mark(verdicts, made, UNDECIDED);
      for (const series of all) series.found().mark(verdicts, made, FOUND);
      if (run.record(lengthsResult(lengthsWith(verdicts, FOUND), lengthsWith(verdicts, UNDECIDED))))
        return true;
      // A length that one chain has need not be settled in the others.
      const [least, most] = [verdicts.indexOf(UNDECIDED) - made, verdicts.lastIndexOf(UNDECIDED) - made];
      for (const series of all) series.ask({ kind: "lengths", least, most });
      return false;
    },
  );
}

function lengthsWith(verdicts: Uint8Array, verdict: number): number[] {
  let count = 0;
  for (let length = 0; length < verdicts.length; length++) if (verdicts[length] === verdict) count++;
  // A list of millions that grows by pushing leaves several times its size in garbage.
  const lengths = new Array<number>(count);
  for (let length = 0, filled = 0; filled < count; length++) {
    if (verdicts[length] === verdict) lengths[filled++] = length;
  }
  return lengths;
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
