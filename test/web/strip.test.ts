import { expect, test } from "vitest";
import { knowledgeOf } from "../../web/model/knowledge.js";
import { describeRuns, lengthAt, stripOf } from "../../web/model/strip.js";

const run = (first, last) => Array.from({ length: (last - first) / 2 + 1 }, (_, i) => first + 2 * i);
const surveyed = (lengths, undecided = [], ...more) =>
  stripOf(knowledgeOf([{ solver: "lengths", result: { lengths, undecided } }, ...more]));
const sketch = ({ columns }) =>
  columns.map(({ feasible, undecided }) => (feasible >= 0 ? "|" : undecided >= 0 ? "?" : ".")).join("");

test("each length has a column", () => {
  expect(sketch(surveyed([3, 5, 11], [9]))).toBe("...|.|...?.|..");
});

test("before any search, every length is undecided", () => {
  expect(sketch(stripOf(knowledgeOf([])))).toMatch(/^\?+$/);
});

test("many lengths share columns, and only true gaps show", () => {
  const strip = surveyed([...run(0, 4000), ...run(6000, 9000)]);
  expect(strip.columns.length).toBeLessThanOrEqual(180);
  expect(sketch(strip)).toMatch(/^\|+\.+\|+\.?$/);
});

test("a click on a solid bar lands on a feasible length", () => {
  const lengths = run(1, 999);
  const strip = surveyed(lengths);
  for (let share = 0; share < 0.99; share += 0.003) expect(lengths).toContain(lengthAt(strip, share));
});

test("heights follow the logarithm of counts of any size", () => {
  const census = {
    solver: "count",
    result: { status: "complete", byLength: { 1: 10n ** 399n, 3: 10n ** 799n } },
  };
  const { columns } = surveyed([1, 3], [], census);
  expect([columns[1].height, columns[3].height]).toEqual([0.5, 1]);
});

test.each([
  [[...run(3, 9), 13, ...run(25, 1141)], "3 to 9 (odd); 13; 25 to 1,141 (odd)"],
  [[9, 13, 27, 31], "9; 13; 27; and more"],
  [[0, 1, 2, 3, 6, 8], "0 to 3; 6 and 8"],
])("runs are named by their ends", (lengths, words) => {
  expect(describeRuns(lengths)).toBe(words);
});
