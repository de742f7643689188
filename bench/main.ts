import { resolve } from "node:path";
import { Argument, Command, Option } from "commander";
import { writePage } from "./report/page.js";
import { describeRun, faultsIn, rowTable, solverTable, targetTable } from "./report/tables.js";
import { describeSetup, saveRow } from "./results.js";
import type { Case, Measurement, Row, Settings, SolverName, Suite } from "./suite.js";
import { ablation } from "./suites/ablation.js";
import { certificates } from "./suites/certificates.js";
import { counts } from "./suites/counts.js";
import { empty } from "./suites/empty.js";
import { exact } from "./suites/exact.js";
import { gather } from "./suites/gather.js";
import { judge } from "./suites/judge.js";
import { large } from "./suites/large.js";
import { longest } from "./suites/longest.js";
import { plans } from "./suites/plans.js";
import { longProofs, proofs } from "./suites/proofs.js";
import { rules } from "./suites/rules.js";
import { together } from "./suites/together.js";
import { bounded, wide } from "./suites/wide.js";
import { survey } from "./survey/suite.js";
import { sum } from "./targets.js";

const SUITES: readonly Suite[] = [
  judge,
  exact,
  proofs,
  longProofs,
  plans,
  together,
  certificates,
  gather,
  longest,
  counts,
  empty,
  wide,
  bounded,
  large,
  rules,
  ablation,
  survey,
];

const PATHS = {
  public: "the folder of other people's mazes",
  release: "a built checkout of an earlier wayout",
  synchrowords: "a built checkout of synchrowords",
  ddpaths: "TdZdd's `ddpaths`",
  ddlengths: "a TdZdd program that counts by length",
  ggcount: "GGCount's `ggcount_single`",
  lrat: "`lrat-check` or `cake_lpr`",
  cpsat: "a Python that has OR-Tools",
};

/** No run is repeated once its repeats have taken this many seconds. */
const REPEAT_SECONDS = 1.5;

interface Options extends Omit<Settings, "timeLimit"> {
  readonly timeLimit?: number;
  readonly filter?: RegExp;
  readonly solvers?: readonly SolverName[];
  readonly versions?: string;
}

/** The run with the median time, unless one of them was wrong. */
function typicalRun(run: () => Measurement, repeats: number): Measurement {
  const runs: Measurement[] = [];
  do runs.push(run());
  while (runs.length < repeats && sum(runs.map(({ seconds }) => seconds)) < REPEAT_SECONDS);
  const median = runs.sort((a, b) => a.seconds - b.seconds)[runs.length >> 1];
  if (runs.some(({ solved, exact }) => solved && median.solved && exact !== median.exact)) {
    return { ...median, solved: false, fault: "its answer changed between runs" };
  }
  return runs.find(({ fault }) => fault) ?? median;
}

function runCase({ solvers, ...facts }: Case, wanted: readonly SolverName[] | undefined, repeats = 1): Row {
  const runs: Row["runs"] = {};
  for (const [name, run] of Object.entries(solvers)) {
    if (!run || wanted?.includes(name) === false) continue;
    runs[name] = typicalRun(run, repeats);
    console.error(`${facts.name}, ${name}: ${describeRun(runs[name])}`);
  }
  return { ...facts, runs };
}

function runSuite(suite: Suite, filter: RegExp, options: Options): void {
  const settings = { ...options, timeLimit: options.timeLimit ?? suite.timeLimit };
  const setup = describeSetup(options.versions);
  const rows = suite
    .cases(settings)
    .filter(
      ({ name, solvers }) =>
        filter.test(name) && (options.solvers?.some((solver) => solvers[solver]) ?? true),
    )
    .map((each) => saveRow(suite, settings, setup, runCase(each, options.solvers, suite.repeats)));
  if (rows.length === 0) return;
  const { timeLimit } = settings;
  const tables = [rowTable(suite, rows, timeLimit), solverTable(rows), targetTable(suite, rows, timeLimit)];
  console.log(`\n## ${suite.title}\n\n${tables.join("\n")}`);
  if (faultsIn(rows).length > 0) process.exitCode = 1;
}

function run(names: string[], options: Options): void {
  for (const suite of SUITES) {
    const chosen = names.includes(suite.name) || names.includes("all");
    const filter = names.length === 0 ? suite.sample : chosen ? /./ : undefined;
    if (filter) runSuite(suite, options.filter ?? filter, options);
  }
  if (names.includes("report")) writePage(SUITES, options.seed);
}

const program = new Command("npm run bench --")
  .description("Checks wayout's answers and times it beside its peers. See docs/benchmarks.md.")
  .addArgument(
    new Argument("[suites...]", "a sample of each by default; `report` rewrites the page").choices([
      ...SUITES.map(({ name }) => name),
      "all",
      "report",
    ]),
  )
  .option("--filter <pattern>", "only the cases whose names match", (pattern) => new RegExp(pattern))
  .option("--solvers <names...>", "only these, as the tables name them")
  .option("--seed <n>", "fresh mazes in place of the stored ones", Number)
  .option("--time-limit <seconds>", "in place of each suite's own", Number)
  .option("--scale <factor>", "multiplies the cells of the survey's larger inputs", Number, 1)
  .addOption(new Option("--versions <text>", "the peers' versions, for the page").env("BENCH_VERSIONS"))
  .action(run);
for (const [name, meaning] of Object.entries(PATHS)) {
  const option = new Option(`--${name} <path>`, meaning).env(`BENCH_${name.toUpperCase()}`);
  program.addOption(option.argParser((path) => resolve(process.env.INIT_CWD ?? ".", path)));
}
program.parse();
