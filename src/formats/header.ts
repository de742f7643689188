import { InputError } from "../maze/errors.js";
import type { Grid } from "../maze/grid.js";
import { printable } from "./faults.js";
import { unwrap } from "./fields.js";
import { DIGIT, DOT, type Legend, MARK, OTHER, PUNCTUATION, SPACE, WALL } from "./legend.js";
import type { Line } from "./lines.js";

const BETWEEN = /[\s,;"]+/;
/** `8`, `8 12`, `8x12`, or a contest's `8 12 30`. */
const SIZE = /^([1-9]\d*)(?:[\s,;"x×*]+([1-9]\d*)(?:[\s,;"]+\d+)?)?$/i;
const NUMBERS = /^[\s,;"]*\d[\d\s,;".e+-]*$/i;
const UNDERLINE = /^[-=~]+$/;
/** No title is this long, and what is judged of a longer line is its beginning. */
const LOOKED_AT = 1000;

/** The rows and columns that a line gives, in either order. One number gives a square. */
export function sizeIn({ text }: Line): [number, number] | undefined {
  const match = SIZE.exec(unwrap(text));
  return match ? [Number(match[1]), Number(match[2] ?? match[1])] : undefined;
}

function isOneNumber({ text }: Line): boolean {
  return !/\D/.test(unwrap(text));
}

