import { type Floor, floorOf, type Route, routeOf } from "../../maze/walk-graph.js";
import { Arena } from "../../run/arena.js";
import { Contradiction } from "../../run/incumbent.js";
import type { Run } from "../../run/run.js";
import type { Solver } from "../../run/solver.js";
import { WALK_METHOD_NOTES } from "../methods/index.js";
import { MAX_LANES, solveBlocks } from "../portfolio.js";
import type { LongestResult, WalkJob } from "../result.js";
import { Series } from "../series.js";
import { checked } from "./find.js";
import { chainsOfFloor, movesMade, offerRoute } from "./job.js";
import { cutOffReason } from "./reasons.js";
import { walkOfSteps } from "./steps.js";

/** Past this size a proof is unlikely, and searching each parity apart would only thin out the work. */
const MAX_SPLIT_MOVES = 4000;
/** On floors up to this size one lane mostly has its proof within this time, and the compiler uses the second core. */
const MIDDLING = { cells: 5000, secondsPerCell: 4e-4 };

export const longestSolver: Solver<WalkJob, LongestResult> = {
  name: "longest",
  methods: WALK_METHOD_NOTES,
  maxLanes: MAX_LANES,
  setupSeconds: ({ grid: { cells } }): number =>
    cells.length > MIDDLING.cells ? 0 : cells.length * MIDDLING.secondsPerCell,

  initial(job): LongestResult {
    const floor = floorOf(job.grid, job);
    const given = job.from;
    const upperBound = Math.max(0, floor.coverLength);
    if (!given) return { status: "unknown", moves: null, upperBound };
    return longWalk(given, upperBound, given.moves.length === floor.coverLength);
  },

  search(job, run): void {
    const floor = floorOf(job.grid, job);
    if (!job.cover) {
      Arena.during(run, (arena) => searchLongest(floor, run, arena));
      return;
    }
    const result = walkOfSteps(floor, floor.coverLength, run);
    if (result.status === "found") run.report(longWalk(result, floor.coverLength, true));
    if (result.status === "impossible") run.report({ ...result, upperBound: null });
  },

  merge(known, news): LongestResult {
    const longer = (news.moves?.length ?? -1) > (known.moves?.length ?? -1) ? news : known;
    const bound = Math.min(known.upperBound ?? -1, news.upperBound ?? -1);
    if (longer.moves === null)
      return news.status === "impossible" && known.status !== "impossible" ? news : known;
    if (longer.moves.length > bound) {
      throw new Contradiction(`a walk of ${longer.moves.length} moves passes the bound of ${bound}`);
    }
    return longer === known && bound === known.upperBound ? known : longWalk(longer, bound, longer.coversAll);
  },

  isFinal: ({ status }): boolean => status === "optimal" || status === "impossible",
};

function longWalk({ start, moves }: Route, upperBound: number, coversAll: boolean): LongestResult {
  return {
    status: moves.length === upperBound ? "optimal" : "feasible",
    moves,
    start,
    upperBound,
    coversAll,
  };
}

function searchLongest(floor: Floor, run: Run<LongestResult>, arena: Arena): void {
  const all = chainsOfFloor(floor, arena, floor.coverLength <= MAX_SPLIT_MOVES).map(
    (chain) => new Series(chain, arena),
  );
  if (all.length === 0) {
    run.report({ status: "impossible", moves: null, upperBound: null, reason: cutOffReason(floor) });
    return;
  }
  const made = movesMade(floor);
  const leader = (): Series => all.reduce((a, b) => (b.longest > a.longest ? b : a));
  let route: Route | undefined;

  function takeIn(shared: LongestResult): void {
    if (shared.moves === null) return;
    if (shared.moves !== route?.moves) offerRoute(shared, floor, all);
    route = shared;
    for (const series of all) series.refuteAbove(shared.upperBound - made);
  }

  function publish(): boolean {
    takeIn(run.best);
    const best = leader();
    const { longest } = best;
    if (made + longest !== route?.moves.length) {
      const { graph, walk } = checked(
        best.chain,
        best.join((block) => block.best),
      );
      route = routeOf(floor, graph, walk);
    }
    const bound = all.reduce((most, series) => Math.max(most, series.bound), 0);
    if (run.record(longWalk(route, made + bound, made + longest === floor.coverLength))) return true;
    for (const series of all) series.ask({ kind: "longest", least: longest + 1, most: Infinity });
    return false;
  }

  solveBlocks(
    all.flatMap(({ blocks }) => blocks),
    run,
    publish,
  );
}
