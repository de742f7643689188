import { Argument, type Command } from "commander";
import { checkBlind } from "../check/blind.js";
import type { Verdict } from "../check/verdict.js";
import { checkWalk } from "../check/walk.js";
import type { Scene } from "../draw/scene.js";
import { plural } from "../formats/faults.js";
import { InputError } from "../maze/errors.js";
import { Maze } from "../maze/maze.js";
import { wholeNumber } from "./arguments.js";
import { isStandardInput, readInputs } from "./input.js";
import { EXIT } from "./io.js";
import { addMazeOptions, entriesOf, type MazeOptions } from "./mazes.js";
import { type Plans, readPlans } from "./plans.js";
import { Report } from "./report.js";

const SUCCESSES = {
  escape: "every runner is out",
  gather: "the runners are gathered",
  walk: "the walk ends on the door",
};

type Asked = keyof typeof SUCCESSES;

interface CheckOptions extends MazeOptions {
  readonly steps?: number;
  readonly json?: boolean;
}

const HELP = `
A plan is letters (ENSW or RUDL), words (east, up) or arrows, in any case.
For several mazes, give one plan for all, one for each, or what --json printed.
The exit status is 0 if the plan works, and 1 if it does not.

Examples:
  wayout check escape maze.txt EENWS
  wayout check gather maze.txt "east, east, north"
  wayout check walk maze.txt plan.txt --steps 14
  wayout escape maze.txt --json | wayout check escape maze.txt -`;

function checkUsage(question: Asked, file: string | undefined, plan: string, options: CheckOptions): void {
  if (isStandardInput(file) && plan === "-")
    throw new InputError("the maze and the plan cannot both come from standard input");
  if (question !== "walk" && options.steps !== undefined)
    throw new InputError("--steps is only for check walk");
  if (question === "walk" && (options.allStarts || options.skipUnreachable)) {
    throw new InputError("a walk has one start, so it takes neither --all-starts nor --skip-unreachable");
  }
}

function check(
  question: Asked,
  maze: Maze,
  moves: string,
  options: CheckOptions,
): [Verdict, Scene & { moves: string }] {
  const grid = Maze.gridOf(maze);
  const verdict =
    question === "walk"
      ? checkWalk(maze, moves, { steps: options.steps })
      : checkBlind([grid], question, moves, options);
  const flagged = verdict.valid ? undefined : (verdict.start ?? verdict.cell);
  return [verdict, { grid, question, moves, flagged, skipUnreachable: options.skipUnreachable }];
}

/** With one argument after the question, the likeliest fault is that it is the maze and the plan is missing. */
function readLonePlans(argument: string): Plans {
  try {
    return readPlans(argument);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `${error.message}\n(check takes a maze file and then a plan, so one argument alone is the plan)`,
    );
  }
}

async function run(question: Asked, first: string, rest: string[], options: CheckOptions): Promise<void> {
  const [file, plan] = rest.length === 0 ? [undefined, first] : [first, rest.join(" ")];
  checkUsage(question, file, plan, options);
  const plans = file === undefined ? readLonePlans(plan) : readPlans(plan);
  const report = new Report(options);
  const entries = entriesOf(await readInputs([file ?? "-"]), options, (maze, rank, countMazes) =>
    check(question, maze, plans(rank, countMazes), options),
  );
  for (const entry of entries) {
    if (entry.error) {
      report.badMaze(entry, entry.error);
      continue;
    }
    const [verdict, scene] = entry.task;
    if (!verdict.valid) report.raise(EXIT.rejected);
    const success = `Valid: after ${plural(scene.moves.length, "move")} ${SUCCESSES[question]}.`;
    if (options.json) report.json(verdict);
    else report.picture(entry, scene, verdict.valid ? success : `Not valid: ${verdict.reason}.`);
  }
  report.flush();
}

export function define(command: Command): void {
  command
    .usage("escape|gather|walk [file] <plan> [options]")
    .addArgument(new Argument("<question>", "what the plan must do").choices(Object.keys(SUCCESSES)))
    .argument("<file>", "a file of one or more mazes (left out, or -: standard input)")
    .argument("[plan...]", "the moves, a file of them, or - for standard input")
    .option("--steps <T>", "a walk must have exactly this many moves", wholeNumber)
    .option("--json", "print one line of JSON for each maze");
  addMazeOptions(command, { isBlind: true }).addHelpText("after", HELP).action(run);
}
