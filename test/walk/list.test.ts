import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/maze/errors.js";
import { Maze } from "../../src/maze/maze.js";
import { LimitError, listWalks } from "../../src/walk/list.js";
import { mazeOf } from "../support/mazes.js";
import { everyWalk, isWalk, someGrids } from "./naive.js";
import { emptyGrid } from "./sweep/support.js";

function take(walks, count) {
  return Array.from({ length: count }, () => walks.next().value);
}

test("lists each walk once", () => {
  const property = fc.property(someGrids(5, 6, ".......#"), fc.nat(), (grid, pick) => {
    const lengths = [];
    everyWalk(grid, (cells) => lengths.push(cells.length - 1));
    for (const steps of [lengths[pick % lengths.length] ?? 0, pick % 30]) {
      const walks = [...listWalks(Maze.fromGrid(grid), steps)];
      expect(walks).toHaveLength(lengths.filter((length) => length === steps).length);
      expect(new Set(walks).size).toBe(walks.length);
      expect(walks.every((moves) => moves.length === steps && isWalk(grid, moves))).toBe(true);
    }
  });
  fc.assert(property, { numRuns: 150 });
});

test("lists the 104 walks that cover a 5 × 5 floor", () => {
  expect(new Set(listWalks(Maze.fromGrid(emptyGrid(5, 5)), 24)).size).toBe(104);
});

test("gives long walks on a large floor as they are asked for", () => {
  const grid = emptyGrid(150, 150);
  const walks = take(listWalks(Maze.fromGrid(grid), 15_000), 20);
  expect(new Set(walks).size).toBe(20);
  expect(walks.every((moves) => moves.length === 15_000 && isWalk(grid, moves))).toBe(true);
});

test("does not search a room that has no way out", () => {
  const room = Array(12).fill(`${".".repeat(12)}#########.`);
  const maze = mazeOf(`S${".".repeat(21)}`, `.${"#".repeat(20)}.`, ...room, `${"#".repeat(21)}D`);
  expect([...listWalks(maze, 35)]).toEqual(["E".repeat(21) + "S".repeat(14)]);
});

test("refuses bad input at once, and never ends quietly at a limit", () => {
  expect(() => listWalks(mazeOf("SD"), -1)).toThrow(InputError);
  expect(() => listWalks(mazeOf("S."), 1)).toThrow(InputError);
  const walks = listWalks(Maze.fromGrid(emptyGrid(300, 300)), 1000, { memoryLimit: 1 });
  expect(() => walks.next()).toThrow(LimitError);
});