function cellCount({ text }: Line): number {
  return text.replace(/[\s,;"]/g, "").length;
}

function fieldsOf({ text }: Line): string[] {
  return unwrap(text.slice(0, LOOKED_AT)).split(BETWEEN);
}

/** Whether two lines are as wide as each other, in characters or in separated cells. */
function isAsWide(line: Line, other: Line): boolean {
  const count = fieldsOf(other).length;
  if (count > 1 && other.kinds & (DIGIT | PUNCTUATION)) return fieldsOf(line).length === count;
  return line.text.trimEnd().length === other.text.trimEnd().length;
}

/** Whether a line labels the columns: `0,1,2`, `1,2,3`, `A,B,C` or `0123`. */
export function isRuler(line: Line): boolean {
  const fields = fieldsOf(line);
  const labels = fields.length > 1 ? fields.slice(0, 26) : [...fields[0].slice(0, 9)];
  const rank = (label: string): number => (/^[a-z]$/i.test(label) ? parseInt(label, 36) - 10 : Number(label));
  const first = rank(labels[0]);
  const counts = labels.length > 1 && labels.every((label, index) => rank(label) === first + index);
  return counts && first <= 1 && (line.kinds & OTHER) !== 0;
}

/** Whether a line could be a row in a legend that we were not told of: numbers, or one strange character. */
function isForeignRow(line: Line, legend: Legend): boolean {
  const text = line.text.slice(0, LOOKED_AT);
  if (NUMBERS.test(text)) return true;
  const strange = new Set([...text].filter((char) => legend.kindAt(char, 0) === OTHER));
  const isWordy = /[a-z]\d/i.test(text) || UNDERLINE.test(text.trim());
  return strange.size === 1 && !isWordy;
}

/** Whether most of a line lies outside the legend. `below` is a row of the maze, if it has one. */
function isMostlyStrange(line: Line, below: Line | undefined, legend: Legend): boolean {
  let text = line.text.slice(0, LOOKED_AT);
  const mayBeRow = below !== undefined && isAsWide(line, below);
  if (!mayBeRow || line.kinds & PUNCTUATION) {
    // A line that fits no row is judged by its words: the `e`, `s` and `1` of "Case 1" are no cells.
    text = text.replace(/[a-z][a-z\d]+/gi, (word) => (isWord(word, legend) ? "?".repeat(word.length) : word));
  }
  const hasDigits = below === undefined || (below.kinds & DIGIT) !== 0;
  const known = WALL | DOT | MARK | (hasDigits ? DIGIT : 0);
  let balance = 0;
  for (let index = 0; index < text.length; index++) {
    const kind = legend.kindAt(text, index);
    if (!(kind & (SPACE | PUNCTUATION))) balance += kind & known ? -1 : 1;
  }
  return balance > 0;
}

function isWord(word: string, legend: Legend): boolean {
  const share = (kinds: number): number =>
    [...word].filter((char) => legend.kindAt(char, 0) & kinds).length / word.length;
  return share(OTHER) >= 0.2 && share(WALL | DIGIT) <= 0.5;
}

function isTitle(line: Line, below: Line | undefined, legend: Legend): boolean {
  if (!(line.kinds & (OTHER | DIGIT))) return false;
  if (isRuler(line)) return true;
  if (below && isAsWide(line, below) && isForeignRow(line, legend)) return false;
  return isMostlyStrange(line, below, legend);
}

/** Whether a line of numbers above `count` lines, which end with `last`, gives a size and is no row. */
function isSizeLine(line: Line, count: number, last: Line): boolean {
  const size = line.kinds & (OTHER | DIGIT) ? sizeIn(line) : undefined;
  if (!size) return false;
  const isSingle = isOneNumber(line);
  if (line.kinds & OTHER || !(last.kinds & DIGIT)) return !isSingle || size[0] === count;
  if (!size.includes(count)) return false;
  // It is all ones and zeros above a grid of digits, so it must fit exactly, or it may be a damaged row.
  if (!isAsWide(line, last)) return !isSingle || cellCount(last) === count;
  if (!isSingle || count > 1) return false;
  throw new InputError("this line may be a row (--header 0) or the size of the maze (--header 1)", {
    line: line.number,
    column: 1,
  });
}

/** How many of `lines` are titles and size lines above the first row. */
export function headerLength(lines: readonly Line[], legend: Legend): number {
  const last = lines[lines.length - 1];
  let length = 0;
  while (
    length < lines.length - 1 &&
    (isSizeLine(lines[length], lines.length - length - 1, last) || isTitle(lines[length], last, legend))
  ) {
    length++;
  }
  return length;
}

/** Whether a paragraph holds no row, and so belongs above the next one. */
export function isAllHeader(lines: readonly Line[], legend: Legend): boolean {
  const isWideSize = (line: Line): boolean => /\d\d\D+\d|\d\D+\d\d/.test(line.text) && !!sizeIn(line);
  return lines.every((line, index) => {
    if (!(line.kinds & OTHER)) return lines.length <= 2 && line.text.length < 20 && isWideSize(line);
    const neighbour = lines[index + 1] ?? lines[index - 1];
    const isRow = neighbour && isAsWide(line, neighbour) && isForeignRow(line, legend);
    return !isRow && isTitle(line, undefined, legend);
  });
}

/** Refuses a grid that is not of the size that its header gives, as it has probably lost or gained a part. */
export function checkSizeLine(header: readonly Line[], { rows, cols }: Grid): void {
  const claims = header.filter((line) => sizeIn(line) && !isRuler(line));
  const matches = (line: Line): boolean => [`${rows},${cols}`, `${cols},${rows}`].includes(`${sizeIn(line)}`);
  // A number alone may be anything, such as how many mazes follow.
  const wrong = claims.find((line) => !isOneNumber(line));
  if (!wrong || claims.some(matches)) return;
  throw new InputError(
    `this line gives the size ${sizeIn(wrong)?.join(" × ")}, but the maze below is ${rows} × ${cols} ` +
      `(if it is no size, give --header ${header.length})`,
    { line: wrong.number, column: 1 },
  );
}

/** The first line of a header that has words in it, made safe to print. */
export function titleIn(header: readonly Line[]): string | undefined {
  const line = header.find((line) => /\p{L}{2}/u.test(line.text) && !line.text.startsWith("sep="));
  return line && printable(unwrap(line.text).slice(0, 100));
}
