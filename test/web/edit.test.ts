import fc from "fast-check";
import { expect, test } from "vitest";
import { parseMaze } from "../../src/formats/parse.js";
import { mazeToText } from "../../src/formats/write.js";
import { EAST, NORTH } from "../../src/maze/grid.js";
import { Maze } from "../../src/maze/maze.js";
import { brushAt, paintLine, resize } from "../../web/model/edit.js";
import { applyChange, startHistory } from "../../web/model/history.js";
import { marksFault, placeMarks } from "../../web/model/marks.js";
import { mazeOf, someRows } from "../support/mazes.js";

const gridOf = (...rows) => Maze.gridOf(mazeOf(...rows));
const textOf = (grid) => mazeToText(Maze.fromGrid(grid));
const rowsOf = (grid) => textOf(grid).trimEnd().split("\n");
const at = (row, col, side = EAST) => ({ row, col, side });
const stroke = (grid, paint, from, to = from, singleMarks = false) =>
  paintLine(grid, brushAt(grid, from, paint, singleMarks), from, to);
const THIN = Maze.gridOf(parseMaze("+---+---+\n|       |\n+   +---+\n|        \n+---+---+\n"));

test("a stroke leaves no holes, and rubs out the paint that it begins on", () => {
  const walled = stroke(gridOf("....", "...."), "wall", at(0, 0), at(0, 3));
  expect(rowsOf(walled)).toEqual(["####", "...."]);
  expect(rowsOf(stroke(walled, "wall", at(0, 2), at(0, 1)))).toEqual(["#..#", "...."]);
});

test("marks add up in a blind question, and move in a timed walk", () => {
  expect(rowsOf(stroke(gridOf("S#D"), "start", at(0, 1), at(0, 2)))).toEqual(["SSB"]);
  expect(rowsOf(stroke(gridOf("S#.D"), "start", at(0, 1), at(0, 2), true))).toEqual([".#SD"]);
});

test("a stroke that changes nothing returns the same grid", () => {
  const grid = gridOf("..");
  expect(stroke(grid, "floor", at(0, 0), at(0, 1))).toBe(grid);
});

test("thin walls go between cells, and an opening in the outer wall is a gap", () => {
  const edited = stroke(stroke(THIN, "wall", at(0, 0, EAST)), "wall", at(0, 1, NORTH));
  expect(rowsOf(edited).slice(0, 2)).toEqual(["+---+   +", "|   |   |"]);
});

test("resizing crops or adds floor", () => {
  expect(rowsOf(resize(gridOf("S#.", ".#D"), 3, 2))).toEqual(["S#", ".#", ".."]);
  expect(rowsOf(resize(THIN, 2, 3))).toEqual([
    "+---+---+---+",
    "|       |   |",
    "+   +---+   +",
    "|           |",
    "+---+---+---+",
  ]);
});

test("after any edits, the grid is the one that its text reads back as", () => {
  const small = fc.nat(5);
  const paint = fc.constantFrom("wall", "floor", "start", "door", "resize");
  const edits = fc.array(fc.tuple(paint, small, small, small, small, fc.nat(3), fc.boolean()));
  fc.assert(
    fc.property(fc.constantFrom(THIN, gridOf("..#", "S.D")), edits, (first, list) => {
      let grid = first;
      for (const [kind, a, b, c, d, side, single] of list) {
        const spot = (row, col) => at(row % grid.rows, col % grid.cols, side);
        grid =
          kind === "resize" ? resize(grid, a + 1, b + 1) : stroke(grid, kind, spot(a, b), spot(c, d), single);
      }
      expect(Maze.gridOf(parseMaze(textOf(grid)))).toEqual(grid);
    }),
    { numRuns: 500 },
  );
});

test("placing the marks makes any maze fit for a timed walk", () => {
  expect(rowsOf(placeMarks(gridOf("#D.", "..#")))).toEqual(["#D.", ".S#"]);
  fc.assert(fc.property(someRows(4, 4, "##...SDB"), (rows) => !marksFault(placeMarks(gridOf(...rows)))));
});

test("undo takes back a whole stroke, and a new edit drops what could be redone", () => {
  const [empty, one, two, other] = ["..", "#.", "##", ".#"].map((row) => gridOf(row));
  const drawn = [
    { kind: "push", fields: { grid: one } },
    { kind: "amend", fields: { grid: two } },
  ].reduce(applyChange, startHistory({ grid: empty, question: "escape" }));
  const undone = applyChange(drawn, { kind: "undo" });
  expect(undone.present.grid).toBe(empty);
  expect(applyChange(undone, { kind: "undo" })).toBe(undone);
  expect(applyChange(undone, { kind: "redo" }).present.grid).toBe(two);
  expect(applyChange(undone, { kind: "push", fields: { grid: other } }).future).toEqual([]);
});
