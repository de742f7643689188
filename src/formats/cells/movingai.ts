import { blockGrid, checkSize, type Grid } from "../../maze/grid.js";
import { faultAt, plural } from "../faults.js";
import { Legend } from "../legend/legend.js";
import { cellsOf, meaningsOf } from "../legend/meanings.js";
import type { ReadOptions } from "../options.js";
import type { Line } from "../text/lines.js";
import { trimTable } from "./spaces.js";
import { checkEven, widest } from "./table.js";

const FIELD = /^\s*(?:type\s+\S+|(height|width)\s+(\d+)|map)\s*$/i;
const LAST_FIELD = /^\s*map\s*$/i;

/** How many lines come before the rows of a Moving AI map, or 0 if these lines are something else. */
export function movingAiHeaderLength(lines: readonly Line[]): number {
  const end = lines.findIndex(({ text }, index) => index >= 2 && LAST_FIELD.test(text));
  return end >= 0 && FIELD.test(lines[end - 1].text) && FIELD.test(lines[end - 2].text) ? end + 1 : 0;
}

function fieldIn(header: readonly Line[], name: string): number | undefined {
  const match = header
    .map(({ text }) => FIELD.exec(text))
    .find((found) => found?.[1]?.toLowerCase() === name);
  return match ? Number(match[2]) : undefined;
}

export function readMovingAi(header: readonly Line[], lines: readonly Line[], options: ReadOptions): Grid {
  const table = trimTable({
    rows: lines.map(({ text }) => text),
    isSeparated: false,
    placeOf: (row, col) => ({ line: lines[row].number, column: col + 1 }),
  });
  const height = fieldIn(header, "height") ?? lines.length;
  const width = fieldIn(header, "width") ?? widest(table.rows);
  checkSize(height, width);
  if (lines.length !== height) {
    const line = lines[height] ?? lines.at(-1) ?? header.at(-1);
    throw faultAt(line, `the map has ${plural(lines.length, "row")}, but its height is ${height}`);
  }
  checkEven(table, width, `the map's width is ${width}`);
  const legend = new Legend(options);
  legend.write(`floor=.GSgs ${options.wall ? "floor" : "wall"}=@OTWotw`);
  return blockGrid(height, width, cellsOf(table.rows, width, meaningsOf(table, legend, false)));
}
