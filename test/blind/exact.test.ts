import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeProblem } from "../../src/blind/describe.js";
import { searchFacts } from "../../src/blind/facts/search.js";
import { searchLayers } from "../../src/blind/layers/search.js";
import { meetsGoal } from "../../src/blind/problem.js";
import { searchSmall } from "../../src/blind/small.js";
import { blindSolver } from "../../src/blind/solver.js";
import { generateMaze } from "../../src/generate/families.js";
import { spellMoves } from "../../src/maze/grid.js";
import { Maze } from "../../src/maze/maze.js";
import { Run } from "../../src/run/run.js";
import { allRows, mazeOf, someRows } from "../support/mazes.js";
import { naivePlan } from "./oracle.js";

const SEARCHES = {
  *small(problem, board, budget) {
    yield searchSmall(problem, board, budget, 1e8);
  },
  facts: searchFacts,
  layers: searchLayers,
  // Every layer is thinned, the funnel is widened again and again, and the cells take another order.
  "layers from width 1": (problem, board, budget) =>
    searchLayers(problem, board, Object.assign(budget, { lane: 1 }), 1),
};

/** One search alone: its plan, or null if it shows that there is none. No bound may pass `shortest`. */
function searchAlone(search, maze, goal, shortest = Infinity) {
  const job = { grid: Maze.gridOf(maze), goal };
  const problem = describeProblem(job);
  if (problem.kind === "cut-off") return null;
  if (meetsGoal(problem, problem.starts, problem.starts.length)) return "";
  let bound = 1;
  let answer = "no answer";
  const board = {
    lowerBound: () => bound,
    best: () => undefined,
    raiseBound: (value) => {
      bound = Math.max(bound, value);
    },
    prove: (plan) => {
      answer = spellMoves(plan);
    },
    refuteAll: () => {
      answer = null;
    },
  };
  for (const _ of search(problem, board, new Run(blindSolver, blindSolver.initial(job), { timeLimit: 60 }))) {
    if (bound > shortest) break;
  }
  expect(bound).toBeLessThanOrEqual(shortest);
  return answer;
}

describe.each(Object.entries(SEARCHES))("%s alone", (name, search) => {
  function agreesWithOracle(rows, goal) {
    const expected = naivePlan(rows, goal);
    if (expected === null && !name.startsWith("layers")) return;
    expect(searchAlone(search, mazeOf(...rows), goal, expected?.length), rows.join("/")).toBe(expected);
  }

  test.each([
    [3, 3, "#."],
    [2, 4, "#."],
    [2, 2, "#.SDB"],
    [1, 5, "#SDB"],
  ])("agrees with breadth-first search on every %i × %i maze of %s", (height, width, alphabet) => {
    for (const rows of allRows(height, width, alphabet))
      for (const goal of ["escape", "gather"]) agreesWithOracle(rows, goal);
  });

  test.each([
    ["escape", 7, 6, "...#"],
    ["escape", 4, 5, "........###D"],
    ["escape", 6, 6, "..........####SSD"],
    ["gather", 4, 4, "....#"],
    ["gather", 5, 5, "......##S"],
    ["gather", 4, 4, ".....###SSDDB"],
  ])("agrees on random %s mazes up to %i × %i of %s", (goal, height, width, alphabet) => {
    fc.assert(
      fc.property(someRows(height, width, alphabet), (rows) => agreesWithOracle(rows, goal)),
      { numRuns: 120 },
    );
  });

  test("keeps a cell off the doors in what it learns", () => {
    expect(searchAlone(search, mazeOf("#S#", "SB.", "..D"), "gather")).toBe("EES");
  });
});

test("layers show that doors in separate pieces cannot all be held at once", () => {
  expect(searchAlone(searchLayers, mazeOf("SD##", "S.#S", "S##B"), "gather")).toBeNull();
});

test.each(["sparse", "scatter", "tree", "rooms"])(
  "the searches agree on %s mazes of several words",
  (family) => {
    for (const [seed, question] of ["escape", "escape", "escape", "gather"].entries()) {
      const [rows, cols] = question === "escape" ? [10, 11] : [6, 8];
      const maze = generateMaze({
        family,
        rows,
        cols,
        seed,
        question,
        ...(question === "escape" && { exits: 1 + seed }),
      });
      const searches = Object.values(SEARCHES).slice(
        describeProblem({ grid: Maze.gridOf(maze), goal: question }).size > 64 ? 1 : 0,
      );
      const [first, ...others] = searches.map((search) => searchAlone(search, maze, question));
      expect(first).toMatch(/^[ENSW]+$/);
      expect(others).toEqual(others.map(() => first));
    }
  },
);
