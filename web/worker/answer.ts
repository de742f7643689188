import { blindSolver } from "../../src/blind/solver.js";
import type { Progress } from "../../src/run/options.js";
import { solve } from "../../src/run/run.js";
import type { Outcome, Solver } from "../../src/run/solver.js";
import { download } from "../download.js";
import { BRIEF_SECONDS, type News, type SearchTask } from "../solving/protocol.js";

/** In megabytes. A page runs several searches at once, and may be on a phone. */
const MEMORY_LIMIT = 384;
/** The first reports hold the first answer, and all go out. Later ones keep this many seconds apart. */
const EAGER_REPORTS = 8;
const REPORT_INTERVAL = 0.08;

/** Searches in this thread, and tells of each improvement and of the end. */
export async function answer(task: SearchTask, reply: (news: News<Outcome>) => void): Promise<void> {
  const { job, timeLimit, known } = task;
  const solver = await load(task.solver);
  const began = performance.now();
  const elapsed = (): number => (performance.now() - began) / 1000;
  // A count that was refused is final, but only for the time limit that it had.
  const first = known && !solver.isFinal(known) ? withoutCause(known) : solver.initial(job);
  let sent: Outcome | undefined;
  let reports = 0;
  let reportedAt = 0;
  const onProgress = ({ result }: Progress<Outcome>): void => {
    if (++reports > EAGER_REPORTS && elapsed() < reportedAt + REPORT_INTERVAL) return;
    reportedAt = elapsed();
    reply({ phase: "working", result: result === sent ? undefined : result, seconds: reportedAt });
    sent = result;
  };
  const limits = { timeLimit: Math.max(BRIEF_SECONDS, timeLimit), memoryLimit: MEMORY_LIMIT };
  const result = solve({ ...solver, initial: () => first }, job, { ...limits, onProgress });
  reply({ phase: "done", result, seconds: elapsed() });
}

/** The solvers of timed walks are no part of the first load. */
async function load(name: string): Promise<Solver<unknown, Outcome>> {
  const solver: { name: string } =
    name === blindSolver.name
      ? blindSolver
      : (await download(import("../../src/solvers.js"))).solverNamed(name);
  return solver as Solver<unknown, Outcome>;
}

function withoutCause({ stoppedBy: _, ...result }: Outcome): Outcome {
  return result;
}
