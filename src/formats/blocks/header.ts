import type { Grid } from "../../maze/grid.js";
import { rowOf, separatorOf } from "../cells/rows.js";
import { type Row, widest } from "../cells/table.js";
import { faultAt, printable } from "../faults.js";
import type { Legend } from "../legend/legend.js";
import type { ReadOptions } from "../options.js";
import { type Line, LOOKED_AT, unwrap } from "../text/lines.js";

/** `8`, `8 12`, `8x12`, or a contest's `8 12 30`. */
const SIZE = /^([1-9]\d{0,6})(?:(?:\s*[,;x×*]\s*|\s+)([1-9]\d{0,6})(?:[\s,;]+[1-9]\d*)?)?$/i;
export const ONES_AND_ZEROS = /^[01\s,;"]+$/;
const WORD = /\p{Lu}?\p{Ll}{2,}/gu;
/** As in `c0,c1` or `X1;X2`. */
const COLUMN_NAME = /(?<=^|[,;\t] ?)[a-z_]+\d+(?=$|[,;\t])/gi;
/** So many rows, from the last, show how a maze is written. */
const SAMPLED_ROWS = 64;

function contentOf({ text }: Line): string {
  return unwrap(text.slice(0, LOOKED_AT)).replaceAll('"', "");
}

/** The one or two numbers that a line gives as a size. */
export function sizeIn(line: Line): number[] {
  return SIZE.exec(contentOf(line))?.slice(1).filter(Boolean).map(Number) ?? [];
}

/** Whether a line reads like prose: it has a word that begins with a capital, two words, or a word and a number. */
export function hasWords(line: Line): boolean {
  return /\p{Lu}\p{Ll}{2}|\p{L}\p{Ll} \p{Ll}{2}|\p{L} \p{Ll}{4}|\p{L}{4}:? [#(]?\d/u.test(contentOf(line));
}

/** The labels that no row could hold, if a line counts the columns: `0,1,2,3`, `1 2 3`, `A,B,C` or `01234`. */
function rulerIn(line: Line, legend: Legend): string[] | undefined {
  const fields = contentOf(line).split(/[\s,;]+/);
  const labels = fields.length > 1 ? fields.slice(0, 26) : [...fields[0].slice(0, 9)];
  const rank = (label: string): number => (/^[a-z]$/i.test(label) ? parseInt(label, 36) - 10 : Number(label));
  const first = rank(labels[0] ?? "?");
  if ((first !== 0 && first !== 1) || labels.some((label, index) => rank(label) !== first + index))
    return undefined;
  const strange = labels.filter((label) => !legend.isKnown(label, true));
  // A short ruler, such as `012`, may be a row with a mark in it.
  const needed = /^"*[,;]/.test(line.text) ? 1 : fields.length > 1 ? 2 + first : 3;
  return strange.length >= needed ? strange : undefined;
}

/** Whether most of a line lies outside the legend. All of a word does: the `s` and `e` of "Case" are no marks. */
function isMostlyStrange(line: Line, legend: Legend): boolean {
  const strangeIn = (text: string): number => [...text].filter((char) => !legend.isKnown(char)).length;
  const blot = (word: string): string => "\0".repeat(word.length);
  let text = contentOf(line).replace(WORD, (word) => (strangeIn(word) > 0 ? blot(word) : word));
  if (/[,;\t]/.test(text))
    text = text.replace(COLUMN_NAME, (name) => (legend.isNamed(name, true) ? name : blot(name)));
  text = text.replace(/[\s,;]/g, "");
  return 2 * strangeIn(text) > [...text].length;
}

/** Whether a line, seen alone, could be a title, a size or column labels. */
export function mayBeHeader(line: Line, legend: Legend): boolean {
  if (/^[#.SD]*$/.test(line.text)) return false;
  return sizeIn(line).length > 0 || rulerIn(line, legend) !== undefined || isMostlyStrange(line, legend);
}

/** Whether lines that each may be a header are one as a whole, and not a maze in unknown symbols. */
export function isAllHeader(lines: readonly Line[]): boolean {
  if (lines.length === 1) return true;
  // Rows of digits that start with a 1 look like sizes.
  const [above, last] = lines.slice(-2).map(({ text }) => text);
  if (ONES_AND_ZEROS.test(above + last) || /^\s*[01]{4,}\s*$/.test(last)) return false;
  return lines.some((line) => hasWords(line) || line.text.length !== last.length);
}

/** Whether a line that may be a header could as well be a row above `below`, of which there are `count`. */
export function couldBeRow(
  line: Line,
  below: readonly Line[],
  count: number,
  legend: Legend,
  options: ReadOptions,
): boolean {
  const sample = below.slice(-SAMPLED_ROWS);
  const separator = separatorOf(sample, legend, options);
  const rows = sample.map((other) => rowOf(other, separator, legend));
  const row = rowOf(line, separator, legend);
  const occurs = (symbol: string): boolean => rows.some((other) => other.includes(symbol));
  const shown = (cells: Row): number => (typeof cells === "string" ? cells.trim() : cells).length;
  const isAsWide = rows.some((other) => other.length === row.length || shown(other) === shown(row));
  const text = contentOf(line);

  const ruler = rulerIn(line, legend);
  if (ruler) return isAsWide && ruler.some(occurs) && !/^"*[,;]/.test(line.text);
  const size = sizeIn(line);
  if (size.length > 0) {
    const isOfDigits = occurs("0") || occurs("1") || occurs(text[0]);
    if (ONES_AND_ZEROS.test(text)) return isOfDigits && (isAsWide || !size.includes(count));
    if (!separator) return isAsWide && size.length === 1 && size[0] !== count;
    return isAsWide && isOfDigits && (row.length > 2 || !size.includes(count));
  }
  if (separator) {
    const fields = Array.from(row).filter((field) => field !== " ");
    const isCell = (field: string): boolean => legend.isKnown(field, true) || occurs(field);
    return isAsWide && (fields.some(isCell) || fields.every((field) => !/\p{L}./u.test(field)));
  }
  if (isAsWide) {
    // A word of which the maze uses no letter is no row.
    const [word] = /^\p{Lu}\p{Ll}{3,}/u.exec(text) ?? [];
    return !word || legend.isKnown(word[0]) || [...word].some((char) => legend.isNamed(char) || occurs(char));
  }
  // Where spaces are the floor, a row may have lost those at its end.
  const mayBeTrimmed =
    occurs(" ") && row.length < widest(rows) && !sample.some((other) => legend.showsFloor(other.text));
  return mayBeTrimmed && !/(\p{L})(?!\1)\p{L}|\d|^[-=]{3,}$/u.test(text);
}

/** Whether a header gives a grid's size. */
export function isSizedBy(header: readonly Line[], { rows, cols }: Grid): boolean {
  return header.map(sizeIn).some(([first, second = first]) => {
    return (first === rows && second === cols) || (first === cols && second === rows);
  });
}

/** Refuses a grid that is not of the size that its header gives, as it has probably lost or gained a part. */
export function checkSizeLine(header: readonly Line[], grid: Grid, legend: Legend): void {
  // A number alone may be anything, such as how many mazes follow.
  const claim = header.find((line) => sizeIn(line).length === 2 && !rulerIn(line, legend));
  if (!claim || isSizedBy(header, grid)) return;
  const sizes = `${sizeIn(claim).join(" × ")}, but the maze below is ${grid.rows} × ${grid.cols}`;
  throw faultAt(claim, `this line gives the size ${sizes} (if it is no size and no row, start it with //)`);
}

/** The first line of a header that has words in it, made safe to print. */
export function titleIn(header: readonly Line[]): string | undefined {
  const line = header.find(({ text }) => /\p{L}{2}/u.test(text));
  return line && printable(contentOf(line).slice(0, 100));
}
