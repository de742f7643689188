import fc from "fast-check";
import { expect, test } from "vitest";
import { certify } from "../../src/walk/relax/bound.js";
import { degreeForms, evaluate, formOf } from "../../src/walk/relax/forms.js";
import { edgeCuts, loopCuts } from "../../src/walk/relax/loops.js";
import { networkOf } from "../../src/walk/relax/network.js";
import { parityCuts } from "../../src/walk/relax/parity.js";
import { someGrids } from "./naive.js";
import { sitesOf, walksOn } from "./sites.js";

/** The unknowns of every walk that keeps to the network. */
function pointsOf(graph, { edges, nodes, ends, corridors }) {
  return [...walksOn(graph)].flatMap((cells) => {
    const isTaken = (slot) =>
      cells.includes(slot >> 2) &&
      [-1, 1].some((way) => cells[cells.indexOf(slot >> 2) + way] === graph.next[slot]);
    const taken = [...corridors.keys()].filter((edge) => corridors[edge].every(isTaken));
    const point = new Float64Array(edges + nodes);
    for (const edge of taken)
      point[edge] = point[edges + ends[2 * edge]] = point[edges + ends[2 * edge + 1]] = 1;
    return taken.flatMap((edge) => corridors[edge]).length === cells.length - 1 ? [point] : [];
  });
}

test("whatever point they are drawn from, cuts hold for every walk, in both forms", () => {
  const ranks = new Set();
  fc.assert(
    fc.property(someGrids(4, 5, "........#"), (grid) => {
      for (const { graph, random, budget } of sitesOf(grid, { kind: "longest" })) {
        const { network } = networkOf(graph, budget);
        const setting = { network, equations: degreeForms(network), random, budget };
        const walks = pointsOf(graph, network);
        const cuts = [];
        for (let round = 0; round < 8; round++) {
          const walk = walks[Math.floor(random() * walks.length)];
          const point = walk.map((value) => (random() < 0.7 ? value : Math.floor(random() * 9) / 8));
          cuts.push(
            ...edgeCuts(network, point),
            ...loopCuts(setting, point),
            ...parityCuts(setting, cuts, point),
          );
        }
        const holds = ({ short, whole }, walk) => {
          const value = evaluate(short, walk);
          return value >= 0 && value === evaluate(whole, walk) && whole.weights.every(Number.isInteger);
        };
        expect(cuts.filter((cut) => !walks.every((walk) => holds(cut, walk)))).toEqual([]);
        for (const { rank } of cuts) ranks.add(rank);
      }
    }),
    { numRuns: 150 },
  );
  expect(ranks).toEqual(new Set([0, 1, 2, 3]));
});

test("no multipliers, however wrong, give a bound below the truth", () => {
  // The most of 3a + 2b + c, where a + b = 1 and b - c >= 0, is 3.
  const forms = [formOf([0, 1], [1, 1], -1), formOf([1, 2], [1, -1], 0)];
  const constraints = {
    forms,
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
