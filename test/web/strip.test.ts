import { expect, test } from "vitest";
import { describeRuns, standingOf, stripOf } from "../../web/model/strip.js";

const evens = (first, last) => Array.from({ length: (last - first) / 2 + 1 }, (_, i) => first + 2 * i);
const sketch = ({ columns }) =>
  columns.map(({ feasible, undecided }) => (feasible ? "|" : undecided ? "?" : ".")).join("");

test("each length has a column", () => {
  const result = { status: "partial", lengths: [3, 5, 11], undecided: [9] };
  expect(sketch(stripOf(result))).toBe("...|.|...?.|..");
  expect([5, 7, 9].map((length) => standingOf(result, length))).toEqual([
    "feasible",
    "impossible",
    "undecided",
  ]);
});

test("many lengths share columns, and only true gaps show", () => {
  const strip = stripOf({
    status: "complete",
    lengths: [...evens(0, 4000), ...evens(6000, 9000)],
    undecided: [],
  });
  expect(strip.columns.length).toBeLessThanOrEqual(180);
  expect(sketch(strip)).toMatch(/^\|+\.+\|+$/);
});

test("heights follow the logarithm of counts of any size", () => {
  const { columns } = stripOf(
    { status: "complete", lengths: [1, 3], undecided: [] },
    { 1: 10n ** 399n, 3: 10n ** 799n },
  );
  expect([columns[1].height, columns[3].height]).toEqual([0.5, 1]);
});

test("runs are named by their ends", () => {
  expect(describeRuns([...evens(3, 9), 13, ...evens(25, 1141)])).toBe("3 to 9; 13; 25 to 1,141");
});
