import { expect, test } from "vitest";
import { CAP, CLOSE, CUP, OPEN } from "../../../src/kernels/ranked/terms.js";
import { Maze } from "../../../src/maze/maze.js";
import { floorOf, walkGraphOf } from "../../../src/maze/walk-graph.js";
import { networkOf } from "../../../src/model/network-of.js";
import { Arena } from "../../../src/run/arena.js";
import { Run } from "../../../src/run/run.js";
import { countSolver } from "../../../src/walk/count.js";
import { countRanked } from "../../../src/walk/ranked/count.js";
import { Growth } from "../../../src/walk/ranked/estimate.js";
import { OrderSearch } from "../../../src/walk/ranked/order.js";
import { actOn, countPairings, pairingsOf } from "../../../src/walk/ranked/pairings.js";
import { planeGraphOf } from "../../../src/walk/ranked/plane.js";
import { mazeOf, sketchOf } from "../../support/mazes.js";
import { count, emptyRows } from "./support.js";

const RANKED = { methods: ["ranked"] };
const FAMILIES = [
  [0, 0],
  [1, 0],
  [1, 1],
  [2, 0],
  [2, 1],
  [2, 2],
].map(([stars, innerStars]) => ({ stars, innerStars, isTour: false }));

/** The counts and the number of further moduli, with numbers of at most `maxLimbs` limbs. */
function countWithin(rows, tally, maxLimbs) {
  const run = new Run(countSolver, {}, { timeLimit: Infinity });
  const network = networkOf(walkGraphOf(floorOf(Maze.gridOf(mazeOf(...rows)), {}), run), run);
  const growth = new Growth(network, tally);
  return Arena.during(run, (arena) => {
    const { best } = new OrderSearch(planeGraphOf(network), growth, arena);
    const { shortest, counts } = countRanked(best, tally, growth, arena, maxLimbs);
    return { walks: { shortest, counts }, moduli: run.work.moduli ?? 0 };
  });
}

test.each(FAMILIES)(
  "pairings with $stars stars, $innerStars inner, are counted right and closed under joins",
  (family) => {
    for (let ends = 1; ends <= 9; ends++) {
      const words = pairingsOf(family, ends);
      expect(new Set(words).size).toBe(countPairings(family, ends));
      for (const [action, change] of [
        [CUP, 2],
        [CAP, -2],
      ]) {
        if (ends + change <= 0) continue;
        const places = [...Array(Math.min(ends, ends + change) + 1).keys()];
        const images = words.flatMap((word) =>
          places.flatMap((place) => actOn(word, action, place, false) ?? []),
        );
        const targets = new Set(pairingsOf(family, ends + change));
        expect(images.filter((image) => !targets.has(image))).toEqual([]);
      }
    }
  },
);

test("a terminal opens a piece, or turns the mate of an end into a star", () => {
  expect([actOn("()", OPEN, 1, false), actOn("(())", CLOSE, 3, false)]).toEqual(["(*)", "*()"]);
});

test.each([
  {},
  { lengths: { shortest: 0, least: 0, most: 400 } },
  { lengths: { shortest: 0, least: 0, most: 130 } },
])("several moduli give what whole numbers do: %j", (tally) => {
  const rows = emptyRows(60, 5);
  const whole = countWithin(rows, tally);
  expect(whole.moduli).toBe(0);
  for (const maxLimbs of [1, 2]) {
    const { walks, moduli } = countWithin(rows, tally, maxLimbs);
    expect(walks).toEqual(whole.walks);
    expect(moduli).toBeGreaterThan(0);
  }
});

test("trades time for memory, in layers of many buckets", () => {
  const sketch = sketchOf(...emptyRows(36, 8));
  const run = (limits) => {
    let work = {};
    const result = count(
      sketch,
      { byLength: true },
      { ...limits, onProgress: (progress) => (work = progress.work) },
    );
    return { result, moduli: work.moduli ?? 0 };
  };
  const [roomy, tight] = [run(RANKED), run({ ...RANKED, memoryLimit: 6 })];
  expect(roomy).toEqual({ result: count(sketch, { byLength: true }, { methods: ["frontier"] }), moduli: 0 });
  expect(tight.result).toEqual(roomy.result);
  expect(tight.moduli).toBeGreaterThan(0);
});

test("gives OEIS A007764 on a floor of side 13", () => {
  expect(count(sketchOf(...emptyRows(13, 13)), {}, RANKED).total).toBe(64528039343270018963357185158482118n);
});
