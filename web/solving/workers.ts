import { WorkerPool } from "./pool.js";

/** The page's one pool. The build puts worker.js beside the page's script. */
export const pool: WorkerPool = new WorkerPool(
  () => new Worker(new URL("worker.js", import.meta.url), { type: "module" }),
);
