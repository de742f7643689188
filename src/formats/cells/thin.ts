import type { InputError } from "../../maze/errors.js";
import { checkSize, EAST, GAP_SHIFT, type Grid, NORTH, SOUTH, WEST } from "../../maze/grid.js";
import { characterAt, faultAt, quote } from "../faults.js";
import type { Legend } from "../legend/legend.js";
import { cellsOf, meaningsOf } from "../legend/meanings.js";
import { indentOf, type Line } from "../text/lines.js";
import { type Drawing, drawingOf } from "./drawings.js";
import type { Table } from "./table.js";

function unexpected(line: Line, index: number, expected: string): InputError {
  const { text } = line;
  const found = index < text.length ? quote(characterAt(text, index)) : "the end of the line";
  const advice = /^"[sdgeb]"$/i.test(found) ? ": each mark goes inside a cell of its own" : "";
  return faultAt(line, `expected ${expected}, but found ${found}${advice}`, index);
}

/** Refuses whatever is not in line with the posts. */
function checkLine({ lines, left, pitch }: Drawing, index: number, cols: number): void {
  const line = lines[index];
  const { text } = line;
  const isPosts = index % 2 === 0;
  const end = left + cols * pitch + 1;
  if (text.slice(0, left).trim()) throw unexpected(line, indentOf(text), "nothing left of the maze");
  if (isPosts && !/[-+o]/i.test(text) && /[^|\s]/.test(text))
    throw unexpected(line, left, "a line of posts, such as +--+");
  for (let post = left; post < end; post += pitch) {
    if (!(isPosts ? "+oO-| " : "| ").includes(text[post] ?? " ")) {
      throw unexpected(line, post, isPosts ? "a post" : '"|" or a space below the post');
    }
    const filling = text[post + 1] === "-" ? "-" : " ";
    for (let at = post + 1; at < Math.min(post + pitch, end); at++) {
      if (isPosts ? (text[at] ?? " ") === filling : text[at] !== "|") continue;
      const expected = isPosts ? "only dashes or only spaces" : "no wall";
      throw unexpected(line, at, `${expected} between posts ${pitch} columns apart`);
    }
  }
  if (text.slice(end).trim())
    throw unexpected(line, end + indentOf(text.slice(end)), "nothing right of the maze");
}

/** What is written inside each cell. Dots and spaces around a symbol, and its repeats, are padding. */
function tableOf({ lines, left, pitch }: Drawing, cols: number, legend: Legend): Table {
  const cellLines = lines.filter((_, index) => index % 2 === 1);
  const startOf = (col: number): number => left + col * pitch + 1;
  const rows = cellLines.map((line) =>
    Array.from({ length: cols }, (_, col) => {
      const written = line.text.slice(startOf(col), startOf(col + 1) - 1);
      const content = written.trim();
      if (content.length < 2) return content || " ";
      const [symbol = ".", other] = new Set(content.replace(/[\s._]/g, ""));
      if (!other) return symbol;
      if (legend.isNamed(content, true) || !legend.isKnown(other)) return content;
      throw unexpected(
        line,
        startOf(col) + written.indexOf(other),
        `one mark in a cell ${pitch - 1} columns wide`,
      );
    }),
  );
  return {
    rows,
    isSeparated: rows.some((row) => row.some((symbol) => symbol.length > 1)),
    placeOf: (row, col) => ({
      line: cellLines[row].number,
      column: startOf(col) + indentOf(cellLines[row].text.slice(startOf(col))) + 1,
    }),
  };
}

/** Opens the side between two cells, of which one may be -1 for the outside. */
function open(cells: Uint16Array, from: number, to: number, forth: number, back: number): void {
  if (cells[from] === 0 || cells[to] === 0) return;
  const shift = from < 0 || to < 0 ? GAP_SHIFT : 0;
  if (from >= 0) cells[from] |= 1 << (forth + shift);
  if (to >= 0) cells[to] |= 1 << (back + shift);
}

/**
 * Even lines hold posts and the walls between rows. Odd lines hold cells and the walls between columns.
 *
 *     left|pitch
 *     <--><-->
 *         +---+---+
 *         | S     |
 *         +---+   +
 */
export function readThin(drawn: readonly Line[], legend: Legend): Grid {
  const drawing = drawingOf(drawn);
  const { lines, left, pitch } = drawing;
  const rows = lines.length >> 1;
  const cols = Math.ceil((lines[0].text.trimEnd().length - left - 1) / pitch);
  checkSize(rows, cols);
  for (let index = 0; index < lines.length; index++) checkLine(drawing, index, cols);
  if (lines.length % 2 === 0)
    throw faultAt(lines[lines.length - 1], "a line of posts must close the maze below this row");

  const table = tableOf(drawing, cols, legend);
  const cells = cellsOf(table.rows, cols, meaningsOf(table, legend, false));
  for (let row = 0; row <= rows; row++) {
    for (let col = 0, cell = row * cols; col <= cols; col++, cell++) {
      const post = left + col * pitch;
      if (col < cols && lines[2 * row].text[post + 1] !== "-") {
        open(cells, row > 0 ? cell - cols : -1, row < rows ? cell : -1, SOUTH, NORTH);
      }
      if (row < rows && lines[2 * row + 1].text[post] !== "|") {
        open(cells, col > 0 ? cell - 1 : -1, col < cols ? cell : -1, EAST, WEST);
      }
    }
  }
  return { rows, cols, thinWalls: true, cells };
}
