import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../src/maze/errors.js";
import { solve } from "../../../src/run/run.js";
import { countSolver } from "../../../src/walk/count.js";
import { countByPlan } from "../../../src/walk/sweep/count/block.js";
import { findOrder } from "../../../src/walk/sweep/order.js";
import { findRepeats } from "../../../src/walk/sweep/repeats.js";
import { everyWalk, freeBudget, gridOf, someGrids } from "../naive.js";
import { emptyGrid, shuffledOrder, wholeGraph } from "./support.js";

const count = (grid, job = {}, limits = { timeLimit: Infinity }) =>
  solve(countSolver, { grid, ...job }, limits);
const sum = (byLength) => Object.values(byLength).reduce((total, walks) => total + walks, 0n);

function naiveCounts(grid) {
  const byLength = {};
  everyWalk(grid, ({ length }) => {
    byLength[length - 1] = (byLength[length - 1] ?? 0n) + 1n;
  });
  return byLength;
}

function binomial(n, k) {
  let value = 1n;
  for (let i = 1; i <= k; i++) value = (value * BigInt(n - k + i)) / BigInt(i);
  return value;
}

test("agrees with enumeration in total, by length and for each length", () => {
  const property = fc.property(fc.oneof(someGrids(5, 6), someGrids(4, 9, "...#")), (grid) => {
    const byLength = naiveCounts(grid);
    const total = sum(byLength);
    expect(count(grid)).toEqual({ status: "complete", total });
    expect(count(grid, { byLength: true })).toEqual({ status: "complete", total, byLength });
    const everyLength = Array.from({ length: grid.cells.length + 2 }, (_, steps) => steps);
    const totals = everyLength.map((steps) => count(grid, { steps }).total);
    expect(totals).toEqual(everyLength.map((steps) => byLength[steps] ?? 0n));
  });
  fc.assert(property, { numRuns: 300 });
});

test("agrees with enumeration in any order", () => {
  const property = fc.property(someGrids(4, 5), fc.nat(), fc.nat(19), (grid, seed, steps) => {
    const graph = wholeGraph(grid);
    fc.pre(graph.start !== graph.door);
    const [order, byLength] = [shuffledOrder(graph, seed), naiveCounts(grid)];
    expect(countByPlan({ order }, freeBudget()).counts).toEqual([sum(byLength)]);
    const { shortest, counts } = countByPlan({ order, range: { least: steps, most: steps } }, freeBudget());
    expect(counts[(steps - shortest) / 2] ?? 0n).toBe(byLength[steps] ?? 0n);
  });
  fc.assert(property, { numRuns: 300 });
});

// https://oeis.org/A007764
test.each([
  [1, 1n],
  [2, 2n],
  [3, 12n],
  [4, 184n],
  [5, 8512n],
  [6, 1262816n],
  [7, 575780564n],
  [10, 41044208702632496804n],
  [12, 182413291514248049241470885236n],
])("counts the walks across an empty floor of side %i", (side, total) => {
  expect(count(side === 1 ? gridOf("B") : emptyGrid(side, side)).total).toBe(total);
});

// https://oeis.org/A333520
test.each([
  [3, [6, 4, 2]],
  [4, [20, 36, 48, 48, 32]],
  [5, [70, 224, 510, 956, 1586, 2224, 2106, 732, 104]],
])("counts by length across an empty floor of side %i", (side, row) => {
  const expected = row.map((walks, i) => [2 * (side - 1 + i), BigInt(walks)]);
  expect(count(emptyGrid(side, side), { byLength: true }).byLength).toEqual(Object.fromEntries(expected));
});

test("is exact far beyond 2^53", () => {
  // Across two rows, a walk picks the columns in which it changes row: any odd number of them.
  const grid = emptyGrid(2, 400);
  const expected = Array.from({ length: 200 }, (_, i) => [400 + 2 * i, binomial(400, 2 * i + 1)]);
  expect(count(grid).total).toBe(2n ** 399n);
  expect(count(grid, { byLength: true }).byLength).toEqual(Object.fromEntries(expected));
  expect(count(grid, { steps: 600 }).total).toBe(binomial(400, 201));
});

