import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/maze/errors.js";
import { Maze } from "../../src/maze/maze.js";
import { floorOf, routeOf, walkGraphOf, walkOf } from "../../src/maze/walk-graph.js";
import { blockGraph, chainsOf } from "../../src/model/blocks.js";
import { networkOf } from "../../src/model/network-of.js";
import { replayWalk } from "../../src/model/walk.js";
import { UNLIMITED } from "../../src/run/run.js";
import { cyclesOf } from "../support/cycles.js";
import { mazeOfSketch } from "../support/mazes.js";
import { naiveWalks } from "../support/naive-rules.js";
import { someWalkQuestions } from "../support/questions.js";

/** The walks across a block, once each, after checking how many cycles stand for each. */
function walksAcross(graph) {
  const network = networkOf(graph, UNLIMITED);
  const found = new Map();
  for (const cycle of cyclesOf(network)) {
    const walk = network.walkAlong(cycle.toReversed());
    expect(replayWalk(graph, walk)).toBe(cycle.reduce((sum, edge) => sum + network.moves[edge], 0));
    const pairs = new Set(
      cycle
        .flatMap((edge) => [network.ends[2 * edge], network.ends[2 * edge + 1]])
        .filter((junction) => network.twinOf?.[junction] >= 0)
        .map((junction) => Math.min(junction, network.twinOf[junction])),
    );
    if (!graph.closed) expect(network.walkAlong(network.edgesOf(walk))).toEqual(walk);
    found.set(`${walk}`, [[...walk], (found.get(`${walk}`)?.[1] ?? 0) + 0.5 ** pairs.size]);
  }
  for (const [, weight] of found.values()) expect(weight).toBe(1);
  return [...found.values()].map(([walk]) => walk);
}

function walksAlong(chain) {
  let walks = chain.joints.length === 2 ? [[]] : [[0]];
  for (let index = 0; index + 1 < chain.joints.length; index++) {
    const across = walksAcross(blockGraph(chain, index));
    walks = walks.flatMap((before) =>
      across.map((walk) => [...before.slice(0, -1), ...walk.map((cell) => cell + chain.joints[index])]),
    );
  }
  return walks.map((walk) => Int32Array.from(walk));
}

test("the cycles of the blocks' networks are the walks, under all the rules", () => {
  const sorted = (routes) => routes.map(({ start, moves }) => `${start.row},${start.col} ${moves}`).sort();
  fc.assert(
    fc.property(someWalkQuestions(3, 3), ({ sketch, rules }) => {
      const grid = Maze.gridOf(mazeOfSketch(sketch));
      const expected = naiveWalks(sketch, rules);
      if (expected === null) return void expect(() => floorOf(grid, rules)).toThrow(InputError);
      const floor = floorOf(grid, rules);
      const routes = chainsOf(walkGraphOf(floor, UNLIMITED), UNLIMITED).flatMap((chain) =>
        walksAlong(chain).map((walk) => {
          const route = routeOf(floor, chain.graph, walk);
          expect(routeOf(floor, chain.graph, walkOf(floor, chain.graph, route))).toEqual(route);
          return route;
        }),
      );
      const kept = routes.filter(({ moves }) => !rules.cover || moves.length === floor.coverLength);
      expect(sorted(kept)).toEqual(sorted(expected));
    }),
    { numRuns: Number(process.env.RUNS ?? 600) },
  );
});
