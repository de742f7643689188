import fc from "fast-check";
import { expect, test } from "vitest";
import { generateMaze } from "../../src/generate/families.js";
import { Maze } from "../../src/maze/maze.js";
import { solve } from "../../src/run/run.js";
import { lengthsSolver } from "../../src/walk/lengths.js";
import { longestSolver } from "../../src/walk/longest.js";
import { stepsSolver } from "../../src/walk/steps.js";
import { sweepLengths } from "../../src/walk/sweep/walks.js";
import { usableChain } from "../../src/walk/usable.js";
import { allRows } from "../support/mazes.js";
import { freeBudget, gridOf, isWalk, naiveLengths, someGrids } from "./naive.js";

function expectSteps(grid, steps, lengths) {
  const { status, moves } = solve(stepsSolver, { grid, steps });
  expect([steps, status]).toEqual([steps, lengths.includes(steps) ? "found" : "impossible"]);
  if (moves !== null) expect([moves.length, isWalk(grid, moves)]).toEqual([steps, true]);
}

function expectLengths(grid, lengths) {
  expect(solve(lengthsSolver, { grid })).toMatchObject({ status: "complete", lengths, undecided: [] });
  const { status, moves, upperBound, coversAll } = solve(longestSolver, { grid });
  expect(status).toBe(lengths.length > 0 ? "optimal" : "impossible");
  if (moves === null) return;
  expect([moves.length, upperBound, isWalk(grid, moves)]).toEqual([lengths.at(-1), lengths.at(-1), true]);
  expect(coversAll).toBe(moves.length + 1 === grid.cells.filter(Boolean).length);
}

function expectNaiveAnswers(grid) {
  const lengths = naiveLengths(grid);
  expectLengths(grid, lengths);
  for (let steps = 0; steps <= grid.cells.length; steps++) expectSteps(grid, steps, lengths);
}

test("every 3 × 4 maze with its ends in two given places", () => {
  for (const [top, bottom] of allRows(2, 5, ".#")) {
    const free = top + bottom;
    expectNaiveAnswers(gridOf(`S${free.slice(0, 3)}`, `${free[3]}${free[4]}D${free[5]}`, free.slice(6)));
  }
});

test("random small mazes", () => {
  fc.assert(fc.property(someGrids(5, 6), expectNaiveAnswers), { numRuns: 300 });
});

test.each(["scatter", "dense", "rooms"])(
  "larger %s mazes agree with one sweep of the whole maze",
  (family) => {
    for (let seed = 0; seed < 6; seed++) {
      const placement = seed % 2 ? "corners" : "anywhere";
      const grid = Maze.gridOf(
        generateMaze({ family, rows: 13, cols: 24, seed, question: "walk", placement }),
      );
      const lengths = sweepLengths(usableChain(grid, freeBudget()).graph, freeBudget());
      expectLengths(grid, lengths);
      for (const extra of [2, 4, 6]) expectSteps(grid, lengths[0] + extra, lengths);
      for (const extra of [-20, -2, 0, 2]) expectSteps(grid, Math.max(0, lengths.at(-1) + extra), lengths);
    }
  },
);

test("lengths add up over a chain of rings, gaps included", () => {
  const rings = 30;
  const grid = gridOf(
    `#${"...#".repeat(rings)}`,
    `#${".#.#".repeat(rings)}`,
    `S${"....".repeat(rings).slice(1)}D`,
  );
  const lengths = Array.from({ length: rings + 1 }, (_, detours) => 4 * rings + 4 * detours);
  expectLengths(grid, lengths);
  for (const steps of [122, 124, 182, 184, 238, 240]) expectSteps(grid, steps, lengths);
});

test.each([
  [["S#D"], 2, /door at row 0, col 2 is cut off/],
  [["S.D"], 1, /shortest walk has 2 moves/],
  [["S.", ".D"], 3, /parity.*even/],
  [["B.", ".."], 4, /start is the door/],
  [["S.D", "#.#", "..."], 4, /only 3 lie on a way/],
  [["...", "S.D", "..."], 8, /colour.*at most 6 moves/],
  [["...", ".#.", "S.D"], 4, /exhaustive/],
])("the reason that %j has no walk of %i moves", (rows, steps, reason) => {
  expect(solve(stepsSolver, { grid: gridOf(...rows), steps }).reason).toMatch(reason);
});

test.each([-1, 1.5, Number.NaN, "3"])("%j steps are refused", (steps) => {
  expect(() => solve(stepsSolver, { grid: gridOf("SD"), steps })).toThrow(/whole number/);
});

test("a limit leaves lengths undecided, and never rules them out", () => {
  const grid = Maze.gridOf(
    generateMaze({ family: "sparse", rows: 200, cols: 200, seed: 1, question: "walk" }),
  );
  const { moves } = solve(stepsSolver, {
    grid,
    steps: 30_000 + (solve(stepsSolver, { grid, steps: 30_000 }).moves ? 0 : 1),
  });
  expect(isWalk(grid, moves)).toBe(true);
  for (const [limits, stoppedBy] of [
    [{ timeLimit: 0.01 }, "time"],
    [{ memoryLimit: 1 }, "memory"],
  ]) {
    const { lengths, undecided, ...rest } = solve(lengthsSolver, { grid }, limits);
    expect(rest).toEqual({ status: "partial", stoppedBy });
    expect([...lengths, ...undecided]).toContain(moves.length);
    const longest = solve(longestSolver, { grid }, limits);
    expect([longest.stoppedBy, longest.upperBound > moves.length]).toEqual([stoppedBy, true]);
  }
});
