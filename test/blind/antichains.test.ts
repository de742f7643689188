import { hash } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { keepFitting, keepMinimal } from "../../src/blind/antichains/filter.js";
import { Layers } from "../../src/blind/antichains/layers.js";
import { SetLists } from "../../src/blind/antichains/lists.js";
import { SetSpace } from "../../src/blind/antichains/space.js";
import { blindSolver } from "../../src/blind/solver.js";
import { generateMaze } from "../../src/generate/families.js";
import { antichainsKernels } from "../../src/kernels/antichains.built.js";
import { blindModel } from "../../src/maze/automaton.js";
import { Maze } from "../../src/maze/maze.js";
import { Arena } from "../../src/run/arena.js";
import { provideAddressSpace } from "../../src/run/kernels.js";
import { randomBelow, seededRandom } from "../../src/run/random.js";
import { Run, solve } from "../../src/run/run.js";

const jobFor = (size, seed) => ({
  grid: Maze.gridOf(generateMaze({ family: "sparse", rows: size, cols: size, seed, question: "escape" })),
  goal: "escape",
});

/** Gives `work` lists of random sets, and a way to read a list as numbers. */
function withLists(bits, work) {
  const random = seededRandom(bits);
  Arena.during(new Run(blindSolver, {}, { timeLimit: Infinity }), (arena) => {
    const lists = new SetLists(bits, arena);
    const randomSet = (most) =>
      Array.from({ length: 4 + randomBelow(random, most) }, () => randomBelow(random, bits));
    const some = (count, most) => lists.sort(lists.of(Array.from({ length: count }, () => randomSet(most))));
    const read = (list) =>
      Array.from({ length: list.count }, (_, row) => {
        const bytes = Buffer.from(lists.bytesOf(lists.part(list, row, 1)));
        return BigInt(`0x${bytes.reverse().toString("hex")}`);
      });
    work({ lists, some, read });
  });
}

test.each([40, 300])("sets of %i bits are filtered as by trying each pair", (bits) => {
  withLists(bits, ({ lists, some, read }) => {
    const most = Math.ceil(9 * Math.sqrt(bits));
    for (const [count, others] of [
      [1100, 30],
      [30, 1100],
    ]) {
      const [list, opposite] = [some(count, most), some(others, most)];
      const partners = read(opposite);
      const fitting = read(list).filter((set) => partners.some((other) => (set & other) === 0n));
      Array.from(keepFitting(lists, list, opposite));
      expect(read(list)).toEqual(fitting);
    }
    const list = some(1100, 3 * bits);
    const minimal = read(list).filter(
      (set, i, all) => !all.slice(0, i).some((other) => (set & other) === other),
    );
    Array.from(keepMinimal(lists, list));
    expect(read(list)).toEqual(minimal);
  });
});

test.each([40, 300])(
  "merged sets of %i bits stay sorted and distinct, and each old set holds one",
  (bits) => {
    withLists(bits, ({ lists, some, read }) => {
      const list = some(3500, bits);
      const old = read(list);
      lists.merge(list, 300, lists.heap.copyOf(new Int16Array(lists.rowBytes).map((_, byte) => byte + 1)));
      const merged = read(list);
      expect(merged.length).toBeLessThan(600);
      expect(merged.every((set, i) => i === 0 || set > merged[i - 1])).toBe(true);
      expect(old.every((set) => merged.some((part) => (set & part) === part))).toBe(true);
    });
  },
);

test("layers that the heap cannot hold are kept outside it, and come back whole", () => {
  const HEAP_BYTES = 6 * 2 ** 20;
  antichainsKernels.spare = undefined;
  provideAddressSpace(() => 96 * 2 ** 20 + 2 * HEAP_BYTES);
  onTestFinished(() => {
    antichainsKernels.spare = undefined;
    provideAddressSpace(() => Infinity);
  });
  const run = new Run(blindSolver, {}, { timeLimit: Infinity });
  Arena.during(run, (arena) => {
    const space = new SetSpace(blindModel(jobFor(24, 1)).automaton, arena);
    const layers = new Layers(space, space.backward, [space.goals]);
    const digests = [];
    const digestAt = (depth) => hash("sha1", Buffer.from(space.lists.bytesOf(layers.at(depth))));
    while (layers.depth < 50) {
      Array.from(layers.extend(3000));
      digests.push(digestAt(layers.depth));
    }
    expect(digests.map((_, index) => digestAt(index + 1))).toEqual(digests);
    expect(space.lists.heap.capacity).toBe(HEAP_BYTES);
  });
  expect(run.peakClaimed).toBeGreaterThan(1.2 * HEAP_BYTES);
});

test("without the good plans, a proof does not wait for one", () => {
  const result = solve(blindSolver, jobFor(15, 1), { methods: ["nogoods", "antichains"], workLimit: 1500 });
  expect(result.status).toBe("optimal");
});
