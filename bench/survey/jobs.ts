import { FORMAT_NAMES } from "../../src/contest/formats.js";
import { FAMILIES, QUESTIONS } from "../../src/generate/families.js";
import type { Board } from "../boards.js";
import { randomJudgeFile } from "../judge-files.js";
import { baseline } from "../peers/baselines.js";
import { measure, scratchFile } from "../process.js";
import type { Measurement, Settings } from "../suite.js";
import {
  ask,
  BY_LENGTH,
  COUNT,
  ESCAPE,
  GATHER,
  LENGTHS,
  LONGEST,
  outputOf,
  type Question,
  stepsOver,
  WAYOUT,
  walkOf,
} from "../wayout.js";
import type { Call, CallOptions } from "./call.js";
import { boardOf, manyMazes, OTHER_FORMATS, planFor } from "./inputs.js";
import { type Goal, type Order, type Shape, shapes } from "./shapes.js";

export const MEMORY_LIMIT = 128;
const KILL_AFTER = 20;

export interface Job {
  readonly name: string;
  readonly linear: boolean;
  /** The amounts of the small and the usual input. */
  readonly sizes: readonly [number, number];
  run(order: Omit<Order, "question">): Measurement;
}

type Kind = Pick<Job, "linear" | "sizes">;
const SEARCH: Kind = { linear: false, sizes: [64, 10_000] };
const BY_CELLS: Kind = { linear: true, sizes: [64, 100_000] };
const BY_MAZES: Kind = { linear: true, sizes: [1, 10_000] };

function command(args: readonly string[], input?: string, statuses?: number[]): Measurement {
  return measure({ command: [...WAYOUT, ...args], input, statuses, killAfter: KILL_AFTER });
}

/** The seconds are those of the call alone. */
function call(name: Call, text: string, plan = "", options: CallOptions = {}): Measurement {
  const files = [scratchFile("maze.txt", text), scratchFile("plan.txt", plan)];
  return measure({
    command: [process.execPath, "bench/out/survey/call.js", name, ...files, JSON.stringify(options)],
    killAfter: KILL_AFTER,
    read: ({ stdout }) => JSON.parse(stdout),
  });
}

/** What to do with a maze that is made for `goal`. */
type Task = [name: string, kind: Kind, goal: Goal, run: (board: Board) => Measurement];

function searches({ timeLimit }: Settings): Task[] {
  const asking =
    (question: Question) =>
    (board: Board): Measurement =>
      ask(question, board, timeLimit, ["--memory-limit", String(MEMORY_LIMIT)]);
  return [
    ["escape", SEARCH, "escape", asking(ESCAPE)],
    ["gather", SEARCH, "gather", asking(GATHER)],
    ["walk --steps", SEARCH, "walk", (board) => asking(walkOf(stepsOver(board, 0.5)))(board)],
    ["walk --longest", SEARCH, "walk", asking(LONGEST)],
    ["lengths", SEARCH, "walk", asking(LENGTHS)],
    ["count", SEARCH, "walk", asking(COUNT)],
    ["count --by-length", SEARCH, "walk", asking(BY_LENGTH)],
  ];
}

const LIBRARY_SEARCHES: Record<Goal, Call[]> = {
  escape: ["solveEscape", "solveEscapeAsync"],
  gather: ["solveGather", "solveGatherAsync"],
  walk: [
    "findWalk",
    "findWalkAsync",
    "longestWalk",
    "longestWalkAsync",
    "walkLengths",
    "walkLengthsAsync",
    "countWalks",
    "countWalksAsync",
    "listWalks",
  ],
};

function librarySearches({ timeLimit }: Settings): Task[] {
  return QUESTIONS.flatMap((goal) =>
    LIBRARY_SEARCHES[goal].map((name): Task => {
      const run = (board: Board): Measurement => {
        const steps = goal === "walk" ? stepsOver(board, 0.5) : undefined;
        return call(name, board.text(), "", { timeLimit, memoryLimit: MEMORY_LIMIT, steps });
      };
      return [name, SEARCH, goal, run];
    }),
  );
}

function checking(goal: Goal): Task {
  const run = (board: Board): Measurement => {
    const plan = planFor(goal, board);
    return command(["check", goal, "-", scratchFile("plan.txt", plan)], board.text(), [plan ? 0 : 1]);
  };
  return [`check ${goal}`, BY_CELLS, goal, run];
}

