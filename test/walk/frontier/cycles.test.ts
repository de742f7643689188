import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../../src/maze/errors.js";
import { replayWalk } from "../../../src/model/walk.js";
import { seededRandom } from "../../../src/run/random.js";
import {
  boundCycles,
  countCycles,
  countCyclesByLength,
  cycleLengths,
  cycleOfLength,
  longestCycle,
} from "../../../src/walk/frontier/cycles.js";
import { decompose } from "../../../src/walk/frontier/decompose.js";
import { cyclesOf } from "../../support/cycles.js";
import { mazeOf, mazeOfSketch } from "../../support/mazes.js";
import { someWalkQuestions } from "../../support/questions.js";
import { blocksOf, freeBudget, randomDecomposition } from "./support.js";

const budget = freeBudget();
/** Makes the subtrees and parts that threads would take. */
const sharingBudget = Object.assign(freeBudget(), { workers: 2 });

/** The number of walks of each length, from the list of all cycles. */
function naiveHistogram(network) {
  const walks = new Set(cyclesOf(network).map((cycle) => `${network.walkAlong(cycle)}`));
  const histogram = new Map();
  for (const walk of walks) {
    const length = walk.split(",").length - 1;
    histogram.set(length, (histogram.get(length) ?? 0n) + 1n);
  }
  return [...histogram].sort(([one], [other]) => one - other);
}

const termsOf = ({ shortest, stride, counts }) =>
  counts.map((count, term) => [shortest + term * stride, count]).filter(([, count]) => count > 0n);
const sumOf = (terms) => terms.reduce((sum, [, count]) => sum + count, 0n);

function checkAllQuestions(tree, graph, random) {
  const budget = random() < 0.5 ? sharingBudget : freeBudget();
  const { network } = tree;
  const lengthOf = (cycle) => cycle && replayWalk(graph, network.walkAlong(cycle));
  const all = naiveHistogram(network);
  const longest = all.at(-1)?.[0] ?? null;
  const pick = () => Math.floor(random() * (longest + 3));
  const [low, high] = [pick(), pick()].sort((one, other) => one - other);
  for (const limits of [
    {},
    { least: low },
    { most: high },
    { least: low, most: high },
    { least: longest + 0 },
  ]) {
    const { least = 0, most = Infinity } = limits;
    const terms = all.filter(([length]) => length >= least && length <= most);
    expect(termsOf(countCyclesByLength(tree, budget, limits))).toEqual(terms);
    expect(countCycles(tree, budget, limits)).toBe(sumOf(terms));
    expect(cycleLengths(tree, budget, limits)).toEqual(terms.map(([length]) => length));
    expect(lengthOf(longestCycle(tree, budget, { least }))).toBe(longest >= least ? longest : null);
  }
  const maxStates = 1 + Math.floor(random() * 6);
  expect(lengthOf(longestCycle(tree, budget, { maxStates }))).toSatisfy(
    (length) => length === null || length <= longest,
  );
  for (const least of [0, low]) {
    expect(boundCycles(tree, budget, { maxStates, least })).toBeGreaterThanOrEqual(longest ?? -1);
  }
  for (const length of [low, high, all[0]?.[0] ?? 0]) {
    const exists = all.some(([other]) => other === length);
    expect(lengthOf(cycleOfLength(tree, length, budget))).toBe(exists ? length : null);
  }
}

function blocksOrNone(sketch, rules) {
  try {
    return blocksOf(mazeOfSketch(sketch), rules);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

test.each([
  ["random trees", 3, 3, (network, random) => randomDecomposition(network, random)],
  ["the trees that are found", 3, 4, (network) => decompose(network, budget)],
])("%s give every answer, under all the rules", (_, rows, cols, treeOf) => {
  fc.assert(
    fc.property(someWalkQuestions(rows, cols), fc.nat(), ({ sketch, rules }, seed) => {
      const random = seededRandom(seed);
      for (const { graph, network } of blocksOrNone(sketch, rules)) {
        checkAllQuestions({ ...treeOf(network, random), groupSize: 1 }, graph, random);
      }
    }),
    { numRuns: Number(process.env.RUNS ?? 200) },
  );
});

describe("an empty room", () => {
  const roomOf = (size) => {
    const text = `S${".".repeat(size * size - 2)}D`;
    const rows = Array.from({ length: size }, (_, row) => text.slice(row * size, (row + 1) * size));
    return blocksOf(mazeOf(...rows))[0].network;
  };

  test("has the counts of OEIS A007764, which take several limbs and sorted groups", () => {
    const tree = decompose(roomOf(12), budget);
    expect(countCycles(tree, budget)).toBe(182_413_291_514_248_049_241_470_885_236n);
    const terms = termsOf(countCyclesByLength(decompose(roomOf(10), budget), budget));
    expect(sumOf(terms)).toBe(41_044_208_702_632_496_804n);
    expect(terms[0]).toEqual([18, 48_620n]);
  });

  test("has the same answers when threads share its joins", () => {
    const tree = { ...decompose(roomOf(8), budget), groupSize: 1 };
    const answers = (run) => [
      longestCycle(tree, run),
      cycleOfLength(tree, 40, run),
      cycleLengths(tree, run),
      countCycles(tree, run),
      countCyclesByLength(tree, run, { least: 30, most: 44 }),
    ];
    expect(answers(sharingBudget)).toEqual(answers(budget));
  });

  test("gets a tight bound and a longest walk from small tables", () => {
    const network = roomOf(14);
    const tree = decompose(network, budget, { effort: 0 });
    const cycle = longestCycle(tree, budget, { maxStates: 500 });
    expect(network.walkAlong(cycle)).toHaveLength(14 * 14 - 1);
    expect(boundCycles(tree, budget, { maxStates: 500 })).toBe(14 * 14 - 2);
  });

  test("is given up when the work allowed runs out", () => {
    expect(countCycles(decompose(roomOf(12), budget), budget, { maxWork: 2 })).toBeUndefined();
  });
});
