import { expect, test } from "vitest";
import { blindSolver } from "../../src/blind/solver.js";
import { PlanIncumbent } from "../../src/blind/subject.js";
import { blindModel } from "../../src/maze/automaton.js";
import { InputError } from "../../src/maze/errors.js";
import { numberMoves } from "../../src/maze/grid.js";
import { Maze } from "../../src/maze/maze.js";
import { Contradiction } from "../../src/run/incumbent.js";
import { solve } from "../../src/run/run.js";
import { unlimitedBudget } from "../../src/run/unlimited.js";
import { mazeOf } from "../support/mazes.js";

/** Its shortest plans are ES and SE. */
const JOB = { grid: Maze.gridOf(mazeOf("S.", ".D")), goal: "escape" };

test.each([
  ["a plan that fails", (incumbent) => incumbent.offer(numberMoves("EE"))],
  ["a bound past the plan", (incumbent) => incumbent.refuteBelow(3)],
  ["no plan at all", (incumbent) => incumbent.refuteBelow(Infinity)],
  ["a longer plan as the shortest", (incumbent) => incumbent.prove(numberMoves("EES"))],
  ["a later plan as the first", (incumbent) => incumbent.prove(numberMoves("SE"))],
])("beside a known plan, %s is an internal error", (_, claim) => {
  const incumbent = new PlanIncumbent(blindModel(JOB).automaton, unlimitedBudget());
  incumbent.offer(numberMoves("ES"));
  expect(() => claim(incumbent)).toThrow(Contradiction);
});

test.each([
  { status: "unknown", lowerBound: 3 },
  { status: "impossible", lowerBound: null },
])("%o from one thread clashes with a plan from another", (claim) => {
  const plan = { status: "feasible", moves: "ES", lowerBound: 0, skipped: 0 };
  const bound = { ...claim, moves: null, skipped: 0 };
  expect(() => blindSolver.merge(plan, bound)).toThrow(Contradiction);
  expect(() => blindSolver.merge(bound, plan)).toThrow(Contradiction);
});

test("a given plan is the best known, and optimal only if any shortest will do", () => {
  const job = { ...JOB, from: "SE" };
  expect(solve(blindSolver, job, { methods: ["pairs"] })).toMatchObject({ status: "feasible", moves: "SE" });
  expect(solve(blindSolver, job)).toMatchObject({ status: "optimal", moves: "ES" });
  expect(solve(blindSolver, { ...job, anyShortest: true })).toMatchObject({ status: "optimal", moves: "SE" });
  expect(solve(blindSolver, { ...job, from: "WWSE", after: "W" }).moves).toBe("WES");
});

test.each([{ from: "E" }, { from: "SE", after: "E" }])("%o is refused", (options) => {
  expect(() => solve(blindSolver, { ...JOB, ...options })).toThrow(InputError);
});
