import { type Command, Option } from "commander";
import { attempt, locate, printable } from "../formats/faults.js";
import { EMPTY_LINE_RULES, FORMATS, type ReadOptions, SPACE_RULES } from "../formats/options.js";
import { type Reading, readMazes } from "../formats/parse.js";
import { ROLES } from "../formats/roles.js";
import { InputError } from "../maze/errors.js";
import type { Grid, Position } from "../maze/grid.js";
import type { Maze } from "../maze/maze.js";
import { morePositions, wholeNumber } from "./arguments.js";
import type { Input } from "./input.js";

export interface MazeOptions extends ReadOptions {
  readonly start?: Position[];
  readonly door?: Position[];
  readonly allStarts?: boolean;
  readonly skipUnreachable?: boolean;
}

/** Which maze of the input this is. `number` counts on from file to file. */
export interface MazeRank extends Pick<Reading, "number" | "title" | "steps" | "doubt"> {
  readonly file?: string;
  /** Whether it is the only one. */
  readonly isAlone: boolean;
}

/** One maze of the input, made ready for a command, or what is wrong with it. */
export type Entry<Task> = MazeRank &
  ({ readonly task: Task; readonly error?: never } | { readonly task?: never; readonly error: InputError });

export const FILE_HELP = "files of one or more mazes each (default, or -: standard input)";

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

/** A file's readings, or the one fault that it has as a whole. */
function* readingsOf({ content }: Input, options: ReadOptions): Generator<Reading> {
  try {
    if (content instanceof InputError) throw content;
    yield* readMazes(content, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield { number: 1, line: 1, error };
  }
}

/** The inputs' mazes with the options' marks, each passed through `prepare`, which may throw `InputError`. */
export function* entriesOf<Task>(
  inputs: readonly Input[],
  options: MazeOptions,
  prepare: (maze: Maze, rank: MazeRank, countMazes: () => number) => Task,
): Generator<Entry<Task>> {
  const { format, legend, wall, spaces, emptyLines, header } = options;
  const marks = { starts: options.allStarts ? [] : options.start, doors: options.door };
  const readOptions = { format, legend, wall, spaces, emptyLines, header, ...marks };
  const countMazes = (): number => {
    let count = 0;
    for (const input of inputs) for (const _ of readingsOf(input, readOptions)) count++;
    return count;
  };

  let number = 0;
  function entryOf({ file }: Input, reading: Reading, isAlone: boolean): Entry<Task> {
    const { maze, title, steps, doubt } = reading;
    const rank = { number: ++number, file, title, steps, doubt, isAlone };
    let { error } = reading;
    if (maze) {
      const task = attempt(() => prepare(maze, rank, countMazes));
      if (!(task instanceof InputError)) return { ...rank, task };
      error = locate(`maze ${reading.number}`, { message: task.message, place: { line: reading.line } });
    }
    const { message, place } = error as InputError;
    const isUnnamed = inputs.length > 1 && file !== undefined && !message.startsWith("cannot read");
    return { ...rank, error: new InputError(isUnnamed ? `${printable(file)}: ${message}` : message, place) };
  }

  let held: [Input, Reading] | undefined;
  for (const input of inputs) {
    for (const reading of readingsOf(input, readOptions)) {
      if (held) yield entryOf(...held, false);
      held = [input, reading];
    }
  }
  if (held) yield entryOf(...held, number === 0);
}

/** What a line of JSON says of the maze that it is about. */
export function describeMaze({ file, title }: MazeRank, grid?: Grid): object {
  return { rows: grid?.rows, cols: grid?.cols, file, title };
}
