import { parseJudgeInput } from "../../src/contest/pasted.js";
import type { ReadOptions } from "../../src/formats/options.js";
import { readMazes } from "../../src/formats/parse.js";
import type { InputError } from "../../src/maze/errors.js";
import { cellsWith, DOOR, type Grid, START } from "../../src/maze/grid.js";
import { Maze } from "../../src/maze/maze.js";
import type { Question } from "./puzzle.js";
import type { Member } from "./sheet.js";
import { messageOf } from "./words.js";

/**
 * Reads every maze of any text that the command reads, a judge's input included. `asked` is the question to
 * keep if it suits a maze. Throws `InputError` where the text holds none.
 */
export function openText(text: string, options: ReadOptions, asked: Question): Member[] {
  const readings = [...readMazes(text, options)];
  const guessing = Object.values(options).every((value) => value === undefined);
  // The maze readers take "4 4 5" for a size, and would drop its T.
  const mayBeJudges = readings.some(({ error }) => error) || /^\s*\d+\s+\d+\s+\d+\s+[X.SD]/i.test(text);
  const judged = guessing && mayBeJudges ? parseJudgeInput(text) : undefined;
  const entries: { maze?: Maze; steps?: number; title?: string; error?: InputError }[] =
    judged?.cases ?? readings;
  const blind = asked === "walk" || judged ? "escape" : asked;
  return entries.map(({ maze, steps, title, error }) => {
    if (!maze) return { title, fault: messageOf(error) };
    const grid = Maze.gridOf(maze);
    return { title, puzzle: { grid, question: looksLikeWalk(grid) ? "walk" : blind, steps } };
  });
}

function looksLikeWalk(grid: Grid): boolean {
  return [START, DOOR].every((mark) => cellsWith(grid, mark).length === 1);
}
