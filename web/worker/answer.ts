import type { Highs } from "highs";
import { blindSolver } from "../../src/blind/solver.js";
import type { Progress } from "../../src/run/options.js";
import { solve } from "../../src/run/run.js";
import type { Outcome, Solver } from "../../src/run/solver.js";
import { provideHighs } from "../../src/walk/methods/lp/provider.js";
import { download } from "../download.js";
import { BRIEF_SECONDS, type News, type SearchTask } from "../solving/protocol.js";

/** In megabytes. A page runs several searches at once, and may be on a phone. */
const MEMORY_LIMIT = 384;
/** The first reports hold the first answer, and all go out. Later ones keep this many seconds apart. */
const EAGER_REPORTS = 8;
const REPORT_INTERVAL = 0.08;

/** A browser cannot load HiGHS in the middle of a search, so the search ends with this and starts again. */
class HighsNeeded {}

/** `null` once it has failed to load. The other methods then go on without it. */
let highs: Highs | null | undefined;
provideHighs(() => {
  if (highs === undefined) throw new HighsNeeded();
  return highs ?? undefined;
});

/** Searches in this thread, and tells of each improvement and of the end. */
export async function answer(task: SearchTask, reply: (news: News<Outcome>) => void): Promise<void> {
  const { job, timeLimit, known } = task;
  const solver = await load(task.solver);
  let began = performance.now();
  const elapsed = (): number => (performance.now() - began) / 1000;
  // A count that was refused is final, but only for the time limit that it had.
  let best = known && !solver.isFinal(known) ? withoutCause(known) : solver.initial(job);
  let sent: Outcome | undefined;
  let reports = 0;
  let reportedAt = 0;
  const onProgress = ({ result }: Progress<Outcome>): void => {
    best = result;
    if (++reports > EAGER_REPORTS && elapsed() < reportedAt + REPORT_INTERVAL) return;
    reportedAt = elapsed();
    reply({ phase: "working", result: result === sent ? undefined : result, seconds: reportedAt });
    sent = result;
  };
  const search = (): Outcome => {
    const limits = { timeLimit: Math.max(BRIEF_SECONDS, timeLimit - elapsed()), memoryLimit: MEMORY_LIMIT };
    return solve({ ...solver, initial: () => best }, job, { ...limits, onProgress });
  };

  try {
    best = search();
  } catch (error) {
    if (!(error instanceof HighsNeeded)) throw error;
    reply({ phase: "working", result: best, seconds: elapsed() });
    const paused = performance.now();
    highs = await download(import("highs").then((module) => module.default())).catch(() => null);
    began += performance.now() - paused;
    best = search();
  }
  reply({ phase: "done", result: best, seconds: elapsed() });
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
