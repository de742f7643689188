import fc from "fast-check";
import { expect, test } from "vitest";
import { checkWalk } from "../../src/check/walk.js";
import { InputError } from "../../src/maze/errors.js";
import { mazeOf, mazeOfSketch } from "../support/mazes.js";
import { naiveWalks } from "../support/naive-rules.js";
import { someMoves, someWalkQuestions } from "../support/questions.js";

function isSameTour(tour, moves) {
  const backward = [...tour]
    .map((move) => "WSNE"["ENSW".indexOf(move)])
    .reverse()
    .join("");
  return tour.length === moves.length && [tour, backward].some((way) => way.repeat(2).includes(moves));
}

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

test("a question that makes no sense is refused", () => {
  expect(() => checkWalk(mazeOf("S.."), "E")).toThrow("freeEnd");
  expect(() => checkWalk(mazeOf("S~D"), "EE")).toThrow("ice");
  expect(() => checkWalk(MAZE, "E", { steps: 1.5 })).toThrow("whole number");
  expect(() => checkWalk(MAZE, "E", { start: { row: 1, col: 1 } })).toThrow("cannot begin");
  expect(() => checkWalk(MAZE, "E", { freeend: true })).toThrow("did you mean freeEnd");
});

test("under all the rules, exactly the oracle's walks are valid", () => {
  fc.assert(
    fc.property(someWalkQuestions(), someMoves(4), fc.nat(), ({ sketch, rules }, random, pick) => {
      const { after: _, ...options } = rules;
      const maze = mazeOfSketch(sketch);
      const walks = naiveWalks(sketch, options);
      if (walks === null) return void expect(() => checkWalk(maze, random, options)).toThrow(InputError);
      if (walks.length === 0) return;
      const { start, moves } = walks[pick % walks.length];
      expect(checkWalk(maze, moves, { ...options, start, steps: moves.length }).valid).toBe(true);
      const half = moves.slice(0, pick % (moves.length + 1));
      expect(checkWalk(maze, half, { ...options, start, partial: true }).valid).toBe(true);
      for (const plan of [moves, half, half + random, moves + random]) {
        const isWalk = walks.some((walk) =>
          rules.loop ? isSameTour(walk.moves, plan) : walk.moves === plan,
        );
        expect(checkWalk(maze, plan, options).valid).toBe(isWalk);
      }
    }),
    { numRuns: 800 },
  );
});

test("a half-played walk is legal so far, until a move fails or it ends too soon", () => {
  const options = { partial: true, cover: true };
  expect(checkWalk(MAZE, "E", options)).toEqual({ valid: true, complete: false, cell: { row: 0, col: 1 } });
  expect(checkWalk(MAZE, "ESS", { partial: true })).toMatchObject({ valid: true, complete: true });
  expect(checkWalk(MAZE, "EW", options)).toMatchObject({ valid: false, step: 2 });
  expect(checkWalk(MAZE, "ESS", options).reason).toBe(
    "the walk leaves 4 cells standing, the first at row 1, col 0",
  );
  expect(checkWalk(MAZE, "ES", { partial: true, steps: 2 }).valid).toBe(false);
});

test("where there is a choice of starts, the verdict names the one taken", () => {
  expect(checkWalk(mazeOf("S.S.D"), "EE")).toEqual({ valid: true, start: { row: 0, col: 2 } });
  expect(checkWalk(mazeOf("S.S.D"), "EE", { start: { row: 0, col: 0 } }).valid).toBe(false);
});
