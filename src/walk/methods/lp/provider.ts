import type { Highs } from "highs";

let provider: (() => Highs | undefined) | undefined;

/**
 * Says where timed walks get the `highs` package, which proves the longest walk on floors too wide to sweep.
 * `load` is called only by a job that needs it, and what it throws reaches the caller of that job.
 * If it gives nothing, the job goes on without.
 */
export function provideHighs(load: () => Highs | undefined): void {
  provider = load;
}

export function getHighs(): Highs | undefined {
  return provider?.();
}
