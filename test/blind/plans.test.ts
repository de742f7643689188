import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findPlans } from "../../src/blind/plans/planner.js";
import { blindSolver } from "../../src/blind/solver.js";
import { checkBlind } from "../../src/check/blind.js";
import { parseMaze } from "../../src/formats/parse.js";
import { FAMILIES, generateMaze } from "../../src/generate/families.js";
import { blindModel } from "../../src/maze/automaton.js";
import { spellMoves } from "../../src/maze/grid.js";
import { Maze } from "../../src/maze/maze.js";
import { Run, solve } from "../../src/run/run.js";
import { mazeOf, someRows } from "../support/mazes.js";
import { naivePlan } from "./oracle.js";

/**
 * The plans offered within `pauses` yields, each replayed. With no time limit the search does not depend on
 * the clock, and a yield stands for a fixed amount of work.
 */
function plansFor(maze, goal, { pauses = 100, enough = 0, memoryLimit = 1024, known = undefined } = {}) {
  const grid = Maze.gridOf(maze);
  const { automaton } = blindModel({ grid, goal });
  const plans = [];
  if (!automaton) return plans;
  const problem = { ...automaton, grid, gridCell: automaton.geometry.cellOf };
  const board = {
    best: () => plans.at(-1) ?? known,
    offer(plan) {
      expect(plan.length).toBeLessThan(board.best()?.length ?? Infinity);
      expect(checkBlind(grid, goal, spellMoves(plan))).toEqual({ valid: true });
      plans.push(plan);
    },
  };
  const run = new Run(blindSolver, blindSolver.initial({}), { timeLimit: Infinity, memoryLimit });
  let left = pauses;
  for (const _ of findPlans(problem, board, run)) if (--left === 0 || plans.at(-1)?.length <= enough) break;
  return plans;
}

const firstPlan = (maze, goal, pauses) => plansFor(maze, goal, { pauses, enough: Infinity })[0];

function drawn(rows, cols, isOpen, doors) {
  const walls = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => !isOpen(row, col)),
  );
  return Maze.fromWalls(walls, { doors });
}

describe("small mazes", () => {
  test.each([
    ["escape by the ring", "escape", ".....##"],
    ["escape by doors", "escape", "......SS###D"],
    ["gathering anywhere", "gather", "......#"],
    ["gathering on doors", "gather", "....SS###DDB"],
  ])("%s ends with a shortest plan, or with none where there is none", (_, goal, alphabet) => {
    const property = fc.property(someRows(4, 4, alphabet), (rows) => {
      const shortest = naivePlan(rows, goal)?.length;
      expect(plansFor(mazeOf(...rows), goal).at(-1)?.length).toBe(shortest);
    });
    fc.assert(property, { numRuns: 200 });
  });

  test("pieces that cannot stand on their doors at once get no plan, and the search ends", () => {
    expect(plansFor(mazeOf("SD##", "S.#S", "S##B"), "gather", { pauses: Infinity })).toEqual([]);
  });

  test("a plan from elsewhere is only ever improved", () => {
    const maze = mazeOf("D...", ".#..", "....");
    const known = plansFor(maze, "escape").at(-1);
    expect(plansFor(maze, "escape", { known })).toEqual([]);
  });
});

describe.each(FAMILIES)("%s mazes", (family) => {
  test.each([
    ["escape", 1],
    ["escape", 3],
    ["gather", 1],
  ])("the first plan to %s with %i exits loses a fifth of its length", (question, exits) => {
    const maze = generateMaze({ family, rows: 30, cols: 41, seed: 5, question, exits });
    const enough = 0.8 * firstPlan(maze, question, 10).length;
    expect(plansFor(maze, question, { enough }).at(-1).length).toBeLessThanOrEqual(enough);
  });
});

test("in thin walls, runners leave by the gaps", () => {
  const maze = parseMaze(["+--+--+--+", "|     |   ", "+  +--+  +", "|        |", "+--+  +--+"].join("\n"));
  expect(plansFor(maze, "escape").at(-1)).toHaveLength(
    solve(blindSolver, { grid: Maze.gridOf(maze), goal: "escape" }).moves.length,
  );
});

test("runners slide to the right cells on open floors with a few walls and doors", () => {
  const cells = (most) => fc.array(fc.record({ row: fc.nat(59), col: fc.nat(149) }), { maxLength: most });
  const property = fc.property(
    cells(60),
    cells(3),
    fc.constantFrom("escape", "gather"),
    (walls, doors, goal) => {
      // Walls on odd rows and cols alone leave the floor in one piece.
      const pillars = new Set(walls.map(({ row, col }) => (row | 1) * 151 + (col | 1)));
      const onFloor = doors.map(({ row, col }) => ({ row: row & ~1, col }));
      const maze = drawn(61, 151, (row, col) => !pillars.has(row * 151 + col), onFloor);
      expect(firstPlan(maze, goal, 20)).toBeDefined();
    },
  );
  fc.assert(property, { numRuns: 60 });
});

test("two large pieces are gathered on their doors", () => {
  const isOpen = (row, col) => col !== 15 && (row % 4 !== 2 || col % 5 !== 2);
  const doors = [
    { row: 0, col: 3 },
    { row: 4, col: 30 },
  ];
  expect(firstPlan(drawn(20, 31, isOpen, doors), "gather", 200)).toBeDefined();
});

describe("memory", () => {
  const maze = generateMaze({ family: "rooms", rows: 48, cols: 48, seed: 2, question: "escape" });

  test("plans still get much shorter where the guide must be computed in blocks", () => {
    const enough = 0.9 * plansFor(maze, "escape", { pauses: 8 }).at(-1).length;
    const plans = plansFor(maze, "escape", { pauses: 400, enough, memoryLimit: 4 });
    expect(plans.at(-1).length).toBeLessThanOrEqual(enough);
  });

  test("with room for the first plan alone, the search offers it and ends", () => {
    expect(plansFor(maze, "escape", { pauses: Infinity, memoryLimit: 0.06 })).toHaveLength(1);
  });
});

describe("where runners hardly meet by chance, the first plan takes linear work", () => {
  const corner = [{ row: 0, col: 0 }];
  const snake = (width) => (row, col) =>
    row % (width + 1) < width || (Math.floor(row / (width + 1)) % 2 ? col < width : col >= 400 - width);
  const zigzag = (row, col) => (row === 1 ? col % 2 === 0 : col % 4 !== 3 - row);
  const shapes = {
    "an empty room": (doors) => drawn(400, 400, () => true, doors && [{ row: 200, col: 150 }]),
    "a narrow snake": (doors) => drawn(399, 400, snake(1), doors && corner),
    "a wide snake": (doors) => drawn(399, 400, snake(3), doors && corner),
    "a hall with pillars": (doors) =>
      drawn(6, 20_000, (row, col) => row % 2 === 0 || col % 6 !== row, doors && corner),
    "a zigzag": (doors) => drawn(3, 6000, zigzag, doors && corner),
  };

  test.each(Object.keys(shapes))("%s", (name) => {
    expect(firstPlan(shapes[name](true), "escape", 15)).toBeDefined();
    expect(firstPlan(shapes[name](true), "gather", 15)).toBeDefined();
    expect(firstPlan(shapes[name](undefined), "gather", 15)).toBeDefined();
  });
});
