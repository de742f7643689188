import { mazeToText } from "../../src/formats/write.js";
import type { Maze } from "../../src/maze/maze.js";
import { seededRandom } from "../../src/run/random.js";
import { PORTFOLIOS, type Portfolio, type Trial } from "../ablation-trials.js";
import { seedFor } from "../boards.js";
import { digest } from "../claims.js";
import { measure, scratchFile } from "../process.js";
import type { Case, Measurement, Row, Settings, Suite, Target } from "../suite.js";
import { round, sum } from "../targets.js";
import { COMPLETE_OR_STOPPED, type Printed, WAYOUT } from "../wayout.js";

const ALL = "all methods";
/** A method earns nothing where its absence changes the time and the open lengths by less than these factors. */
const NOISE = { time: 1.15, open: 1.01 };
const TIMED_RUNS = 3;

/** Sums up a file's results. Its counters are the mazes with no answer at all, those not settled, and their open lengths. */
function readResults(stdout: string, { question }: Trial, mazes: readonly Maze[]): Partial<Measurement> {
  const results = stdout
    .trim()
    .split("\n")
    .map((line): Printed => JSON.parse(line));
  // Mazes that are solved together have one result.
  const claims = mazes.map((maze, i) => question.claim(results[i] ?? results[0], maze));
  const stopped = results.flatMap((result, i) => (result.stoppedBy ? [{ ...result, ...claims[i] }] : []));
  const partial = stopped.filter(({ status }) => status !== "unknown");
  const open = sum(
    partial.map(({ undecided, atLeast = 0, atMost = 0 }) => undecided?.length ?? atMost - atLeast),
  );
  return {
    solved: stopped.length === 0,
    exact:
      stopped.length === 0 ? digest(claims.map(({ exact, atMost }) => exact ?? atMost).join()) : undefined,
    work: { unanswered: stopped.length - partial.length, unsettled: stopped.length, open },
  };
}

function caseOf(portfolio: Portfolio, trial: Trial, { seed, timeLimit }: Settings): Case {
  const name = `${portfolio.name}: ${trial.name}`;
  const using = (allowed: readonly string[]) => (): Measurement => {
    const random = seededRandom(seedFor(name, seed));
    const mazes = Array.from({ length: trial.mazes }, () => trial.make(random));
    const file = scratchFile("mazes.txt", mazes.map((maze) => mazeToText(maze)).join("\n"));
    const limit = trial.workLimit ? `--work-limit=${trial.workLimit}` : `--time-limit=${timeLimit}`;
    const runs = Array.from({ length: trial.workLimit ? 1 : TIMED_RUNS }, () =>
      measure({
        command: [
          ...WAYOUT,
          ...trial.question.args,
          file,
          "--json",
          "--threads=1",
          limit,
          `--methods=${allowed}`,
        ],
        killAfter: 3 * timeLimit,
        statuses: COMPLETE_OR_STOPPED,
        read: ({ stdout }) => readResults(stdout, trial, mazes),
      }),
    );
    return runs.find(({ fault }) => fault) ?? runs.reduce((a, b) => (b.seconds < a.seconds ? b : a));
  };
  const variants = trial.methods.map((method) => [
    method,
    using(portfolio.methods.filter((other) => other !== method)),
  ]);
  return { name, solvers: { [ALL]: using(portfolio.methods), ...Object.fromEntries(variants) } };
}

/** The gravest way in which a run without a method fell short of one with all. */
function lossOf({ mazes, workLimit }: Trial, all: Measurement, rest: Measurement): string {
  const [had, has] = [all.work, rest.work];
  if (!had || !has) return "a run failed";
  if (has.unanswered > had.unanswered)
    return `no answer for ${has.unanswered} of ${mazes}, against ${had.unanswered}`;
  if (has.unsettled > had.unsettled)
    return `${has.unsettled} of ${mazes} not settled, against ${had.unsettled}`;
  if (has.open > had.open * NOISE.open) return `${has.open} lengths open, against ${had.open}`;
  const slowing = rest.seconds / all.seconds;
  return !workLimit && slowing > NOISE.time ? `${round(slowing, 2)} times the time` : "no loss";
}

function targetOf(portfolio: Portfolio, method: string, rows: readonly Row[]): Target | undefined {
  const goal = `${portfolio.name}, without \`${method}\``;
  const trial = portfolio.trials.find(({ methods }) => methods.includes(method));
  if (!trial) return { goal, measured: "it has no trial", met: false };
  const { [ALL]: all, [method]: rest } =
    rows.find(({ name }) => name === `${portfolio.name}: ${trial.name}`)?.runs ?? {};
  return all && rest && { goal, measured: `${trial.name}: ${lossOf(trial, all, rest)}` };
}

export const ablation: Suite = {
  name: "ablation",
  title: "What each method earns",
  about:
    "Each method is switched off on a few mazes that suit it, with one thread and a fixed amount of work for each. The open lengths are those between an answer and its bound, or undecided. Methods that only save set-up are timed.",
  timeLimit: 10,
  showsTargets: true,
  cases: (settings) =>
    PORTFOLIOS.flatMap((portfolio) => portfolio.trials.map((trial) => caseOf(portfolio, trial, settings))),
  targets: (rows) =>
    PORTFOLIOS.flatMap((portfolio) => portfolio.methods.map((method) => targetOf(portfolio, method, rows))),
};
