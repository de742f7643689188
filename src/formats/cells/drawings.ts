import { faultAt } from "../faults.js";
import type { Legend } from "../legend/legend.js";
import { indentOf, type Line, LOOKED_AT } from "../text/lines.js";
import { commonest, greatestDivisor } from "./table.js";

/** Thin walls in one form: lines of `+` and `-` alternate with lines of `|` and cells. */
export interface Drawing {
  readonly lines: readonly Line[];
  /** The column of the first post, and the columns from one post to the next. */
  readonly left: number;
  readonly pitch: number;
}

const POST_LINE = /^\s*[+o][- ][-+o ]*[+o]\s*$/i;
/** A mark between two posts. It is a fault, but the line is still one of posts. */
const MARK_IN_GAP = /(?<=\+ {0,8})[sdgeb](?= {0,8}\+)/gi;
const UNDERSCORE_LINE = /^[\s.,]*_[_\s.,]*$/;

const BOX = /[\u2500-\u257f]/;
const BOX_LINE = /^[\s+\u2500-\u257f]+$/;
const BOX_ACROSS = /[─━═┄┅┈┉╌╍]/g;
const BOX_UPRIGHT = /[│┃║┆┇┊┋╎╏]/g;
const REACHES_DOWN = /[│┃║┌-┓├-┳┼-╋╒-╗╞-╦╪-╮╷╻]/;
const REACHES_UP = /[│┃║└-┫┴-╋╘-╣╧-╬╯╰╵╹]/;
/** Without posts, walls that are further apart than this do not show where the cells between them end. */
const WIDEST_UNMARKED_CELL = 4;

/** Whether thin walls begin on this line. A symbol that the legend names is a cell, and draws nothing. */
export function opensDrawing(lines: readonly Line[], index: number, legend: Legend): boolean {
  const { text } = lines[index];
  const below = lines[index + 1]?.text ?? "";
  if (UNDERSCORE_LINE.test(text)) return below.includes("|") && !legend.isNamed("|");
  if (legend.isNamed(text[indentOf(text)])) return false;
  if (BOX.test(text)) return BOX_LINE.test(text) && text.replace(BOX_ACROSS, "").trim() !== "";
  if (!text.includes("-"))
    return POST_LINE.test(text) && (text.includes("+") || lines.some((line) => line.text.includes("|")));
  return POST_LINE.test(text.length > LOOKED_AT ? text : text.replace(MARK_IN_GAP, " "));
}

/** The greatest pitch that puts every match of `pattern` on a post. */
function pitchOf(lines: readonly Line[], pattern: RegExp, left: number): number {
  let pitch = 0;
  for (const { text } of lines) {
    for (const { index } of text.matchAll(pattern)) pitch = greatestDivisor(Math.abs(index - left), pitch);
  }
  return pitch;
}

function* postDistances(lines: readonly Line[]): Generator<number> {
  for (let row = 0; row < lines.length; row += 2) {
    for (const [stretch] of lines[row].text.matchAll(/[+o][^+o]*(?=[+o])/gi)) yield stretch.length;
  }
}

function leftOf(lines: readonly Line[]): number {
  return lines.reduce((least, { text }) => (text.trim() ? Math.min(least, indentOf(text)) : least), Infinity);
}

function checkPitch({ lines, pitch }: Drawing): void {
  if (pitch >= 2 && pitch <= WIDEST_UNMARKED_CELL) return;
  throw faultAt(lines[0], "these walls do not show how wide a cell is: draw them with posts, as in +--+--+");
}

function ofPosts(lines: readonly Line[]): Drawing {
  const left = indentOf(lines[0].text);
  const pitch = pitchOf(
    lines.filter((_, index) => index % 2 === 0),
    /[+o]/gi,
    left,
  );
  // Where a post is out of line, the others show the pitch, and the reader then finds the fault.
  return { lines, left, pitch: pitch > 1 ? pitch : Math.max(2, commonest(postDistances(lines))) };
}

/** Where bars are few, the pitch shows in the gaps of the top line, or in where the underscores begin and end. */
function underscorePitch(drawn: readonly Line[], left: number): number {
  const barPitch = pitchOf(drawn, /\|/g, left);
  if (barPitch <= 3) return barPitch;
  const changes = drawn.flatMap(({ text }) =>
    Array.from(text.matchAll(/_(?= )| (?=_)/g), ({ index }) => index - left),
  );
  const fitting = [2, 3, 4].filter(
    (pitch) => barPitch % pitch === 0 && changes.every((at) => at % pitch === 0 || (at + 1) % pitch === 0),
  );
  if (fitting.length === 1 && changes.length > 0) return fitting[0];
  return greatestDivisor(pitchOf(drawn.slice(0, 1), /(?<=_)[ .](?=_)/g, left), barPitch);
}

/**
 * Each line draws the side walls of its cells and, with underscores, the walls below them.
 *
 *      _ _      +-+-+
 *     |_  |     |   |
 *               +-+ +
 */
function ofUnderscores(drawn: readonly Line[]): Drawing {
  const left = leftOf(drawn.slice(1));
  const pitch = underscorePitch(drawn, left);
  checkPitch({ lines: drawn, left, pitch });
  const cols = Math.ceil(
    (drawn.reduce((most, { text }) => Math.max(most, text.trimEnd().length), 0) - left - 1) / pitch,
  );
  const lines = drawn.flatMap(({ text, number }, index) => {
    let posts = `${" ".repeat(left)}+`;
    for (let start = left + 1; start < left + cols * pitch; start += pitch) {
      posts += `${(text.slice(start, start + pitch - 1).includes("_") ? "-" : " ").repeat(pitch - 1)}+`;
    }
    const below = { text: posts, number };
    return index === 0 ? [below] : [{ text: text.replace(/[_.,]/g, " "), number }, below];
  });
  return { lines, left, pitch };
}

/** The line of cells between two lines of posts, with a wall wherever the two reach for each other. */
function cellsBetween(above: Line, below: Line): Line {
  const text = Array.from(above.text.padEnd(below.text.length), (char, index) => {
    const isWall = REACHES_DOWN.test(char);
    if (isWall === REACHES_UP.test(below.text[index] ?? "")) return isWall ? "|" : " ";
    throw faultAt(below, "a wall ends halfway between this line and the one above", index);
  });
  return { text: text.join(""), number: below.number };
}

/** Box-drawing lines, with a line for each row's cells or, in the compact form, with none. */
function ofBoxes(drawn: readonly Line[]): Drawing {
  const plain = ({ text, number }: Line): Line => ({
    text: text
      .replace(BOX_ACROSS, "-")
      .replace(BOX_UPRIGHT, "|")
      .replace(/[\u2500-\u257f]/g, "+"),
    number,
  });
  const isCompact =
    drawn.length === 2 || drawn.some((line, index) => index % 2 && /[-+]/.test(plain(line).text));
  const lines = isCompact
    ? drawn.flatMap((line, index) =>
        index > 0 ? [cellsBetween(drawn[index - 1], line), plain(line)] : [plain(line)],
      )
    : drawn.map(plain);
  const left = leftOf(lines);
  const drawing = { lines, left, pitch: pitchOf(lines, /[+|]/g, left) };
  if (lines[0].text.trimEnd().length < 4 * drawing.pitch || drawing.pitch < 2) checkPitch(drawing);
  return drawing;
}

export function drawingOf(lines: readonly Line[]): Drawing {
  if (UNDERSCORE_LINE.test(lines[0].text) && lines.length > 1) return ofUnderscores(lines);
  return BOX.test(lines[0].text) ? ofBoxes(lines) : ofPosts(lines);
}
