import { InputError } from "../maze/errors.js";
import { attempt } from "./faults.js";
import { tooManyCells } from "./fields.js";
import { headerLength, isAllHeader, sizeIn } from "./header.js";
import { opensJson } from "./json.js";
import { type Legend, OTHER } from "./legend.js";
import { kindsOf, type Line } from "./lines.js";
import { movingAiHeaderLength } from "./movingai.js";
import type { Format, ReadOptions } from "./options.js";
import type { Paragraph } from "./paragraphs.js";
import { type FloorStyle, floorStyleOf } from "./spaces.js";
import { isPostLine } from "./thin.js";

/** The lines of one maze, or of one JSON value. */
export interface Section {
  /** Digits count as text here. */
  readonly format: Exclude<Format, "digits">;
  /** Titles and size lines. */
  header: readonly Line[];
  lines: Line[];
  floor: FloorStyle;
  /** Set where even the section's extent is in doubt. */
  fault?: InputError;
}

/** The formats that their first line gives away. */
const OPENINGS = [
  ["json", opensJson],
  ["thin", isPostLine],
] as const;
const MOVING_AI_FIELDS = 4;

/** The format of a paragraph below `titles`, and how many of its lines come before the maze. */
function recognise(
  titles: readonly Line[],
  paragraph: readonly Line[],
  legend: Legend,
  options: ReadOptions,
): [Section["format"], number] {
  const { format: given } = options;
  const header = options.header === undefined ? undefined : Math.max(0, options.header - titles.length);
  const mayBe = (format: Format): boolean => (given ? given === format : (kindsOf(paragraph) & OTHER) !== 0);

  if (mayBe("movingai") || (!given && titles.length > 0)) {
    const near = titles.slice(-MOVING_AI_FIELDS);
    const length = movingAiHeaderLength(near.concat(paragraph));
    if (length > 0) return ["movingai", Math.max(0, length - near.length)];
    if (given) return ["movingai", header ?? 0];
  }
  for (const [format, opens] of OPENINGS) {
    if (!mayBe(format)) continue;
    const first = paragraph.findIndex((line) => opens(line, legend));
    const above = paragraph.slice(0, Math.max(0, first)).filter((line) => sizeIn(line).length === 0);
    const isFound = first >= 0 && (header !== undefined || isAllHeader(above, legend));
    if (isFound) return [format, header ?? first];
    if (given && !isAllHeader(paragraph, legend)) return [format, header ?? 0];
  }
  return [
    "text",
    header ?? (isAllHeader(paragraph, legend) ? paragraph.length : headerLength(paragraph, legend)),
  ];
}

/** The section that a paragraph below `titles` starts, or nothing if it holds only more titles. */
export function sectionOf(
  titles: readonly Line[],
  { lines: paragraph, isTooLarge }: Paragraph,
  legend: Legend,
  options: ReadOptions,
): Section | undefined {
  const found = isTooLarge ? tooManyCells() : attempt(() => recognise(titles, paragraph, legend, options));
  if (found instanceof InputError)
    return { format: "text", header: [], lines: paragraph, floor: "drawn", fault: found };
  const [format, length] = found;
  if (length >= paragraph.length) return undefined;
  const lines = paragraph.slice(length);
  const floor = format === "text" ? floorStyleOf(lines, options) : "drawn";
  return { format, header: titles.concat(paragraph.slice(0, length)), lines, floor };
}
