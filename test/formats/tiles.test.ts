import fc from "fast-check";
import { expect, test } from "vitest";
import { parseMaze } from "../../src/formats/parse.js";
import { mazeToText } from "../../src/formats/write.js";
import { blockGrid, DOOR, FLOOR, PASSAGES, START, TILES } from "../../src/maze/grid.js";
import { Maze } from "../../src/maze/maze.js";

const cellsOf = (maze) => [...Maze.gridOf(maze).cells].map((cell) => cell & ~PASSAGES);

test("a legend sets tiles, alone or with marks", () => {
  const expected = [FLOOR | START | TILES.twice, FLOOR | TILES.hole, FLOOR | TILES.east, FLOOR | DOOR];
  const legend = "twice=T start=T hole=h east=>";
  expect(cellsOf(parseMaze("Th>D", { legend }))).toEqual(expected);
  expect(cellsOf(parseMaze(`legend: ${legend}\n+-+-+-+-+\n|T h > D|\n+-+-+-+-+`))).toEqual(expected);
});

test("every maze with tiles reads back the same", () => {
  const kinds = [0, FLOOR | TILES.hole].concat(
    [0, 0, ...Object.values(TILES).slice(1)].flatMap((tile) =>
      [0, START, DOOR, START | DOOR].map((mark) => FLOOR | tile | mark),
    ),
  );
  const cells = fc.array(fc.noBias(fc.constantFrom(...kinds)), { minLength: 16, maxLength: 16 });
  const side = fc.integer({ min: 1, max: 4 });
  fc.assert(
    fc.property(side, side, cells, fc.boolean(), (rows, cols, values, thinWalls) => {
      const grid = { ...blockGrid(rows, cols, Uint16Array.from(values.slice(0, rows * cols))), thinWalls };
      expect(Maze.gridOf(parseMaze(mazeToText(Maze.fromGrid(grid))))).toEqual(grid);
    }),
    { numRuns: 300 },
  );
});
