import fc from "fast-check";
import { expect, test } from "vitest";
import { parseMaze } from "../../src/formats/parse.js";
import { mazeToText } from "../../src/formats/write.js";
import { EAST, NORTH, TILE_NAMES } from "../../src/maze/grid.js";
import { Maze } from "../../src/maze/maze.js";
import { brushAt, paintLine, paintSpot, resize } from "../../web/model/edit.js";
import { missingMarks, placeMarks } from "../../web/model/marks.js";
import { gridOfOwnText } from "../../web/model/own-text.js";
import { mazeOf, someRows } from "../support/mazes.js";

const gridOf = (...rows) => Maze.gridOf(mazeOf(...rows));
const textOf = (grid) => mazeToText(Maze.fromGrid(grid));
const rowsOf = (grid) => textOf(grid).trimEnd().split("\n");
const at = (row, col, side = EAST) => ({ row, col, side });
/** A press on `from`, and a drag through the rest. */
const drag = (grid, paint, [from, ...rest], fetches = false) => {
  const brush = brushAt(grid, from, paint, fetches);
  const pressed = paintSpot(grid, brush, from);
  return rest.reduce((drawn, to, index) => paintLine(drawn, brush, rest[index - 1] ?? from, to), pressed);
};
const stroke = (grid, paint, from, to, fetches) => drag(grid, paint, to ? [from, to] : [from], fetches);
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

test.each([true, false])("a mark that is dragged across walls leaves them standing (walk: %s)", (fetches) => {
  const along = (...cols) => cols.map((col) => at(0, col));
  expect(rowsOf(drag(gridOf("S#.#.D"), "start", along(0, 1, 2, 3, 4), fetches))).toEqual([".#.#SD"]);
  expect(rowsOf(drag(gridOf("S#.#.D"), "door", along(5, 4, 3, 2, 1), fetches))).toEqual(["S#D#.."]);
  expect(rowsOf(drag(gridOf("D.D."), "door", along(0, 1, 2, 3), fetches))).toEqual(["..DD"]);
});

test("a click takes a mark away, unless a walk needs it", () => {
  expect(rowsOf(stroke(gridOf("S.D"), "start", at(0, 0)))).toEqual(["..D"]);
  expect(rowsOf(drag(gridOf("S.D"), "start", [at(0, 0)], true))).toEqual(["S.D"]);
});

test("a tile goes under a mark, but a hole swallows it", () => {
  const iced = stroke(gridOf("S#D"), "ice", at(0, 0), at(0, 2));
  const maze = Maze.fromGrid(stroke(stroke(iced, "hole", at(0, 2)), "ice", at(0, 1)));
  expect(maze.tiles).toEqual({ ice: [{ row: 0, col: 0 }], hole: [{ row: 0, col: 2 }] });
  expect([maze.starts.length, maze.doors.length]).toEqual([1, 0]);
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
  const paint = fc.constantFrom("wall", "floor", "start", "door", "resize", ...TILE_NAMES);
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
      expect(gridOfOwnText(textOf(grid))).toEqual(grid);
    }),
    { numRuns: 500 },
  );
});

test("placing the marks makes any maze fit for a timed walk", () => {
  const placed = (grid) => placeMarks(grid, missingMarks(grid, {}));
  expect(rowsOf(placed(gridOf("#D.", "..#")))).toEqual(["#D.", ".S#"]);
  fc.assert(
    fc.property(someRows(4, 4, "##...SDB"), (rows) => missingMarks(placed(gridOf(...rows)), {}).length === 0),
  );
});
