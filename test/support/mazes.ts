import fc from "fast-check";
import { Maze } from "../../src/maze/maze.js";

/** A maze from rows of `#`, `.`, `S`, `D` and `B`, with no reader involved. */
export function mazeOf(...rows) {
  const find = (marks) =>
    rows.flatMap((line, row) =>
      [...line].flatMap((char, col) => (marks.includes(char) ? [{ row, col }] : [])),
    );
  const walls = rows.map((line) => [...line].map((char) => char === "#"));
  return Maze.fromWalls(walls, { starts: find("SB"), doors: find("DB") });
}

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
