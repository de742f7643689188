import fc from "fast-check";
import { expect, test } from "vitest";
import { OutOfMemory, Run } from "../../../src/run/run.js";
import { spellWalk } from "../../../src/walk/paths.js";
import { findOrder } from "../../../src/walk/sweep/order.js";
import { sweepLengths, sweepLongest, sweepWalk } from "../../../src/walk/sweep/walks.js";
import { allRows } from "../../support/mazes.js";
import { freeBudget, gridOf, isWalk, naiveLengths, someGrids } from "../naive.js";
import { emptyGrid, shuffledOrder, wholeGraph } from "./support.js";

function expectRightAnswers(grid, options = {}) {
  const [graph, budget, lengths] = [wholeGraph(grid), freeBudget(), naiveLengths(grid)];
  const lengthOf = (walk) => walk && (isWalk(grid, spellWalk(graph, walk)) ? walk.length - 1 : "no walk");
  const longest = lengths.at(-1) ?? null;
  const everyLength = Array.from({ length: graph.size + 1 }, (_, steps) => steps);
  expect({
    lengths: sweepLengths(graph, budget, options),
    longest: lengthOf(sweepLongest(graph, budget, options)),
    tight: lengthOf(sweepLongest(graph, budget, { ...options, atLeast: longest ?? 0 })),
    longer: sweepLongest(graph, budget, { ...options, atLeast: (longest ?? 0) + 1 }),
    walks: everyLength.map((steps) => lengthOf(sweepWalk(graph, steps, budget, options))),
  }).toEqual({
    lengths,
    longest,
    tight: longest,
    longer: null,
    walks: everyLength.map((steps) => (lengths.includes(steps) ? steps : null)),
  });
}

test("agrees with enumeration on every 2 × 3 and 3 × 3 maze", () => {
  for (const size of [2, 3]) {
    for (const rows of allRows(size, 3, ".#SD")) {
      if (/^[.#]*(S[.#]*D|D[.#]*S)[.#]*$/.test(rows.join(""))) expectRightAnswers(gridOf(...rows));
    }
  }
});

test("agrees with enumeration on random mazes", () => {
  fc.assert(
    fc.property(someGrids(5, 6), (grid) => expectRightAnswers(grid)),
    { numRuns: 200 },
  );
});

test("agrees with enumeration in any order", () => {
  const property = fc.property(someGrids(4, 5), fc.nat(), (grid, seed) => {
    const graph = wholeGraph(grid);
    fc.pre(graph.start !== graph.door);
    expectRightAnswers(grid, { order: shuffledOrder(graph, seed) });
  });
  fc.assert(property, { numRuns: 100 });
});

test("keeps sets of lengths that take many words", () => {
  const graph = wholeGraph(emptyGrid(3, 101));
  const lengths = Array.from({ length: 101 }, (_, i) => 102 + 2 * i);
  expect(sweepLengths(graph, freeBudget())).toEqual(lengths);
  for (const steps of lengths) expect(sweepWalk(graph, steps, freeBudget())).toHaveLength(steps + 1);
});

test("gives up at its cap, and on a floor too wide to sweep", () => {
  const graph = wholeGraph(emptyGrid(9, 9));
  const options = { maxStates: 100 };
  expect(sweepLengths(graph, freeBudget(), options)).toBeUndefined();
  expect(sweepWalk(graph, 40, freeBudget(), options)).toBeUndefined();
  expect(sweepLongest(graph, freeBudget(), options)).toBeUndefined();
  const wide = wholeGraph(emptyGrid(200, 200));
  expect(findOrder(wide, freeBudget(), 1e6).cost).toBe(Infinity);
  expect(sweepLongest(wide, freeBudget(), options)).toBeUndefined();
});

test("finds walks through layers that are large enough to be sorted into groups", () => {
  const grid = emptyGrid(11, 11);
  const [graph, budget] = [wholeGraph(grid), freeBudget()];
  const walks = [sweepLongest(graph, budget), sweepWalk(graph, 100, budget)].map((walk) =>
    spellWalk(graph, walk),
  );
  expect(walks.map((moves) => isWalk(grid, moves) && moves.length)).toEqual([120, 100]);
  expect(budget.work.peakStates).toBeGreaterThan(10_000);
});

test("gives back the memory that it claimed, also when it runs out", () => {
  const budget = new Run({}, {}, { timeLimit: Infinity, memoryLimit: 4 });
  const { memoryLeft } = budget;
  expect(sweepLengths(wholeGraph(emptyGrid(8, 8)), budget)).toHaveLength(25);
  expect(() => sweepLongest(wholeGraph(emptyGrid(12, 12)), budget)).toThrow(OutOfMemory);
  expect(budget.memoryLeft).toBe(memoryLeft);
});
