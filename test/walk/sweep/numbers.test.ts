import fc from "fast-check";
import { expect, test } from "vitest";
import { Arena } from "../../../src/run/arena.js";
import { Numbers } from "../../../src/walk/sweep/count/numbers.js";
import { freeBudget } from "../naive.js";

test("stays exact when sums jump past what a float holds", () => {
  const factors = fc.array(fc.noBias(fc.integer({ min: 1, max: 400 })), { minLength: 60, maxLength: 60 });
  const property = fc.property(factors, (list) =>
    Arena.during(freeBudget(), (arena) => {
      const numbers = new Numbers(arena);
      for (const factor of list) {
        numbers.replace(1, ({ floats, source, target, perNumber }) => {
          for (let limb = 0; limb < perNumber; limb++)
            floats[target + limb] += floats[source + limb] * factor;
          return Math.max(...floats.subarray(target, target + perNumber));
        });
      }
      expect(numbers.at(0)).toBe(list.reduce((product, factor) => product * BigInt(factor), 1n));
    }),
  );
  fc.assert(property);
});
