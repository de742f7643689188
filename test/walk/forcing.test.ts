import fc from "fast-check";
import { expect, test } from "vitest";
import { parseMaze } from "../../src/formats/parse.js";
import { Maze } from "../../src/maze/maze.js";
import { floorOf, routeOf, walkGraphOf } from "../../src/maze/walk-graph.js";
import { unlimitedBudget } from "../../src/run/unlimited.js";
import { coverByForcing } from "../../src/walk/methods/forcing.js";
import { mazeOfSketch } from "../support/mazes.js";
import { naiveWalks } from "../support/naive-rules.js";
import { someSketches } from "../support/questions.js";

test.each([
  ["ESWSSSSEEESE", false, null],
  ["SEEESSENESSEESSE", true, null],
  ["EEEEEESWWWSSSEESESSWNWN", true, null],
  ["EESSWNWSSEEESSSSS", true, expect.any(Int32Array)],
])("forcing settles an empty room after %s", (after, freeEnd, walk) => {
  const room = parseMaze(`S.........\n${"..........\n".repeat(8)}D.........`);
  const floor = floorOf(Maze.gridOf(room), { freeEnd, after });
  const graph = walkGraphOf(floor, unlimitedBudget());
  expect(coverByForcing(graph, unlimitedBudget())).toEqual(walk);
});

test("forcing finds a walk over every cell exactly where the oracle has one", () => {
  const outcomes = new Set();
  const sketches = someSketches(4, 4, [".", ".......#", "..........2>"], [1], [1, 1, 2]);
  fc.assert(
    fc.property(sketches, fc.boolean(), (sketch, freeEnd) => {
      fc.pre(sketch.starts.length > 0);
      const floor = floorOf(Maze.gridOf(mazeOfSketch(sketch)), { freeEnd });
      const graph = walkGraphOf(floor, unlimitedBudget());
      const walk = coverByForcing(graph, unlimitedBudget());
      outcomes.add(walk && "found");
      if (walk === undefined) return;
      const covers = naiveWalks(sketch, { freeEnd, cover: true });
      if (walk === null) expect(covers).toEqual([]);
      else expect(covers).toContainEqual(routeOf(floor, graph, walk));
    }),
    { numRuns: 500 },
  );
  expect(outcomes).toEqual(new Set(["found", null, undefined]));
});
