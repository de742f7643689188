import fc from "fast-check";
import { Maze } from "../../src/maze/maze.js";

const TILE_SYMBOLS = { hole: "o", ice: "~", twice: "2", east: ">", north: "^", south: "v", west: "<" };

const positionsOf = (rows, symbols) =>
  rows.flatMap((line, row) =>
    [...line].flatMap((char, col) => (symbols.includes(char) ? [{ row, col }] : [])),
  );

/**
 * A sketch is a maze as plain data, which the oracles read. It has `ground` (rows of `#`, `.` and
 * `TILE_SYMBOLS`), `starts`, `doors` and, for thin walls, `sides`: each cell's walled sides, such as "NW".
 */
export function sketchOf(...rows) {
  const ground = rows.map((line) => line.replace(/[SDB]/g, "."));
  return { ground, starts: positionsOf(rows, "SB"), doors: positionsOf(rows, "DB") };
}

export function mazeOfSketch({ ground, starts, doors, sides }) {
  const tiles = Object.fromEntries(
    Object.entries(TILE_SYMBOLS).map(([tile, symbol]) => [tile, positionsOf(ground, symbol)]),
  );
  if (sides) return Maze.fromThinWalls(sides, { starts, doors, tiles });
  const walls = ground.map((line) => [...line].map((char) => char === "#"));
  return Maze.fromWalls(walls, { starts, doors, tiles });
}

/** A maze from rows of `#`, `.`, `S`, `D`, `B` and `TILE_SYMBOLS`, with no reader involved. */
export const mazeOf = (...rows) => mazeOfSketch(sketchOf(...rows));

/** Random rows of text. Repeat a character in `alphabet` to make it likelier. */
export function someRows(maxRows, maxCols, alphabet) {
  const cell = fc.noBias(fc.constantFrom(...alphabet));
  const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  return fc
    .noBias(fc.tuple(fc.integer({ min: 1, max: maxRows }), fc.integer({ min: 1, max: maxCols })))
    .chain(([rows, cols]) =>
      exactly(
        exactly(cell, cols).map((cells) => cells.join("")),
        rows,
      ),
    );
}

/** Every grid of this size over `alphabet`, as rows of text. */
export function* allRows(rows, cols, alphabet) {
  for (let code = 0; code < alphabet.length ** (rows * cols); code++) {
    const at = (cell) => alphabet[Math.floor(code / alphabet.length ** cell) % alphabet.length];
    yield Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => at(row * cols + col)).join(""),
    );
  }
}
