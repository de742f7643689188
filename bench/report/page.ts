import { readFileSync, writeFileSync } from "node:fs";
import { loadResults, type Results } from "../results.js";
import type { Suite } from "../suite.js";
import { ourRows } from "../targets.js";
import { listLosses } from "./losses.js";
import { plotSolved } from "./plot.js";
import { faultsIn, rowTable, solverTable, targetTable } from "./tables.js";

const PAGE = "docs/benchmarks.md";
const PLOT = "benchmarks.svg";
const FIGURES = /(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)/s;
const PLOTTED = ["exact", "longest"];
const MOST_ROWS = { stored: 12, fresh: 5 };

function section(suite: Suite, { seed, timeLimit, commands, rows }: Results): string[] {
  const most = MOST_ROWS[seed === undefined ? "stored" : "fresh"];
  const isCut = rows.length > most;
  return [
    `### ${suite.title}${seed === undefined ? "" : `, from seed ${seed}`}\n`,
    `${timeLimit} s for each case, by ${commands.map((command) => `\`${command}\``).join(" and ")}.\n`,
    targetTable(suite, rows, timeLimit),
    isCut && ourRows(rows).length > 0 ? solverTable(rows) : "",
    isCut ? `The ${most} worst of the ${rows.length} cases:\n` : "",
    rowTable(suite, rows, timeLimit, most),
    listLosses(ourRows(rows)),
  ];
}

/** Rewrites the figures of the benchmark page, and its plot, from the saved results. */
export function writePage(suites: readonly Suite[]): void {
  const saved = suites.flatMap((suite) => loadResults(suite).map((results) => ({ suite, results })));
  if (saved.length === 0) throw new Error("no results are saved: run a suite first");
  const faults = saved.flatMap(({ results }) => faultsIn(results.rows));
  if (faults.length > 0) throw new Error(`the saved results hold faults:\n${faults.join("\n")}`);

  const panels = saved
    .filter(({ suite, results }) => PLOTTED.includes(suite.name) && results.seed === undefined)
    .map(({ suite, results }) => ({ title: suite.title, results }));
  if (panels.length > 0) writeFileSync(`docs/${PLOT}`, plotSolved(panels));

  const figures = [
    `Measured on ${[...new Set(saved.map(({ results }) => results.setup))].join(", and on ")}.\n`,
    panels.length > 0 ? `![Cases solved against time, for wayout and its peers](${PLOT})\n` : "",
    ...saved.flatMap(({ suite, results }) => section(suite, results)),
  ];
  const text = `\n${figures.filter(Boolean).join("\n")}\n`;
  writeFileSync(
    PAGE,
    readFileSync(PAGE, "utf8").replace(FIGURES, () => text),
  );
}
