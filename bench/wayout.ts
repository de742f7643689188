import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { checkEscape, checkGather } from "../src/check/blind.js";
import type { Verdict } from "../src/check/verdict.js";
import { checkWalk } from "../src/check/walk.js";
import { parseMaze } from "../src/formats/parse.js";
import { cellsWith, FLOOR, type Position } from "../src/maze/grid.js";
import { Maze } from "../src/maze/maze.js";
import type { Work } from "../src/run/options.js";
import type { Board } from "./boards.js";
import { claimCounts, claimLengths } from "./claims.js";
import { measure, scratchFile } from "./process.js";
import type { Case, Claim, Measurement, Settings } from "./suite.js";

export const WAYOUT: readonly string[] = [process.execPath, "dist/wayout.js"];
export const COMPLETE_OR_STOPPED: readonly number[] = [0, 3];

/** The fields of `--json --stats`, over all commands. */
export interface Printed {
  readonly status: string;
  readonly stoppedBy?: string;
  readonly moves: string | null;
  readonly start?: Position;
  readonly lowerBound: number;
  readonly upperBound: number;
  readonly lengths: number[];
  readonly undecided?: number[];
  readonly total: string;
  readonly byLength: Record<string, string>;
  readonly work: Work;
}

/** A command, and how to check its result. */
export interface Question {
  readonly args: readonly string[];
  /** The first release cannot answer it. */
  readonly isNew?: boolean;
  /** Throws if a plan fails its replay. */
  claim(result: Printed, maze: Maze): Claim;
}

export function mustHold(verdict: Verdict): void {
  if (!verdict.valid) throw new Error(`the replay failed: ${verdict.reason}`);
}

/** Every maze here is in one piece, so it has a plan and a walk. */
function withoutMoves(status: string, bound: Claim): Claim {
  if (status === "impossible") throw new Error("a false proof that there is no answer");
  return bound;
}

function blindPlan(goal: string, check: typeof checkEscape): Question {
  return {
    args: [goal],
    claim({ status, moves, lowerBound }, maze) {
      if (moves === null) return withoutMoves(status, { atLeast: lowerBound });
      mustHold(check(maze, moves));
      return { atLeast: lowerBound, atMost: moves.length, exact: status === "optimal" ? moves : undefined };
    },
  };
}

/** For a maze with tiles or slides, which need not have a plan. */
export function blindQuestion(goal: "escape" | "gather", slide: boolean, hasPlan: boolean): Question {
  return {
    args: slide ? [goal, "--slide"] : [goal],
    claim({ status, moves, lowerBound }, maze) {
      if (moves !== null) mustHold((goal === "escape" ? checkEscape : checkGather)(maze, moves, { slide }));
      else if (status === "impossible" && hasPlan) throw new Error("a false proof that there is no plan");
      return { atLeast: lowerBound ?? undefined, atMost: moves?.length };
    },
  };
}

function onceComplete(args: string[], claim: (result: Printed) => Claim): Question {
  return { args, claim: (result) => (result.status === "complete" ? claim(result) : {}) };
}

export const ESCAPE = blindPlan("escape", checkEscape);
export const GATHER = blindPlan("gather", checkGather);
export const LENGTHS = onceComplete(["lengths"], ({ lengths }) => claimLengths(lengths));
export const SHORTEST = onceComplete(["lengths"], ({ lengths }) => ({ exact: String(lengths[0]) }));
export const COUNT = onceComplete(["count"], ({ total }) => ({ exact: total }));
export const BY_LENGTH = onceComplete(["count", "--by-length"], ({ byLength }) =>
  claimCounts(Object.entries(byLength)),
);

export const LONGEST: Question = {
  args: ["walk", "--longest"],
  claim({ status, moves, upperBound }, maze) {
    if (moves === null) return withoutMoves(status, { atMost: upperBound });
    mustHold(checkWalk(maze, moves));
    return { atLeast: moves.length, atMost: upperBound };
  },
};

/** The least number of moves that the chessboard's colours allow, from a `share` of the open cells up. */
export function stepsOver(board: Board, share: number): number {
  const maze = parseMaze(board.text());
  const [[start], [door]] = [maze.starts, maze.doors];
  const steps = Math.floor(share * cellsWith(Maze.gridOf(maze), FLOOR).length);
  return steps + ((steps + start.row + start.col + door.row + door.col) % 2);
}

export function walkOf(steps: number): Question {
  return {
    args: ["walk", "--steps", String(steps)],
    claim({ moves }, maze) {
      if (moves !== null) mustHold(checkWalk(maze, moves, { steps }));
      return { atLeast: moves?.length };
    },
  };
}

/** Runs the built command on a maze, with `flags` added. */
export function ask(
  question: Question,
  board: Board,
  timeLimit: number,
  flags: string[],
  program = WAYOUT,
): Measurement {
  const text = board.text();
  const options = ["--json", "--stats", "--time-limit", String(timeLimit), ...flags];
  return measure({
    command: [...program, ...question.args, scratchFile("maze.txt", text), ...options],
    killAfter: 2 * timeLimit + 5,
    statuses: COMPLETE_OR_STOPPED,
    read({ stdout, status }) {
      const result: Printed = JSON.parse(stdout);
      return { solved: status === 0, work: result.work, ...question.claim(result, parseMaze(text)) };
    },
  });
}

/** What the built command prints, untimed. */
export function outputOf(args: readonly string[], input = ""): string {
  const [node, script] = WAYOUT;
  const { stdout, stderr } = spawnSync(node, [script, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 29,
  });
  if (!stdout && !input) throw new Error(`wayout ${args.join(" ")} printed nothing: ${stderr}`);
  return stdout;
}

/** wayout with default threads and with one, and the release if its path is given. */
export function allVersions(
  { release }: Pick<Settings, "release">,
  run: (program: readonly string[], flags: string[]) => Measurement,
): Case["solvers"] {
  return {
    wayout: () => run(WAYOUT, []),
    "one-thread": () => run(WAYOUT, ["--threads", "1"]),
    release: release === undefined ? undefined : () => run(releaseAt(release), []),
  };
}

export function releaseAt(checkout: string): readonly string[] {
  return [process.execPath, join(checkout, "dist/wayout.js")];
}

export function wayoutOn(question: Question, board: Board, settings: Settings): Case["solvers"] {
  return allVersions(question.isNew ? {} : settings, (program, flags) =>
    ask(question, board, settings.timeLimit, flags, program),
  );
}
