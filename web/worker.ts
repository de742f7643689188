import type { Highs } from "highs";
import { blindSolver } from "../src/blind/solver.js";
import { InputError } from "../src/maze/errors.js";
import type { Progress } from "../src/run/options.js";
import { solve } from "../src/run/run.js";
import type { Outcome, Solver } from "../src/run/solver.js";
import { provideHighs } from "../src/walk/relax/provider.js";
import { BRIEF_SECONDS, BROKE_DOWN, NOT_LOADED, type Reply, type Task } from "./solving/protocol.js";

/** In megabytes. A page runs several searches at once, and may be on a phone. */
const MEMORY_LIMIT = 384;
/** The first reports hold the first answer, and all go out. Later ones keep this many seconds apart. */
const EAGER_REPORTS = 8;
const REPORT_INTERVAL = 0.08;

/** A file that has not come by then is taken to hang. */
const LOAD_PATIENCE_MS = 10_000;

/** A browser cannot load HiGHS in the middle of a search, so the search ends with this and starts again. */
class HighsNeeded {}

/** `null` once it has failed to load. The other methods then go on without it. */
let highs: Highs | null | undefined;
provideHighs(() => {
  if (highs === undefined) throw new HighsNeeded();
  return highs as Highs;
});

const reply: (message: Reply) => void = (message) => postMessage(message);

async function answer({ solver: name, job, timeLimit, known }: Task): Promise<void> {
  const solver = await inTime(load(name));
  if (!solver) return reply({ phase: "failed", message: NOT_LOADED });
  let began = performance.now();
  const elapsed = (): number => (performance.now() - began) / 1000;
  // A count that was refused is final, but only for the time limit that it had.
  let best = known && !solver.isFinal(known) ? withoutCause(known) : solver.initial(job);
  let reports = 0;
  let reportedAt = 0;
  const onProgress = ({ result }: Progress<Outcome>): void => {
    best = result;
    if (++reports > EAGER_REPORTS && elapsed() < reportedAt + REPORT_INTERVAL) return;
    reportedAt = elapsed();
    reply({ phase: "working", result, seconds: reportedAt });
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
    highs = await inTime(import("highs").then((module) => module.default()));
    began += performance.now() - paused;
    best = search();
  }
  reply({ phase: "done", result: best, seconds: elapsed() });
}

/** The solvers of timed walks are no part of the first load. */
async function load(name: string): Promise<Solver<unknown, Outcome>> {
  const solver: { name: string } =
    name === blindSolver.name ? blindSolver : (await import("../src/solvers.js")).solverNamed(name);
  return solver as Solver<unknown, Outcome>;
}

/** Gives `null` for a download that fails or hangs. */
function inTime<Value>(download: Promise<Value>): Promise<Value | null> {
  const timeout = new Promise<null>((resolve) => setTimeout(resolve, LOAD_PATIENCE_MS, null));
  return Promise.race([download.catch(() => null), timeout]);
}

function withoutCause({ stoppedBy: _, ...result }: Outcome): Outcome {
  return result;
}

self.onmessage = ({ data }: MessageEvent<Task>): void => {
  answer(data).catch((error) => {
    if (!(error instanceof InputError)) console.error(error);
    reply({ phase: "failed", message: error instanceof InputError ? error.message : BROKE_DOWN });
  });
};
reply("ready");
