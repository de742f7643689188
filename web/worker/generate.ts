import { generateMaze } from "../../src/generate/families.js";
import { generateLevels } from "../../src/generate/levels/pack.js";
import { Maze } from "../../src/maze/maze.js";
import type { Order } from "../model/generating.js";
import type { Member } from "../model/sheet.js";

/** Throws `InputError` for an order that cannot be met. */
export function generate({
  kind,
  rows,
  cols,
  seed,
  question,
  rules,
  exits,
  count,
  freeEnd,
}: Order): Member[] {
  const recipe = { kind, seed };
  if (kind !== "level") {
    const grid = Maze.gridOf(generateMaze({ family: kind, rows, cols, seed, question, exits }));
    return [{ puzzle: { grid, question, ...rules, recipe } }];
  }
  return generateLevels({ rows, cols, seed, count, freeEnd }).map(({ maze, difficulty }) => ({
    title: `Difficulty ${difficulty}`,
    puzzle: { grid: Maze.gridOf(maze), question: "walk", cover: true, freeEnd, recipe },
  }));
}
