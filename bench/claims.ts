import { createHash } from "node:crypto";
import { type Claim, type Measurement, type Row, runsOf } from "./suite.js";

/** Stands for a long answer. */
export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}

/** A length and its count of walks, for each length that has any, in ascending order. */
export type CountTable = readonly (readonly string[])[];

export function claimCounts(table: CountTable): Claim {
  return { exact: digest(table.map((entry) => entry.join(" ")).join("\n")) };
}

export function claimLengths(lengths: readonly number[]): Claim {
  return { exact: digest(lengths.join()) };
}

function contradict(a: Claim, b: Claim): boolean {
  if (a.exact !== undefined && b.exact !== undefined && a.exact !== b.exact) return true;
  return Math.max(a.atLeast ?? 0, b.atLeast ?? 0) > Math.min(a.atMost ?? Infinity, b.atMost ?? Infinity);
}

/** Faults each run that contradicts the known answer and, among the rest, both sides of a disagreement. */
export function crossCheck(row: Row): Row {
  // The runs of a survey row are on different mazes.
  if (row.linear !== undefined) return row;
  const runs = runsOf(row);
  const plausible = runs.filter(([, run]) => !contradict(run, row.known ?? {}));
  const checked = runs.map(([solver, run]): [string, Measurement] => {
    const opponent = contradict(run, row.known ?? {})
      ? "the known answer"
      : plausible.find(([, other]) => contradict(run, other))?.[0];
    return [solver, opponent ? { solved: false, ...costOf(run), fault: `contradicts ${opponent}` } : run];
  });
  return { ...row, runs: Object.fromEntries(checked) };
}

function costOf({ seconds, megabytes }: Measurement): Pick<Measurement, "seconds" | "megabytes"> {
  return { seconds, megabytes };
}
