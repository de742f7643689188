import { describe, expect, test } from "vitest";
import { crossCheck } from "../../bench/claims.js";

/** The faults found among these claims, by solver. */
function faults(known, claims) {
  const runs = Object.entries(claims).map(([solver, claim]) => [
    solver,
    { solved: true, seconds: 1, megabytes: 1, ...claim },
  ]);
  const checked = crossCheck({ name: "maze", known, runs: Object.fromEntries(runs) });
  const faulted = Object.entries(checked.runs).filter(([, run]) => run.fault && !run.solved);
  return Object.fromEntries(faulted.map(([solver, run]) => [solver, run.fault]));
}

describe("the benchmark's check of answers", () => {
  test("accepts bounds that overlap", () => {
    const claims = { wayout: { atLeast: 30, atMost: 33 }, tdzdd: { atLeast: 33, atMost: 33 }, "cp-sat": {} };
    expect(faults({ atMost: 40 }, claims)).toEqual({});
  });

  test("blames only the run that contradicts the known answer", () => {
    expect(faults({ exact: "EEN" }, { wayout: { exact: "ENE" }, "one-thread": { exact: "EEN" } })).toEqual({
      wayout: "contradicts the known answer",
    });
  });

  test("blames both sides where no answer is known", () => {
    expect(faults(undefined, { wayout: { atLeast: 34 }, synchrowords: { atMost: 33 } })).toEqual({
      wayout: "contradicts synchrowords",
      synchrowords: "contradicts wayout",
    });
  });
});
