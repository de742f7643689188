import fc from "fast-check";
import { expect, test } from "vitest";
import { mazeOfSketch, sketchOf } from "../support/mazes.js";
import { naiveBlind, naivePlanWorks, naiveWalks } from "../support/naive-rules.js";
import { someBlindQuestions, someWalkQuestions } from "../support/questions.js";

const room = (size) => sketchOf(`S${".".repeat(size - 1)}`, ...Array(size - 1).fill(".".repeat(size)));

test.each([
  [{ freeEnd: true, cover: true }, [2, 8, 52]],
  [{ freeStart: true, freeEnd: true, cover: true }, [8, 40, 552]],
  [{ loop: true, cover: true }, [1, 0, 6]],
])("the walk oracle gives the published counts for %o", (rules, counts) => {
  expect([2, 3, 4].map((size) => naiveWalks(room(size), rules).length)).toEqual(counts);
});

test.each([
  [["S~~.D"], {}, "EE"],
  [["S..D."], { slide: true }, "E"],
  [["S<D"], {}, null],
  [["SoD", "..."], {}, "SEEN"],
  [["S.D"], { after: "W" }, "WEE"],
  [["S#D"], { skipUnreachable: true }, null],
])("the blind oracle escapes from %j under %o", (rows, rules, moves) => {
  expect(naiveBlind([sketchOf(...rows)], "escape", rules).moves).toBe(moves);
});

test("random questions make mazes, and the oracle's plans work", () => {
  fc.assert(
    fc.property(someBlindQuestions(), someWalkQuestions(), ({ sketches, goal, rules }, { sketch }) => {
      for (const each of [...sketches, sketch]) expect(mazeOfSketch(each).doors).toEqual(each.doors);
      const { moves } = naiveBlind(sketches, goal, rules);
      expect(naivePlanWorks(sketches, goal, moves ?? rules.after ?? "", rules)).toBe(moves !== null);
    }),
  );
});
