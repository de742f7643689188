import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { searchAntichains } from "../../src/blind/antichains/search.js";
import { blindSolver } from "../../src/blind/solver.js";
import { PlanIncumbent } from "../../src/blind/subject.js";
import { generateMaze } from "../../src/generate/families.js";
import { blindModel } from "../../src/maze/automaton.js";
import { numberMoves, spellMoves } from "../../src/maze/grid.js";
import { Maze } from "../../src/maze/maze.js";
import { meetsGoal } from "../../src/model/automaton.js";
import { Arena } from "../../src/run/arena.js";
import { Run, solve } from "../../src/run/run.js";
import { mazeOf, mazeOfSketch } from "../support/mazes.js";
import { naiveBlind } from "../support/naive-rules.js";
import { someBlindQuestions } from "../support/questions.js";

function jobOf({ sketches, goal, rules }) {
  const [grid, ...otherGrids] = sketches.map((sketch) => Maze.gridOf(mazeOfSketch(sketch)));
  return { grid, otherGrids, goal, ...rules };
}

const together = (job) => solve(blindSolver, job, { workLimit: 2000 });
const alone = (method, job, workLimit = 2000) => solve(blindSolver, job, { methods: [method], workLimit });

/** From a narrow base, nearly every layer is merged, and each length takes several passes. */
function fromWidth(width, job, { knownPlan, isMemoryFull } = {}) {
  const { automaton } = blindModel(job);
  if (meetsGoal(automaton, automaton.starts, automaton.starts.length)) return job.after ?? "";
  const budget = new Run(blindSolver, blindSolver.initial(job), { workLimit: 2000 });
  const incumbent = new PlanIncumbent(automaton, budget);
  if (knownPlan) incumbent.offer(numberMoves(knownPlan));
  const subject = { automaton, properties: automaton.properties, budget, incumbent };
  // Only the pacing reads this budget.
  if (isMemoryFull) subject.budget = { memoryLeft: 0, count() {}, peak() {} };
  Arena.during(budget, (arena) => [...searchAntichains(subject, arena, width)]);
  return (job.after ?? "") + spellMoves(incumbent.shortest);
}

test("each method alone agrees with breadth-first search, under all the rules", () => {
  const agrees = (question) => {
    const { moves, skipped } = naiveBlind(question.sketches, question.goal, question.rules);
    const job = jobOf(question);
    const status = moves === null ? "impossible" : "optimal";
    expect(together(job)).toMatchObject({ status, moves, skipped });
    const exhausted = alone("exhaustion", job);
    if (moves === null) expect(exhausted.status).toBe("impossible");
    else expect(exhausted.lowerBound).toBe(moves.length);
    expect(alone("pairs", job).lowerBound ?? Infinity).toBeLessThanOrEqual(moves?.length ?? Infinity);
    for (const method of ["ida", "nogoods", "antichains"]) {
      const result = alone(method, job, moves === null ? 0.5 : undefined);
      expect(result, method).toMatchObject(moves === null ? { moves } : { status, moves, skipped });
    }
    if (moves !== null) expect(fromWidth(1, job)).toBe(moves);
  };
  fc.assert(fc.property(someBlindQuestions(), agrees), { numRuns: 400 });
});

describe.each(["sparse", "scatter", "tree", "rooms"])("on %s mazes", (family) => {
  const jobFor = (goal, rows, cols, seed) => ({
    grid: Maze.gridOf(generateMaze({ family, rows, cols, seed, question: goal })),
    goal,
  });

  test.each([
    ["escape", 10, 11],
    ["gather", 6, 8],
  ])("the methods agree on %s at %i × %i", (goal, rows, cols) => {
    const job = jobFor(goal, rows, cols, 1);
    const { moves } = alone("nogoods", job);
    expect(moves).toMatch(/^[ENSW]+$/);
    expect([alone("antichains", job).moves, fromWidth(1, job)]).toEqual([moves, moves]);
  });

  test.each([2, 3, 4])("a known shortest plan of seed %i does not hide the first one", (seed) => {
    const job = jobFor("escape", 10, 10, seed);
    const { moves } = alone("nogoods", job);
    const lastOfFirsts = [..."WSNE"]
      .map((after) => alone("nogoods", { ...job, after }).moves)
      .find((plan) => plan.length === moves.length);
    for (const knownPlan of [moves, lastOfFirsts]) {
      expect([fromWidth(1, job, { knownPlan }), fromWidth(10, job, { knownPlan })]).toEqual([moves, moves]);
    }
  });

  test("passes that cannot widen take fewer prefixes at a time", () => {
    const job = jobFor("escape", 11, 11, 5);
    expect(fromWidth(3, job, { isMemoryFull: true })).toBe(alone("nogoods", job).moves);
  });

  test.each(["ida", "nogoods", "antichains", "exhaustion"])(
    "%s claims nothing false when it is stopped",
    (method) => {
      const job = jobFor("escape", 9, 9, 2);
      const best = together(job);
      const isSound = (polls) => {
        const run = new Run(blindSolver, blindSolver.initial(job), { methods: [method], workLimit: 1e5 });
        const poll = run.poll.bind(run);
        let left = polls;
        run.poll = () => poll(run.spend(left-- > 0 ? 0 : 1e5));
        const result = run.complete(() => blindSolver.search(job, run));
        if (result.stoppedBy) expect(result.lowerBound).toBeLessThanOrEqual(best.lowerBound);
        else expect(result).toEqual(best);
      };
      fc.assert(fc.property(fc.nat(400), isSound), { numRuns: 5 });
    },
  );
});

test("the methods agree where a set takes several vectors, and a list several tries", () => {
  const maze = generateMaze({ family: "sparse", rows: 13, cols: 18, seed: 3, question: "escape" });
  const starts = [2, 6, 10].flatMap((row) => [2, 8, 15].map((col) => ({ row, col })));
  const grid = Maze.gridOf(maze.withMarks({ starts: starts.filter((start) => maze.isOpen(start)) }));
  const job = { grid, goal: "escape" };
  expect(blindModel(job).automaton.size).toBeGreaterThan(128);
  const { moves } = alone("nogoods", job);
  expect([fromWidth(1, job), fromWidth(2500, job)]).toEqual([moves, moves]);
});

test("a nogood keeps a cell off the doors", () => {
  expect(alone("nogoods", { grid: Maze.gridOf(mazeOf("#S#", "SB.", "..D")), goal: "gather" }).moves).toBe(
    "EES",
  );
});

test("doors in separate pieces cannot all be held at once", () => {
  const job = { grid: Maze.gridOf(mazeOf("SD##", "S.#S", "S##B")), goal: "gather" };
  expect(together(job)).toMatchObject({
    status: "impossible",
    reason: expect.stringMatching(/exhausted/),
  });
});
