import { parseJudgeInput } from "../../src/contest/pasted.js";
import type { ReadOptions } from "../../src/formats/options.js";
import { readMazes } from "../../src/formats/parse.js";
import { InputError } from "../../src/maze/errors.js";
import { Maze } from "../../src/maze/maze.js";
import { marksFault } from "./marks.js";
import type { Puzzle, Question } from "./puzzle.js";

export interface Opened {
  readonly puzzle: Puzzle;
  /** How many mazes the text holds. */
  readonly total: number;
  /** What is wrong with the first bad one among them. */
  readonly fault?: string;
}

/**
 * Reads maze `number`, counted from 1, of any text that the command reads, a judge's input included.
 * `asked` is the question to keep if it suits the maze. Throws `InputError`.
 */
export function openText(text: string, options: ReadOptions, number: number, asked: Question): Opened {
  const readings = [...readMazes(text, options)];
  const guessing = Object.values(options).every((value) => value === undefined);
  // The maze readers take "4 4 5" for a size, and would drop its T.
  const mayBeJudges = readings.some(({ error }) => error) || /^\s*\d+\s+\d+\s+\d+\s+[X.SD]/i.test(text);
  const judged = guessing && mayBeJudges ? parseJudgeInput(text) : undefined;
  const entries: { maze?: Maze; steps?: number; error?: InputError }[] = judged?.cases ?? readings;

  const { maze, steps, error } = entries[number - 1] ?? {};
  if (!maze)
    throw error ?? new InputError(`there is no maze ${number}: the last one is maze ${entries.length}`);
  const grid = Maze.gridOf(maze);
  const blind = asked === "walk" || judged ? "escape" : asked;
  return {
    puzzle: { grid, question: marksFault(grid) ? blind : "walk", steps, own: true },
    total: entries.length,
    fault: entries.find((entry) => entry.error)?.error?.message,
  };
}
