import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../../src/maze/errors.js";
import { refusalOf } from "../../../src/walk/counting/refusal.js";
import { sketchOf } from "../../support/mazes.js";
import { naiveWalks } from "../../support/naive-rules.js";
import { someWalkQuestions } from "../../support/questions.js";
import { binomial, count, emptyRows, someWalledRooms } from "./support.js";

const SWEEPS = ["simpath", "frontier", "ranked"];
const empty = (rows, cols = rows) => sketchOf(...emptyRows(rows, cols));

function expected(walks, { steps, maxSteps = steps ?? Infinity, byLength }) {
  const counts = {};
  const kept = walks.filter(({ moves }) => moves.length >= (steps ?? 0) && moves.length <= maxSteps);
  for (const { moves } of kept) counts[moves.length] = (counts[moves.length] ?? 0n) + 1n;
  return { status: "complete", total: BigInt(kept.length), ...(byLength && { byLength: counts }) };
}

describe.each([[undefined], ["shortest"], ["backtrack"], ["detours"], ...SWEEPS.map((name) => [name])])(
  "with method %s",
  (method) => {
    test("agrees with enumeration under all the rules, in total and for any lengths", () => {
      let answered = 0;
      const property = fc.property(
        someWalkQuestions(3, 4),
        fc.noBias(fc.nat(12)),
        ({ sketch, rules }, moves) => {
          const walks = naiveWalks(sketch, rules);
          if (walks === null) return void expect(() => count(sketch, rules)).toThrow(InputError);
          const fewest = Math.min(moves, ...walks.slice(0, 9999).map((walk) => walk.moves.length));
          const asks = [
            {},
            { byLength: true },
            { steps: moves },
            { maxSteps: moves, byLength: true },
            { maxSteps: fewest },
          ];
          for (const ask of asks) {
            const result = count(sketch, { ...rules, ...ask }, method && { methods: [method] });
            const mayDecline = ["shortest", "backtrack", "detours", "ranked"].includes(method);
            if (mayDecline && result.stoppedBy === "methods") continue;
            expect(result).toEqual(expected(walks, ask));
            if (result.total > 0n) answered++;
          }
        },
      );
      fc.assert(property, { numRuns: 120 });
      expect(answered).toBeGreaterThan(50);
    });
  },
);

test("the sweeps agree on rooms that are too large to enumerate", () => {
  const someRules = fc.constantFrom({}, {}, { loop: true }, { freeEnd: true }, { freeStart: true });
  const someAsks = fc.constantFrom(
    {},
    { byLength: true },
    { maxSteps: 24, byLength: true },
    { steps: 41 },
    { steps: 44 },
  );
  const property = fc.property(
    someWalledRooms(9),
    fc.noBias(someRules),
    fc.noBias(someAsks),
    (sketch, rules, ask) => {
      const [one, other] = ["frontier", "ranked"].map((name) =>
        count(sketch, { ...rules, ...ask }, { methods: [name] }),
      );
      if (other.stoppedBy !== "methods") expect(other).toEqual(one);
    },
  );
  fc.assert(property, { numRuns: 20 });
});

