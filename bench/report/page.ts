import { readFileSync, writeFileSync } from "node:fs";
import { loadResults, type Results } from "../results.js";
import type { Suite } from "../suite.js";
import { plotSolved } from "./plot.js";
import { summaryTable } from "./summary.js";
import { faultsIn, table } from "./tables.js";

const PAGE = "docs/benchmarks.md";
const PLOT = "benchmarks.svg";
const FIGURES = /(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)/s;
const PLOTTED = ["exact", "longest"];

function section(suite: Suite, { timeLimit, rows }: Results): string[] {
  const findings = suite
    .targets(rows, timeLimit)
    .flatMap((target) => (target ? [[target.goal, target.measured]] : []));
  return [
    `### ${suite.title}\n`,
    `${[suite.about, `Suite \`${suite.name}\`, ${timeLimit} s for each case.`].filter(Boolean).join(" ")}\n`,
    suite.showsTargets ? table(["", "measured"], findings) : summaryTable(rows),
  ];
}

/** Rewrites the figures of the benchmark page, and its plot, from the results saved with a seed. */
export function writePage(suites: readonly Suite[], seed: number | undefined): void {
  const saved = suites.flatMap((suite) => loadResults(suite, seed).map((results) => ({ suite, results })));
  if (saved.length === 0) throw new Error("no results are saved: run a suite first");
  const faults = saved.flatMap(({ results }) => faultsIn(results.rows));
  if (faults.length > 0) throw new Error(`the saved results hold faults:\n${faults.join("\n")}`);

  const panels = saved
    .filter(({ suite }) => PLOTTED.includes(suite.name))
    .map(({ suite, results }) => ({ title: suite.title, results }));
  if (panels.length > 0) writeFileSync(`docs/${PLOT}`, plotSolved(panels));

  const figures = [
    `Measured on ${[...new Set(saved.map(({ results }) => results.setup))].join(", and on ")}, with ${seed === undefined ? "the stored mazes" : `\`--seed ${seed}\``}.\n`,
    panels.length > 0 ? `![Cases solved against time, for wayout and its peers](${PLOT})\n` : "",
    ...saved.flatMap(({ suite, results }) => section(suite, results)),
  ];
  const text = `\n${figures.filter(Boolean).join("\n")}\n`;
  writeFileSync(
    PAGE,
    readFileSync(PAGE, "utf8").replace(FIGURES, () => text),
  );
}
