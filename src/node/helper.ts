import { promptCollection } from "../run/kernels.js";
import type { Work } from "../run/options.js";
import { Run } from "../run/run.js";
import type { Outcome, Solver } from "../run/solver.js";
import { LoopHelper } from "./loop-helper.js";
import { type Failure, failureOf, takeMessages } from "./messages.js";
import { DISMISSED, hasAny, type TaskOf } from "./task.js";

/** What a helper tells the lead. The lead passes results on to the other lanes. */
export interface HelperMessage<Result> {
  readonly work: Work;
  readonly inLane: boolean;
  readonly result?: Result;
  readonly failure?: Failure;
}

const HEARTBEAT_MS = 20;

/** Serves the lead's parallel loops until it is dismissed, and works as a lane while there are few. */
export function serveHelper(solver: Solver<unknown, Outcome>, task: TaskOf<"helper">): void {
  const { job, known, limits, worker, lanes, claimed, ticket, port } = task;
  const loops = new LoopHelper(task.loops, worker, task.loopPort);
  let inLane = worker < lanes;
  let nextHeartbeatMs = 0;

  const tell = (news?: { result: Outcome } | { failure: Failure }): void => {
    const work = { ...run.ownWork, ...(loops.calls > 0 && { helperCalls: loops.calls }) };
    port.postMessage({ ...news, work, inLane } satisfies HelperMessage<Outcome>);
  };
  const isWanted = (): boolean => {
    if (performance.now() >= nextHeartbeatMs) {
      nextHeartbeatMs = performance.now() + HEARTBEAT_MS;
      loops.readMessages();
      tell();
    }
    return !hasAny(ticket, DISMISSED);
  };
  const run: Run<Outcome> = new Run(solver, known, limits, {
    lane: worker,
    lanes,
    workers: 1,
    claimed,
    checkIn: () => {
      loops.serve(isWanted);
      return isWanted();
    },
    send: (result) => tell({ result }),
    exchange: () => takeMessages(port),
    awaitOthers: () => false,
    work: () => [],
  });

  try {
    loops.serve(isWanted);
    if (inLane && isWanted()) run.complete(() => solver.search(job, run));
  } catch (error) {
    run.count("failedLanes", 1);
    tell({ failure: failureOf(error) });
  }
  inLane = false;
  run.releaseAll();
  promptCollection(run.peakClaimed);
  while (isWanted()) loops.serve(isWanted, HEARTBEAT_MS);
  loops.end();
}
