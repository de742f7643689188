import type { ReadOptions } from "../../src/formats/options.js";
import { readMazes } from "../../src/formats/parse.js";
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
  return Array.from(readMazes(text, options), ({ maze, steps, title, judge, error }) => {
    const blind = asked === "walk" || judge ? "escape" : asked;
    if (!maze) return { title, fault: messageOf(error) };
    const grid = Maze.gridOf(maze);
    return { title, puzzle: { grid, question: looksLikeWalk(grid) ? "walk" : blind, steps } };
  });
}

function looksLikeWalk(grid: Grid): boolean {
  return [START, DOOR].every((mark) => cellsWith(grid, mark).length === 1);
}
