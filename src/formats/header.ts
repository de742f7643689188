import type { Grid } from "../maze/grid.js";
import { faultAt, printable } from "./faults.js";
import { unwrap } from "./fields.js";
import { DIGIT, DOT, type Legend, MARK, OTHER, PUNCTUATION, SPACE, WALL } from "./legend.js";
import type { Line } from "./lines.js";

/** `8`, `8 12`, `8x12`, or a contest's `8 12 30`. */
const SIZE = /^([1-9]\d*)(?:(?:\s*[,;x×*]\s*|\s+)([1-9]\d*)(?:[\s,;]+[1-9]\d*)?)?$/i;
const NUMBERS = /^[\s,;"]*\d[\d\s,;".e+-]*$/i;
const UNDERLINE = /^[-=~*]+$/;
const WORD = /[A-Z]?[a-z]{2,}/g;
/** As in `c0,c1` or `X1;X2`. */
const COLUMN_NAME = /(?<=^|[,;\t] ?)[a-z_]+\d+(?=$|[,;\t])/gi;
/** No title is this long, so a longer line is judged by its beginning. */
const LOOKED_AT = 1000;

function contentOf({ text }: Line): string {
  return unwrap(text.slice(0, LOOKED_AT)).replaceAll('"', "");
}

function fieldsOf(line: Line): string[] {
  return contentOf(line).split(/[\s,;]+/);
}

/** The one or two numbers that a line gives as a size. */
export function sizeIn(line: Line): number[] {
  const match = line.kinds & (OTHER | DIGIT) ? SIZE.exec(contentOf(line)) : null;
  return match ? match.slice(1).filter(Boolean).map(Number) : [];
}

function mayBeDigits({ kinds }: Line): boolean {
  return (kinds & DIGIT) !== 0 || !(kinds & (WALL | DOT));
}

/** Whether a line is as wide as a row, in separated cells or else in characters. */
function isAsWide(line: Line, row: Line): boolean {
  const count = fieldsOf(row).length;
  if (count > 1 && row.kinds & (DIGIT | PUNCTUATION)) return fieldsOf(line).length === count;
  return contentOf(line).length === contentOf(row).length;
}

/** Whether a line labels the columns: `0,1,2`, `1,2,3`, `A,B,C` or `0123`. */
function isRuler(line: Line): boolean {
  const fields = fieldsOf(line);
  const labels = fields.length > 1 ? fields.slice(0, 26) : [...fields[0].slice(0, 9)];
  const rank = (label: string): number => (/^[a-z]$/i.test(label) ? parseInt(label, 36) - 10 : Number(label));
  const first = rank(labels[0]);
  return (
    (first === 0 || first === 1) &&
    labels.length > 1 &&
    labels.every((label, index) => rank(label) === first + index)
  );
}

