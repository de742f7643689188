import fc from "fast-check";
import { expect, test } from "vitest";
import { Belief } from "../../src/blind/plans/belief/belief.js";
import { Workspace } from "../../src/blind/plans/workspace.js";
import { replayPlan } from "../../src/blind/replay.js";
import { blindSolver } from "../../src/blind/solver.js";
import { checkBlind } from "../../src/check/blind.js";
import { generateMaze } from "../../src/generate/families.js";
import { blindModel } from "../../src/maze/automaton.js";
import { numberMoves } from "../../src/maze/grid.js";
import { Maze } from "../../src/maze/maze.js";
import { endOf } from "../../src/model/automaton.js";
import { Arena } from "../../src/run/arena.js";
import { solve } from "../../src/run/run.js";
import { unlimitedBudget } from "../../src/run/unlimited.js";
import { mazeOfSketch } from "../support/mazes.js";
import { naivePlanWorks } from "../support/naive-rules.js";
import { someBlindQuestions } from "../support/questions.js";

/** Runs of equal moves, some long enough for tables. */
function someRuns(lengths, count) {
  const run = fc.tuple(fc.constantFrom(..."ENSW"), fc.constantFrom(...lengths));
  const runs = fc.noBias(fc.array(run, { minLength: count, maxLength: count }));
  return runs.map((pairs) => pairs.map(([move, times]) => move.repeat(times)).join(""));
}

test.each([
  ["small mazes", 4, 5],
  ["corridors", 1, 12],
])("on %s, replay gives the verdict of the oracle under every rule", (_, rows, cols) => {
  const verdicts = new Set();
  const plans = someRuns([0, 1, 1, 2, 3, 18, 40], 8);
  const property = fc.property(someBlindQuestions(rows, cols), plans, ({ sketches, goal, rules }, plan) => {
    const [grid, ...otherGrids] = sketches.map((sketch) => Maze.gridOf(mazeOfSketch(sketch)));
    const { automaton } = blindModel({ grid, otherGrids, goal, ...rules });
    if (!automaton) return;
    const works = naivePlanWorks(sketches, goal, (rules.after ?? "") + plan, rules);
    expect(replayPlan(automaton, numberMoves(plan), unlimitedBudget())).toBe(works);
    verdicts.add(works);
  });
  fc.assert(property, { numRuns: 300 });
  expect(verdicts.size).toBe(2);
});

test("the kernel and the tables take runners where single moves do", () => {
  const maze = generateMaze({ family: "sparse", rows: 400, cols: 400, seed: 1, question: "escape" });
  const { automaton } = blindModel({ grid: Maze.gridOf(maze), goal: "escape" });
  const property = fc.property(someRuns([1, 1, 1, 1, 1, 2, 2, 3], 60), someRuns([17, 40], 2), (...parts) => {
    const moves = numberMoves(parts.join(""));
    const belief = new Belief(new Workspace(automaton, new Arena(unlimitedBudget())));
    Array.from(belief.follow(moves));
    const ends = new Set(automaton.starts.map((start) => endOf(automaton.next, start, moves)));
    ends.delete(automaton.size);
    expect(belief.states.subarray(0, belief.count).join()).toBe([...ends].join());
  });
  fc.assert(property, { numRuns: 1 });
});

test("the first plan works where it is made for one neighbourhood at a time", () => {
  const grid = Maze.gridOf(
    generateMaze({ family: "scatter", rows: 650, cols: 650, seed: 1, question: "escape" }),
  );
  const { moves } = solve(blindSolver, { grid, goal: "escape" }, { methods: ["greedy"], workLimit: 2000 });
  expect(checkBlind([grid], "escape", moves).valid).toBe(true);
});
