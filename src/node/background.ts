import type { MessagePort } from "node:worker_threads";
import { type Progress, timeLimitOf } from "../run/options.js";
import type { Outcome, Solver } from "../run/solver.js";
import type { AsyncSolveOptions } from "./options.js";
import { Lead } from "./team.js";
import { type Assignment, limitsOf, startWorker, takeMessages } from "./thread.js";

type LeadMessage<Result> = Progress<Result> & { readonly done?: true };

/** Mazes this small are tried for this long in the caller's thread, which is far cheaper than a worker. */
const INLINE_CELLS = 1024;
const INLINE_SECONDS = 0.005;
const PROGRESS_SECONDS = 0.02;

/** Answers one job without holding the caller's event loop for more than a few milliseconds. */
export async function solveInBackground<Job extends { grid: { cells: Uint16Array } }, Result extends Outcome>(
  solver: Solver<Job, Result>,
  job: Job,
  options: AsyncSolveOptions<Result> = {},
): Promise<Result> {
  const { signal, onProgress } = options;
  const limits = limitsOf(options);
  signal?.throwIfAborted();
  // Making a lead checks the job and the limits, so that bad input is rejected with its own error.
  const brief = new Lead(solver, job, {
    ...limits,
    timeLimit: Math.min(timeLimitOf(limits), INLINE_SECONDS),
  });
  if (job.grid.cells.length <= INLINE_CELLS) {
    const result = brief.solve();
    if (!result.stoppedBy) {
      onProgress?.({ result, seconds: brief.run.seconds, work: brief.run.work });
      return result;
    }
  }

  const { worker, port } = startWorker({ role: "lead", solver: solver.name, job, limits });
  let abort = (): void => {};
  try {
    return await new Promise<Result>((resolve, reject) => {
      const receive = ({ done, ...progress }: LeadMessage<Result>): void => {
        try {
          onProgress?.(progress);
          if (done) resolve(progress.result);
        } catch (error) {
          reject(error);
        }
      };
      abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      port.on("message", receive);
      worker.on("error", reject).on("exit", (code) => {
        takeMessages<LeadMessage<Result>>(port).forEach(receive);
        reject(new Error(`the solver's thread ended early, with exit code ${code}`));
      });
    });
  } finally {
    signal?.removeEventListener("abort", abort);
    port.close();
    await worker.terminate();
  }
}

/** Works as the lead of a background job, in a worker. */
export function serveLead(
  solver: Solver<unknown, Outcome>,
  { job, limits }: Extract<Assignment, { role: "lead" }>,
  port: MessagePort,
): void {
  const tell = (message: LeadMessage<Outcome>): void => port.postMessage(message);
  let nextSeconds = 0;
  const onProgress = (progress: Progress<Outcome>): void => {
    if (progress.seconds < nextSeconds) return;
    nextSeconds = progress.seconds + PROGRESS_SECONDS;
    tell(progress);
  };
  const lead = new Lead(solver, job, { ...limits, onProgress });
  tell({ result: lead.solve(), seconds: lead.run.seconds, work: lead.run.work, done: true });
}
