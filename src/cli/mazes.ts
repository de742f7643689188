import { type Command, Option } from "commander";
import { attempt, locate } from "../formats/faults.js";
import { EMPTY_LINE_RULES, FORMATS, type ReadOptions, SPACE_RULES } from "../formats/options.js";
import { type Reading, readMazes } from "../formats/parse.js";
import { ROLES } from "../formats/roles.js";
import { InputError } from "../maze/errors.js";
import type { Position } from "../maze/grid.js";
import type { Maze } from "../maze/maze.js";
import { morePositions, wholeNumber } from "./arguments.js";
import { readInput } from "./input.js";

export interface MazeOptions extends ReadOptions {
  readonly start?: Position[];
  readonly door?: Position[];
  readonly allStarts?: boolean;
  readonly skipUnreachable?: boolean;
}

/** Which maze of the input this is. */
export interface MazeRank extends Pick<Reading, "number" | "title"> {
  /** Whether it is the only one. */
  readonly isAlone: boolean;
}

/** One maze of the input, made ready for a command, or what is wrong with it. */
export type Entry<Task> = MazeRank &
  ({ readonly task: Task; readonly error?: never } | { readonly task?: never; readonly error: InputError });

export const FILE_HELP = "a file of one or more mazes (default, or -: standard input)";

export function addMazeOptions(command: Command, { isBlind }: { isBlind: boolean }): Command {
  const more = isBlind ? " (repeatable)" : "";
  command
    .optionsGroup("Starts and doors:")
    .option(
      "--start <row,col>",
      `start here, not at the marks; rows and cols count from 0${more}`,
      morePositions,
    )
    .option("--door <row,col>", `put the door here, not at the marks${more}`, morePositions);
  if (isBlind) {
    command
      .addOption(
        new Option("--all-starts", "start on every open cell, whatever is marked").conflicts("start"),
      )
      .option("--skip-unreachable", "leave out the starts that can never reach the goal");
  }
  return command
    .optionsGroup("Reading (each is told from the content unless given):")
    .addOption(new Option("--format <name>", "the maze format").choices(FORMATS))
    .option("--legend <roles>", `what symbols mean, as in "wall=% start=P"; roles: ${ROLES.join(", ")}`)
    .option("--wall <chars>", "the characters that are walls (default: # and X, or 1 among digits)")
    .addOption(
      new Option(
        "--spaces <rule>",
        "which spaces are floor: all, all but the margins, all but one after each cell, or none",
      ).choices(SPACE_RULES),
    )
    .addOption(
      new Option(
        "--empty-lines <rule>",
        "an empty line is a row of floor, splits mazes, or is skipped",
      ).choices(EMPTY_LINE_RULES),
    )
    .option("--header <lines>", "how many lines above each maze are not rows", wholeNumber)
    .optionsGroup("Options:");
}

/** The input's mazes with the options' marks, each passed through `prepare`, which may throw `InputError`. */
export function* entriesOf<Task>(
  file: string | undefined,
  options: MazeOptions,
  prepare: (maze: Maze, rank: MazeRank, countMazes: () => number) => Task,
): Generator<Entry<Task>> {
  const text = readInput(file);
  const countMazes = (): number => {
    let count = 0;
    for (const _ of readMazes(text, options)) count++;
    return count;
  };
  const marks = { starts: options.allStarts ? [] : options.start, doors: options.door };
  const entryOf = ({ number, line, title, maze, error }: Reading, isAlone: boolean): Entry<Task> => {
    if (error) return { number, title, isAlone, error };
    const task = attempt(() => prepare(maze.withMarks(marks), { number, isAlone }, countMazes));
    if (!(task instanceof InputError)) return { number, title, isAlone, task };
    return {
      number,
      title,
      isAlone,
      error: locate(`maze ${number}`, { message: task.message, place: { line } }),
    };
  };
  let held: Reading | undefined;
  for (const reading of readMazes(text, options)) {
    if (held) yield entryOf(held, false);
    held = reading;
  }
  if (held) yield entryOf(held, held.number === 1);
}
