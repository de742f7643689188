import { JUDGES, type Judge, type ReadOptions } from "../options.js";
import { COMMENT, FENCE, isEmpty, type Line, linesOf } from "../text/lines.js";
import { hasWords } from "./header.js";

/** Enough for the first rows of the largest case. */
const HEAD_LENGTH = 8192;
/** What stands around the cases on a statement's page. */
const BEFORE_CASES = /^[\s#*]*(?:(?:sample )?input\b|样例输入|输入)/i;
const AFTER_CASES = /^[ \t#*]*(?:```|(?:sample )?output\b|样例输出|输出)/im;

/** `N M T`, and then the first cell. */
const WALK_OPENING =
  /^(?:[1-9]\d*[ \t]+[1-9]\d*[ \t]+\d+(?:[ \t]*\n\s*|\s*(?=[X.SD]{2}|\.))(?![SD ]*[01])|[2-9][1-9]\d\d?(?=[X.SD]{4}))[X.SD]/i;
/** Beyond a slip of one character: other symbols, words, separators, or spaces for floor. */
const NOT_A_WALK = /[^\s\dX.SD]{2}|[#GEB_,;]|[X.SD] {2,}[X.SD]/i;
/** A count of cases or none, a size, and then the first cell. */
const UVA_OPENING = /^(?:\d+\s+)?(\d+)\s*(?=[O.])/i;
/** Two numbers on a line of their own are a maze's size, which no judge writes so. */
const SIZE_LINE = /^\d+[ \t]+\d+[ \t]*\n/;

/** Whether rows of `side` cells begin here: a line or a word of that length, or all the cells in one word. */
function hasRowsOf(side: number, rest: string): boolean {
  const [line] = rest.split("\n", 1);
  const [word] = line.split(/\s/, 1);
  return line.replace(/\s/g, "").length === side || word.length === side || word.length >= side * side;
}

function isUva(head: string): boolean {
  const match = UVA_OPENING.exec(head);
  if (!match || !/O|[.]\s*\d/i.test(head)) return false;
  return /^\d+[O.]/i.test(head) || hasRowsOf(Number(match[1]), head.slice(match[0].length));
}

function isHdu1813(head: string): boolean {
  // Bare rows of 0 and 1 are a maze of their own, though some would also read as cases of size 1.
  if (!/[2-9]|^1[01]\s+[01]{10}/.test(head)) return false;
  const [whole, digits] = /^(\d+)\s*/.exec(head) as string[];
  if (/^[2-9][01]{4}/.test(digits) && digits.length > Number(digits[0]) ** 2) return true;
  const rest = head.slice(whole.length);
  // On the size's own line, single digits are a row of separated cells.
  const firstRow = whole.includes("\n") ? /^[01]/ : /^[01]{2}/;
  return firstRow.test(rest) && hasRowsOf(Number(digits), rest);
}

/** The judge whose format a text that starts with a number is in, if any. */
function judgeOf(cases: string): Judge | undefined {
  const head = cases.trimStart().slice(0, HEAD_LENGTH);
  if (SIZE_LINE.test(head)) return undefined;
  if (WALK_OPENING.test(head) && !/O/i.test(head))
    return NOT_A_WALK.test(cases.split(/^ *0 0 0/m, 1)[0]) ? undefined : "hdu1010";
  if (!/[^\s\d]/.test(cases)) return isHdu1813(head) ? "hdu1813" : undefined;
  return !/[^\s\dO.]/i.test(cases) && isUva(head) ? "uva851" : undefined;
}

function isPreamble(line: Line): boolean {
  const { text } = line;
  if (isEmpty(line) || COMMENT.test(text) || FENCE.test(text) || BEFORE_CASES.test(text)) return true;
  return hasWords(line) && !/legend:|[[{]/i.test(text);
}

/**
 * The judge whose input a text is, if any, and its cases alone: titles and fences above them become empty lines,
 * which keeps the line numbers, and the sample output below them is cut off.
 */
export function judgeInputIn(
  text: string,
  options: ReadOptions,
): { judge: Judge; cases: string } | undefined {
  const { format, legend, wall, spaces, emptyLines, header } = options;
  const given = JUDGES.find((name) => name === format);
  if (!given && (format ?? legend ?? wall ?? spaces ?? emptyLines ?? header) !== undefined) return undefined;
  for (const line of linesOf(text, 0)) {
    if (/^\s*\d/.test(line.text)) {
      const [cases] = text.slice(line.offset).split(AFTER_CASES, 1);
      const judge = given ?? judgeOf(cases);
      return judge && { judge, cases: "\n".repeat(line.number - 1) + cases };
    }
    if (!isPreamble(line)) break;
  }
  return given && { judge: given, cases: text };
}
