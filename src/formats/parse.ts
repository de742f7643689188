import { markedGrid } from "../maze/build.js";
import { InputError } from "../maze/errors.js";
import type { Grid } from "../maze/grid.js";
import { Maze } from "../maze/maze.js";
import { judgeInputIn } from "./blocks/pasted.js";
import { checkInputSize } from "./bytes.js";
import { attempt, locate } from "./faults.js";
import { type Found, foundInCases, foundInText } from "./found.js";
import { Legend } from "./legend/legend.js";
import { checkReadOptions, type Judge, type ReadOptions } from "./options.js";
import { tidy } from "./text/lines.js";

/** One maze of a text, or what is wrong with it. */
export type Reading = {
  /** Counted from 1. */
  readonly number: number;
  /** The line on which the maze starts. */
  readonly line: number;
  readonly title?: string;
  /** The judge whose input the text is. */
  readonly judge?: Judge;
  /** The T of a judge's case, or the `steps` of a JSON level. */
  readonly steps?: number;
  /** A sentence that names another way to read the maze, for when its answer is "impossible". */
  readonly doubt?: string;
} & ({ readonly maze: Maze; readonly error?: never } | { readonly maze?: never; readonly error: InputError });

function readingOf(found: Found, number: number, { starts, doors }: ReadOptions): Reading {
  const { grid, line, title, judge, steps, doubt } = found;
  const marked =
    grid instanceof InputError || !(starts || doors)
      ? grid
      : attempt<Grid>(() => markedGrid(grid, { starts, doors }));
  if (!(marked instanceof InputError))
    return { number, line, title, judge, steps, doubt, maze: Maze.fromGrid(marked) };
  const about = { number, line, title, judge };
  if (judge && marked === grid) return { ...about, error: marked };
  const message =
    doubt && marked.message.endsWith("is a wall") ? `${marked.message}. ${doubt}` : marked.message;
  const located = locate(`maze ${number}`, { message, place: marked.place ?? { line } });
  // The fault keeps its class, which may hold more than a message.
  return { ...about, error: Object.assign(marked, { message: located.message, place: located.place }) };
}

/**
 * Reads the mazes of a text one at a time, in any format. A bad maze is yielded as its error, and the rest
 * still follow. Throws `InputError` for bad options or a bad legend line, and for a text above 64 MiB or with
 * no maze. A maze has at most 4,194,304 cells. Time and memory are linear in the text.
 */
export function* readMazes(text: string, options: ReadOptions = {}): Generator<Reading> {
  if (typeof text !== "string") throw new InputError("expected the maze as a string");
  checkReadOptions(options);
  checkInputSize(text.length);
  if (text.includes("\0")) {
    throw new InputError("the input is not plain text or a PNG: save it as text, in UTF-8");
  }
  const clean = tidy(text);
  const input = judgeInputIn(clean, options);
  let number = 0;
  for (const found of input
    ? foundInCases(input.judge, input.cases)
    : foundInText(clean, new Legend(options), options)) {
    yield readingOf(found, ++number, options);
  }
  if (number === 0) throw new InputError("the input holds no maze");
}

/** Reads every maze of a text, as `readMazes` does, but throws `InputError` at the first bad one. */
export function parseMazes(text: string, options?: ReadOptions): Maze[] {
  return Array.from(readMazes(text, options), mazeOf);
}

/** Reads a text that holds exactly one maze, in any format, in linear time. Throws `InputError`. */
export function parseMaze(text: string, options?: ReadOptions): Maze {
  const [first, second] = readMazes(text, options);
  const maze = mazeOf(first);
  if (!second) return maze;
  mazeOf(second);
  const place = { line: second.line, column: 1 };
  throw locate("maze 2", { message: "a second maze starts here, but only one was expected", place });
}

function mazeOf({ maze, error }: Reading): Maze {
  if (error) throw error;
  return maze;
}
