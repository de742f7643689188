import { Maze } from "../maze/maze.js";
import { gridToText } from "../maze/text.js";

/** Writes a maze as text that `parseMaze` reads back as the same maze, in O(cells) time. */
export function mazeToText(maze: Maze): string {
  return gridToText(Maze.gridOf(maze));
}
