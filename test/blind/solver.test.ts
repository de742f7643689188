import fc from "fast-check";
import { expect, test } from "vitest";
import { blindSolver } from "../../src/blind/solver.js";
import {
  checkEscape,
  checkGather,
  generateMaze,
  InputError,
  Maze,
  parseMaze,
  solveEscape,
  solveGather,
} from "../../src/portable.js";
import { Run } from "../../src/run/run.js";
import { mazeOf, someRows } from "../support/mazes.js";
import { naivePlan } from "./oracle.js";

const QUESTIONS = { escape: [solveEscape, checkEscape], gather: [solveGather, checkGather] };
const hardMaze = () => generateMaze({ family: "scatter", rows: 30, cols: 26, seed: 1, question: "escape" });

test.each([
  ["escape", 6, 7, "...#"],
  ["escape", 5, 5, ".......###SSDB"],
  ["gather", 4, 4, "....#"],
  ["gather", 4, 4, "....###SSDDB"],
])("%s agrees with breadth-first search and replay up to %i × %i of %s", (goal, height, width, alphabet) => {
  const [solve, check] = QUESTIONS[goal];
  const agrees = (rows) => {
    const maze = mazeOf(...rows);
    const moves = naivePlan(rows, goal);
    const result = solve(maze);
    if (moves === null) return void expect(result).toMatchObject({ status: "impossible", moves });
    expect(result).toEqual({ status: "optimal", moves, lowerBound: moves.length, skipped: 0 });
    expect(check(maze, moves).valid).toBe(true);
  };
  fc.assert(fc.property(someRows(height, width, alphabet), agrees), { numRuns: 200 });
});

test("the plan is empty when no start is inside", () => {
  expect(solveEscape(mazeOf("..", ".#"))).toEqual({
    status: "optimal",
    moves: "",
    lowerBound: 0,
    skipped: 0,
  });
  expect(solveGather(mazeOf("#."))).toEqual({ status: "optimal", moves: "", lowerBound: 0, skipped: 0 });
});

test("a pocket is named, or left out on request", () => {
  const maze = mazeOf("######", "#.#...", "######");
  expect(solveEscape(maze)).toMatchObject({ status: "impossible", cell: { row: 1, col: 1 } });
  expect(solveEscape(maze, { skipUnreachable: true }).moves).toBe("EE");
  expect(solveGather(maze)).toMatchObject({ status: "impossible", cell: { row: 1, col: 1 } });
  expect(solveGather(maze, { skipUnreachable: true }).moves).toBe("EE");
});

test("with thin walls a runner must move through a gap, unless there is a door", () => {
  const maze = parseMaze("+--+--+\n|     |\n+--+  +\n");
  expect(solveEscape(maze).moves).toBe("ES");
  expect(solveEscape(maze.withMarks({ doors: [{ row: 0, col: 0 }] })).moves).toBe("W");
});

test("a plan of 100,000 moves is proven without deep recursion", () => {
  expect(solveEscape(mazeOf(`S${".".repeat(99_999)}D`))).toMatchObject({
    status: "optimal",
    lowerBound: 100_000,
  });
});

test.each([
  ["time", { timeLimit: 0.01 }],
  ["memory", { memoryLimit: 1, workLimit: 300 }],
])("a tight %s limit leaves a plan that works and a bound", (_, limits) => {
  const maze = hardMaze();
  const result = solveEscape(maze, limits);
  expect(result).toMatchObject({ status: "feasible", stoppedBy: expect.stringMatching(/time|work|memory/) });
  expect(checkEscape(maze, result.moves).valid).toBe(true);
  expect(result.lowerBound).toBeGreaterThan(10);
  expect(result.lowerBound).toBeLessThanOrEqual(result.moves.length);
});

test("too little memory even to start is unknown, never impossible", () => {
  const maze = generateMaze({ family: "scatter", rows: 99, cols: 99, seed: 1, question: "escape" });
  expect(solveEscape(maze, { memoryLimit: 0.001 })).toMatchObject({
    status: "unknown",
    stoppedBy: "memory",
  });
});

test("progress only improves, and ends on the result", () => {
  const seen = [];
  const maze = generateMaze({ family: "rooms", rows: 12, cols: 13, seed: 2, question: "escape" });
  const result = solveEscape(maze, { onProgress: (progress) => seen.push(progress.result) });
  const bounds = seen.map(({ lowerBound }) => lowerBound);
  expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
  expect(seen.at(-1)).toEqual(result);
});

test.each([{ timeLimit: 0 }, { timeLimit: Number.NaN }, { memoryLimit: -1 }, { timeLimit: "5" }])(
  "%o is refused",
  (limits) => {
    expect(() => solveEscape(mazeOf("."), limits)).toThrow(InputError);
  },
);

test("large mazes with an obvious plan are proven", () => {
  const room = mazeOf(...Array(150).fill(".".repeat(200)));
  expect(solveGather(room)).toMatchObject({
    status: "optimal",
    moves: "E".repeat(199) + "N".repeat(149),
  });
  const corridor = mazeOf(`D${".".repeat(300_000)}`);
  expect(solveEscape(corridor)).toMatchObject({ status: "optimal", lowerBound: 300_000 });
});

test.each([
  [7, 7],
  [11, 10],
])("solving another maze at every poll changes nothing at %i × %i", (rows, cols) => {
  const other = generateMaze({ family: "rooms", rows: 9, cols: 9, seed: 1, question: "escape" });
  for (let seed = 0; seed < 6; seed++) {
    const maze = generateMaze({ family: "scatter", rows, cols, seed, question: "escape", exits: 2 });
    const job = { grid: Maze.gridOf(maze), goal: "escape" };
    const run = new Run(blindSolver, blindSolver.initial(job), { timeLimit: 60 });
    run.poll = () => solveEscape(other);
    expect(run.complete(() => blindSolver.search(job, run))).toEqual(solveEscape(maze));
  }
});
