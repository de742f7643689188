import { InputError } from "../maze/errors.js";
import { checkOnProgress, type Progress, timeLimitOf } from "../run/options.js";
import type { Outcome, Solver } from "../run/solver.js";
import { Lead } from "./lead.js";
import { limitsOf, withinAddressSpace } from "./limits.js";
import { errorOf, type Failure, failureOf, workerThreads } from "./messages.js";
import type { AsyncSolveOptions } from "./options.js";
import { pool, type Submit } from "./pool.js";
import { DISMISSED, mark, newTicket, type TaskOf } from "./task.js";

type LeadMessage<Result> = (Progress<Result> & { readonly done?: true }) | { readonly failure: Failure };

/** Mazes this small are tried for this long in the caller's thread, which is far cheaper than a worker. */
const INLINE_CELLS = 1024;
const INLINE_SECONDS = 0.005;
const PROGRESS_SECONDS = 0.02;

/**
 * Answers one job without holding the caller's event loop for more than a few milliseconds. Its time starts when
 * a thread takes it up. Where no thread can start, the caller's own does the work.
 */
export async function solveInBackground<Job extends { grid: { cells: Uint16Array } }, Result extends Outcome>(
  solver: Solver<Job, Result>,
  job: Job,
  options: AsyncSolveOptions<Result> = {},
): Promise<Result> {
  const { signal } = options;
  const onProgress = checkOnProgress(options);
  const limits = withinAddressSpace(limitsOf(options));
  if (signal && typeof signal.throwIfAborted !== "function")
    throw new InputError("signal must be an AbortSignal");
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
  const result = await solveInPool(solver, job, { ...options, ...limits });
  if (result) return result;
  const checkedProgress = (progress: Progress<Result>): void => {
    onProgress?.(progress);
    signal?.throwIfAborted();
  };
  signal?.throwIfAborted();
  return new Lead(solver, job, { ...limits, onProgress: checkedProgress }).solve();
}

async function solveInPool<Job, Result extends Outcome>(
  solver: Solver<Job, Result>,
  job: Job,
  options: AsyncSolveOptions<Result>,
): Promise<Result | undefined> {
  const { onProgress } = options;
  // Node warns of a leak when many calls listen to one signal.
  const signal = options.signal && AbortSignal.any([options.signal]);
  const { port1, port2 } = new (workerThreads().MessageChannel)();
  const ticket = newTicket();
  let abort = (): void => {};
  try {
    return await new Promise((resolve, reject) => {
      abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      port1.on("message", (message: LeadMessage<Result>) => {
        try {
          if ("failure" in message) throw errorOf(message.failure);
          const { done, ...progress } = message;
          onProgress?.(progress);
          if (done) resolve(progress.result);
        } catch (error) {
          reject(error);
        }
      });
      pool.submit(
        { role: "lead", solver: solver.name, job, limits: limitsOf(options), ticket, port: port2 },
        (error) => (error ? reject(error) : resolve(undefined)),
      );
    });
  } finally {
    signal?.removeEventListener("abort", abort);
    mark(ticket, DISMISSED);
    port1.close();
  }
}

/** Works as the lead of a background job, in a worker. */
export function serveLead(
  solver: Solver<unknown, Outcome>,
  { job, limits, ticket, port }: TaskOf<"lead">,
  submit: Submit,
): void {
  const tell = (message: LeadMessage<Outcome>): void => port.postMessage(message);
  let nextSeconds = 0;
  const onProgress = (progress: Progress<Outcome>): void => {
    if (progress.seconds < nextSeconds) return;
    nextSeconds = progress.seconds + PROGRESS_SECONDS;
    tell(progress);
  };
  try {
    const lead = new Lead(solver, job, { ...limits, onProgress }, { submit, ticket });
    tell({ result: lead.solve(), seconds: lead.run.seconds, work: lead.run.work, done: true });
  } catch (error) {
    tell({ failure: failureOf(error) });
  }
}
