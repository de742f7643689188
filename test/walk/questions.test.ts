import fc from "fast-check";
import { expect, test } from "vitest";
import { Maze } from "../../src/maze/maze.js";
import { Contradiction } from "../../src/run/incumbent.js";
import { solve } from "../../src/run/run.js";
import { lengthsSolver } from "../../src/walk/questions/lengths.js";
import { longestSolver } from "../../src/walk/questions/longest.js";
import { stepsSolver } from "../../src/walk/questions/steps.js";
import { mazeOf, sketchOf } from "../support/mazes.js";
import { someWalkQuestions } from "../support/questions.js";
import {
  checkLengths,
  checkLongest,
  checkSteps,
  generatedJob,
  runs,
  solveInterrupted,
  withTruth,
} from "./support.js";

const jobOf = (rows, rules) => ({ grid: Maze.gridOf(mazeOf(...rows)), ...rules });

function expectAnswers({ job, lengths }, solveBy) {
  expect(checkLengths(job, lengths, {}, solveBy).status).toBe("complete");
  const { status, coversAll } = checkLongest(job, lengths, {}, solveBy);
  expect(status).toBe(lengths.length > 0 ? "optimal" : "impossible");
  for (let steps = 0; steps <= (lengths.at(-1) ?? 6) + 3; steps++) {
    expect(checkSteps(job, steps, lengths, {}, solveBy).status).not.toBe("unknown");
  }
  return coversAll;
}

test("the oracle's answers under all the rules", () => {
  const check = ({ sketch, rules }) => {
    const truth = withTruth({ sketch, rules });
    if (!truth) return;
    const covering = withTruth({ sketch, rules: { ...rules, cover: true } });
    expect(expectAnswers(truth) ?? false).toBe(covering.walks.length > 0);
  };
  fc.assert(fc.property(someWalkQuestions(3, 4), check), runs(200));
});

test("another job that runs in the middle of one changes no answer", () => {
  const other = jobOf(["S....", ".#.#.", ".....", ".#..D"]);
  const solveBy = (...question) => solveInterrupted(...question, () => solve(lengthsSolver, other));
  const check = (question) => {
    const truth = withTruth(question);
    if (truth) expectAnswers(truth, solveBy);
  };
  fc.assert(fc.property(someWalkQuestions(3, 4), check), runs(30));
});

test("lengths add up over a chain of rings, gaps included", () => {
  const rings = 30;
  const job = jobOf([
    `#${"...#".repeat(rings)}`,
    `#${".#.#".repeat(rings)}`,
    `S${"....".repeat(rings).slice(1)}D`,
  ]);
  expectAnswers({ job, lengths: Array.from({ length: rings + 1 }, (_, detours) => 4 * rings + 4 * detours) });
});

test("lengths that go in steps of four are ruled out without a search", () => {
  const sketch = sketchOf("S......", ".#.#.#.", ".......", ".#.#.#.", "......D");
  const { job, lengths } = withTruth({ sketch, rules: {} });
  expect(checkLengths(job, lengths, { methods: ["period"] }).undecided).toEqual([14, 18, 22]);
});

test.each([
  [["S#D"], {}, 2, /door at row 0, col 2 is cut off/],
  [["S#D", "S#D"], {}, 2, /every door is cut off from every start/],
  [["S.D"], {}, 1, /shortest walk has 2 moves/],
  [["S..", "..D"], { after: "S" }, 1, /shortest walk has 3 moves/],
  [["S.", ".D"], {}, 3, /parity.*even/],
  [["B.", ".."], {}, 4, /start is the door/],
  [["S.D", "#.#", "..."], {}, 4, /only 3 lie on a way/],
  [["...", "S.D", "..."], {}, 8, /colour.*at most 6 moves/],
  [["...", ".#.", "S.D"], {}, 4, /exhaustive/],
  [["S.", ".D"], { cover: true }, 2, /covers the floor has 3 moves/],
  [["..."], { loop: true }, 4, /no ring/],
  [["...", "..."], { loop: true }, 5, /every loop has an even/],
])("the reason that %j has no walk under %j of %i moves", (rows, rules, steps, reason) => {
  expect(solve(stepsSolver, { ...jobOf(rows, rules), steps }).reason).toMatch(reason);
});