describe.each(SWEEPS)("%s gives published counts", (method) => {
  const totalsOf = (sides, rules) =>
    sides.map((side) => Number(count(empty(side), rules, { methods: [method] }).total));
  const sides = method === "simpath" ? [2, 3, 4, 5, 6] : [2, 3, 4, 5, 6, 7, 8];

  test.each([
    ["A007764", {}, [2, 12, 184, 8512, 1262816, 575780564, 789360053252]],
    ["A140517", { loop: true }, [1, 13, 213, 9349, 1222363, 487150371, 603841648931]],
    ["A145157", { freeEnd: true, cover: true }, [2, 8, 52, 824, 22144, 1510446, 180160012]],
    [
      "A096969",
      { freeStart: true, freeEnd: true, cover: true },
      [8, 40, 552, 8648, 458696, 27070560, 6046626568],
    ],
    ["A003763", { loop: true, cover: true }, [1, 0, 6, 0, 1072, 0, 4638576]],
  ])("OEIS %s", (_, rules, totals) => {
    expect(totalsOf(sides, rules)).toEqual(totals.slice(0, sides.length));
  });

  test("OEIS A333520", () => {
    const row = [70, 224, 510, 956, 1586, 2224, 2106, 732, 104].map((walks, i) => [8 + 2 * i, BigInt(walks)]);
    expect(count(empty(5), { byLength: true }, { methods: [method] }).byLength).toEqual(
      Object.fromEntries(row),
    );
  });

  test("and is exact far beyond 2^53", () => {
    // Across two rows, a walk picks the columns in which it changes row: any odd number of them.
    const countAcross = (ask) => count(empty(2, 200), ask, { methods: [method] });
    const byLength = Array.from({ length: 100 }, (_, i) => [200 + 2 * i, binomial(200, 2 * i + 1)]);
    expect(countAcross({}).total).toBe(2n ** 199n);
    expect(countAcross({ byLength: true }).byLength).toEqual(Object.fromEntries(byLength));
    expect(countAcross({ steps: 300 }).total).toBe(binomial(200, 101));
  });
});

test("multiplies the counts of a long chain of blocks", () => {
  // Each block is passed straight or by a detour of two more moves.
  const sketch = sketchOf(`S${"...".repeat(300)}D`, `#${"..#".repeat(300)}#`);
  const byLength = Array.from({ length: 301 }, (_, i) => [901 + 2 * i, binomial(300, i)]);
  expect(count(sketch, { byLength: true }).byLength).toEqual(Object.fromEntries(byLength));
  expect(count(sketch, { steps: 1101 }).total).toBe(binomial(300, 100));
});

test("counts short walks on a floor far too wide to sweep whole", () => {
  const margin = ".".repeat(149);
  const floor = sketchOf(...Array(300).fill(".".repeat(300)).with(150, `${margin}SD${margin}`));
  // Closing each walk gives the polygons of 16 edges through one edge: 2938 of them (OEIS A002931), 8 ways each.
  expect(count(floor, { steps: 15 }).total).toBe(2938n * 8n);
  expect(count(empty(200, 300), { maxSteps: 499 }).total).toBe(binomial(498, 199));
  expect(count(empty(34), { steps: 66 }, { methods: ["detours"] }).total).toBe(binomial(66, 33));
});

describe("a count that cannot fit", () => {
  const refusal = (stoppedBy, reason) => ({
    status: "unknown",
    total: null,
    stoppedBy,
    reason: expect.stringMatching(reason),
  });

  test("promises nothing where no limit would help", () => {
    expect(count(empty(60), {}, { workLimit: 1000 })).toEqual(refusal("memory", /whatever the limits/));
    expect(count(empty(300), { steps: 600 }, { workLimit: 5 })).toEqual(
      refusal("memory", /whatever the limits/),
    );
  });

  test("names what it lacks, with an estimate that follows the work and not the limit", () => {
    const [one, other] = [300, 600].map((workLimit) => count(empty(19), {}, { workLimit }));
    expect([one, other]).toEqual([refusal("work", /roughly [\d,]+ units of work/), one]);
    const clocked = { workLeft: 10_000, secondsLeft: 10, memoryLimit: 2 ** 30 };
    const { lacks, explain } = refusalOf({ work: 3.2e5, bytes: 1e9 }, clocked);
    expect([lacks, explain()]).toEqual(["time", expect.stringMatching(/roughly 300 seconds/)]);
    expect(refusalOf({ work: 2e4, bytes: 1e9 }, clocked)).toBeUndefined();
    expect(count(empty(16), {}, { memoryLimit: 3, workLimit: 1000 })).toEqual(refusal("memory", /\d MB/));
  });
});

test("refuses bad steps", () => {
  for (const steps of [-1, 1.5, Number.NaN, "3"]) {
    expect(() => count(empty(2), { steps })).toThrow(InputError);
    expect(() => count(empty(2), { maxSteps: steps })).toThrow(InputError);
  }
  expect(() => count(empty(2), { steps: 2, maxSteps: 2 })).toThrow(/does not go with/);
});
