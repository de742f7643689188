import fc from "fast-check";
import { expect, test } from "vitest";
import { blockGraph, usableChain } from "../../src/walk/usable.js";
import { everyWalk, freeBudget, gridOf, someGrids } from "./naive.js";

test("usable cells are those on some walk, and joints those on all", () => {
  fc.assert(
    fc.property(someGrids(5, 5, "...#"), (grid) => {
      const visits = new Map();
      let walks = 0;
      everyWalk(grid, (cells) => {
        walks++;
        for (const cell of cells) visits.set(cell, (visits.get(cell) ?? 0) + 1);
      });
      const chain = usableChain(grid, freeBudget());
      expect(chain === null).toBe(walks === 0);
      if (chain === null) return;
      const { graph, joints } = chain;
      expect(new Set(graph.gridCell)).toEqual(new Set(visits.keys()));
      const onAll = [...visits.keys()].filter((cell) => visits.get(cell) === walks);
      expect([...joints].map((joint) => graph.gridCell[joint])).toEqual(onAll);
      const passages = ({ next }) => next.filter((cell) => cell >= 0).length;
      const blocks = [...joints.subarray(1)].map((_, index) => blockGraph(chain, index));
      expect(blocks.reduce((sum, block) => sum + passages(block), 0)).toBe(passages(graph));
    }),
    { numRuns: 500 },
  );
});

test.each([
  ["..D", /has none.*--start/],
  ["SSD", /has 2.*--start/],
  ["S..", /has none.*--door/],
  ["BDD", /has 3.*--door/],
])("%s is refused", (row, message) => {
  expect(() => usableChain(gridOf(row), freeBudget())).toThrow(message);
});