test.each([-1, 1.5, Number.NaN, "3", undefined])("%j steps are refused", (steps) => {
  expect(() => solve(stepsSolver, { ...jobOf(["SD"]), steps })).toThrow(/whole number/);
});

test("a large floor gets the same answers before it is split into blocks", () => {
  // The room below hangs on one cell, so no walk can use it.
  const open = ".".repeat(210);
  const rows = [`S${open.slice(2)}D`, open, `${"#".repeat(209)}.`, ...Array(200).fill(open)];
  const job = jobOf(rows);
  const answer = (steps) => solve(stepsSolver, { ...job, steps });
  for (const steps of [209, 301, 419]) expect(checkSteps(job, steps, [steps]).status).toBe("found");
  expect(answer(207).reason).toMatch(/too far/);
  expect(answer(300).reason).toMatch(/parity/);
  for (const steps of [421, 50_001]) expect(answer(steps).reason).toMatch(/too few usable cells: only 420/);
});

test("a given walk is the best known", () => {
  const job = generatedJob("scatter", 14, 1, "freeEnds");
  const from = solve(longestSolver, job);
  const options = { methods: ["trim"] };
  expect(solve(longestSolver, { ...job, from }, options).moves).toBe(from.moves);
  expect(solve(stepsSolver, { ...job, from, steps: from.moves.length - 3 }, options).status).toBe("found");
});

test("a limit leaves lengths undecided, and never rules them out", () => {
  const job = generatedJob("sparse", 200, 1, "plain");
  const steps = [30_000, 30_001].find((steps) => solve(stepsSolver, { ...job, steps }).status === "found");
  for (const [limits, stoppedBy] of [
    [{ workLimit: 10 }, "work"],
    [{ memoryLimit: 1 }, "memory"],
  ]) {
    const { lengths, undecided, ...rest } = solve(lengthsSolver, job, limits);
    expect(rest).toMatchObject({ status: "partial", stoppedBy });
    expect([...lengths, ...undecided]).toContain(steps);
    const longest = solve(longestSolver, job, limits);
    expect([longest.stoppedBy, longest.upperBound > steps]).toEqual([stoppedBy, true]);
  }
});

test("a work limit gives the same result and counters on every run", () => {
  const job = generatedJob("scatter", 50, 1, "plain");
  const [first, second] = [0, 1].map(() => {
    const reports = [];
    solve(longestSolver, job, {
      workLimit: 100,
      onProgress: ({ result, work }) => reports.push([result, work]),
    });
    return reports.at(-1);
  });
  expect(second).toEqual(first);
});

test("a bound from another lane settles the blocks, and no more than it says", () => {
  const job = jobOf(["#...#...#", "#.#.#.#.#", "S.......D"]);
  const given = (upperBound) => ({
    status: "feasible",
    start: { row: 2, col: 0 },
    moves: "EEEEEEEE",
    upperBound,
  });
  for (const bound of [16, 18]) {
    const result = solve({ ...longestSolver, initial: () => given(bound) }, job);
    expect([result.status, result.moves.length]).toEqual(["optimal", 16]);
  }
  expect(() => solve({ ...longestSolver, initial: () => given(14) }, job, { methods: ["greedy"] })).toThrow(
    Contradiction,
  );
});

test("lanes that disagree are an error", () => {
  const walk = { status: "feasible", moves: "EES", upperBound: 9 };
  expect(() => longestSolver.merge(walk, { ...walk, moves: "E", upperBound: 1 })).toThrow(Contradiction);
  expect(() => longestSolver.merge(walk, { status: "impossible", moves: null, upperBound: null })).toThrow(
    Contradiction,
  );
  const [some, other] = [[3], [5]].map((lengths) => ({ status: "partial", lengths, undecided: [7] }));
  expect(() => lengthsSolver.merge(some, other)).toThrow(Contradiction);
});

test("where any reason will do, the verdicts are still the oracle's", () => {
  for (const { job, lengths } of fc.sample(someWalkQuestions(), runs(1000)).map(withTruth).filter(Boolean)) {
    const found = Array.from({ length: 26 }, (_, steps) => steps).filter(
      (steps) => solve(stepsSolver, { ...job, steps, anyReason: true }).status !== "impossible",
    );
    expect(found).toEqual(lengths);
  }
});
