import fc from "fast-check";
import { expect, test } from "vitest";
import { plainBound } from "../../src/blind/plain-bound.js";
import { blindSolver } from "../../src/blind/solver.js";
import { generateMaze } from "../../src/generate/families.js";
import { blindModel } from "../../src/maze/automaton.js";
import { Maze } from "../../src/maze/maze.js";
import { solve } from "../../src/run/run.js";
import { mazeOf, someRows } from "../support/mazes.js";

const alone = (method, job) => solve(blindSolver, job, { methods: [method], workLimit: 200 });

test("ida is right where sets take two words, and share slots of its memo", () => {
  for (let seed = 0; seed < 24; seed++) {
    const maze = generateMaze({ family: "scatter", rows: 10, cols: 10, seed, question: "escape", exits: 2 });
    const job = { grid: Maze.gridOf(maze), goal: "escape" };
    const { moves, lowerBound } = alone("ida", job);
    const best = alone("antichains", job);
    expect(lowerBound).toBeLessThanOrEqual(best.lowerBound);
    expect(moves ?? best.moves).toBe(best.moves);
  }
});

test("no nogood shrinks to cells that are all on doors", () => {
  const agrees = (rows) => {
    const job = { grid: Maze.gridOf(mazeOf(...rows)), goal: "gather", skipUnreachable: true };
    const best = alone("ida", job);
    if (best.status === "optimal") expect(alone("nogoods", job)).toEqual(best);
  };
  fc.assert(fc.property(someRows(4, 5, "...DD#"), agrees), { numRuns: 200 });
});

test("runners that slide need a move to meet, and none once they have", () => {
  const { automaton } = blindModel({ grid: Maze.gridOf(mazeOf("....")), goal: "gather", slide: true });
  const boundOf = (...states) => plainBound(automaton, Int32Array.from(states), 0, 2, new Int32Array(4));
  expect([boundOf(0, 3), boundOf(2, 2)]).toEqual([1, 0]);
});
