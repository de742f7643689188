import { checkOptions, InputError } from "../maze/errors.js";
import { DOOR, describePosition, type Grid, numberMoves, positionOf } from "../maze/grid.js";
import { BLIND_RULES } from "../maze/rules.js";
import { gridsOf, type Mazes, type Together } from "../maze/together.js";
import { parsePlan } from "./plan.js";
import { type BlindQuestion, BlindReplay, type ReplayOptions } from "./replay.js";
import { startCells } from "./starts.js";
import type { Verdict } from "./verdict.js";

export interface BlindCheckOptions extends ReplayOptions, Together {}

type Failure = Extract<Verdict, { valid: false }>;

function failureOf(
  grid: Grid,
  question: BlindQuestion,
  replay: BlindReplay,
  moves: Uint8Array,
): Failure | undefined {
  const { ends, originOf } = replay.play(moves);
  if (replay.isDone(ends)) return undefined;

  const name = (cell: number): string => describePosition(positionOf(grid, cell));
  const lost = ends.findIndex((cell) => replay.isLost(cell));
  const astray = replay.meetsAnywhere ? 1 : ends.findIndex((cell) => !(grid.cells[cell] & DOOR));
  const failed = lost < 0 ? astray : lost;
  const start = originOf(failed);
  let fault = question === "escape" ? "still inside" : "which is no door";
  if (lost >= 0) fault = "lost in a hole";
  else if (replay.meetsAnywhere) fault = `but the one from ${name(originOf(0))} ends at ${name(ends[0])}`;
  return {
    valid: false,
    reason: `the runner that starts at ${name(start)} ends at ${name(ends[failed])}, ${fault}`,
    start: positionOf(grid, start),
    cell: positionOf(grid, ends[failed]),
  };
}

function noStartLeft(grid: Grid): Failure {
  const start = positionOf(grid, startCells(grid)[0]);
  return { valid: false, reason: "no start can reach the goal, so none is left", start, cell: start };
}

/** Checks a string of `E`, `N`, `S` and `W` on each of `grids`, and names a start from which it fails. */
export function checkBlind(
  grids: readonly Grid[],
  question: BlindQuestion,
  letters: string,
  options: ReplayOptions = {},
): Verdict {
  const moves = numberMoves(letters);
  const inMaze = (maze: number, failure: Failure | undefined): Failure | undefined =>
    failure && grids.length > 1
      ? { ...failure, reason: `in maze ${maze + 1}, ${failure.reason}`, maze }
      : failure;
  let failure: Failure | undefined;
  let firstSkipping = -1;
  let skipped = 0;
  let kept = 0;
  for (const [maze, grid] of grids.entries()) {
    const replay = new BlindReplay(grid, question, options);
    if (replay.meetsAnywhere && grids.length > 1) {
      throw new InputError(
        `to gather in several mazes together, each needs a door, but maze ${maze + 1} has none`,
      );
    }
    failure ??= inMaze(maze, failureOf(grid, question, replay, moves));
    if (skipped === 0) firstSkipping = maze;
    skipped += replay.skipped;
    kept += replay.kept;
  }
  if (skipped > 0 && kept === 0) failure = inMaze(firstSkipping, noStartLeft(grids[firstSkipping]));
  return { ...(failure ?? { valid: true }), ...(options.skipUnreachable && { skipped }) };
}

function check(
  mazes: Mazes,
  question: BlindQuestion,
  plan: string,
  options: BlindCheckOptions = {},
): Verdict {
  checkOptions(options, { ...BLIND_RULES, together: "boolean" });
  return checkBlind(gridsOf(mazes, options), question, parsePlan(plan), options);
}

/**
 * Whether a plan, in any form that `parsePlan` reads, gets out from every start. It shares no code with the
 * solvers. It takes O(cells), plus O(distinct runners) for each move, and less where runners crowd or moves repeat.
 */
export function checkEscape(mazes: Mazes, plan: string, options?: BlindCheckOptions): Verdict {
  return check(mazes, "escape", plan, options);
}

/** Whether a plan ends with every runner on a door or, with no door, on one cell. Costs as `checkEscape`. */
export function checkGather(mazes: Mazes, plan: string, options?: BlindCheckOptions): Verdict {
  return check(mazes, "gather", plan, options);
}
