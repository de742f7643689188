import fc from "fast-check";
import { expect, test } from "vitest";
import { Run, solve } from "../../src/run/run.js";
import { countSolver } from "../../src/walk/count.js";
import { lengthsSolver } from "../../src/walk/lengths.js";
import { longestSolver } from "../../src/walk/longest.js";
import { gridOf, isWalk, naiveLengths, someGrids } from "./naive.js";

/** Calls `interrupt` at every poll, which is wherever `onProgress` can run or the time can end. */
function solveInterrupted(solver, grid, interrupt) {
  const run = new Run(solver, solver.initial({ grid }), {});
  const poll = run.poll.bind(run);
  run.poll = () => {
    interrupt(run);
    poll();
  };
  return run.complete(() => solver.search({ grid }, run));
}

test("another job that runs in the middle of one changes no answer", () => {
  const other = gridOf("S....", ".#.#.", ".....", ".#..D");
  const solveOther = () => [solve(lengthsSolver, { grid: other }), solve(countSolver, { grid: other })];
  const check = (grid) => {
    expect(solveInterrupted(lengthsSolver, grid, solveOther).lengths).toEqual(naiveLengths(grid));
    expect(solveInterrupted(countSolver, grid, solveOther)).toEqual(solve(countSolver, { grid }));
  };
  fc.assert(fc.property(someGrids(5, 6), check), { numRuns: 100 });
});

test("what is left at any stop is true", () => {
  const check = (grid, polls) => {
    const stopLater = () => {
      let left = polls;
      return (run) => {
        if (left-- === 0) run.overtime = -Infinity;
      };
    };
    const truth = naiveLengths(grid);
    const { lengths, undecided } = solveInterrupted(lengthsSolver, grid, stopLater());
    expect(truth.filter((length) => !undecided.includes(length))).toEqual(lengths);
    const { moves, upperBound } = solveInterrupted(longestSolver, grid, stopLater());
    expect(truth.filter((length) => length > (upperBound ?? -1))).toEqual([]);
    if (moves !== null) expect(isWalk(grid, moves)).toBe(true);
  };
  fc.assert(fc.property(someGrids(5, 6), fc.nat(5), check), { numRuns: 200 });
});
