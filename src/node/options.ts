import type { SolveOptions } from "../run/options.js";

export interface ThreadOptions<Result> extends SolveOptions<Result> {
  /** The most threads to use. Default: the machine's cores. Short jobs use one. */
  readonly threads?: number;
}

export interface AsyncSolveOptions<Result> extends ThreadOptions<Result> {
  /** Aborting stops all threads and rejects the call with the signal's reason. */
  readonly signal?: AbortSignal;
}