/** Whether a line has a label for each cell of `row` but its first, and leaves that corner empty. */
export function leavesCornerEmpty(line: Line, row: Line): boolean {
  return (
    /^[ "]*[,;\t]/.test(line.text) && (isRuler(line) || fieldsOf(line).length === fieldsOf(row).length - 1)
  );
}

function strangeIn(text: string, legend: Legend): string[] {
  return [...text].filter((char) => legend.kindAt(char, 0) === OTHER);
}

/** Whether a ruler is too long, or too clearly a spreadsheet's, to be a row with a mistake in it, as `012` may be. */
function isPlainlyRuler(line: Line, legend: Legend): boolean {
  const needed = line.kinds & PUNCTUATION ? (/^"*[,;]/.test(line.text) ? 1 : 2) : 3;
  return isRuler(line) && strangeIn(contentOf(line), legend).length >= needed;
}

/** Whether a line could be a row like `row` in a legend that we were not told of, such as `**.*` or `2 2 0`. */
function isForeignRow(line: Line, row: Line, legend: Legend): boolean {
  const text = contentOf(line);
  if (!isAsWide(line, row) || UNDERLINE.test(text)) return false;
  if (NUMBERS.test(text)) return !(line.kinds & OTHER) || NUMBERS.test(contentOf(row));
  const strange = strangeIn(text, legend);
  if (/[a-z]\d/.test(text) || new Set(strange).size !== 1) return false;
  return strange.length === 1 || !/[A-Z][a-z]{2}/.test(text);
}

/** Whether a line is a row of separated cells like `row`, but for a few fields. */
function isDamagedRecord(line: Line, row: Line, legend: Legend): boolean {
  if (fieldsOf(row).length < 2 || !(row.kinds & (DIGIT | PUNCTUATION))) return false;
  const fields = fieldsOf(line);
  const cells = fields.filter((field) => field.length === 1 && legend.kindAt(field, 0) !== OTHER).length;
  return cells >= Math.max(2, fieldsOf(row).length - 1) || (cells > 1 && 2 * cells > fields.length);
}

function isWord(letters: string, legend: Legend): boolean {
  const count = (kind: number): number =>
    [...letters].filter((char) => legend.kindAt(char, 0) === kind).length;
  return count(OTHER) >= (/^[A-Z]/.test(letters) ? 1 : 2) && 2 * count(WALL) <= letters.length;
}

/** Whether most of a line lies outside the legend. All of a word does: the `s` and `e` of "Case" are no marks. */
function isMostlyStrange(line: Line, hasDigits: boolean, legend: Legend): boolean {
  const blot = (word: string): string => "é".repeat(word.length);
  let text = contentOf(line).replace(WORD, (word) => (isWord(word, legend) ? blot(word) : word));
  if (/[,;\t]/.test(text)) text = text.replace(COLUMN_NAME, blot);
  const known = WALL | DOT | MARK | (hasDigits ? DIGIT : 0);
  let balance = 0;
  for (let index = 0; index < text.length; index++) {
    const kind = legend.kindAt(text, index);
    if (!(kind & (SPACE | PUNCTUATION))) balance += kind & known ? -1 : 1;
  }
  return balance > 0;
}

/** Whether a line is mostly spaces around lone characters, as a row is where spaces are the floor. */
function isSparseRow(line: Line): boolean {
  const text = line.text.slice(0, LOOKED_AT);
  return !/\w\w|\d|[^\s#]{3}|[^ -~]{2}/.test(text) && 2 * text.replaceAll(" ", "").length <= text.length;
}

/** Whether a line is a title or a ruler. `other` is a line of the same paragraph, if it has another. */
function isTitle(line: Line, other: Line | undefined, legend: Legend): boolean {
  const hasDigits = !other || mayBeDigits(other);
  if (!(line.kinds & OTHER) && (hasDigits || !(line.kinds & DIGIT) || !NUMBERS.test(contentOf(line))))
    return false;
  if (isPlainlyRuler(line, legend)) return true;
  if (other && (isForeignRow(line, other, legend) || isDamagedRecord(line, other, legend))) return false;
  return !isSparseRow(line) && isMostlyStrange(line, hasDigits, legend);
}

/** Whether a line above `count` others, which end with `last`, gives a size and is no row. */
export function isSizeLine(line: Line, count: number, last: Line): boolean {
  const size = sizeIn(line);
  if (size.length === 0) return false;
  if (line.kinds & OTHER || !mayBeDigits(last)) return size.length === 2 || size[0] === count;
  // All ones and zeros, above a grid of digits. Unless it fits, it may be a damaged row.
  if (!size.includes(count)) return false;
  if (!isAsWide(line, last)) return size.length === 2 || last.text.replace(/[\s,;"]/g, "").length === count;
  if (size.length === 2 || count > 1) return false;
  throw faultAt(line, "this line may be a row (--header 0) or the size of the maze (--header 1)");
}

/** How many of `lines` are titles and size lines above the first row. */
export function headerLength(lines: readonly Line[], legend: Legend): number {
  // A row of nothing but marks and spaces does not show how the maze is written.
  const end = lines[lines.length - 1];
  const last =
    end.kinds & ~(MARK | SPACE)
      ? end
      : (lines.findLast(({ kinds }) => kinds & WALL && !(kinds & (OTHER | DIGIT))) ?? end);
  return lines.findIndex((line, index) => {
    const below = lines.length - index - 1;
    return below === 0 || !(isSizeLine(line, below, last) || isTitle(line, last, legend));
  });
}

/** Whether a paragraph holds no row, and so belongs above the next one. */
export function isAllHeader(lines: readonly Line[], legend: Legend): boolean {
  return lines.every(
    (line, index) => line.kinds & OTHER && isTitle(line, lines[index + 1] ?? lines[index - 1], legend),
  );
}

/** Refuses a grid that is not of the size that its header gives, as it has probably lost or gained a part. */
export function checkSizeLine(header: readonly Line[], { rows, cols }: Grid): void {
  const fits = (line: Line): boolean => {
    const [first, second = first] = sizeIn(line);
    return (first === rows && second === cols) || (first === cols && second === rows);
  };
  // A number alone may be anything, such as how many mazes follow.
  const claim = header.find(
    (line) => sizeIn(line).length === 2 && !(isRuler(line) && fieldsOf(line).length === cols),
  );
  if (!claim || header.some(fits)) return;
  throw faultAt(
    claim,
    `this line gives the size ${sizeIn(claim).join(" × ")}, but the maze below is ${rows} × ${cols} ` +
      `(if it is no size, give --header ${header.length})`,
  );
}

/** The first line of a header that has words in it, made safe to print. */
export function titleIn(header: readonly Line[]): string | undefined {
  const line = header.find(({ text }) => /\p{L}{2}/u.test(text));
  return line && printable(contentOf(line).slice(0, 100));
}
