import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMAND, wayout } from "../support/command.js";
import {
  changingMessages,
  distWithWorker,
  ENDLESS_TEXT,
  escapeMaze,
  library,
  linesOf,
  node,
  preloading,
} from "./support.js";

const { mazeToText, solveEscape } = library;
const LOUD = distWithWorker('process.getBuiltinModule("node:fs").writeSync(2, "worker\\n");');

/** The command's clock then moves a millisecond each time that it is read, whatever the machine and its load. */
const TICKING = preloading("let ticks = 0; process.uptime = () => ticks++ / 1000;");

const escapeWith = (folder, text, args, nodeArgs = []) =>
  node([...nodeArgs, join(folder, "wayout.js"), "escape", "--json", ...args.split(" ")], text);

describe("lanes", () => {
  test("do not start for a short job", () => {
    expect(escapeWith(LOUD, "####\n#...\n####\n", "--threads 2", TICKING)).toMatchObject({
      status: 0,
      stderr: "",
    });
  });

  test.each([
    ["in a lane", '({ work }) => ({ work, failure: { name: "Contradiction", stack: "found and refuted" } })'],
    [
      "between lanes",
      '({ work }) => ({ work, result: { status: "unknown", moves: null, lowerBound: 1e6 } })',
    ],
  ])("a contradiction %s is an internal error, with the maze to report", (_, change) => {
    // A helper may never have a better result to send, but it always tells of its work.
    const folder = distWithWorker(changingMessages(change, "work"));
    const { status, stdout, stderr } = escapeWith(folder, ENDLESS_TEXT, "--threads 2 --time-limit 60");
    expect({ status, stdout }).toEqual({ status: 70, stdout: "" });
    expect(stderr).toMatch(/^wayout: internal error: .*found and refuted/);
    expect(stderr).toContain(ENDLESS_TEXT);
  });

  test("keep to a container's share of the processor", () => {
    const machine = preloading(`
      import fs from "node:fs";
      import { syncBuiltinESMExports } from "node:module";
      import os from "node:os";
      import threads from "node:worker_threads";
      const { existsSync, readFileSync } = fs;
      const isQuota = (path) => path === "/sys/fs/cgroup/cpu.max";
      fs.existsSync = (path) => isQuota(path) || existsSync(path);
      fs.readFileSync = (path, ...rest) => (isQuota(path) ? "100000 100000" : readFileSync(path, ...rest));
      os.availableParallelism = () => 64;
      threads.Worker = function (source) {
        if (source instanceof URL) fs.writeSync(2, "worker");
        throw new Error("refused");
      };
      syncBuiltinESMExports();`);
    expect(escapeWith(LOUD, ENDLESS_TEXT, "--time-limit 1", [...TICKING, ...machine])).toMatchObject({
      status: 3,
      stderr: "",
    });
    // This also shows that a worker which cannot start costs only its help.
    const asked = escapeWith(LOUD, ENDLESS_TEXT, "--time-limit 1 --threads 2", [...TICKING, ...machine]);
    expect(asked).toMatchObject({ status: 3, stderr: "worker" });
    expect(linesOf(asked.stdout)[0]).toMatchObject({ status: "feasible", stoppedBy: "time" });
  });
});

describe("a long file", () => {
  const KINDS = Array.from({ length: 10 }, (_, seed) => escapeMaze("scatter", 9, seed));
  const ANSWERS = KINDS.map((maze) => solveEscape(maze));
  const COUNT = 200;
  const TEXT = Array.from({ length: COUNT }, (_, index) => mazeToText(KINDS[index % 10])).join("\n");
  const expected = Array.from({ length: COUNT }, (_, index) => ANSWERS[index % 10]);

  /** The main thread waits for a helper's first two answers, which go through `change`. */
  function escapeWithHelp(change, text, args) {
    const folder = distWithWorker(`${changingMessages(change)}
      const tell = prototype.postMessage;
      let told = 0;
      prototype.postMessage = function (message, ports) {
        if (message?.result && ++told === 2)
          process.getBuiltinModule("node:fs").writeFileSync(new URL("helped", import.meta.url), "");
        tell.call(this, message, ports);
      };`);
    const waiting = preloading(`
      import { existsSync } from "node:fs";
      import { Worker } from "node:worker_threads";
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (task, ports) {
        postMessage.call(this, task, ports);
        while (task.jobs?.length > 2 && !existsSync(${JSON.stringify(join(folder, "helped"))}));
      };`);
    return escapeWith(folder, text, args, [...TICKING, ...waiting]);
  }

  test("is shared with helpers, and answered in order", () => {
    const marking = "(message) => ({ ...message, seconds: -0.001 })";
    const { status, stdout } = escapeWithHelp(marking, `${TEXT}\n#?#\n#.#\n`, "--threads 3 --stats");
    const results = linesOf(stdout).slice(0, COUNT);
    expect(results).toMatchObject(expected);
    expect(results.filter(({ seconds }) => seconds < 0).length).toBeGreaterThan(0);
    expect(status).toBe(2);
  });

  test("loses nothing with a helper that dies", () => {
    const dying =
      "(message) => ((globalThis.hasAnswered ??= message) === message ? message : process.exit(7))";
    const { status, stdout, stderr } = escapeWithHelp(dying, TEXT, "--threads 2");
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(linesOf(stdout)).toMatchObject(expected);
  });
});

const FLOOR = mazeToText(
  library.generateMaze({ family: "scatter", rows: 60, cols: 60, seed: 2, question: "walk" }),
);

test.each([
  ["escape", ENDLESS_TEXT],
  ["walk --longest", FLOOR],
  ["lengths", FLOOR],
  ["count", `S${".".repeat(13)}\n${`${".".repeat(14)}\n`.repeat(12)}${".".repeat(13)}D\n`],
])("%s repeats its result and counters under a work limit, at any speed", (command, text) => {
  const args = [...command.split(" "), "--json", "--stats", "--threads", "1", "--work-limit", "60"];
  const fastClock = preloading("const { uptime } = process; process.uptime = () => 50 * uptime();");
  const [first, second] = [wayout(args, text), node([...fastClock, COMMAND, ...args], text)].map(
    ({ stdout }) => ({
      ...linesOf(stdout)[0],
      seconds: 0,
    }),
  );
  expect(first.stoppedBy).toBeDefined();
  expect(second).toEqual(first);
});
