import { plural } from "../../formats/faults.js";
import { type Floor, floorOf, type Route, routeOf } from "../../maze/walk-graph.js";
import { Arena } from "../../run/arena.js";
import type { Budget } from "../../run/run.js";
import type { Solver } from "../../run/solver.js";
import { WALK_METHOD_NOTES } from "../methods/index.js";
import { MAX_LANES } from "../portfolio.js";
import type { StepsJob, WalkResult } from "../result.js";
import { findWalk } from "./find.js";
import { chainsOfFloor, checkSteps, movesMade, offerRoute } from "./job.js";
import { reasonAgainst, reasonAtSight } from "./reasons.js";

const UNKNOWN: WalkResult = { status: "unknown", moves: null };
/** Presolving and a few passes of flips, which settle most lengths. */
const SETUP_SECONDS_PER_CELL = 1e-6;

/** A walk of exactly `steps` moves. */
export const stepsSolver: Solver<StepsJob, WalkResult> = {
  name: "steps",
  methods: WALK_METHOD_NOTES,
  maxLanes: MAX_LANES,
  setupSeconds: ({ grid }): number => grid.cells.length * SETUP_SECONDS_PER_CELL,

  initial(job): WalkResult {
    if (job.steps !== undefined || !job.cover) checkSteps(job.steps);
    const floor = floorOf(job.grid, job);
    const reason = job.anyReason ? reasonAtSight(floor, job.steps ?? floor.coverLength) : undefined;
    return reason === undefined ? UNKNOWN : impossible(reason);
  },

  search(job, run): void {
    const floor = floorOf(job.grid, job);
    run.record(walkOfSteps(floor, job.steps ?? floor.coverLength, run, job.from));
  },

  merge: (known, news): WalkResult =>
    known.status === "unknown" && news.status !== "unknown" ? news : known,

  isFinal: ({ status }): boolean => status !== "unknown",
};

export function walkOfSteps(floor: Floor, steps: number, budget: Budget, given?: Route): WalkResult {
  if (floor.rules.cover && steps !== floor.coverLength) {
    return impossible(`a walk that covers the floor has ${plural(floor.coverLength, "move")}`);
  }
  if (given?.moves.length === steps) return { status: "found", ...given };
  return Arena.during(budget, (arena) => {
    const chains = chainsOfFloor(floor, arena);
    const left = steps - movesMade(floor);
    const found = findWalk(chains, left, arena, given && ((series) => offerRoute(given, floor, series)));
    if (found === undefined) return UNKNOWN;
    if (found === null) return impossible(reasonAgainst(floor, chains, steps));
    const { start, moves } = routeOf(floor, found.graph, found.walk);
    return { status: "found", moves, start };
  });
}

function impossible(reason: string): WalkResult {
  return { status: "impossible", moves: null, reason };
}
