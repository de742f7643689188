import { InputError } from "../maze/errors.js";
import { option } from "../maze/terms.js";
import { type Floor, floorOf, walkGraphOf } from "../maze/walk-graph.js";
import { chainsOf, FOREST_BYTES_PER_CELL } from "../model/blocks.js";
import { distancesFromOrigin, distancesToFinish } from "../model/distances.js";
import { GRAPH_BYTES_PER_CELL, type Graph, keepCells, NONE } from "../model/graph.js";
import { Arena } from "../run/arena.js";
import type { Budget } from "../run/run.js";
import type { Solver } from "../run/solver.js";
import { COUNT_METHOD_NOTES, countChain } from "./counting/chain.js";
import { Refusal } from "./counting/refusal.js";
import { measure } from "./presolve.js";
import { checkSteps } from "./questions/job.js";
import type { CountResult, WalkJob } from "./result.js";

export interface CountJob extends WalkJob {
  /** Counts only the walks of this many moves. */
  readonly steps?: number;
  /** Counts only the walks of at most this many moves. */
  readonly maxSteps?: number;
  readonly byLength?: boolean;
}

const UNKNOWN: CountResult = { status: "unknown", total: null };
/** The whole graph, and the part of it that is counted. */
const BYTES_PER_CELL = 2 * GRAPH_BYTES_PER_CELL + FOREST_BYTES_PER_CELL;

/** A count that is refused comes with a `reason`, and is final. */
export const countSolver: Solver<CountJob, CountResult> = {
  name: "count",
  methods: COUNT_METHOD_NOTES,
  maxLanes: 1,
  initial(job: CountJob): CountResult {
    const { steps, maxSteps } = job;
    floorOf(job.grid, job);
    if (steps !== undefined && maxSteps !== undefined) {
      throw new InputError(`${option("steps")} does not go with ${option("maxSteps")}`);
    }
    const limit = steps ?? maxSteps;
    if (limit !== undefined) checkSteps(limit);
    return UNKNOWN;
  },
  search(job, run): void {
    try {
      run.record(Arena.during(run, (arena) => count(job, floorOf(job.grid, job), arena)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      run.report({ status: "unknown", total: null, reason: error.explain(), stoppedBy: error.lacks });
    }
  },
  merge: (known, news) => (known.status === "complete" ? known : news),
  isFinal: (result) => result.status === "complete" || result.reason !== undefined,
};

function count(
  { steps, maxSteps, cover, after = "", byLength = false }: CountJob,
  floor: Floor,
  arena: Arena,
): CountResult {
  const { budget } = arena;
  const least = Math.max(steps ?? 0, cover ? floor.coverLength : 0) - after.length;
  const most = (steps ?? maxSteps ?? Infinity) - after.length;
  arena.claim(floor.cells.length * BYTES_PER_CELL);
  const counts: Record<number, bigint> = {};
  let total = 0n;
  for (const chain of chainsOf(withinReach(walkGraphOf(floor, budget), most, budget), budget)) {
    const measured = measure(chain);
    if (!measured) continue;
    const walks = countChain(measured, least, most, byLength, budget);
    if (!walks) return UNKNOWN;
    for (const [term, count] of walks.counts.entries()) {
      const length = walks.shortest + term * walks.stride;
      if (count === 0n || length < least || length > most) continue;
      total += count;
      if (byLength) counts[length + after.length] = (counts[length + after.length] ?? 0n) + count;
    }
  }
  return byLength ? { status: "complete", total, byLength: counts } : { status: "complete", total };
}

/** Leaves out the cells that no walk of at most `most` moves can enter. */
function withinReach(graph: Graph, most: number, budget: Budget): Graph {
  const { twoTerminal, undirected } = graph.properties;
  if (graph.closed || (twoTerminal && undirected && most >= graph.size)) return graph;
  const [fromOrigin, toFinish] = [distancesFromOrigin(graph), distancesToFinish(graph)];
  const isWithin = (cell: number): boolean =>
    fromOrigin[cell] !== NONE && toFinish[cell] !== NONE && fromOrigin[cell] + toFinish[cell] <= most;
  return keepCells(graph, isWithin, budget);
}
