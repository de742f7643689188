import fc from "fast-check";
import { expect, test } from "vitest";
import { generateMaze } from "../../src/generate/families.js";
import { Maze } from "../../src/maze/maze.js";
import { loadHighs } from "../../src/node/highs.js";
import { backtrack } from "../../src/walk/backtrack.js";
import { probeLengths, sweepBlock } from "../../src/walk/exact.js";
import { lengthStep } from "../../src/walk/grow/faces.js";
import { fillLengths } from "../../src/walk/grow/fill.js";
import { lengthen } from "../../src/walk/grow/lengthen.js";
import { sweepWindows } from "../../src/walk/grow/windows.js";
import { provideHighs } from "../../src/walk/relax/provider.js";
import { relax } from "../../src/walk/relax/relax.js";
import { listRuns } from "../../src/walk/runs.js";
import { sweepLongest } from "../../src/walk/sweep/walks.js";
import { mazeOf, someRows } from "../support/mazes.js";
import { someGrids } from "./naive.js";
import { isWalkOn, lengthsOn, sitesOf, workUntil } from "./sites.js";

provideHighs(loadHighs);

const LONGEST = { kind: "longest" };
const EVERY_LENGTH = { kind: "lengths", least: 0, most: Infinity };

/** Checks `property` on each block of many small mazes, beside the lengths of all its walks. */
function forSmallBlocks(goal, property, numRuns = 200) {
  let blocks = 0;
  fc.assert(
    fc.property(someGrids(5, 6, "......#"), (grid) => {
      for (const site of sitesOf(grid, goal)) {
        property(site, lengthsOn(site.graph));
        expect(isWalkOn(site.graph, site.block.best)).toBe(true);
        blocks++;
      }
    }),
    { numRuns },
  );
  expect(blocks).toBeGreaterThan(numRuns / 5);
}

test.each([probeLengths, sweepBlock])("%o alone settles every length", (method) => {
  forSmallBlocks(EVERY_LENGTH, (site, lengths) => {
    workUntil(method(site), () => !site.block.isOpen);
    expect([listRuns(site.block.found()), listRuns(site.block.possible())]).toEqual([lengths, lengths]);
  });
});

test.each([probeLengths, sweepBlock, relax])("%o alone proves the longest walk", (method) => {
  forSmallBlocks(LONGEST, (site, lengths) => {
    workUntil(method(site), () => !site.block.isOpen);
    expect([site.block.longest, site.block.bound]).toEqual([lengths.at(-1), lengths.at(-1)]);
  });
});

test("windows alone find the longest walk", () => {
  forSmallBlocks(LONGEST, (site, lengths) => {
    workUntil(sweepWindows(site), () => site.block.longest >= lengths.at(-1));
    expect(site.block.longest).toBe(lengths.at(-1));
  });
});

test("backtracking alone decides each length", () => {
  forSmallBlocks(LONGEST, ({ block, graph, toDoor, budget }, lengths) => {
    for (let steps = block.shortest; steps <= graph.size; steps += 2) {
      const walk = backtrack(graph, toDoor, steps, budget, Infinity);
      const verdict = walk && [walk.length - 1, isWalkOn(graph, walk)];
      expect(verdict).toEqual(lengths.includes(steps) ? [steps, true] : null);
    }
  });
});

test("lengths differ by multiples of the step that the faces give", () => {
  const steps = new Set();
  fc.assert(
    fc.property(someRows(4, 4, "0001"), fc.nat(), fc.nat(), (rows, from, to) => {
      // Thick walls: each character becomes a crossing with a corridor to its east and, for 0, to its south.
      const chars = rows.flatMap((row) => [
        "..".repeat(row.length),
        row.replaceAll("0", ".#").replaceAll("1", "##"),
      ]);
      const maze = mazeOf(...chars);
      const at = (pick) => ({ row: 2 * (pick % rows.length), col: (pick >> 4) % chars[0].length });
      for (const { graph, faces } of sitesOf(
        Maze.gridOf(maze.withMarks({ starts: [at(from)], doors: [at(to)] })),
        LONGEST,
      )) {
        const [step, lengths] = [lengthStep(graph, faces), lengthsOn(graph)];
        expect(lengths.filter((length) => (length - lengths[0]) % step !== 0)).toEqual([]);
        steps.add(step);
      }
    }),
    { numRuns: 400 },
  );
  expect([steps.has(2), steps.has(4)]).toEqual([true, true]);
});

test("local changes alone find a walk of every length, and claim no other", () => {
  forSmallBlocks(EVERY_LENGTH, (site, lengths) => {
    workUntil(lengthen(site), () => site.block.longest >= lengths.at(-1));
    workUntil(fillLengths(site), () => listRuns(site.block.found()).length >= lengths.length);
    expect(listRuns(site.block.found())).toEqual(lengths);
  });
});

test.each(["sparse", "scatter", "dense", "rooms"])(
  "the relaxation agrees with the sweep on %s mazes",
  (family) => {
    const size = { sparse: 11, scatter: 22, dense: 28, rooms: 22 }[family];
    for (let seed = 0; seed < 8; seed++) {
      const placement = seed % 2 ? "corners" : "anywhere";
      const maze = generateMaze({ family, rows: size, cols: size + 3, seed, question: "walk", placement });
      for (const site of sitesOf(Maze.gridOf(maze), LONGEST)) {
        const longest = sweepLongest(site.graph, site.budget).length - 1;
        workUntil(relax(site), () => !site.block.isOpen);
        expect([site.block.longest, site.block.bound]).toEqual([longest, longest]);
        expect(isWalkOn(site.graph, site.block.best)).toBe(true);
      }
    }
  },
);
