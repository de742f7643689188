import { InputError } from "../maze/errors.js";
import { DOOR, type Grid, START, TILE } from "../maze/grid.js";

/** The rules that each solver does not obey yet. */
const PENDING: Record<string, readonly string[]> = {
  count: ["tiles", "marks", "freeStart", "freeEnd", "loop", "cover", "after", "maxSteps"],
};

export function unlessPending<Job extends { readonly grid: Grid }>(solver: string, job: Job): Job {
  const { cells } = job.grid;
  const isAsked = (rule: string): boolean => {
    if (rule === "tiles") return cells.some((cell) => cell & TILE);
    if (rule === "marks") return [START, DOOR].some((mark) => cells.filter((cell) => cell & mark).length > 1);
    return ![undefined, false].includes(job[rule as keyof Job] as undefined);
  };
  const rule = PENDING[solver]?.find(isAsked);
  if (rule) throw new InputError(`this question does not take ${rule} yet`);
  return job;
}
