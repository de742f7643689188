import fc from "fast-check";
import { expect, test } from "vitest";
import { floorOf, walkGraphOf, walkOf } from "../../src/maze/walk-graph.js";
import { networkOf } from "../../src/model/network-of.js";
import { seededRandom } from "../../src/run/random.js";
import { UNLIMITED } from "../../src/run/run.js";
import { certify } from "../../src/walk/methods/lp/bound.js";
import { degreeRows, evaluate, rowOf } from "../../src/walk/methods/lp/rows.js";
import { edgeCuts, subtourCuts } from "../../src/walk/methods/lp/subtours.js";
import { zeroHalfCuts } from "../../src/walk/methods/lp/zero-half.js";
import { someWalkQuestions } from "../support/questions.js";
import { runs, withTruth } from "./support.js";

const budget = { ...UNLIMITED, spend() {} };

function pointOf({ size, ends, moves }, edges) {
  const point = new Float64Array(moves.length + size);
  for (const edge of edges) {
    for (const column of [edge, moves.length + ends[2 * edge], moves.length + ends[2 * edge + 1]])
      point[column] = 1;
  }
  return point;
}

test("whatever point they are drawn from, cuts hold for every walk, in both forms", () => {
  const ranks = new Set();
  const random = seededRandom(1);
  const check = (question) => {
    const { job, walks = [] } = withTruth(question) ?? {};
    if (walks.length === 0) return;
    const floor = floorOf(job.grid, job);
    const graph = walkGraphOf(floor, budget);
    const network = networkOf(graph, budget);
    const setting = { network, equations: degreeRows(network), random, budget };
    const points = walks
      .filter((_, i) => i % Math.ceil(walks.length / 200) === 0)
      .map((route) => pointOf(network, network.edgesOf(walkOf(floor, graph, route))));
    const cuts = [];
    for (let round = 0; round < 8; round++) {
      const near = points[Math.floor(random() * points.length)];
      const point = near.map((value) => (random() < 0.7 ? value : Math.floor(random() * 9) / 8));
      cuts.push(
        ...edgeCuts(network, point),
        ...subtourCuts(setting, point),
        ...zeroHalfCuts(setting, cuts, point),
      );
    }
    const holds = ({ short, whole }, point) => {
      const value = evaluate(short, point);
      return value >= 0 && value === evaluate(whole, point) && whole.weights.every(Number.isInteger);
    };
    expect(cuts.filter((cut) => !points.every((point) => holds(cut, point)))).toEqual([]);
    for (const { rank } of cuts) ranks.add(rank);
  };
  fc.assert(fc.property(someWalkQuestions(3, 4), check), runs(250));
  expect(ranks).toEqual(new Set([0, 1, 2, 3]));
});

test("no multipliers, however wrong, give a bound below the truth", () => {
  // The most of 3a + 2b + c, where a + b = 1 and b - c >= 0, is 3.
  const rows = [rowOf([0, 1], [1, 1], -1), rowOf([1, 2], [1, -1], 0)];
  const constraints = {
    rows,
    equations: 1,
    lower: Float64Array.of(0, 0, 0),
    upper: Float64Array.of(1, 1, 1),
  };
  const boundBy = (multipliers) => certify(constraints, Float64Array.of(3, 2, 1), multipliers).bound;
  expect(boundBy([-3, 1])).toBe(3);
  const multiplier = fc.oneof(fc.double(), fc.double({ min: -4, max: 4 }));
  fc.assert(
    fc.property(multiplier, multiplier, (a, b) => boundBy([a, b]) >= 3),
    { numRuns: 2000 },
  );
});
