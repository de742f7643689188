import { blindSolver } from "../../src/blind/solver.js";
import { countSolver } from "../../src/walk/count.js";
import { lengthsSolver } from "../../src/walk/questions/lengths.js";
import { longestSolver } from "../../src/walk/questions/longest.js";
import { stepsSolver } from "../../src/walk/questions/steps.js";
import { type Board, freshBoard } from "../boards.js";
import type { Case, Measurement, Row, Settings, Suite, Target } from "../suite.js";
import { round, sum } from "../targets.js";
import { ask, COUNT, ESCAPE, LENGTHS, LONGEST, type Question, stepsOver, walkOf } from "../wayout.js";

interface Job {
  readonly name: string;
  readonly methods: readonly string[];
  readonly mazes: readonly string[];
  question(board: Board): Question;
}

const WORK_LIMIT = 1500;
const ALL = "all methods";
/** A method is said to earn nothing where its absence changes the time and the gap by less than these. */
const NOISE = { time: 1.5, gap: 0.002 };

const JOBS: readonly Job[] = [
  {
    name: "escape",
    methods: Object.keys(blindSolver.methods),
    mazes: [
      "dense-008-x1",
      "rooms-014-x1",
      "scatter-014-x3",
      "tree-016-x1",
      "scatter-048-x1",
      "rooms-128-x1",
    ],
    question: () => ESCAPE,
  },
  {
    name: "longest",
    methods: Object.keys(longestSolver.methods),
    mazes: ["sparse-032-anywhere", "scatter-048-corners", "rooms-128-corners", "scatter-128-corners"],
    question: () => LONGEST,
  },
  {
    name: "steps",
    methods: Object.keys(stepsSolver.methods),
    mazes: ["sparse-008-anywhere", "scatter-256-corners"],
    question: (board) => walkOf(stepsOver(board, 0.7)),
  },
  {
    name: "lengths",
    methods: Object.keys(lengthsSolver.methods),
    mazes: ["sparse-024-anywhere", "scatter-048-corners", "dense-128-anywhere"],
    question: () => LENGTHS,
  },
  {
    name: "count",
    methods: Object.keys(countSolver.methods),
    mazes: ["sparse-008-corners", "sparse-016-corners", "scatter-040-corners"],
    question: () => COUNT,
  },
];

function caseOf({ name: job, methods, question }: Job, maze: string, { seed, timeLimit }: Settings): Case {
  const board = freshBoard(maze, seed);
  const using = (allowed: readonly string[]) => (): Measurement =>
    ask(question(board), board, timeLimit, [
      "--threads=1",
      `--work-limit=${WORK_LIMIT}`,
      `--methods=${allowed}`,
    ]);
  const variants = methods.map((method) => [method, using(methods.filter((other) => other !== method))]);
  return {
    name: `${maze} ${job}`,
    group: job,
    solvers: { [ALL]: using(methods), ...Object.fromEntries(variants) },
  };
}

function gapOf({ solved, atLeast = 0, atMost = Infinity }: Measurement): number {
  return solved ? 0 : 1 - atLeast / atMost;
}

/** The worst that becomes of any of a job's mazes without a method. */
function lossWithout(method: string, rows: readonly Row[]): string | undefined {
  const pairs = rows.flatMap(({ runs }) => (runs[ALL] && runs[method] ? [[runs[ALL], runs[method]]] : []));
  const unanswered = sum(pairs.map(([all, rest]) => Number(all.solved && !rest.solved)));
  if (unanswered > 0) return `${unanswered} fewer answered`;
  const widening = Math.max(...pairs.map(([all, rest]) => gapOf(rest) - gapOf(all)));
  if (widening > NOISE.gap) return `a gap ${round(100 * widening, 2)} points wider`;
  const slowing = Math.max(...pairs.map(([all, rest]) => (all.solved ? rest.seconds / all.seconds : 1)));
  return slowing > NOISE.time ? `${round(slowing, 2)} times the time` : undefined;
}

function targetsOf(rows: readonly Row[]): Target[] {
  return [...new Set(JOBS.flatMap(({ methods }) => methods))].map((method) => {
    const losses = JOBS.flatMap(({ name }) => {
      const loss = lossWithout(
        method,
        rows.filter(({ group }) => group === name),
      );
      return loss ? [`${name}: ${loss}`] : [];
    });
    return { goal: `without \`${method}\``, measured: losses.join("; ") || "no loss on these mazes" };
  });
}

export const ablation: Suite = {
  name: "ablation",
  title: "What each method earns",
  about: `Each method is switched off in turn, on ${sum(JOBS.map(({ mazes }) => mazes.length))} generated mazes, with one thread and ${WORK_LIMIT} units of work. A line gives the worst loss on any maze. Under ${NOISE.time} times the time counts as none. Some methods serve only rules or sizes that these mazes lack.`,
  timeLimit: 10,
  showsTargets: true,
  cases: (settings) => JOBS.flatMap((job) => job.mazes.map((maze) => caseOf(job, maze, settings))),
  targets: targetsOf,
};
