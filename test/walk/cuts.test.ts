import fc from "fast-check";
import { expect, test } from "vitest";
import { generateMaze } from "../../src/generate/families.js";
import { Maze } from "../../src/maze/maze.js";
import { floorOf, walkGraphOf, walkOf } from "../../src/maze/walk-graph.js";
import { networkOf } from "../../src/model/network-of.js";
import { seededRandom } from "../../src/run/random.js";
import { solve, UNLIMITED } from "../../src/run/run.js";
import { certify, fixedValue } from "../../src/walk/methods/lp/bound.js";
import { evaluate, rowOf } from "../../src/walk/methods/lp/rows.js";
import { edgeCuts, subtourCuts } from "../../src/walk/methods/lp/subtours.js";
import { zeroHalfCuts } from "../../src/walk/methods/lp/zero-half.js";
import { longestSolver } from "../../src/walk/questions/longest.js";
import { someWalkQuestions } from "../support/questions.js";
import { generatedJob, runs, withTruth } from "./support.js";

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
    const setting = { network, order: Int32Array.from(Array(network.size).keys()), random, budget };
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

const boxed = (rows, equations) => ({
  rows,
  equations,
  lower: new Float64Array(3),
  upper: new Float64Array(3).fill(1),
});
const CORNERS = Array.from({ length: 8 }, (_, bits) => Float64Array.of(bits & 1, (bits >> 1) & 1, bits >> 2));

test("no multipliers, however wrong, give a certificate that a feasible point breaks", () => {
  const small = fc.noBias(fc.integer({ min: -3, max: 3 }));
  const three = (item) => fc.tuple(item, item, item);
  const multiplier = fc.oneof(small, small, small, fc.double());
  const check = (weights, slacks, values, multipliers, inside) => {
    // Row 0 is an equation. The corner `inside` meets all rows.
    const rows = weights.map((row, i) => {
      const value = evaluate(rowOf([0, 1, 2], row, 0), inside);
      return rowOf([0, 1, 2], row, (i === 0 ? 0 : Math.abs(slacks[i])) - value);
    });
    const objective = Float64Array.from(values, Math.abs);
    const { bound, reducedCosts } = certify(boxed(rows, 1), objective, multipliers);
    const forgone = reducedCosts.reduce(
      (sum, cost, i) => sum + (cost > 0 === (inside[i] === 1) ? 0 : Math.abs(cost)),
      0,
    );
    expect(bound - forgone).toBeGreaterThanOrEqual(
      evaluate(rowOf([0, 1, 2], values.map(Math.abs), 0), inside),
    );
    const worth = inside.reduce((sum, value, i) => sum + value * objective[i], 0);
    const fixed = [...inside].map((value, i) => fixedValue({ bound, reducedCosts }, i, worth) ?? value);
    expect(fixed).toEqual([...inside]);
    expect([...objective]).toEqual(values.map(Math.abs));
  };
  const parts = [
    three(three(small)),
    three(small),
    three(small),
    three(multiplier),
    fc.constantFrom(...CORNERS),
  ];
  fc.assert(fc.property(...parts, check), runs(500));
});

test("a certificate is tight for the right multipliers, and void where its sums could round", () => {
  // The most of 3a + 2b + c, where a + b = 1 and b - c >= 0, is 3.
  const rows = [rowOf([0, 1], [1, 1], -1), rowOf([1, 2], [1, -1], 0), rowOf([], [], 1)];
  const boundBy = (multipliers, scale = 1) =>
    certify(boxed(rows, 1), Float64Array.of(3 * scale, 2, 1), multipliers).bound;
  expect(boundBy([-3, 1, 0])).toBe(3);
  expect([boundBy([0, 2 ** 30, 0]), boundBy([0, 0, 2 ** 30]), boundBy([0, 0, 0], 2 ** 30)]).toEqual(
    Array(3).fill(Infinity),
  );
});

test("a few rounds of cuts prove a floor that is too wide for exact search", () => {
  let work = {};
  const onProgress = (progress) => {
    work = progress.work;
  };
  const options = { methods: ["greedy", "anneal", "lp"], workLimit: 300, onProgress };
  expect(solve(longestSolver, generatedJob("sparse", 36, 3, "plain"), options).status).toBe("optimal");
  expect(work.relaxations).toBeLessThan(8);
});

test("where the middle of the best solutions breaks no cut, their vertices close the gap", () => {
  const shape = { family: "scatter", rows: 64, cols: 64, question: "walk", placement: "corners" };
  const grid = Maze.gridOf(generateMaze({ ...shape, seed: 536266490 }));
  const result = solve(longestSolver, { grid }, { workLimit: 2500 });
  expect(result).toMatchObject({ status: "optimal", upperBound: 2719 });
});
