import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { blindSolver } from "../../src/blind/solver.js";
import { Maze } from "../../src/maze/maze.js";
import { solve } from "../../src/run/run.js";
import { mazeOfSketch } from "../support/mazes.js";
import { naiveBlind } from "../support/naive-rules.js";
import { someBlindQuestions } from "../support/questions.js";

function jobOf({ sketches, goal, rules }) {
  const [grid, ...otherGrids] = sketches.map((sketch) => Maze.gridOf(mazeOfSketch(sketch)));
  return { grid, otherGrids, goal, ...rules };
}

describe.each(["ida", "nogoods", "antichains"])("%s alone", (method) => {
  test("agrees with breadth-first search under all the rules", () => {
    const agrees = (question) => {
      const { moves, skipped } = naiveBlind(question.sketches, question.goal, question.rules);
      const result = solve(blindSolver, jobOf(question), {
        methods: [method],
        workLimit: moves === null ? 3 : 1e4,
      });
      expect(result).toMatchObject({ moves, skipped });
      if (moves !== null) expect(result.status).toBe("optimal");
    };
    fc.assert(fc.property(someBlindQuestions(), agrees), { numRuns: 500 });
  });
});
