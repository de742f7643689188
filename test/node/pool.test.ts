import { availableParallelism } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  changingMessages,
  distWithWorker,
  ENDLESS,
  ENDLESS_TEXT,
  importFile,
  library,
  node,
} from "./support.js";

const { generateMaze, solveEscapeAsync } = library;
const CORES = availableParallelism();
/** Too large to be tried in the caller's thread, and soon proven. */
const EASY = { family: "dense", rows: 34, cols: 34, seed: 3, question: "walk" };

test("asynchronous calls give the results of their synchronous twins", async () => {
  const small = library.parseMaze("S...\n.#..\n...D\n");
  expect(await library.solveGatherAsync(small)).toEqual(library.solveGather(small));
  for (const maze of [small, generateMaze(EASY)]) {
    const { upperBound } = library.longestWalk(maze);
    expect(await library.longestWalkAsync(maze)).toMatchObject({ status: "optimal", upperBound });
    expect((await library.findWalkAsync(maze, upperBound)).moves).toHaveLength(upperBound);
    expect(await library.walkLengthsAsync(maze)).toEqual(library.walkLengths(maze));
    expect(await library.countWalksAsync(maze, { byLength: true })).toEqual(
      library.countWalks(maze, { byLength: true }),
    );
  }
});

test("50 calls at once share a few threads, are all proven, and let the process end", () => {
  const folder = distWithWorker('process.getBuiltinModule("node:fs").writeSync(2, "w");');
  const script = `
    import { generateMaze, longestWalkAsync } from ${JSON.stringify(join(folder, "index.js"))};
    const maze = generateMaze(${JSON.stringify(EASY)});
    const results = await Promise.all(Array.from({ length: 50 }, () => longestWalkAsync(maze)));
    console.log(JSON.stringify(results.map(({ status }) => status)));`;
  const { status, stdout, stderr } = node(["--input-type=module"], script);
  expect([status, JSON.parse(stdout)]).toEqual([0, Array(50).fill("optimal")]);
  expect(stderr).toMatch(new RegExp(`^w{1,${CORES}}$`));
});

test("a queued call can be aborted at once, and its time starts when it does", async () => {
  const blockers = new AbortController();
  const endless = { signal: blockers.signal, timeLimit: Infinity, threads: 1 };
  const blocking = Promise.allSettled(
    Array.from({ length: CORES }, () => solveEscapeAsync(ENDLESS, endless)),
  );
  const seconds = [];
  const late = solveEscapeAsync(ENDLESS, {
    timeLimit: 0.2,
    onProgress: (progress) => seconds.push(progress.seconds),
  });
  const aborted = solveEscapeAsync(ENDLESS, { signal: AbortSignal.timeout(400) });

  await expect(aborted).rejects.toMatchObject({ name: "TimeoutError" });
  expect(seconds).toEqual([]);
  blockers.abort();
  expect((await blocking).map(({ reason }) => reason.name)).toEqual(Array(CORES).fill("AbortError"));
  expect(await late).toMatchObject({ stoppedBy: "time" });
  expect(seconds.at(-1)).toBeGreaterThanOrEqual(0.2);
  await expect(solveEscapeAsync(ENDLESS, endless)).rejects.toMatchObject({ name: "AbortError" });
});

test.each([{ threads: 0 }, { timeLimit: -1 }, { timeLimit: "5" }, { signal: 1 }, { onProgress: 1 }])(
  "%o is bad input",
  async (options) => {
    await expect(solveEscapeAsync(ENDLESS, options)).rejects.toBeInstanceOf(library.InputError);
  },
);

test("where no worker can start, the caller's thread answers", async () => {
  const broken = await importFile(distWithWorker("process.exit(7);"), "index.js");
  const calls = [1, 2, 3].map(() => broken.longestWalkAsync(broken.generateMaze(EASY)));
  expect(await Promise.all(calls)).toMatchObject(Array(3).fill({ status: "optimal" }));
});

test("a worker that dies in a call rejects it, and the next call gets another", async () => {
  const dying = `
    if (!process.getBuiltinModule("node:fs").existsSync(new URL("died", import.meta.url))) {
      process.getBuiltinModule("node:fs").writeFileSync(new URL("died", import.meta.url), "");
      ${changingMessages("() => process.exit(7)")}
    }`;
  const broken = await importFile(distWithWorker(dying), "index.js");
  await expect(broken.solveEscapeAsync(broken.parseMaze(ENDLESS_TEXT))).rejects.toThrow("exit code 7");
  expect(await broken.longestWalkAsync(broken.generateMaze(EASY))).toMatchObject({ status: "optimal" });
});
