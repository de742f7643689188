import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test, vi } from "vitest";
import { FORMAT_NAMES, FORMATS, writeInput } from "../../src/contest/formats.js";
import { runSolution } from "../../src/contest/stress/solution.js";
import { stress } from "../../src/contest/stress/stress.js";
import { CaseReader } from "../../src/formats/judge.js";
import { testFiles } from "../../src/generate/test-files.js";
import { seededRandom } from "../../src/run/random.js";
import { COMMAND, wayout } from "../support/command.js";
import { inProcess, solutionFor } from "./in-process.js";

const node = (code) => [process.execPath, "-e", code];

const stressed = (name, bug, files) =>
  stress({ format: FORMATS[name], run: inProcess(name, bug), seed: 1, timeLimit: 1, duration: 1000, files });

test.each([
  ["no-parity", /^parity alone says NO here/],
  ["no-cell-count", /^the count of open cells alone says NO here/],
  ["no-distance", /^distance alone says NO here/],
  ["no-stop", /^a search that stops at its first walk/],
])("a search with the bug %s runs out of time on one case, and is told why", async (bug, argument) => {
  const { failure, slow } = await stressed("hdu1010", bug, 50);
  expect([failure.fault.cause, failure.cases.length]).toEqual(["time", 1]);
  expect(slow.argument).toMatch(argument);
});

test.each([
  ["hdu1813", "wrong-order", "not-first", [3]],
  ["hdu1813", "overestimates", "not-first", [5]],
  ["hdu1813", "skips-start", "start-left-inside", [4]],
  ["hdu1813", "not-reset", "not-shortest", [3, 1]],
  ["hdu1813", "drops-empty-plan", "format", [1, 1]],
  ["hdu1813", "last-empty-line", "format", [1]],
  ["uva851", "overestimates", "not-shortest", [4]],
  ["hdu1010", "arrives-early", "false-walk", [2]],
  ["hdu1010", "through-door", "false-walk", [2]],
  ["hdu1010", "no-undo", "missed-walk", [2]],
  ["hdu1010", "off-by-one", "missed-walk", [2]],
  ["hdu1010", "lower-case", "format", [2]],
])("%s with the bug %s fails as %s, on mazes of %j rows", async (name, bug, cause, rows) => {
  const { failure, minimal } = await stressed(name, bug, 50);
  expect([failure.fault.cause, failure.cases.map(({ grid }) => grid.rows), minimal]).toEqual([
    cause,
    rows,
    true,
  ]);
});

test.each([
  ["hdu1813", undefined],
  ["uva851", "wrong-order"],
  ["hdu1010", undefined],
])("a right solution to %s passes", async (name, variant) => {
  const { failure, files } = await stressed(name, variant, 12);
  expect([failure, files]).toEqual([undefined, 12]);
});

test.each(FORMAT_NAMES)("the files for %s keep to the judge's limits", (name) => {
  const format = FORMATS[name];
  const files = testFiles(format, seededRandom(2));
  for (let i = 0; i < 18; i++) {
    const cases = [...new CaseReader(format.name, writeInput(format, files.next().value))];
    expect(cases.length).toBeLessThanOrEqual(30);
    for (const { grid, steps = 1 } of cases) {
      expect(Math.min(grid.rows, grid.cols)).toBeGreaterThanOrEqual(format.minSide);
      expect(Math.max(grid.rows, grid.cols)).toBeLessThanOrEqual(format.maxSide);
      expect(steps >= 1 && steps <= 49).toBe(true);
    }
  }
});

describe("the command", () => {
  const run = (line, solution) =>
    wayout([...`stress ${line} --seed 1 --duration 1000 --`.split(" "), ...solution]);

  test("passes a right solution", () => {
    const { status, stdout } = run("hdu1010 --files 3 --time-limit 100 --json", [
      process.execPath,
      solutionFor("hdu1010"),
    ]);
    expect([status, JSON.parse(stdout)]).toMatchObject([0, { status: "passed", files: 3, seed: 1 }]);
  });

  test("shows a crash with its input, both outputs and a picture", () => {
    const { status, stdout } = run(
      "hdu1010 --time-limit 100",
      node("console.error('\\x1b[2J'); process.exit(9)"),
    );
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /exited with status 9[\s\S]*Input[\s\S]*2 2 1[\s\S]*Expected[\s\S]*Actual[\s\S]*Case 1/,
    );
    expect(stdout).not.toContain("\x1b");
  });

  test("reports a solution that never ends", () => {
    const { status, stdout } = run("hdu1813 --time-limit 0.05 --json", node("for (;;);"));
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      { status: "failed", cause: "time", minimal: true, expected: "" },
    ]);
  });

  test("takes the command as it stands, with no shell", () => {
    const { status, stderr } = run("hdu1813", ["echo east"]);
    expect(status).toBe(2);
    expect(stderr).toContain("cannot run echo east");
  });
});

test("a flood of output is cut off", async () => {
  const { ending, output } = await runSolution(
    node("for (;;) try { fs.writeSync(1, 'y'.repeat(999)) } catch {}"),
    "",
    60,
  );
  expect([ending, output.length]).toEqual(["flood", 65_536]);
});

describe.skipIf(process.platform !== "linux")("on Linux", () => {
  const folder = mkdtempSync(join(tmpdir(), "wayout-stress-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const expectGone = (pid) =>
    vi.waitFor(() => expect(() => readFileSync(`/proc/${Number(pid)}/exe`)).toThrow("ENOENT"), 100_000);

  test("the input can be opened as /dev/stdin", async () => {
    expect((await runSolution(["cat", "/dev/stdin"], "1\n0\n", 60)).output).toBe("1\n0\n");
  });

  test("a child of the solution ends with it", async () => {
    const { output, ending } = await runSolution(["sh", "-c", "sleep 200 & echo $!"], "", 60);
    expect(ending).toBe("normal");
    await expectGone(output);
  });

  test("Ctrl-C ends the solution too", async () => {
    const path = join(folder, "pid");
    const solution = ["sh", "-c", 'sleep 200 & echo $! > "$0.new"; mv "$0.new" "$0"; wait', path];
    const args = "stress hdu1813 --time-limit 200 --duration 1000 --".split(" ");
    const command = spawn(process.execPath, [COMMAND, ...args, ...solution]);
    await vi.waitFor(() => expect(existsSync(path)).toBe(true), 100_000);
    command.kill("SIGINT");
    await once(command, "exit");
    await expectGone(readFileSync(path, "utf8"));
  });
});
