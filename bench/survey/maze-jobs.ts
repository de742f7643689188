import { QUESTIONS } from "../../src/generate/families.js";
import type { Board } from "../boards.js";
import { scratchFile } from "../process.js";
import type { Measurement, Settings } from "../suite.js";
import {
  ask,
  BY_LENGTH,
  COUNT,
  ESCAPE,
  GATHER,
  LENGTHS,
  LONGEST,
  type Question,
  stepsOver,
  walkOf,
} from "../wayout.js";
import type { Call } from "./call.js";
import { boardOf, planFor } from "./inputs.js";
import { BY_CELLS, call, command, type Job, MEMORY_LIMIT, SEARCH, type Task } from "./job.js";
import { optionTasks } from "./option-jobs.js";
import { type Goal, type Shape, shapes } from "./shapes.js";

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

/** The jobs that take one maze. */
export function mazeJobs(settings: Settings): Job[] {
  const all = shapes(settings.public);
  return [
    ...onShapes([...searches(settings), ...ON_EVERY_SHAPE], all),
    ...onShapes([...librarySearches(settings), ...optionTasks(settings), ...ON_ONE_SHAPE], all.slice(0, 1)),
  ];
}
