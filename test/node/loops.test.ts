import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { afterAll, expect, test } from "vitest";
import { INSIDE, STATE, seatOf } from "../../src/node/loop-board.js";
import { DISMISSED, mark, newTicket } from "../../src/node/task.js";

// The pool starts the built worker that lies beside it.
const scratch = mkdtempSync(join(tmpdir(), "wayout-loops-"));
afterAll(() => rmSync(scratch, { recursive: true }));
const outfile = join(scratch, "loops.mjs");
buildSync({
  entryPoints: ["test/node/loops.entry.ts"],
  bundle: true,
  format: "esm",
  platform: "node",
  outfile,
});
cpSync("dist/wayout-worker.mjs", join(scratch, "wayout-worker.mjs"));
const { Arena, blindSolver, generateMaze, Heap, Lead, Maze, pool, probeKernels, provideFromNode } =
  await import(pathToFileURL(outfile).href);

const AT_ONCE = { submit: (task) => pool.submit(task), soloSeconds: 0 };
const COUNT = 100;
const SUM = (COUNT * (COUNT - 1)) / 2;

/** Solves a job whose search is `work`, with threads that only serve its loops. */
function withHeap(options, work, setting = AT_ONCE) {
  const solver = {
    name: "count",
    maxLanes: 1,
    initial: () => ({ status: "unknown" }),
    isFinal: () => false,
    search: (_, run) =>
      Arena.during(run, (arena) => {
        const heap = new Heap(probeKernels, arena);
        const out = heap.allocate(8 * COUNT);
        const column = (offset) => heap.view(Int32Array, out, 2 * COUNT).filter((_, i) => i % 2 === offset);
        const untilHelped = (loop) => {
          do loop();
          while (column(1).filter((worker) => worker > 0).length < 5);
          return true;
        };
        work({ heap, out, run, column, untilHelped });
      }),
  };
  return new Lead(solver, {}, { timeLimit: 60, ...options }, setting).solve();
}

test("helpers share a loop, and the results are those of one thread", () => {
  let alone: unknown;
  withHeap({ threads: 1 }, ({ heap, out, column }) => {
    expect([heap.workers, heap.parallel(COUNT, "hash", out, 20_000)]).toEqual([1, SUM]);
    alone = column(0);
  });
  let wasHelped = false;
  withHeap({ threads: 3 }, ({ heap, out, column, untilHelped }) => {
    wasHelped = untilHelped(() => {
      heap.view(Int32Array, out, 2 * COUNT).fill(0);
      expect(heap.parallel(COUNT, "hash", out, 20_000)).toBe(SUM);
      expect(column(0)).toEqual(alone);
      expect(Math.max(...column(1))).toBeLessThan(heap.workers);
    });
  });
  expect(wasHelped).toBe(true);
});

test("a kernel allocates and counts its work from any thread", () => {
  let wasHelped = false;
  withHeap({ threads: 2 }, ({ heap, out, run, untilHelped }) => {
    wasHelped = untilHelped(() => {
      const before = run.spent;
      expect(heap.parallel(COUNT, "borrow", out, 50_000, 2 ** 20)).toBe(SUM);
      expect(run.spent - before).toBe(COUNT);
    });
  });
  expect(wasHelped).toBe(true);
});

test.each([
  ["work", { workLimit: 300 }, ({ heap, out }) => heap.parallel(COUNT, "endless", out)],
  ["time", { timeLimit: 0.2 }, ({ heap, out }) => heap.parallel(COUNT, "endless", out)],
  [
    "memory",
    { memoryLimit: 200 },
    ({ heap, out, untilHelped }) => {
      untilHelped(() => heap.parallel(COUNT, "hash", out, 20_000));
      for (;;) heap.parallel(COUNT, "borrow", out, 100_000, 100 * 2 ** 20);
    },
  ],
])("the %s limit ends a loop", (stoppedBy, limits, work) => {
  expect(withHeap({ threads: 2, ...limits }, work)).toMatchObject({ stoppedBy });
});

const UNHELPED = { submit: () => {} };

/** Seats a helper that never leaves its loop, as one that has died there. */
function seatDeadHelper({ loops }) {
  loops.enrol(1, new MessageChannel().port1);
  Atomics.store(seatOf(loops.buffer, 1).ints, STATE, INSIDE);
}

test.each([
  ["has done the rest", 64],
  ["has run out of memory", 2 ** 30],
])("a dead helper does not keep a lead that %s past its time", (_, bytes) => {
  let memory: unknown;
  const work = ({ heap, out, run }) => {
    memory = heap.memory;
    seatDeadHelper(run);
    heap.parallel(COUNT, "borrow", out, 0, bytes);
  };
  expect(withHeap({ threads: 2, timeLimit: 0.05 }, work, UNHELPED).stoppedBy).toBe("time");
  // A helper that is only slow may still write to that memory.
  withHeap({ threads: 1 }, ({ heap }) => expect(heap.memory === memory).toBe(false));
});

test("a dead helper does not keep a lead that is dismissed", () => {
  const ticket = newTicket();
  const work = ({ heap, out, run }) => {
    seatDeadHelper(run);
    mark(ticket, DISMISSED);
    heap.parallel(COUNT, "hash", out, 0);
  };
  expect(withHeap({ threads: 2 }, work, { ...UNHELPED, ticket }).stoppedBy).toBe("interrupt");
});

test("a block that cannot grow is kept, and shares its place with no other", () => {
  let places: number[] = [];
  withHeap({ threads: 1, memoryLimit: 50 }, ({ heap }) => {
    const block = heap.allocate(64);
    expect(() => heap.resize(block, 2 ** 30)).toThrow();
    places = [heap.allocate(64) - block];
  });
  expect(places).toEqual([64]);
});

test("a released heap is freed before the next one fills", () => {
  const bytes = 2 ** 27;
  provideFromNode();
  const before = process.memoryUsage.rss();
  let most = 0;
  for (let job = 0; job < 5; job++) {
    withHeap({ threads: 1 }, ({ heap }) => {
      heap.view(Uint8Array, heap.allocate(bytes), bytes).fill(1);
      most = Math.max(most, process.memoryUsage.rss() - before);
    });
  }
  expect(most).toBeLessThan(1.8 * bytes);
});

test("a kernel that fails in a helper fails the job", () => {
  const work = ({ heap, out }) => {
    for (;;) heap.parallel(COUNT, "trapInHelper", out);
  };
  expect(() => withHeap({ threads: 2 }, work)).toThrow("unreachable");
});

test("a helper's lane serves loops, and between them finds plans for a lead that looks for none", () => {
  const maze = generateMaze({ family: "scatter", rows: 40, cols: 40, seed: 1, question: "escape" });
  const search = (_, run) =>
    Arena.during(run, (arena) => {
      const heap = new Heap(probeKernels, arena);
      const out = heap.allocate(8 * COUNT);
      while (run.best.moves === null) run.poll();
      while (!run.work.helperCalls) heap.parallel(COUNT, "hash", out, 20_000);
      throw new Error("helped twice");
    });
  const job = { grid: Maze.gridOf(maze), goal: "escape" };
  const lead = new Lead({ ...blindSolver, search }, job, { threads: 2, timeLimit: 60 }, AT_ONCE);
  expect(() => lead.solve()).toThrow("helped twice");
});
