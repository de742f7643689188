import { InputError } from "../maze/errors.js";
import type { Grid } from "../maze/grid.js";
import { Maze } from "../maze/maze.js";
import { checkInputSize } from "./bytes.js";
import { attempt, locate } from "./faults.js";
import { tooManyCells } from "./fields.js";
import { checkSizeLine, titleIn } from "./header.js";
import { readersOfJson } from "./json.js";
import { Legend } from "./legend.js";
import { MAX_LINES } from "./lines.js";
import { readMovingAi } from "./movingai.js";
import { checkOptions, type ReadOptions } from "./options.js";
import { parseLegend } from "./roles.js";
import type { Section } from "./section.js";
import { sectionsOf } from "./split.js";
import { readText } from "./text.js";
import { readThin } from "./thin.js";

/** One maze of a text, or what is wrong with it. */
export type Reading = {
  /** Counted from 1. */
  readonly number: number;
  /** The line on which the maze starts. */
  readonly line: number;
  readonly title?: string;
  /** The T of a judge's case, or the `steps` of a JSON level. */
  readonly steps?: number;
  /** A sentence that names another way to read the maze, for when its answer is "impossible". */
  readonly doubt?: string;
} & ({ readonly maze: Maze; readonly error?: never } | { readonly maze?: never; readonly error: InputError });

const LEGEND_LINE = /^\s*legend:(.*)/gim;

function readGrid(section: Section, legend: Legend, options: ReadOptions): Grid {
  const { format, header, lines } = section;
  if (format === "movingai") return readMovingAi(header, lines, legend);
  const grid = format === "thin" ? readThin(lines, legend) : readText(header, lines, legend, options);
  if (options.header === undefined) checkSizeLine(header, grid);
  return grid;
}

function readersOf(section: Section, legend: Legend, options: ReadOptions): (() => Grid)[] {
  if (section.fault) throw section.fault;
  if (section.lines.length > MAX_LINES) throw tooManyCells();
  if (section.format === "json") return [...readersOfJson(section.lines, legend, options)];
  return [() => readGrid(section, legend, options)];
}

/**
 * Reads the mazes of a text one at a time, in any format. A bad maze is yielded as its error, and the rest
 * still follow. Throws `InputError` for bad options, and for a text above 64 MiB or with no maze.
 * A maze has at most 4,194,304 cells. Time and memory are linear in the text.
 */
export function* readMazes(text: string, options: ReadOptions = {}): Generator<Reading> {
  if (typeof text !== "string") throw new InputError("expected the maze as a string");
  checkOptions(options);
  checkInputSize(text.length);
  if (text.includes("\0")) throw new InputError("the input is not plain text: save it as text, in UTF-8");
  const named = Array.from(text.matchAll(LEGEND_LINE), (match) => match[1]).concat(options.legend ?? []);
  const legend = new Legend(options.wall, parseLegend(named.join(" ")));
  const settings: ReadOptions = options.wall?.includes(" ") ? { spaces: "floor", ...options } : options;

  let number = 0;
  for (const section of sectionsOf(
    text.replace(LEGEND_LINE, (line) => line.replace(/\S.*/, "//")),
    legend,
    settings,
  )) {
    const line = (section.lines[0] ?? section.header[0]).number;
    const title = section.format === "movingai" ? undefined : titleIn(section.header);
    const readers = attempt(() => readersOf(section, legend, settings));
    for (const read of readers instanceof InputError ? [() => readers] : readers) {
      const grid = attempt<Grid | InputError>(read);
      number++;
      if (grid instanceof InputError) {
        const error = locate(`maze ${number}`, { message: grid.message, place: grid.place ?? { line } });
        yield { number, line, title, error };
      } else yield { number, line, title, maze: Maze.fromGrid(grid) };
    }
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
