import { InputError } from "../../maze/errors.js";
import { option } from "../../maze/terms.js";
import { opensDrawing } from "../cells/drawings.js";
import { movingAiHeaderLength } from "../cells/movingai.js";
import { tooManyCells } from "../cells/table.js";
import { faultAt, locate } from "../faults.js";
import type { Legend } from "../legend/legend.js";
import type { ReadOptions } from "../options.js";
import { type Line, MAX_LINES } from "../text/lines.js";
import { couldBeRow, hasWords, isAllHeader, mayBeHeader, ONES_AND_ZEROS } from "./header.js";
import { type Paragraph, paragraphsOf } from "./paragraphs.js";

/** The lines of one maze, or of one literal. */
export interface Block {
  readonly kind: "rows" | "thin" | "movingai" | "literal";
  /** Titles, sizes and column labels. */
  readonly header: readonly Line[];
  readonly lines: readonly Line[];
  /** The empty line above, where nothing else parts this block from the one before. */
  readonly gap?: Line;
  /** The first empty line that was dropped as double spacing. */
  readonly spacing?: Line;
  /** Set where the block cannot be read at all. */
  readonly fault?: InputError;
}

const MOVING_AI_FIELDS = 4;
const KINDS: Partial<Record<string, Block["kind"]>> = {
  text: "rows",
  digits: "rows",
  json: "literal",
  thin: "thin",
  movingai: "movingai",
};

/** The kind of a paragraph below `titles`, and how many of its lines come before the maze. */
function recognise(
  titles: readonly Line[],
  lines: readonly Line[],
  legend: Legend,
  options: ReadOptions,
): [Block["kind"], number] {
  const given = KINDS[options.format ?? ""];
  const firstRow = lines.findIndex((line) => !mayBeHeader(line, legend));
  const strange = firstRow < 0 ? lines : lines.slice(0, firstRow);
  if ((given ?? "movingai") === "movingai" && titles.length + strange.length > 2) {
    const near = titles.slice(-MOVING_AI_FIELDS);
    const length = movingAiHeaderLength(near.concat(strange));
    if (length > 0) return ["movingai", Math.max(0, length - near.length)];
  }
  const stated = options.header === undefined ? undefined : Math.max(0, options.header - titles.length);
  if ((given ?? "thin") === "thin") {
    const top = stated ?? strange.length;
    const first = lines.slice(0, top + 1).findIndex((_, index) => opensDrawing(lines, index, legend));
    if (first >= 0) return ["thin", stated ?? first];
  }
  if (stated !== undefined || (given ?? "rows") !== "rows") return [given ?? "rows", stated ?? 0];
  if (firstRow < 0 && isAllHeader(lines)) return ["rows", lines.length];

  let length = Math.min(strange.length, lines.length - 1);
  const below = length > 0 ? lines.slice(length) : lines;
  while (length > 0 && couldBeRow(lines[length - 1], below, lines.length - length, legend, options)) length--;
  return ["rows", length];
}

/** Titles with no maze below them. Reading them as rows names what is wrong with them. */
function leftOver(lines: Line[], gap: Line | undefined, { header }: ReadOptions): Block {
  if (movingAiHeaderLength(lines) > 0) return { kind: "movingai", header: lines, lines: [] };
  const fault = header ? new InputError(`${option("header", header)} leaves no rows`) : undefined;
  // A row of digits, such as 10, was taken for a size.
  const titles = ONES_AND_ZEROS.test(lines[lines.length - 1].text) ? lines.length - 1 : 0;
  return { kind: "rows", header: lines.slice(0, titles), lines: lines.slice(titles), gap, fault };
}

/** Cuts a tidy text into blocks, and writes its legend lines into `legend` as they are passed. */
export function* blocksOf(text: string, legend: Legend, options: ReadOptions): Generator<Block> {
  let titles: Line[] = [];
  let gapAboveTitles: Line | undefined;
  for (const paragraph of paragraphsOf(text, legend, options)) {
    const { lines, gap, spacing } = paragraph;
    if (paragraph.kind === "legend") {
      writeLegend(paragraph, legend);
      continue;
    }
    if (paragraph.isTooLarge) {
      yield { kind: "rows", header: [], lines, fault: tooManyCells() };
      continue;
    }
    const [kind, length] =
      paragraph.kind === "literal" ? [paragraph.kind, 0] : recognise(titles, lines, legend, options);
    if (length >= lines.length) {
      if (titles.length === 0) gapAboveTitles = gap;
      for (const line of lines) if (titles.length < MAX_LINES) titles.push(line);
      continue;
    }
    const rows = length > 0 ? lines.slice(length) : lines;
    // An empty line does not make a title of what could be a row.
    const last = length === 0 && kind === "rows" && options.header === undefined ? titles.at(-1) : undefined;
    if (last && !hasWords(last) && couldBeRow(last, rows, rows.length, legend, options)) {
      yield { kind, header: titles.slice(0, -1), lines: [last], gap: gapAboveTitles };
      titles = [];
    }
    const header = titles.concat(lines.slice(0, length));
    titles = [];
    yield { kind, header, lines: rows, gap: header.length > 0 ? undefined : gap, spacing };
  }
  if (titles.length > 0) yield leftOver(titles, gapAboveTitles, options);
}

/** A bad legend ends the reading, since every maze below depends on it. */
function writeLegend({ lines: [line] }: Paragraph, legend: Legend): void {
  try {
    legend.write(line.text);
  } catch (error) {
    throw error instanceof InputError ? locate("legend", faultAt(line, error.message)) : error;
  }
}
