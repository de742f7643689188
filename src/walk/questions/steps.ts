import { plural } from "../../formats/faults.js";
import { type Floor, floorOf, type Route, routeOf } from "../../maze/walk-graph.js";
import { oneBlock } from "../../model/blocks.js";
import type { Graph } from "../../model/graph.js";
import { Arena } from "../../run/arena.js";
import type { Budget } from "../../run/run.js";
import type { Solver } from "../../run/solver.js";
import { WALK_METHOD_NOTES } from "../methods/index.js";
import { MAX_LANES } from "../portfolio.js";
import { measure, presolve } from "../presolve.js";
import type { StepsJob, WalkResult } from "../result.js";
import { searchDirectly } from "./direct.js";
import { checked, type Found, findWalk, isInRange, quickWalk } from "./find.js";
import { checkSteps, graphOfFloor, movesMade, offerRoute } from "./job.js";
import { reasonAgainst, reasonAtSight } from "./reasons.js";

const UNKNOWN: WalkResult = { status: "unknown", moves: null };
/** Presolving and a few passes of flips, which settle most lengths. */
const SETUP_SECONDS_PER_CELL = 1e-6;
/** From this size on, splitting the floor into blocks is a good part of the time for an easy length. */
const LARGE_CELLS = 40_000;
const DISTANCE_BYTES_PER_CELL = 8;
/** Flips alone seldom come closer to the bound than this. */
const EASY_SHARE = 0.85;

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
    const steps = job.steps ?? floor.coverLength;
    const direct = job.anyReason ? searchDirectly(floor, steps, run) : undefined;
    run.record(direct ?? walkOfSteps(floor, steps, run, job.from));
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
    const graph = graphOfFloor(floor, arena);
    const early = graph.size >= LARGE_CELLS ? answerUnsplit(floor, graph, steps, budget) : undefined;
    if (early) return early;
    const chains = presolve(graph, arena);
    const left = steps - movesMade(floor);
    const found = findWalk(chains, left, arena, given && ((series) => offerRoute(given, floor, series)));
    if (found === undefined) return UNKNOWN;
    if (found === null) return impossible(reasonAgainst(floor, chains, steps));
    return resultOf(floor, found);
  });
}

/** What the shortest walk and flips tell about the whole floor, before it is split into blocks. */
function answerUnsplit(floor: Floor, graph: Graph, steps: number, budget: Budget): WalkResult | undefined {
  if (!graph.properties.twoTerminal || !graph.properties.undirected) return undefined;
  return Arena.during(budget, (arena) => {
    arena.claim(graph.size * DISTANCE_BYTES_PER_CELL);
    const whole = measure(oneBlock(graph));
    const left = steps - movesMade(floor);
    // Only the blocks tell how many cells are usable.
    if (!whole || left > whole.most) return undefined;
    if (!isInRange(whole, left)) return impossible(reasonAgainst(floor, [whole], steps));
    const walk = left <= whole.most * EASY_SHARE ? quickWalk(whole, left, budget) : null;
    return walk?.length === left + 1 ? resultOf(floor, checked(whole, walk)) : undefined;
  });
}

function resultOf(floor: Floor, { graph, walk }: Found): WalkResult {
  const { start, moves } = routeOf(floor, graph, walk);
  return { status: "found", moves, start };
}

function impossible(reason: string): WalkResult {
  return { status: "impossible", moves: null, reason };
}
