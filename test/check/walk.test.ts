import { expect, test } from "vitest";
import { checkWalk } from "../../src/check/walk.js";
import { mazeOf } from "../support/mazes.js";

const MAZE = mazeOf("S.#", "...", ".D.");

test("a walk to the door is valid, at its own length only", () => {
  expect(checkWalk(MAZE, "ESS")).toEqual({ valid: true });
  expect(checkWalk(MAZE, "east south west south east", { steps: 5 })).toEqual({ valid: true });
  expect(checkWalk(MAZE, "ESS", { steps: 5 })).toMatchObject({
    valid: false,
    reason: "the walk reaches the door in 3 moves, not 5",
  });
  expect(checkWalk(mazeOf("B."), "", { steps: 0 })).toEqual({ valid: true });
});

test.each([
  ["EE", 2, { row: 0, col: 1 }, "into a wall"],
  ["N", 1, { row: 0, col: 0 }, "into a wall"],
  ["ESWN", 4, { row: 1, col: 0 }, "crumbled"],
  ["ESSENW", 4, { row: 2, col: 1 }, "past the door"],
  ["ES", 2, { row: 1, col: 1 }, "not on the door"],
  ["", 0, { row: 0, col: 0 }, "not on the door"],
])("%j fails at move %i", (plan, step, cell, reason) => {
  expect(checkWalk(MAZE, plan)).toEqual({
    valid: false,
    step,
    cell,
    reason: expect.stringContaining(reason),
  });
});

test("a plan longer than the maze has cells is refused at the move that fails", () => {
  expect(checkWalk(mazeOf("SD"), "EWEWEW")).toMatchObject({ valid: false, step: 2 });
});

test("a walk needs one start, one door and a whole number of steps", () => {
  expect(() => checkWalk(mazeOf("SSD"), "E")).toThrow("--start");
  expect(() => checkWalk(mazeOf("S.."), "E")).toThrow("--door");
  expect(() => checkWalk(MAZE, "E", { steps: 1.5 })).toThrow("whole number");
});
