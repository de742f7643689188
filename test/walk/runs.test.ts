import fc from "fast-check";
import { expect, test } from "vitest";
import { appendRun, Totals } from "../../src/walk/runs.js";
import { freeBudget } from "./naive.js";

const ascending = (lengths) => [...new Set(lengths)].sort((a, b) => a - b);

function runsOf(lengths) {
  const runs = [];
  for (const length of lengths) appendRun(runs, length, length);
  return runs;
}

test("totals are the sums of one length from each part, and split back into them", () => {
  const part = fc.tuple(fc.nat(9), fc.array(fc.nat(8), { minLength: 1, maxLength: 5 }));
  fc.assert(
    fc.property(fc.array(part, { maxLength: 4 }), fc.constantFrom(2, 4, 6), (drawn, step) => {
      const parts = drawn.map(([least, extras]) => ascending(extras.map((extra) => least + step * extra)));
      const sums = parts.reduce(
        (all, lengths) => ascending(all.flatMap((sum) => lengths.map((length) => sum + length))),
        [7],
      );
      const totals = new Totals(7, parts.map(runsOf), freeBudget());
      expect(totals.list()).toEqual(sums);
      expect(Array.from({ length: 250 }, (_, total) => total).filter((total) => totals.has(total))).toEqual(
        sums,
      );
      for (const total of sums) {
        const shares = totals.split(total);
        expect([
          shares.reduce((a, b) => a + b, 7),
          shares.every((share, i) => parts[i].includes(share)),
        ]).toEqual([total, true]);
      }
    }),
  );
});
