import type { Highs } from "highs";

let provider: (() => Highs) | undefined;

/**
 * Says where timed walks get the `highs` package, which proves the longest walk on floors too wide to sweep.
 * `load` is called only by a job that needs it, and what it throws reaches the caller of that job.
 */
export function provideHighs(load: () => Highs): void {
  provider = load;
}

export function getHighs(): Highs | undefined {
  return provider?.();
}
