import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { DEFAULT_TIME_LIMIT } from "../../src/run/options.js";
import { WorkerPool } from "../solving/pool.js";
import type { News, Solvers } from "../solving/protocol.js";
import { startSearch } from "../solving/search.js";

export interface Search<Result> {
  /** `waiting` lasts until the first news. `done` need not mean that the answer is complete. */
  readonly phase: "waiting" | "working" | "done" | "failed";
  readonly result?: Result;
  readonly seconds?: number;
  readonly message?: string;
  stop(): void;
  /** Searches again, for longer, from the best result so far. */
  resume(): void;
}

const LONGER_TIME_LIMIT = 120;
const STOPPED = 0;

// The build puts worker.js beside the page's script.
const pool = new WorkerPool(() => new Worker(new URL("worker.js", import.meta.url), { type: "module" }));

/** Solves a job in a worker, and starts afresh when any of its fields changes. With no job it waits. */
export function useSearch<Name extends keyof Solvers>(
  solver: Name,
  fields: Solvers[Name]["job"] | false | undefined,
): Search<Solvers[Name]["result"]> {
  type Result = Solvers[Name]["result"];
  const job = useMemo(() => fields, Object.values(fields || {}));
  const [heard, setHeard] = useState<{ job: unknown; news: News<Result> }>();
  const [asked, setAsked] = useState<{ job: unknown; timeLimit: number }>();
  const news = job && heard?.job === job ? heard.news : undefined;
  const effort = job && asked?.job === job ? asked : undefined;
  const known = news?.result;

  useLayoutEffect(() => {
    const timeLimit = effort?.timeLimit ?? DEFAULT_TIME_LIMIT;
    if (!job || timeLimit === STOPPED) return undefined;
    return startSearch(pool, { solver, job, timeLimit, known }, (told) =>
      setHeard({ job, news: told as News<Result> }),
    );
  }, [job, effort]);

  return {
    ...news,
    phase: effort?.timeLimit === STOPPED ? "done" : (news?.phase ?? "waiting"),
    stop: (): void => setAsked({ job, timeLimit: STOPPED }),
    resume: (): void => setAsked({ job, timeLimit: LONGER_TIME_LIMIT }),
  };
}

export function hasEnded({ phase }: Search<unknown>): boolean {
  return phase === "done" || phase === "failed";
}
