import { describe, expect, test } from "vitest";
import { ENDLESS, ENDLESS_TEXT, escapeMaze, library, linesOf } from "../node/support.js";
import { wayout } from "../support/command.js";

const ROOM = "S..\n...\n..D\n";
const run = (args, input) => wayout(args.split(" "), input);

describe("--expect", () => {
  test.each([
    ["count --expect 012", ROOM, 0, ""],
    ["count --expect 1", `${ROOM}\nSD\n`, 1, "wayout: maze 1: expected 1, but the answer is 12\n"],
    ["walk --steps 5 --expect impossible", ROOM, 0, ""],
    [
      "walk --steps 5 --expect found",
      ROOM,
      1,
      "wayout: maze 1: expected found, but the answer is impossible\n",
    ],
    ["escape --expect impossible --work-limit 1", ENDLESS_TEXT, 3, ""],
    ["lengths --expect compleat", ROOM, 2, expect.stringContaining("It must be optimal, found, complete")],
  ])("%s", (args, input, status, stderr) => {
    expect(run(args, input)).toMatchObject({ status, stderr });
  });
});

test("--progress gives each improvement, and --from goes on from the last", () => {
  const { stdout, stderr } = run("escape --json --progress --threads 1 --work-limit 60", ENDLESS_TEXT);
  const steps = linesOf(stderr).filter(({ moves }) => moves);
  const gaps = steps.map(({ moves, lowerBound }) => moves.length - lowerBound);
  expect(gaps.length).toBeGreaterThan(1);
  expect(gaps).toEqual([...new Set(gaps)].sort((a, b) => b - a));
  const { stoppedBy, ...best } = linesOf(stdout)[0];
  expect([stoppedBy, steps.at(-1)]).toEqual(["work", { ...best, seconds: expect.any(Number) }]);

  const [resumed] = linesOf(run(`escape --json --work-limit 1 --from ${best.moves}`, ENDLESS_TEXT).stdout);
  expect(resumed.moves.length).toBeLessThanOrEqual(best.moves.length);
  expect(library.checkEscape(ENDLESS, resumed.moves).valid).toBe(true);
});

test("--progress tells several mazes apart", () => {
  const finals = linesOf(run("count --progress", `${ROOM}\nSD\n`).stderr).filter(({ total }) => total);
  expect(finals).toMatchObject([
    { number: 1, total: "12" },
    { number: 2, total: "1" },
  ]);
});

describe("a result says why it stopped", () => {
  test("where the chosen methods cannot settle the question", () => {
    const { status, stdout } = run("escape --json --methods greedy --time-limit none", ENDLESS_TEXT);
    expect([status, linesOf(stdout)[0].stoppedBy]).toEqual([3, "methods"]);
  });

  test("where memory ended the exact searches before another limit came", () => {
    const maze = library.mazeToText(escapeMaze("scatter", 32, 1));
    const args = "escape --memory-limit 1 --threads 1 --work-limit 150";
    expect(run(args, maze).stdout).toMatch(/work limit stopped.*\n.*nogoods.* ran out of memory/);
  });
});
