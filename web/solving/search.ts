import type { Outcome } from "../../src/run/solver.js";
import type { WorkerPool } from "./pool.js";
import { BRIEF_SECONDS, type News, type SearchTask } from "./protocol.js";

/** A first look at a larger maze would find little, and would take time from drawing it. */
const LARGEST_FOR_A_LOOK = 5000;
/** A quick job shows its answer alone, without the steps toward it. */
const QUIET_MS = 30;
const LULL_MS = 250;

/**
 * Takes a brief first look at a task at once, and searches at length only after a lull in the edits. A browser
 * lets a worker that it has ended run on for seconds, so a stroke must not end one for each cell.
 * Returns a function that cancels both.
 */
export function startSearch(
  pool: WorkerPool,
  task: SearchTask,
  listen: (news: News<Outcome>) => void,
): () => void {
  let cancelTask: (() => void) | undefined;
  let lull: ReturnType<typeof setTimeout> | undefined;
  let held: News<Outcome> | undefined;
  let best = task.known;
  let isQuiet = true;
  const lullEnds = performance.now() + LULL_MS;
  const quiet = setTimeout(() => {
    isQuiet = false;
    if (held) listen(held);
  }, QUIET_MS);

  const pass = (news: News<Outcome>): void => {
    best = news.result ?? best;
    // A failure, too, leaves the best result so far standing.
    const whole = { ...news, result: best } as News<Outcome>;
    held = isQuiet && news.phase === "working" ? whole : undefined;
    if (!held) listen(whole);
  };
  const searchAtLength = (): void => {
    const run = (): void => {
      cancelTask = pool.run({ ...task, known: best }, pass);
    };
    lull = setTimeout(run, lullEnds - performance.now());
  };
  const hearLook = (news: News<Outcome>): void => {
    const isOpen = news.phase === "done" && news.result.stoppedBy !== undefined;
    if (isOpen) searchAtLength();
    pass(isOpen ? { ...news, phase: "working" } : news);
  };

  if (task.job.grid.cells.length > LARGEST_FOR_A_LOOK) searchAtLength();
  else cancelTask = pool.run({ ...task, timeLimit: BRIEF_SECONDS }, hearLook);
  return (): void => {
    clearTimeout(quiet);
    clearTimeout(lull);
    cancelTask?.();
  };
}
