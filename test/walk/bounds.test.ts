// Each piece of code that prunes or bounds, on its own and beside the oracle.

import fc from "fast-check";
import { expect, test } from "vitest";
import { floorOf, walkGraphOf, walkOf } from "../../src/maze/walk-graph.js";
import { distancesToFinish } from "../../src/model/distances.js";
import { networkOf } from "../../src/model/network-of.js";
import { replayWalk } from "../../src/model/walk.js";
import { Arena } from "../../src/run/arena.js";
import { Run } from "../../src/run/run.js";
import { longestCycle } from "../../src/walk/frontier/cycles.js";
import { decompose } from "../../src/walk/frontier/decompose.js";
import { withoutShorterParallels } from "../../src/walk/graph/parallels.js";
import { boundBy, PRICE_SCALE, pricesOf } from "../../src/walk/graph/prices.js";
import { backtrack } from "../../src/walk/methods/backtrack.js";
import { presolve } from "../../src/walk/presolve.js";
import { isInRange } from "../../src/walk/questions/find.js";
import { stepsSolver } from "../../src/walk/questions/steps.js";
import { Sumset } from "../../src/walk/sumset.js";
import { sketchOf, someRows } from "../support/mazes.js";
import { someWalkQuestions } from "../support/questions.js";
import { checkLengths, runs, withTruth } from "./support.js";

const freeBudget = () => new Run(stepsSolver, {}, { timeLimit: Infinity });

const CHOSEN = [
  // The longer way runs in the wrong direction.
  [["S...D", ".#.#.", "..<.."], {}],
  [["BB"], {}],
  [["B.", "S."], {}],
].map(([rows, rules]) => ({ sketch: sketchOf(...rows), rules }));

