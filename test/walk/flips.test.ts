import { expect, test } from "vitest";
import { Maze } from "../../src/maze/maze.js";
import { floorOf, walkGraphOf } from "../../src/maze/walk-graph.js";
import { distancesToFinish, shortestWalk } from "../../src/model/distances.js";
import { Arena } from "../../src/run/arena.js";
import { seededRandom } from "../../src/run/random.js";
import { unlimitedBudget } from "../../src/run/unlimited.js";
import { traceFaces } from "../../src/walk/graph/faces.js";
import { Annealer } from "../../src/walk/methods/flips/annealer.js";
import { mazeOf } from "../support/mazes.js";

function workOfPassAroundRing(cols) {
  const open = ".".repeat(cols - 1);
  const grid = Maze.gridOf(mazeOf(`S${open}`, `.${"#".repeat(cols - 2)}.`, `${open}D`));
  const budget = unlimitedBudget();
  const graph = walkGraphOf(floorOf(grid, {}), budget);
  const annealer = new Annealer(graph, traceFaces(graph, budget), seededRandom(1), new Arena(budget));
  annealer.passages.load(shortestWalk(graph, distancesToFinish(graph), graph.start));
  const before = budget.spent;
  annealer.pass(0, 1);
  return budget.spent - before;
}

test("the work of a pass grows with the length of the faces, so that other methods get their turn", () => {
  expect(workOfPassAroundRing(5000) / workOfPassAroundRing(500)).toBeCloseTo(10, 0);
});
