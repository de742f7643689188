import type { ReadOptions } from "../../src/formats/options.js";
import { readMazes } from "../../src/formats/parse.js";
import type { InputError } from "../../src/maze/errors.js";
import { cellsWith, DOOR, type Grid, START } from "../../src/maze/grid.js";
import { Maze } from "../../src/maze/maze.js";
import type { Question } from "./puzzle.js";
import type { Member } from "./sheet.js";
import { inPageTerms, messageOf } from "./words.js";

export interface Opened {
  readonly members: readonly Member[];
  /** What is wrong with the first bad one among them. */
  readonly error?: InputError;
}

/**
 * Reads every maze of any text that the command reads, a judge's input included. `asked` is the question to
 * keep if it suits a maze. Throws `InputError` where the text holds none.
 */
export function openText(text: string, options: ReadOptions, asked: Question): Opened {
  const readings = [...readMazes(text, options)];
  const members = readings.map(({ maze, steps, title, judge, doubt, error }): Member => {
    if (!maze) return { title, fault: messageOf(error) };
    const grid = Maze.gridOf(maze);
    const question = steps !== undefined ? "walk" : judge ? "escape" : questionFor(grid, asked);
    return { title, puzzle: { grid, question, steps, doubt: doubt && inPageTerms(doubt) } };
  });
  return { members, error: readings.find(({ error }) => error)?.error };
}

/** One start and one door make a timed walk. */
function questionFor(grid: Grid, asked: Question): Question {
  const marks = [START, DOOR].map((mark) => cellsWith(grid, mark).length);
  if (marks.every((count) => count === 1)) return "walk";
  return asked === "walk" && marks.includes(0) ? "escape" : asked;
}
