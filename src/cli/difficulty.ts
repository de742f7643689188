import type { Command } from "commander";
import { plural } from "../formats/faults.js";
import { type RatedLevel, type RateOptions, rateLevel } from "../library/difficulty.js";
import { InputError } from "../maze/errors.js";
import type { Grid } from "../maze/grid.js";
import { Maze } from "../maze/maze.js";
import { LimitError } from "../walk/questions/list.js";
import { timeLimit } from "./arguments.js";
import { readInputs } from "./input.js";
import { addMazeOptions, describeMaze, entriesOf, FILE_HELP, type MazeOptions } from "./mazes.js";
import { Report } from "./report.js";

interface DifficultyOptions extends MazeOptions, RateOptions {
  readonly json?: boolean;
}

const HELP = `
A level has one start and exactly one walk that covers its floor. Each wrong
move that a glance does not rule out scores 1 to 5, by how long it stays hidden.

Examples:
  wayout difficulty pack.txt
  wayout difficulty pack.txt --free-end --json`;

function rate(maze: Maze, { freeEnd, timeLimit }: RateOptions): RatedLevel {
  try {
    return rateLevel(maze, { freeEnd, timeLimit });
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    throw new InputError(`the level is too large to rate within the ${error.stoppedBy} limit`);
  }
}

async function run(files: string[], options: DifficultyOptions): Promise<void> {
  const { freeEnd, json } = options;
  const report = new Report(options);
  const prepare = (maze: Maze): { grid: Grid; rating: RatedLevel } => ({
    grid: Maze.gridOf(maze),
    rating: rate(maze, options),
  });
  for (const entry of entriesOf(await readInputs(files), options, prepare)) {
    if (entry.error) {
      report.badMaze(entry, entry.error);
      continue;
    }
    const { grid, rating } = entry.task;
    const { difficulty, choices, solution } = rating;
    const text = `Difficulty ${difficulty}, with ${plural(choices, "choice")} that a glance does not settle.\n${solution}`;
    if (json) report.json({ ...rating, ...describeMaze(entry, grid) });
    else report.picture(entry, [{ grid, question: "walk", moves: solution, freeEnd }], text);
  }
  report.flush();
}

export function define(command: Command): void {
  command
    .argument("[files...]", FILE_HELP)
    .option("--free-end", "the walk may stop anywhere, and doors are floor")
    .option("--time-limit <seconds>", 'for solving each level, or "none" (default: 10)', timeLimit)
    .option("--json", "print one line of JSON for each level");
  addMazeOptions(command, { isBlind: false }).addHelpText("after", HELP).action(run);
}
