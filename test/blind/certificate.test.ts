import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { certify, cnfOf } from "../../src/blind/certificate/certify.js";
import { blindSolver } from "../../src/blind/solver.js";
import { generateMaze } from "../../src/generate/families.js";
import { Maze } from "../../src/maze/maze.js";
import { Arena } from "../../src/run/arena.js";
import { Contradiction } from "../../src/run/incumbent.js";
import { solve } from "../../src/run/run.js";
import { unlimitedBudget } from "../../src/run/unlimited.js";
import { refutes } from "../support/lrat.js";
import { mazeOf, mazeOfSketch, sketchOf } from "../support/mazes.js";
import { naiveBlind, naivePlanWorks } from "../support/naive-rules.js";
import { someBlindQuestions } from "../support/questions.js";

function jobOf({ sketches, goal, rules }) {
  const [grid, ...otherGrids] = sketches.map((sketch) => Maze.gridOf(mazeOfSketch(sketch)));
  return { grid, otherGrids, goal, ...rules };
}

function isCertified(job, moves) {
  const { cnf, lrat } = certify(job, moves, new Arena(unlimitedBudget()));
  return refutes([...cnf], [...lrat]);
}

test("under every rule, one move less than the optimum is refuted", () => {
  const property = fc.property(someBlindQuestions(), (question) => {
    const { moves } = naiveBlind(question.sketches, question.goal, question.rules);
    expect(isCertified(jobOf(question), moves === null ? 6 : moves.length - 1)).toBe(true);
  });
  fc.assert(property, { numRuns: 200 });
});

test.each([
  ["escape", 10],
  ["gather", 6],
])("a proof to %s at size %i holds", (goal, size) => {
  const grid = Maze.gridOf(
    generateMaze({ family: "scatter", rows: size, cols: size, seed: 3, question: goal }),
  );
  expect(isCertified({ grid, goal }, solve(blindSolver, { grid, goal }).moves.length - 1)).toBe(true);
});

test("enough moves are never refuted", () => {
  expect(() => isCertified({ grid: Maze.gridOf(mazeOf("D...")), goal: "escape" }, 3)).toThrow(Contradiction);
});

test("a formula that is too large is refused at once", () => {
  const job = { grid: Maze.gridOf(mazeOf("D...")), goal: "escape" };
  expect(() => cnfOf(job, 1e9)).toThrow(/would have \d+ clauses/);
});

const hasCadical = !spawnSync("cadical", ["--version"]).error;

describe.runIf(hasCadical || process.env.WAYOUT_REQUIRE_CADICAL)("cadical", () => {
  /** The plan in cadical's model, read as the formula's comments say, or null if there is none. */
  function planWithin(job, moves) {
    const input = `${[...cnfOf(job, moves)].join("\n")}\n`;
    const { status, stdout } = spawnSync("cadical", ["-q"], { input, encoding: "utf8" });
    expect([10, 20]).toContain(status);
    if (status === 20) return null;
    const stride = Number(input.match(/variable (\d+) \* t/)[1]);
    const isTrue = new Set(stdout.match(/-?\d+/g).map(Number));
    let plan = job.after ?? "";
    for (let first = 1; !isTrue.has(first + 4); first += stride) {
      plan += [..."ENSW"].find((_, move) => isTrue.has(first + move));
    }
    return plan;
  }

  function agrees(question) {
    const job = jobOf(question);
    const { moves } = solve(blindSolver, job);
    expect(planWithin(job, moves === null ? 8 : moves.length - 1)).toBeNull();
    if (moves === null) return moves;
    for (const most of [moves.length, moves.length + 1]) {
      const plan = planWithin(job, most);
      expect(plan.length).toBeLessThanOrEqual(most);
      expect(naivePlanWorks(question.sketches, question.goal, plan, question.rules)).toBe(true);
    }
    return moves;
  }

  const PLAIN = ["D...#", ".#...", "...#.", "#...."];

  test.each([
    ["no other rule", [PLAIN], {}],
    ["no door", [["#.###", "#...#", "#.#.#", "#...#", "#####"]], {}],
    ["holes", [["D.S.#", ".#..S", "...#.", "#o..S"]], {}],
    ["ice", [["D.~.#", ".#~~.", ".~.#.", "#.~.."]], {}],
    ["one-way tiles", [["D...#", ".#.v.", "^....", "#.<.."]], {}],
    ["slide", [PLAIN], { slide: true }],
    ["together", [PLAIN, ["D..", "#..", "..#"]], {}],
    ["after", [PLAIN], { after: "ESE" }],
    ["skipUnreachable", [["D..#.", ".#.##", "...#."]], { skipUnreachable: true }],
  ])("agrees on both sides of the optimum with %s", (_, mazes, rules) => {
    const sketches = mazes.map((rows) => sketchOf(...rows));
    for (const goal of ["escape", "gather"])
      expect(agrees({ sketches, goal, rules })).toMatch(/^[ENSW]{3,}$/);
  });

  test("agrees under the rules in combination", () => {
    fc.assert(
      fc.property(someBlindQuestions(), (question) => void agrees(question)),
      { numRuns: 40 },
    );
  });
});