const SMALL = fc
  .sample(someWalkQuestions(4, 4), runs(400))
  .concat(CHOSEN)
  .filter(({ sketch }) => sketch.ground.join("").replace(/[#o]/g, "").replaceAll("2", "222").length <= 15)
  .map(({ sketch, rules }) => withTruth({ sketch, rules: { ...rules, cover: false, after: undefined } }))
  .filter(Boolean);

const withGraphs = (cases) =>
  cases.map((truth) => {
    const floor = floorOf(truth.job.grid, truth.job);
    return { ...truth, floor, graph: walkGraphOf(floor, freeBudget()) };
  });

test.each([false, true])("presolving keeps every length in range (splitting free ends: %s)", (splits) => {
  for (const { graph, lengths } of withGraphs(SMALL)) {
    const chains = presolve(graph, new Arena(freeBudget()), splits);
    expect(lengths.filter((length) => chains.some((chain) => isInRange(chain, length)))).toEqual(lengths);
    expect(chains.filter((chain) => !isInRange(chain, chain.most))).toEqual([]);
    expect(Math.min(...chains.map(({ least }) => least))).toBe(
      graph.closed && lengths[0] ? 4 : (lengths[0] ?? Infinity),
    );
  }
});

test("presolving keeps the far end of a long corridor", () => {
  const [{ graph }] = withGraphs([
    withTruth({ sketch: sketchOf(`S${".".repeat(300)}`), rules: { freeEnd: true } }),
  ]);
  expect(presolve(graph, new Arena(freeBudget()))).toMatchObject([{ least: 0, most: 300 }]);
});

test("backtracking decides each length, and says so if it was cut short", () => {
  const budget = freeBudget();
  for (const { graph, lengths } of withGraphs(SMALL)) {
    const lengthsBy = (maxNodes, counts) =>
      Array.from({ length: 17 }, (_, steps) => steps).filter((steps) => {
        const walk = backtrack(graph, distancesToFinish(graph), steps, budget, maxNodes);
        return walk ? replayWalk(graph, walk) === steps : counts(walk);
      });
    expect(lengthsBy(Infinity, (walk) => walk !== null)).toEqual(lengths);
    expect(lengthsBy(6, (walk) => walk === undefined)).toEqual(expect.arrayContaining(lengths));
  }
});

test("dropping the shorter of parallel edges keeps a longest walk", () => {
  const budget = freeBudget();
  for (const { floor, graph, walks, lengths } of withGraphs(SMALL.filter(({ walks }) => walks.length > 1))) {
    const network = withoutShorterParallels(networkOf(graph, budget), lengths.at(-1), budget);
    const walk = network.walkAlong(longestCycle(decompose(network, budget), budget));
    expect(replayWalk(graph, walk)).toBe(lengths.at(-1));
    for (const route of graph.closed ? [] : walks.slice(0, 4)) {
      const standIn = network.walkAlong(network.edgesOf(walkOf(floor, graph, route)));
      expect(replayWalk(graph, standIn)).toBeGreaterThanOrEqual(route.moves.length);
    }
  }
});

test("the period rules out only lengths that have no walk", () => {
  let sharp = 0;
  const check = (rows, from, to, loop, span) => {
    // Thick walls: each character becomes a crossing with a corridor to its east and, for 0, to its south.
    const shaft = (row) => row.replace(/./g, (char) => (char === "0" ? "." : "#").padEnd(span, "#"));
    const ground = rows.flatMap((row) => [
      ".".repeat(span * row.length),
      ...Array(span - 1).fill(shaft(row)),
    ]);
    const at = (pick) => [{ row: span * (pick % rows.length), col: (pick >> 4) % ground[0].length }];
    const { job, lengths } = withTruth({
      sketch: { ground, starts: at(from), doors: at(to) },
      rules: { loop },
    });
    const { undecided } = checkLengths(job, lengths, { methods: ["period"] });
    if (undecided[1] - undecided[0] >= 4) sharp++;
  };
  const pick = fc.noBias(fc.nat(999));
  fc.assert(
    fc.property(someRows(3, 4, "0001"), pick, pick, fc.boolean(), fc.constantFrom(2, 2, 3, 4), check),
    runs(80),
  );
  expect(sharp).toBeGreaterThan(1);
});

test("a sumset holds just the sums of its parts, and splits each", () => {
  const somePart = fc.uniqueArray(fc.nat(9), { minLength: 1, maxLength: 6 });
  const check = (places, unit) => {
    const parts = places.map((part, i) => part.map((place) => i + 2 * unit * place));
    const sums = parts.reduce(
      (totals, part) => totals.flatMap((total) => part.map((length) => total + length)),
      [5],
    );
    const sets = parts.map((part, i) => ({
      least: i,
      most: i + 60,
      stride: 2,
      has: (length) => part.includes(length),
    }));
    const sumset = new Sumset(5, sets, freeBudget());
    const marks = new Uint8Array(200);
    sumset.mark(marks, 0, 1);
    const [all, truth] = [[...marks.keys()], [...new Set(sums)].sort((a, b) => a - b)];
    expect([all.filter((total) => marks[total]), all.filter((total) => sumset.has(total))]).toEqual([
      truth,
      truth,
    ]);
    const isSplit = (total, lengths) =>
      lengths.every((length, i) => parts[i].includes(length)) && lengths.reduce((a, b) => a + b, 5) === total;
    expect(truth.filter((total) => !isSplit(total, sumset.split(total)))).toEqual([]);
  };
  fc.assert(
    fc.property(fc.array(somePart, { maxLength: 3 }), fc.integer({ min: 1, max: 3 }), check),
    runs(100),
  );
});

test("prices bound the longest walk, however wrong they are", () => {
  const budget = freeBudget();
  let tight = 0;
  for (const { graph, lengths } of withGraphs(SMALL.filter(({ lengths }) => lengths.length > 1))) {
    const network = networkOf(graph, budget);
    const prices = pricesOf(network, budget);
    const wrong = prices.map((price, i) => Math.max(Math.min(price, 0), price + PRICE_SCALE * ((i % 3) - 1)));
    expect(Math.min(boundBy(network, prices), boundBy(network, wrong))).toBeGreaterThanOrEqual(
      lengths.at(-1),
    );
    if (boundBy(network, prices) < lengths.at(-1) + 1) tight++;
  }
  expect(tight).toBeGreaterThan(10);
});