function calling(name: Call, goal: Goal, needsPlan = false): Task {
  return [name, BY_CELLS, goal, (board) => call(name, board.text(), needsPlan ? planFor(goal, board) : "")];
}

const ON_EVERY_SHAPE: Task[] = [
  [
    "parity proof",
    BY_CELLS,
    "walk",
    (board) => command(["walk", "--json", "--steps", String(stepsOver(board, 0.5) + 1)], board.text()),
  ],
  checking("escape"),
  checking("walk"),
  calling("parseMaze", "walk"),
  calling("drawSvg escape", "escape", true),
  calling("drawSvg walk", "walk", true),
];

/** These share their code with the tasks above, or do not depend on the shape. */
const ON_ONE_SHAPE: Task[] = [
  checking("gather"),
  calling("mazeToText", "walk"),
  calling("withMarks", "walk"),
  calling("checkEscape", "escape", true),
  calling("checkGather", "gather", true),
  calling("checkWalk", "walk", true),
  ...Object.entries(OTHER_FORMATS).map(
    ([format, convert]): Task => [
      `parseMaze ${format}`,
      BY_CELLS,
      "gather",
      (board) => call("parseMaze", convert(board.text())),
    ],
  ),
];

function onShapes(tasks: readonly Task[], all: readonly Shape[]): Job[] {
  return tasks.flatMap(([name, kind, question, run]) =>
    all
      .filter(({ questions }) => questions?.includes(question) ?? true)
      .map(
        (shape): Job => ({
          ...kind,
          name: `${name}: ${shape.name}`,
          run: (order) => run(boardOf(shape, { ...order, question })),
        }),
      ),
  );
}

function onManyMazes(name: string, question: Goal, run: (text: string) => Measurement): Job {
  return { ...BY_MAZES, name: `${name}: many-mazes`, run: (order) => run(manyMazes({ ...order, question })) };
}

const ON_FILES: Job[] = [
  onManyMazes("parseMazes", "walk", (text) => call("parseMazes", text)),
  onManyMazes("escape", "escape", (text) => command(["escape", "--json"], text)),
  { ...onManyMazes("gather", "gather", (text) => command(["gather", "--json"], text)), sizes: [1, 300] },
  onManyMazes("walk --longest", "walk", (text) => command(["walk", "--longest"], text)),
  onManyMazes("lengths", "walk", (text) => command(["lengths", "--json"], text)),
  onManyMazes("count", "walk", (text) => command(["count", "--json"], text)),
  ...FORMAT_NAMES.flatMap((format): Job[] => [
    {
      ...BY_MAZES,
      name: `judge: ${format}`,
      run: ({ amount, seed }) => command(["judge", format], randomJudgeFile(format, amount, seed)),
    },
    {
      ...BY_MAZES,
      name: `checker: ${format}`,
      run({ amount, seed }) {
        const input = randomJudgeFile(format, amount, seed);
        const answer = scratchFile("cases.out", outputOf(["judge", format], input));
        return command(["checker", format, scratchFile("cases.in", input), answer, answer]);
      },
    },
  ]),
];

const MAKERS: Job[] = [
  ...FAMILIES.map(
    (family): Job => ({
      ...BY_CELLS,
      name: `generate: ${family}`,
      run: ({ amount, seed }) =>
        command([
          "generate",
          `--family=${family}`,
          `--size=${Math.round(Math.sqrt(amount))}`,
          `--seed=${seed}`,
        ]),
    }),
  ),
  {
    ...BY_MAZES,
    name: "generate: many-mazes",
    run: ({ amount, seed }) => command(["generate", "hdu1813", `--count=${amount}`, `--seed=${seed}`]),
  },
  {
    name: "stress: hdu1010",
    linear: true,
    sizes: [1, 30],
    run: ({ amount, seed }) =>
      command(["stress", "hdu1010", `--files=${amount}`, `--seed=${seed}`, "--", baseline("hdu1010")]),
  },
];

export function surveyJobs(settings: Settings): Job[] {
  const all = shapes(settings.public);
  return [
    ...onShapes([...searches(settings), ...ON_EVERY_SHAPE], all),
    ...onShapes([...librarySearches(settings), ...ON_ONE_SHAPE], all.slice(0, 1)),
    ...ON_FILES,
    ...MAKERS,
  ];
}
