import fc from "fast-check";
import { expect, test } from "vitest";
import { FAMILIES, generateMaze, PLACEMENTS, QUESTIONS } from "../../src/generate/families.js";
import { Maze } from "../../src/maze/maze.js";

const openCells = (maze) =>
  Array.from({ length: maze.rows * maze.cols }, (_, cell) => ({
    row: Math.floor(cell / maze.cols),
    col: cell % maze.cols,
  })).filter((position) => maze.isOpen(position));

const openNeighbours = (maze, { row, col }) =>
  [
    { row, col: col + 1 },
    { row, col: col - 1 },
    { row: row + 1, col },
    { row: row - 1, col },
  ].filter((position) => maze.isOpen(position));

function sizeOfFirstPiece(maze) {
  const [first] = openCells(maze);
  const seen = new Map([[`${first.row},${first.col}`, first]]);
  for (const cell of seen.values()) {
    for (const next of openNeighbours(maze, cell)) seen.set(`${next.row},${next.col}`, next);
  }
  return seen.size;
}

test("every maze is in one piece, with the exits or marks that its question needs", () => {
  const options = fc.record({
    family: fc.constantFrom(...FAMILIES),
    question: fc.constantFrom(...QUESTIONS),
    placement: fc.constantFrom(...PLACEMENTS),
    rows: fc.integer({ min: 1, max: 14 }),
    cols: fc.integer({ min: 1, max: 14 }),
    exits: fc.integer({ min: 1, max: 4 }),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(options, (chosen) => {
      const { question, rows, cols, exits } = chosen;
      const maze = generateMaze(chosen);
      const open = openCells(maze);
      expect(sizeOfFirstPiece(maze)).toBe(open.length);
      const marks = question === "walk" ? 1 : 0;
      expect([maze.starts.length, maze.doors.length]).toEqual([marks, marks]);
      if (question === "walk" && rows * cols > 1) expect(maze.starts).not.toEqual(maze.doors);
      if (question === "escape" && rows > 2 && cols > 2) {
        expect(open.filter(({ row, col }) => row % (rows - 1) === 0 || col % (cols - 1) === 0)).toHaveLength(
          exits,
        );
      }
    }),
    { numRuns: 1000 },
  );
});

test.each([
  ["sparse", 0.1],
  ["scatter", 0.26],
  ["dense", 0.43],
  ["tree", 0.405],
  ["rooms", 0.33],
])("%s mazes have their share of walls", (family, share) => {
  const mazes = [1, 2, 3, 4].map((seed) =>
    generateMaze({ family, rows: 64, cols: 64, seed, question: "gather" }),
  );
  expect(1 - mazes.flatMap(openCells).length / (4 * 64 * 64)).toBeCloseTo(share, 1);
});

test("a tree has no loop", () => {
  const maze = generateMaze({ family: "tree", rows: 20, cols: 31, seed: 5, question: "gather" });
  const open = openCells(maze);
  expect(open.flatMap((cell) => openNeighbours(maze, cell))).toHaveLength(2 * (open.length - 1));
});

test("a long thin maze runs from end to end", () => {
  const maze = generateMaze({ family: "dense", rows: 3, cols: 2000, seed: 1, question: "walk" });
  expect(maze.doors[0].col - maze.starts[0].col).toBeGreaterThan(1990);
});

test("the seed decides the maze", () => {
  const cells = (seed) =>
    Maze.gridOf(generateMaze({ family: "rooms", rows: 16, cols: 16, seed, question: "escape" })).cells;
  expect(cells(7)).toEqual(cells(7));
  expect(cells(7)).not.toEqual(cells(8));
});

test.each([
  [{ family: "caves" }, /family is "caves"/],
  [{ rows: 2.5 }, /rows is 2.5/],
  [{ rows: 1e6 }, /too large/],
  [{ seed: -1 }, /seed is -1/],
  [{ exits: 25 }, /room for 24 exits/],
])("refuses %o", (change, message) => {
  expect(() =>
    generateMaze({ family: "tree", rows: 8, cols: 8, seed: 1, question: "escape", ...change }),
  ).toThrow(message);
});
