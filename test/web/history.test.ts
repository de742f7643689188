import { expect, test } from "vitest";
import { Maze } from "../../src/maze/maze.js";
import { applyChange, startHistory } from "../../web/model/history.js";
import { withRecent } from "../../web/model/recent.js";
import { cleared, resized, sheetOf } from "../../web/model/sheet.js";
import { mazeOf } from "../support/mazes.js";

const gridOf = (...rows) => Maze.gridOf(mazeOf(...rows));
const edit = (fields, group) => ({ kind: "edit", fields, group });
const UNDO = { kind: "undo" };
const [empty, one, two] = ["..", "#.", "##"].map((row) => gridOf(row));
const FIRST = startHistory(sheetOf({ grid: empty, question: "escape" }));

test("undo takes back a whole stroke, and a new edit drops what could be redone", () => {
  const undone = [edit({ grid: one }, "stroke"), edit({ grid: two }, "stroke"), UNDO].reduce(
    applyChange,
    FIRST,
  );
  expect(undone.present.grid).toBe(empty);
  expect(applyChange(undone, UNDO)).toBe(undone);
  expect(applyChange(undone, { kind: "redo" }).present.grid).toBe(two);
  expect(applyChange(undone, edit({ grid: one })).future).toEqual([]);
});

test("a change of question is a step of its own", () => {
  const { present } = [edit({ grid: one }), edit({ question: "gather" }), UNDO].reduce(applyChange, FIRST);
  expect(present).toMatchObject({ grid: one, question: "escape" });
});

test("only memory ends the undo history, and that is recorded", () => {
  const after = (count, grid) =>
    Array.from({ length: count }, () => edit({ grid: { ...grid } })).reduce(applyChange, FIRST);
  expect(after(1200, one)).toMatchObject({ past: { length: 1200 }, isCutShort: false });
  expect(after(20, { cells: { length: 4e6 } })).toMatchObject({ past: { length: 15 }, isCutShort: true });
});

test("what a resize crops comes back, and the whole maze keeps its own place among the recent ones", () => {
  const whole = sheetOf({ grid: gridOf("S#", "#.", ".D"), question: "walk" }, "drawn");
  const resize = (sheet, rows) => ({ ...sheet, ...resized(sheet, rows, 2) });
  expect([2, 1, 2, 3].reduce(resize, whole).grid).toEqual(whole.grid);
  expect(resize(whole, 2).lineage).not.toBe(whole.lineage);
  expect(resize(whole, 4).lineage).toBe(whole.lineage);
});

test("clearing begins another maze, with no start left out", () => {
  const sheet = sheetOf({ grid: one, question: "escape", skipUnreachable: true }, "drawn");
  expect(cleared(sheet)).toMatchObject({ grid: empty, skipUnreachable: false, source: undefined });
  expect(cleared(sheet).lineage).not.toBe(sheet.lineage);
});

const entry = (maze, source = "drawn", question = "walk") => ({
  fragment: `q=${question}&maze=${maze}`,
  source,
});

test("a new version replaces the earlier one, unless another tab has done so", () => {
  const { fragment } = entry("a");
  const list = withRecent([entry("z"), entry("a")], entry("b"), fragment);
  expect(list).toEqual([entry("b"), entry("z")]);
  expect(withRecent(list, entry("c"), fragment)).toEqual([entry("c"), entry("b"), entry("z")]);
});

test("opened mazes never push a drawing out", () => {
  const opened = [
    entry("a", "opened", "gather"),
    ...Array.from({ length: 30 }, (_, i) => entry(i, "opened")),
  ];
  const list = opened.reduce((recent, next) => withRecent(recent, next), [entry("a")]);
  expect(list.map(({ source }) => source)).toEqual([...Array(4).fill("opened"), "drawn"]);
});
