import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, test } from "vitest";
import { COMMAND, wayout } from "../support/command.js";

// Workers start from built files, so these tests use the built library.
const DIST = dirname(COMMAND);
const library = await import(pathToFileURL(join(DIST, "index.js")).href);
const { checkEscape, generateMaze, mazeToText, solveEscape, solveEscapeAsync } = library;

const escapeMaze = (family, size, seed) =>
  generateMaze({ family, rows: size, cols: size, seed, question: "escape", exits: 3 });
/** Long enough to start workers, and short enough to prove. */
const MIDDLING = escapeMaze("sparse", 16, 1086);
const ENDLESS = escapeMaze("scatter", 40, 1);
const MANY = Array.from({ length: 300 }, (_, seed) => escapeMaze("scatter", 10, seed));
const MANY_TEXT = MANY.map(mazeToText).join("\n");
const resultsOf = (stdout) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => ({ ...JSON.parse(line), rows: undefined, cols: undefined }));

const scratch = mkdtempSync(join(tmpdir(), "wayout-threads-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** A copy of the built package whose workers run `prelude` first. */
function distWithWorker(name, prelude) {
  const folder = join(scratch, name);
  cpSync(DIST, folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  writeFileSync(
    join(folder, "wayout-worker.mjs"),
    prelude + readFileSync(join(DIST, "wayout-worker.mjs"), "utf8"),
  );
  return folder;
}

function escapeWith(folder, text, seconds = 100) {
  const args = [
    join(folder, "wayout.js"),
    "escape",
    "--json",
    "--threads",
    "2",
    "--time-limit",
    `${seconds}`,
  ];
  return spawnSync(process.execPath, args, { input: text, encoding: "utf8" });
}

describe("asynchronous calls", () => {
  test.each([1, 3])("prove the same plan on %i threads", async (threads) => {
    const result = await solveEscapeAsync(MIDDLING, { threads, timeLimit: 100 });
    expect(result.status).toBe("optimal");
    expect(result).toEqual(solveEscape(MIDDLING, { timeLimit: 100 }));
  });

  test("give the results of their synchronous twins", async () => {
    const small = library.parseMaze("S...\n.#..\n...D\n");
    const large = generateMaze({ family: "dense", rows: 40, cols: 40, seed: 3, question: "walk" });
    expect(await library.solveGatherAsync(small)).toEqual(library.solveGather(small));
    for (const maze of [small, large]) {
      const { upperBound } = library.longestWalk(maze);
      expect(await library.longestWalkAsync(maze)).toMatchObject({ status: "optimal", upperBound });
      expect((await library.findWalkAsync(maze, upperBound)).moves).toHaveLength(upperBound);
      expect(await library.walkLengthsAsync(maze)).toEqual(library.walkLengths(maze));
      expect(await library.countWalksAsync(maze, { byLength: true })).toEqual(
        library.countWalks(maze, { byLength: true }),
      );
    }
  });

  test("leave the event loop free, and reject when aborted", async () => {
    const controller = new AbortController();
    const onProgress = ({ result }) => result.moves && setTimeout(() => controller.abort());
    const call = solveEscapeAsync(ENDLESS, { signal: controller.signal, timeLimit: Infinity, onProgress });
    await expect(call).rejects.toMatchObject({ name: "AbortError" });
    await expect(solveEscapeAsync(ENDLESS, { signal: controller.signal })).rejects.toMatchObject({
      name: "AbortError",
    });
  });

  test.each([{ threads: 0 }, { timeLimit: -1 }, { timeLimit: "5" }])(
    "reject %o as bad input",
    async (options) => {
      await expect(solveEscapeAsync(ENDLESS, options)).rejects.toBeInstanceOf(library.InputError);
    },
  );
});

describe("workers", () => {
  test("do not start for a short job", () => {
    const folder = distWithWorker("loud", 'process.getBuiltinModule("node:fs").writeSync(2, "worker\\n");');
    expect(escapeWith(folder, "####\n#...\n####\n").stderr).toBe("");
    expect(escapeWith(folder, mazeToText(ENDLESS), 2).stderr).toContain("worker");
  });

  test("answer a long file in order", () => {
    const { status, stdout } = wayout(["escape", "--json", "--threads", "3"], `${MANY_TEXT}\n#?#\n#.#\n`);
    expect(resultsOf(stdout).slice(0, MANY.length)).toEqual(MANY.map((maze) => solveEscape(maze)));
    expect(status).toBe(2);
  });

  test("that die cost only their help", () => {
    const folder = distWithWorker("dying", 'throw new Error("lost");');
    const mazes = [MIDDLING, ...MANY];
    const { status, stdout, stderr } = escapeWith(folder, mazes.map(mazeToText).join("\n"));
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(resultsOf(stdout)).toEqual(mazes.map((maze) => solveEscape(maze, { timeLimit: 100 })));
  });

  test("that cannot start leave an asynchronous call to the caller's thread", async () => {
    const broken = await import(
      pathToFileURL(join(distWithWorker("exiting", "process.exit(7);"), "index.js")).href
    );
    const call = broken.solveEscapeAsync(broken.parseMaze(mazeToText(ENDLESS)), { timeLimit: 0.3 });
    await expect(call).resolves.toMatchObject({ stoppedBy: "time" });
  });
});

test("Ctrl-C prints the best result so far", async () => {
  const child = spawn(process.execPath, [COMMAND, "escape", "--json", "--time-limit", "100"]);
  child.stdin.end(mazeToText(ENDLESS));
  setTimeout(() => child.kill("SIGINT"), 3000);
  const [output, [status]] = await Promise.all([child.stdout.toArray(), once(child, "close")]);
  const result = JSON.parse(output.join(""));
  expect(status).toBe(3);
  expect(result).toMatchObject({ status: "feasible", stoppedBy: "interrupt" });
  expect(checkEscape(ENDLESS, result.moves).valid).toBe(true);
});
