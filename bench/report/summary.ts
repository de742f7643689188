import type { Measurement, Row, SolverName } from "../suite.js";
import { round, sum } from "../targets.js";
import { solversIn, table } from "./tables.js";

const OURS: readonly SolverName[] = ["wayout", "one-thread"];

const secondsOf = (runs: readonly Measurement[]): number => sum(runs.map(({ seconds }) => seconds));
const solvedOf = (runs: readonly Measurement[]): number => runs.filter(({ solved }) => solved).length;

function meanOf(runs: readonly Measurement[], side: "atLeast" | "atMost"): string {
  const mean = sum(runs.map((run) => run[side] ?? Number.NaN)) / runs.length;
  return mean > 0 ? Math.round(mean).toLocaleString("en") : "?";
}

/** The total time, after the number of complete answers unless that is all. Where there is none, the mean bounds. */
function describe(runs: readonly Measurement[]): string {
  if (runs.length === 0) return "";
  const [solved, time] = [solvedOf(runs), `${round(secondsOf(runs), 2)} s`];
  if (solved === runs.length) return time;
  if (solved > 0) return `${solved} of ${runs.length}, ${time}`;
  const bounds = `${meanOf(runs, "atLeast")} to ${meanOf(runs, "atMost")}`;
  return bounds === "? to ?" ? "none" : bounds;
}

/** How many times as long the quickest other solver takes over the same cases, if wayout answers them all. */
function lead(rows: readonly Row[]): string {
  const ours = rows.flatMap(({ runs }) => runs.wayout ?? []);
  const [best] = solversIn(rows)
    .filter((solver) => !OURS.includes(solver) && solver !== "node")
    .map((solver) => rows.flatMap(({ runs }) => runs[solver] ?? []))
    .filter((runs) => runs.length === ours.length)
    .sort((one, other) => solvedOf(other) - solvedOf(one) || secondsOf(one) - secondsOf(other));
  if (!best || solvedOf(ours) < ours.length || solvedOf(best) === 0) return "";
  return `${solvedOf(best) < best.length ? "over " : ""}${round(secondsOf(best) / secondsOf(ours), 2)}`;
}

/** A line for each group of cases, and a column for each solver. */
export function summaryTable(rows: readonly Row[]): string {
  const solvers = solversIn(rows);
  const groupOf = ({ group, name }: Row): string => group ?? name;
  const lines = [...new Set(rows.map(groupOf))].map((group) => {
    const members = rows.filter((row) => groupOf(row) === group);
    const cells = solvers.map((solver) => describe(members.flatMap(({ runs }) => runs[solver] ?? [])));
    return [members.length > 1 ? `${group} (${members.length})` : group, ...cells, lead(members)];
  });
  return table(["cases", ...solvers, "ratio"], lines);
}
