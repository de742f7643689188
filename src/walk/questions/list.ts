import { type Floor, floorOf, type Route, routeOf } from "../../maze/walk-graph.js";
import { distancesToFinish } from "../../model/distances.js";
import { Arena } from "../../run/arena.js";
import type { SolveOptions, StopCause } from "../../run/options.js";
import { Run } from "../../run/run.js";
import { CORNER_MOVES, closeTour, cornersOf, openAt } from "../graph/tours.js";
import type { Presolved } from "../presolve.js";
import type { StepsJob, WalkResult } from "../result.js";
import { Enumerator, type WithinLimits } from "./enumerator.js";
import { isInRange } from "./find.js";
import { chainsOfFloor, movesMade } from "./job.js";
import { stepsSolver } from "./steps.js";

export type ListLimits = Omit<SolveOptions<WalkResult>, "onProgress">;

/** Thrown where a limit stops `listWalks`, since a list that just ended would pass for complete. */
export class LimitError extends Error {
  override readonly name = "LimitError";
  readonly stoppedBy: StopCause;

  constructor(stoppedBy: StopCause) {
    super(`the ${stoppedBy} limit was reached before the next walk was found or ruled out`);
    this.stoppedBy = stoppedBy;
  }
}

/** Every walk of the job's length. The limits apply to the wait for each. */
export function routesOf(job: StepsJob, limits: ListLimits): Generator<Route, void> {
  const known = stepsSolver.initial(job);
  const floor = floorOf(job.grid, job);
  let run = new Run(stepsSolver, known, limits);
  const withinLimits: WithinLimits = (work) => {
    let value: ReturnType<typeof work>;
    const stopped = run.complete(() => {
      run.poll();
      value = Arena.during(run, work);
    });
    if (value === undefined)
      throw new LimitError((stopped.status === "unknown" && stopped.stoppedBy) || "memory");
    return value;
  };
  return (function* () {
    const steps = job.steps ?? floor.coverLength;
    if (job.cover && steps !== floor.coverLength) return;
    run = new Run(stepsSolver, known, limits);
    for (const chain of withinLimits((arena) => chainsOfFloor(floor, arena))) {
      for (const route of routesIn(floor, chain, steps - movesMade(floor), withinLimits)) {
        yield route;
        run = new Run(stepsSolver, known, limits);
      }
    }
  })();
}

function* routesIn(floor: Floor, chain: Presolved, steps: number, within: WithinLimits): Generator<Route> {
  const { graph, toFinish } = chain;
  if (!isInRange(chain, steps)) return;
  if (!graph.closed) {
    for (const walk of new Enumerator(graph, toFinish, steps, within).walks())
      yield routeOf(floor, graph, walk);
    return;
  }
  for (const corner of cornersOf(graph)) {
    const opened = openAt(graph, corner);
    for (const walk of new Enumerator(
      opened,
      distancesToFinish(opened),
      steps - CORNER_MOVES,
      within,
    ).walks()) {
      yield routeOf(floor, graph, closeTour(corner, walk));
    }
  }
}
