import { useLayoutEffect, useState } from "preact/hooks";
import { DEFAULT_TIME_LIMIT, type StopCause } from "../../src/run/options.js";
import type { Outcome } from "../../src/run/solver.js";
import { type Entry, hasEnded, type Notebook } from "../solving/notebook.js";
import type { SearchTask, Solvers } from "../solving/protocol.js";
import { startSearch } from "../solving/search.js";
import { pool } from "../solving/workers.js";

/** Work toward an answer, which the visitor can stop or prolong. */
export interface Effort extends Pick<Entry, "phase" | "seconds" | "message"> {
  readonly stoppedBy?: StopCause;
  stop(): void;
  /** Searches on for longer, from the best result so far. */
  resume(): void;
}

const LONGER_SECONDS = 120;

/**
 * Runs a search in a worker for as long as it `isWanted`, and writes its news into `notebook`. One that is wanted
 * again goes on from there. A count without `steps` counts every length.
 */
export function useSearch(
  notebook: Notebook,
  solver: keyof Solvers,
  isWanted: boolean,
  steps?: number,
): Effort | undefined {
  const [, showEntries] = useState<readonly Entry[]>();
  const current = (): Entry =>
    notebook.find(solver, steps) ?? {
      solver,
      steps,
      phase: "waiting",
      seconds: 0,
      timeLimit: DEFAULT_TIME_LIMIT,
    };
  const write = (fields: Partial<Entry>): void => {
    notebook.write({ ...current(), message: undefined, ...fields });
    showEntries(notebook.entries);
  };
  const entry = current();
  const runs = isWanted && !hasEnded(entry);

  useLayoutEffect(() => {
    if (!runs) return undefined;
    const byLength = solver === "count" && steps === undefined;
    const job = { ...notebook.subject, steps, byLength } as SearchTask["job"];
    const task = { solver, job, timeLimit: entry.timeLimit - entry.seconds, known: entry.result };
    return startSearch(pool, task, (news) =>
      write({ ...news, seconds: entry.seconds + ("seconds" in news ? news.seconds : 0) } as Partial<Entry>),
    );
  }, [notebook, steps, runs]);

  if (!isWanted) return undefined;
  return {
    ...entry,
    stoppedBy: (entry.result as Outcome | undefined)?.stoppedBy,
    stop: (): void => write({ phase: "done" }),
    resume: (): void => write({ phase: "working", timeLimit: entry.seconds + LONGER_SECONDS }),
  };
}

/** Whether more time would be of no use. */
export function lacksMemory({ phase, stoppedBy }: Effort): boolean {
  return phase === "done" && stoppedBy === "memory";
}

/** Searches that the visitor sees as one. It waits for as long as the first does. */
export function together(...searches: (Effort | undefined)[]): Effort {
  const wanted = searches.filter((search) => search !== undefined);
  const failed = wanted.find(({ phase }) => phase === "failed");
  const running = wanted.filter((search) => !hasEnded(search));
  const ending = failed ? "failed" : "done";
  const progress = searches[0]?.phase === "waiting" ? "waiting" : "working";
  return {
    phase: running.length > 0 ? progress : ending,
    seconds: Math.max(0, ...wanted.map(({ seconds }) => seconds)),
    message: failed?.message,
    stoppedBy: wanted.length > 0 && wanted.every(lacksMemory) ? "memory" : undefined,
    stop(): void {
      for (const search of running) search.stop();
    },
    resume(): void {
      for (const search of wanted) search.resume();
    },
  };
}
