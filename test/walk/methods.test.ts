import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { floorOf } from "../../src/maze/walk-graph.js";
import { Arena } from "../../src/run/arena.js";
import { Run, solve } from "../../src/run/run.js";
import { WALK_METHOD_NOTES } from "../../src/walk/methods/index.js";
import { solveBlocks } from "../../src/walk/portfolio.js";
import { chainsOfFloor } from "../../src/walk/questions/job.js";
import { lengthsSolver } from "../../src/walk/questions/lengths.js";
import { Series } from "../../src/walk/series.js";
import { someWalkQuestions } from "../support/questions.js";
import {
  checkLengths,
  checkLongest,
  checkSteps,
  generatedJob,
  runs,
  solveInterrupted,
  VARIANTS,
  withTruth,
} from "./support.js";

const NAMES = Object.keys(WALK_METHOD_NOTES);
const EXACT = ["backtrack", "frontier"];

function forSmallMazes(count, check) {
  const checkQuestion = (question, pick) => {
    const truth = withTruth(question);
    if (truth) check(truth.job, truth.lengths, pick);
  };
  fc.assert(fc.property(someWalkQuestions(3, 4), fc.noBias(fc.nat(999)), checkQuestion), runs(count));
}

describe("on small mazes under all the rules, beside the oracle", () => {
  test.each(EXACT)("%s alone settles every question", (name) => {
    const options = { methods: [name] };
    forSmallMazes(150, (job, lengths, pick) => {
      expect(checkLengths(job, lengths, options).status).toBe("complete");
      expect(checkLongest(job, lengths, options).stoppedBy).toBeUndefined();
      for (const steps of [pick % 14, lengths[pick % lengths.length] ?? 0, (lengths.at(-1) ?? 0) + 2]) {
        expect(checkSteps(job, steps, lengths, options).stoppedBy).toBeUndefined();
      }
    });
  });

  test.each(NAMES.filter((name) => !EXACT.includes(name)))("%s alone claims nothing false", (name) => {
    const options = { methods: [name], workLimit: 3 };
    forSmallMazes(25, (job, lengths, pick) => {
      checkLengths(job, lengths, options);
      checkLongest(job, lengths, options);
      checkSteps(job, lengths[pick % lengths.length] ?? 0, lengths, options);
    });
  });
});

/** Too large for the oracle, and large enough for every method to have work. The exact search gives the truth. */
const CASES = Object.keys(VARIANTS)
  .flatMap((variant, i) =>
    Array.from({ length: runs(3).numRuns }, (_, j) => {
      const [family, size] = [
        ["sparse", 7],
        ["scatter", 11],
        ["dense", 15],
        ["rooms", 11],
      ][(i + j) % 4];
      const job = generatedJob(family, size, 10 * i + j, variant);
      return { variant, job, lengths: solve(lengthsSolver, job, { methods: ["frontier"] }).lengths };
    }),
  )
  .filter(({ lengths }) => lengths.length > 0);

describe("on generated mazes", () => {
  const shortfall = (options) => {
    const results = CASES.map(({ job, lengths }) => checkLongest(job, lengths, options));
    const sum = (lengthOf) => results.reduce((total, result, i) => total + lengthOf(result, i), 0);
    const truth = sum((_, i) => CASES[i].lengths.at(-1));
    return {
      walk: 1 - sum(({ moves }) => moves.length) / truth,
      bound: sum(({ upperBound }) => upperBound) / truth - 1,
    };
  };

  test.each([
    ["greedy", 1, 0.5],
    ["anneal", 5, 0.5],
    ["patching", 10, 0.1],
    ["windows", 20, 0.05],
  ])("%s alone finds long walks", (name, workLimit, allowed) => {
    expect(shortfall({ methods: [name], workLimit }).walk).toBeLessThan(allowed);
  });

  test("lp alone nearly always proves the longest walk", () => {
    const { walk, bound } = shortfall({ methods: ["lp"], workLimit: 100 });
    expect(Math.max(walk, bound)).toBeLessThan(0.01);
  });

  test.each([
    [["greedy", "anneal", "fill", "trim"], 0.6],
    [["greedy", "shortcut"], 0.15],
    [["near", "period"], 0.3],
  ])("%j find most lengths", (methods, share) => {
    const found = CASES.map(
      ({ job, lengths }) => checkLengths(job, lengths, { methods, workLimit: 15 }).lengths,
    );
    expect(found.flat().length / CASES.flatMap(({ lengths }) => lengths).length).toBeGreaterThan(share);
  });

  // A method that is asked only about long walks may ignore the others, but must not rule them out.
  test.each(["lp", "frontier", "beam"])(
    "%s, aimed at the longest walk or past it, refutes only what is false",
    (name) => {
      for (const [i, { job, lengths }] of CASES.filter((_, i) => i % 3 < 2).entries()) {
        const run = new Run(lengthsSolver, lengthsSolver.initial(job), { methods: [name], workLimit: 15 });
        const arena = new Arena(run);
        const all = chainsOfFloor(floorOf(job.grid, job), arena).map((chain) => new Series(chain, arena));
        for (const series of all)
          series.ask({ kind: "longest", least: lengths.at(-1) + (i % 2), most: Infinity });
        run.complete(() =>
          solveBlocks(
            all.flatMap(({ blocks }) => blocks),
            run,
            () => false,
          ),
        );
        const possible = all.map((series) => series.possible());
        expect(lengths.filter((length) => possible.some((sums) => sums.has(length)))).toEqual(lengths);
      }
    },
  );

  test("beam alone gives a close bound", () => {
    expect(shortfall({ methods: ["beam"], workLimit: 20 }).bound).toBeLessThan(0.01);
  });

  test("all methods together settle every question", () => {
    for (const { job, lengths } of CASES) {
      expect(checkLengths(job, lengths).status).toBe("complete");
      expect(checkLongest(job, lengths).status).toBe("optimal");
      for (const steps of [
        lengths[0] + 2,
        lengths[0] + 3,
        ...[-9, -2, 0, 1, 2].map((n) => lengths.at(-1) + n),
      ]) {
        expect(checkSteps(job, Math.max(0, steps), lengths).stoppedBy).toBeUndefined();
      }
    }
  });

  test("what any methods leave at any poll is true", () => {
    const check = ({ job, lengths }, methods, polls) => {
      const stopped = (...question) => {
        let left = polls;
        return solveInterrupted(...question, (run) => {
          if (left-- === 0) run.overtime = -Infinity;
        });
      };
      const options = { methods, workLimit: 20, timeLimit: 100 };
      checkLengths(job, lengths, options, stopped);
      checkLongest(job, lengths, options, stopped);
      checkSteps(job, lengths[polls % lengths.length], lengths, options, stopped);
    };
    const someMethods = fc.subarray(NAMES, { minLength: 1 });
    fc.assert(fc.property(fc.constantFrom(...CASES), someMethods, fc.noBias(fc.nat(60)), check), runs(40));
  });
});

test.each(["frontier", "beam"])("%s proves nothing by a search that it gave up or cut down", (name) => {
  const job = generatedJob("sparse", 22, 1, "plain");
  const { moves } = checkLongest(job, [], { methods: ["greedy", "anneal", "patching"], workLimit: 40 });
  checkLongest(job, [moves.length], { methods: [name], workLimit: 150 });
});
