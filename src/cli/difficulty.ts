import type { Command } from "commander";
import { plural } from "../formats/faults.js";
import { type RatedLevel, type RateOptions, rateLevel } from "../library/difficulty.js";
import type { Grid } from "../maze/grid.js";
import { Maze } from "../maze/maze.js";
import { LimitError } from "../walk/questions/list.js";
import { timeLimit } from "./arguments.js";
import { readInputs } from "./input.js";
import { EXIT } from "./io.js";
import { addMazeOptions, describeMaze, entriesOf, FILE_HELP, type MazeOptions } from "./mazes.js";
import { Report } from "./report.js";
import { noteUnusedMarks } from "./unused-marks.js";

interface DifficultyOptions extends MazeOptions, RateOptions {
  readonly json?: boolean;
}

const HELP = `
A level has one start and exactly one walk that covers its floor. Each wrong
move that a glance does not rule out scores 1 to 5, by how long it stays hidden.

Examples:
  wayout difficulty pack.txt
  wayout difficulty pack.txt --free-end --json`;

function rate(maze: Maze, { freeEnd, timeLimit }: RateOptions): RatedLevel | LimitError {
  try {
    return rateLevel(maze, { freeEnd, timeLimit });
  } catch (error) {
    if (error instanceof LimitError) return error;
    throw error;
  }
}

function describe({ difficulty, choices, solution }: RatedLevel): string {
  return `Difficulty ${difficulty}, with ${plural(choices, "choice")} that a glance does not settle.\n${solution}`;
}

async function run(files: string[], options: DifficultyOptions): Promise<void> {
  const { freeEnd, json } = options;
  const report = new Report(options);
  noteUnusedMarks(options, report);
  const prepare = (maze: Maze): [Grid, RatedLevel | LimitError] => [Maze.gridOf(maze), rate(maze, options)];
  for (const entry of entriesOf(await readInputs(files), options, prepare)) {
    if (entry.error) {
      report.badMaze(entry, entry.error);
      continue;
    }
    const [grid, rating] = entry.task;
    if (rating instanceof LimitError) {
      const { stoppedBy } = rating;
      report.raise(EXIT.stopped);
      if (json) report.json({ difficulty: null, stoppedBy, ...describeMaze(entry, grid) });
      else report.picture(entry, [{ grid, freeEnd }], `Unknown: the ${stoppedBy} limit stopped the search.`);
    } else if (json) report.json({ ...rating, ...describeMaze(entry, grid) });
    else
      report.picture(entry, [{ grid, question: "walk", moves: rating.solution, freeEnd }], describe(rating));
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