test("multiplies the counts of a long chain of blocks", () => {
  // Each block is passed straight or by a detour of two more moves.
  const grid = gridOf(`S${"...".repeat(300)}D`, `#${"..#".repeat(300)}#`);
  const expected = Array.from({ length: 301 }, (_, i) => [901 + 2 * i, binomial(300, i)]);
  expect(count(grid, { byLength: true }).byLength).toEqual(Object.fromEntries(expected));
  expect(count(grid, { steps: 1101 }).total).toBe(binomial(300, 100));
});

test("counts short walks on a floor far too wide to sweep whole", () => {
  const floor = (side) => {
    const rows = Array.from({ length: side }, () => ".".repeat(side));
    const margin = ".".repeat(side / 2 - 1);
    return gridOf(...rows.with(side / 2, `${margin}SD${margin}`));
  };
  // Closing each walk gives the polygons of 16 edges through one edge: 2938 of them (OEIS A002931), 8 ways each.
  expect(count(floor(300), { steps: 15 }).total).toBe(2938n * 8n);
  expect(count(emptyGrid(200, 300), { steps: 498 }).total).toBe(binomial(498, 199));
});

test("counts with states of many words", () => {
  const order = findOrder(wholeGraph(emptyGrid(34, 34)), freeBudget(), 0);
  expect(order.width).toBeGreaterThan(32);
  const walks = countByPlan({ order, range: { least: 66, most: 66 } }, freeBudget());
  expect(walks).toEqual({ shortest: 66, counts: [binomial(66, 33)] });
});

test("counts the same with and without the arrows of repeating rows", () => {
  const place = fc.noBias(fc.nat(9999));
  let repeating = 0;
  const property = fc.property(
    fc.integer({ min: 2, max: 6 }),
    place,
    place,
    place,
    (cols, start, door, wall) => {
      const cells = Array(40 * cols).fill(".");
      cells[wall % (4 * cols)] = "#";
      cells[start % (4 * cols)] = "S";
      cells[cells.length - 1 - (door % (4 * cols))] = "D";
      const rows = Array.from({ length: 40 }, (_, row) => cells.slice(row * cols, (row + 1) * cols).join(""));
      const order = findOrder(wholeGraph(gridOf(...rows)), freeBudget(), 0);
      const repeats = findRepeats(order, freeBudget());
      if (repeats) repeating++;
      expect(countByPlan({ order, repeats }, freeBudget())).toEqual(countByPlan({ order }, freeBudget()));
    },
  );
  fc.assert(property, { numRuns: 60 });
  expect(repeating).toBeGreaterThan(30);
});

test("counts layers that are large enough to be sorted into groups", () => {
  const { total, byLength } = count(emptyGrid(11, 11), { byLength: true });
  expect([total, byLength[20]]).toEqual([1568758030464750013214100n, binomial(20, 10)]);
});

test("says why a count cannot fit, and never gives a part of it", () => {
  const refusal = (stoppedBy, reason) => ({
    status: "unknown",
    total: null,
    stoppedBy,
    reason: expect.stringMatching(reason),
  });
  expect(count(emptyGrid(300, 300))).toEqual(refusal("time", /too wide/));
  expect(count(emptyGrid(40, 40), {}, { timeLimit: 600, memoryLimit: 4000 })).toEqual(
    refusal("time", /cells wide.*year/),
  );
  expect(count(emptyGrid(13, 13), {}, { timeLimit: Infinity, memoryLimit: 2 })).toEqual(
    refusal("memory", /more memory/),
  );
});

test("refuses bad steps and marks", () => {
  for (const steps of [-1, 1.5, Number.NaN, "3"])
    expect(() => count(emptyGrid(2, 2), { steps })).toThrow(InputError);
  expect(() => count(gridOf("S."))).toThrow(/door/);
});
