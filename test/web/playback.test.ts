import fc from "fast-check";
import { expect, test } from "vitest";
import { BlindReplay } from "../../src/check/replay.js";
import { numberMoves } from "../../src/maze/grid.js";
import { Maze } from "../../src/maze/maze.js";
import { AT_REST, applyControl } from "../../web/model/playback.js";
import { stageOf } from "../../web/model/scene.js";
import { mazeOf, someRows } from "../support/mazes.js";

const wait = (seconds) => ({ kind: "tick", seconds, speed: 1 });
const after = (controls, best = "ENSW", from = AT_REST) =>
  controls.reduce(
    (playback, control) => applyControl(playback, control, best ? { moves: best } : undefined),
    from,
  );

test("playing stops at the end, and then starts over", () => {
  const ended = after([{ kind: "play" }, wait(60)]);
  expect(ended).toEqual({ route: { moves: "ENSW" }, mode: "paused", time: 4, target: 4 });
  expect(after([{ kind: "play" }], "EN", ended)).toEqual({
    route: { moves: "EN" },
    mode: "playing",
    time: 0,
    target: 2,
  });
});

test("a pause finishes the move that is under way", () => {
  expect(after([{ kind: "play" }, wait(0.5), { kind: "pause" }, wait(9)])).toMatchObject({ time: 2 });
});

test("steps stay within the plan", () => {
  const step = (by) => ({ kind: "step", by });
  expect(after([step(-1)])).toBe(AT_REST);
  expect(after([{ kind: "seek", to: 3 }, step(1), step(1), wait(9)])).toMatchObject({ time: 4 });
});

test("a better plan does not replace the one being watched until it is rewound", () => {
  const watching = after([{ kind: "seek", to: 3 }]);
  expect(after([{ kind: "step", by: 1 }], "E", watching).route.moves).toBe("ENSW");
  expect(after([{ kind: "seek", to: 0 }], "E", watching).route).toBeUndefined();
});

test("moves by hand add up, and can be taken back", () => {
  const steer = (moves) => ({ kind: "steer", route: { moves } });
  const back = { kind: "take-back" };
  expect(after([{ kind: "try" }, back, steer("W"), steer("WN"), back, steer("WS"), wait(9)])).toEqual({
    route: { moves: "WS" },
    mode: "by-hand",
    time: 2,
    target: 2,
  });
});

test("scrubbing in any order shows the runners of a plain replay", () => {
  const plan = fc.string({ unit: fc.constantFrom(..."ENSW"), minLength: 60, maxLength: 60 });
  const question = fc.constantFrom("escape", "gather");
  fc.assert(
    fc.property(
      someRows(9, 9, "#...."),
      question,
      plan,
      fc.array(fc.nat(60)),
      (rows, question, moves, stops) => {
        const grid = Maze.gridOf(mazeOf(...rows));
        const scene = stageOf({ grid, question }).sceneOf({ moves });
        for (const made of stops) {
          const { ends } = new BlindReplay(grid, question).play(numberMoves(moves.slice(0, made)));
          expect(scene.runnersAfter(made).toSorted()).toEqual(ends.toSorted());
        }
      },
    ),
  );
});
