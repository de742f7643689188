import { expect, test } from "vitest";
import { Maze, mazeToText, solveEscape } from "../../src/portable.js";

test("a maze copies what it is given, and cannot be changed", () => {
  const walls = [
    [0, 1, 0],
    [0, 0, 0],
  ];
  const maze = Maze.fromWalls(walls, { starts: [{ row: 1, col: 2 }] });
  walls[0][0] = 1;
  maze.starts.pop();
  expect(maze.withMarks({ starts: [] }).starts).toEqual([]);
  expect(maze.starts).toEqual([{ row: 1, col: 2 }]);
  expect(mazeToText(maze).trim()).toBe(".#.\n..S");
  expect(() => Object.assign(maze, { rows: 9 })).toThrow(TypeError);
});

test("positions off the grid are not open", () => {
  const maze = Maze.fromWalls([
    [false, false],
    [false, false],
  ]);
  const positions = [
    [0, 2],
    [1, -1],
    [0.5, 0],
    [1, 1],
  ];
  expect(positions.map(([row, col]) => maze.isOpen({ row, col }))).toEqual([false, false, false, true]);
});

test.each([
  [[], {}, "no cells"],
  [[[0, 0], [0]], {}, "row 1 has 1 cells, but row 0 has 2"],
  [[[0, 2]], {}, "row 0, col 1 is 2"],
  [[[0, 1]], { doors: [{ row: 0, col: 1 }] }, "the door at row 0, col 1 is a wall"],
  [[[0, 1]], { starts: [{ row: 1, col: 0 }] }, "outside the 1 × 2 maze"],
  [Array(3000).fill(new Uint8Array(3000)), {}, "too large"],
])("bad rows or marks are refused (%#)", (walls, marks, message) => {
  expect(() => Maze.fromWalls(walls, marks)).toThrow(message);
});

test("text in place of a maze gets a hint", () => {
  expect(() => solveEscape("..#")).toThrow("parseMaze");
});
