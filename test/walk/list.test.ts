import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, LimitError, listRoutes, listWalks } from "../../src/portable.js";
import { mazeOf, mazeOfSketch, sketchOf } from "../support/mazes.js";
import { naiveWalks } from "../support/naive-rules.js";
import { someWalkQuestions } from "../support/questions.js";
import { runs } from "./support.js";

const sorted = (routes) => [...routes].map(({ start, moves }) => `${start.row},${start.col} ${moves}`).sort();

function room(rows, cols) {
  const cells = `S${".".repeat(rows * cols - 2)}D`;
  return mazeOf(...Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols)));
}

function expectNaiveList(sketch, rules, lengthOf) {
  const walks = naiveWalks(sketch, rules);
  if (walks === null) return;
  const steps = lengthOf(walks.map(({ moves }) => moves.length));
  const expected = walks.filter(({ moves }) => moves.length === steps);
  expect(sorted(listRoutes(mazeOfSketch(sketch), steps, rules))).toEqual(sorted(expected));
}

test("lists the oracle's walks under all the rules", () => {
  const check = ({ sketch, rules }, pick) =>
    expectNaiveList(sketch, rules, (lengths) => lengths[pick % (lengths.length + 1)] ?? pick % 12);
  fc.assert(fc.property(someWalkQuestions(3, 4), fc.noBias(fc.nat(999)), check), runs(200));
});

test.each([
  [["S.2..", ".#.#.", "..2>.", "...#D"], {}],
  [["2S...", "2#...", ".....", "D..#D"], { after: "W" }],
  [[".....", ".#...", ".....", "...#."], { loop: true }],
  [["....", ".#..", "....", "2..."], { freeStart: true, freeEnd: true }],
])("lists the long walks of %j, which the solver must guide", (rows, rules) => {
  for (const less of [0, 2])
    expectNaiveList(sketchOf(...rows), rules, (lengths) => Math.max(...lengths) - less);
});

test("lists the 104 walks that cover a room of 5 × 5", () => {
  expect(new Set(listWalks(room(5, 5), { cover: true })).size).toBe(104);
});

test("gives the first of very many long walks at once", () => {
  const walks = listWalks(room(150, 150), 15_000);
  const first = Array.from({ length: 20 }, () => walks.next().value);
  expect(new Set(first).size).toBe(20);
  expect(first.map((moves) => moves.length)).toEqual(Array(20).fill(15_000));
});

test("refuses a bad question at once, and throws at a limit", () => {
  expect(() => listWalks(mazeOf("SD"), -1)).toThrow(InputError);
  expect(() => listWalks(mazeOf("S."), 1)).toThrow(InputError);
  expect(() => listWalks(mazeOf("SD"), 1, { freeend: true })).toThrow(/freeEnd/);
  expect(() => listWalks(room(300, 300), 1000, { memoryLimit: 1 }).next()).toThrow(LimitError);
});
