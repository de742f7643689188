import { expect, onTestFinished, test } from "vitest";
import { AFTER } from "../../../src/kernels/ranked/terms.js";
import { rankedKernels } from "../../../src/kernels/ranked.built.js";
import { Maze } from "../../../src/maze/maze.js";
import { floorOf, walkGraphOf } from "../../../src/maze/walk-graph.js";
import { networkOf } from "../../../src/model/network-of.js";
import { Arena } from "../../../src/run/arena.js";
import { Heap } from "../../../src/run/heap.js";
import { provideAddressSpace } from "../../../src/run/kernels.js";
import { Run } from "../../../src/run/run.js";
import { countSolver } from "../../../src/walk/count.js";
import { sumOf } from "../../../src/walk/counting/polynomial.js";
import { countRanked } from "../../../src/walk/ranked/count.js";
import { Growth } from "../../../src/walk/ranked/estimate.js";
import { OrderSearch } from "../../../src/walk/ranked/order.js";
import { planeGraphOf } from "../../../src/walk/ranked/plane.js";
import { countPairings } from "../../../src/walk/ranked/shapes.js";
import { mazeOf, sketchOf } from "../../support/mazes.js";
import { binomial, count, emptyRows } from "./support.js";

const RANKED = { methods: ["ranked"] };

/** The counts and the number of further moduli, with numbers of at most `maxLimbs` limbs. */
function countWithin(rows, tally, { maxLimbs, forwardShare } = {}) {
  const run = new Run(countSolver, {}, { timeLimit: Infinity });
  const network = networkOf(walkGraphOf(floorOf(Maze.gridOf(mazeOf(...rows)), {}), run), run);
  const growth = new Growth(network, tally);
  return Arena.during(run, (arena) => {
    const { best } = new OrderSearch(planeGraphOf(network), growth, arena);
    const meeting = Math.ceil((forwardShare ?? 0.5) * best.sweeps.length);
    const { shortest, counts } = countRanked({ ...best, meeting }, tally, growth, arena, maxLimbs);
    return { walks: { shortest, counts }, moduli: run.work.moduli ?? 0 };
  });
}

const upTo = (most, capacity) => ({ lengths: { shortest: 0, least: 0, most, capacity } });

test("pairings are counted by ballot numbers, and by more where stars may be enclosed", () => {
  const countsOf = (stars, inner) => [2, 4, 6].map((ends) => countPairings(ends + (stars % 2), stars, inner));
  expect([0, 1, 2].map((stars) => countsOf(stars, 0))).toEqual([
    [1, 2, 5],
    [2, 5, 14],
    [1, 3, 9],
  ]);
  expect([countsOf(1, 1), countsOf(2, 1), countsOf(2, 2)]).toEqual([
    [3, 10, 35],
    [1, 5, 21],
    [1, 6, 30],
  ]);
});

test.each([{}, upTo(41, 41), upTo(17, 41)])("the legs may meet anywhere: %j", (tally) => {
  const rows = [".......", "..S..#.", ".......", ".#..D..", ".......", "......."];
  const { total } = count(sketchOf(...rows), { maxSteps: tally.lengths?.most }, { methods: ["frontier"] });
  for (const forwardShare of [0.01, 0.2, 0.4, 0.6, 0.8, 0.97, 1]) {
    expect(sumOf(countWithin(rows, tally, { forwardShare }).walks)).toBe(total);
  }
});

test.each([{}, upTo(399, 399), upTo(200, 399)])("several moduli give what whole numbers do: %j", (tally) => {
  const rows = emptyRows(100, 4);
  const whole = countWithin(rows, tally);
  expect(whole.moduli).toBe(0);
  for (const limits of [
    { maxLimbs: 1 },
    { maxLimbs: 2, forwardShare: 0.1 },
    { maxLimbs: 2, forwardShare: 0.9 },
  ]) {
    const { walks, moduli } = countWithin(rows, tally, limits);
    expect(walks).toEqual(whole.walks);
    expect(moduli).toBeGreaterThan(0);
  }
});

function countByLength(sketch, limits) {
  let work = {};
  const result = count(
    sketch,
    { byLength: true },
    { ...limits, onProgress: (progress) => (work = progress.work) },
  );
  return { result, work };
}

test("trades time for memory", () => {
  const sketch = sketchOf(...emptyRows(46, 8));
  const { result, work } = countByLength(sketch, { ...RANKED, memoryLimit: 5 });
  expect(result).toEqual(countByLength(sketch, { methods: ["frontier"] }).result);
  expect(work.moduli).toBeGreaterThan(0);
});

test.each([1, 2, 3])(
  "a new layer of %i buckets has no pages to spill, whatever its memory held",
  (buckets) => {
    Arena.during(new Run(countSolver, {}, {}), (arena) => {
      const heap = new Heap(rankedKernels, arena);
      const { kernels } = heap;
      const sweep = kernels.createSweep(1, 1, -1, 0, 0, false);
      const used = heap.allocate(4096);
      heap.view(Uint8Array, used, 4096).fill(1);
      heap.free(used);
      kernels.beginPhase(sweep, 1, 0, 0, buckets, 0);
      expect(kernels.pagesIn(kernels.streamAt(sweep, AFTER, buckets - 1, 0))).toBe(0);
    });
  },
);

test("the forecast of terms grows along a leg, with a free start and end too", () => {
  const run = new Run(countSolver, {}, {});
  const floor = floorOf(Maze.gridOf(mazeOf(...emptyRows(8, 8))), { freeStart: true, freeEnd: true });
  const growth = new Growth(networkOf(walkGraphOf(floor, run), run), upTo(63, 63));
  expect(growth.termsAt(0.5)).toBeGreaterThan(10);
});

test("uses more memory than its heap holds, and gives OEIS A007764", () => {
  rankedKernels.spare = undefined;
  // Of these addresses, a heap takes 20 MB.
  provideAddressSpace(() => 136 * 2 ** 20);
  onTestFinished(() => {
    provideAddressSpace(() => Infinity);
    rankedKernels.spare = undefined;
  });
  const { result, work } = countByLength(sketchOf(...emptyRows(12, 12)), RANKED);
  expect(result.total).toBe(182413291514248049241470885236n);
  expect(result.byLength[22]).toBe(binomial(22, 11));
  expect([work.spilledPages > 100, work.moduli]).toEqual([true, undefined]);
});
