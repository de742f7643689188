import { type Measurement, type Row, runsOf, type SolverName, type Suite } from "../suite.js";
import { round, sum } from "../targets.js";

/** A Markdown table with no empty column, padded so that it reads in a terminal too. */
export function table(header: readonly string[], lines: readonly (readonly string[])[]): string {
  if (lines.length === 0) return "";
  const columns = [...header.keys()].filter((i) => lines.some((line) => line[i]));
  const widths = header.map((title, i) => Math.max(3, title.length, ...lines.map((line) => line[i].length)));
  const write = (cells: readonly string[]): string =>
    `| ${columns.map((i) => cells[i].padEnd(widths[i])).join(" | ")} |\n`;
  return [header, widths.map((width) => "-".repeat(width)), ...lines].map(write).join("");
}

export function solversIn(rows: readonly Row[]): SolverName[] {
  return [...new Set(rows.flatMap(({ runs }) => Object.keys(runs)))];
}

/** The proven length or range, the time and the peak memory. */
export function describeRun(run: Measurement | undefined): string {
  if (!run) return "";
  if (run.fault) return `FAULT: ${run.fault.replaceAll(/[|\s]+/g, " ")}`;
  const { solved, atLeast, atMost, seconds, megabytes } = run;
  const cost = `${round(seconds)} s, ${Math.round(megabytes)} MB`;
  if (atLeast === undefined && atMost === undefined) return solved ? cost : `stopped; ${cost}`;
  return `${solved ? (atMost ?? atLeast) : `${atLeast || "?"} to ${atMost ?? "?"}`}; ${cost}`;
}

const compact = new Intl.NumberFormat("en", { notation: "compact" });

function timeAndWork({ runs }: Row): { score: number; remark: string } {
  const { seconds = 0, work = {} } = runs.wayout ?? runs["one-thread"] ?? {};
  const counters = Object.entries(work).map(([name, value]) => `${name} ${compact.format(value)}`);
  return { score: seconds, remark: counters.join(", ") };
}

/** The rows that most deserve a look come first. */
export function rowTable(suite: Suite, rows: readonly Row[], timeLimit: number): string {
  const solvers = solversIn(rows);
  const lines = rows
    .map((row) => ({ row, ...(suite.concern ?? timeAndWork)(row, timeLimit) }))
    .sort((a, b) => b.score - a.score)
    .map(({ row, remark }) => [row.name, ...solvers.map((solver) => describeRun(row.runs[solver])), remark]);
  return table(["case", ...solvers, suite.concern ? "nearest limit" : "wayout's work"], lines);
}

export function solverTable(rows: readonly Row[]): string {
  const lines = solversIn(rows).map((solver) => {
    const runs = rows.flatMap((row) => row.runs[solver] ?? []);
    const solved = runs.filter((run) => run.solved).length;
    return [solver, `${solved} of ${runs.length}`, `${round(sum(runs.map((run) => run.seconds)))} s`];
  });
  return table(["solver", "complete answers", "total time"], lines);
}

export function targetTable(suite: Suite, rows: readonly Row[], timeLimit: number): string {
  const lines = suite
    .targets(rows, timeLimit)
    .filter((target) => target !== undefined)
    .map(({ goal, measured, met }) => [goal, measured, met === undefined ? "" : met ? "yes" : "**no**"]);
  return table(["target", "measured", "met"], lines);
}

export function faultsIn(rows: readonly Row[]): string[] {
  return rows.flatMap((row) =>
    runsOf(row).flatMap(([solver, run]) => (run.fault ? `${row.name}, ${solver}: ${run.fault}` : [])),
  );
}
