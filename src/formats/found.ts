import { markedGrid } from "../maze/build.js";
import { InputError } from "../maze/errors.js";
import type { Grid } from "../maze/grid.js";
import { type Block, blocksOf } from "./blocks/blocks.js";
import { checkSpacing, type Part, refuseCuts } from "./blocks/cuts.js";
import { checkSizeLine, hasWords, titleIn } from "./blocks/header.js";
import { type Level, legendOf, levelsOf, marksOf, stepsOf, tableOfLevel, titleOf } from "./cells/levels.js";
import { Literal } from "./cells/literal.js";
import { readMovingAi } from "./cells/movingai.js";
import { tableOfRows } from "./cells/rows.js";
import { gridOfTable, showsFloor } from "./cells/spaces.js";
import type { Table } from "./cells/table.js";
import { readThin } from "./cells/thin.js";
import { attempt } from "./faults.js";
import { CaseReader } from "./judge.js";
import { Legend } from "./legend/legend.js";
import { digitDoubt, meaningsOf } from "./legend/meanings.js";
import { LegendError } from "./legend-error.js";
import type { Judge, ReadOptions } from "./options.js";
import { tidy } from "./text/lines.js";

/*
 * Reading takes four stages, each in a folder:
 *
 *     text/     bytes to tidy lines
 *     blocks/   lines to one block for each maze, with its header
 *     cells/    a block to a table of symbols, and which of its spaces and sides are open
 *     legend/   symbols to what they stand for
 */

/** One maze of a text, or its fault, before it has a number. */
export interface Found {
  readonly grid: Grid | InputError;
  readonly line: number;
  readonly title?: string;
  readonly judge?: Judge;
  readonly steps?: number;
  readonly doubt?: string;
}

type Read = Pick<Part, "floor"> & { readonly grid: Grid; readonly doubt?: string };

function readTable(table: Table, legend: Legend, options: ReadOptions): Read {
  const meanings = meaningsOf(table, legend);
  const space = legend.namedCell(" ", table.isSeparated);
  const grid =
    space === undefined
      ? gridOfTable(table, meanings, options.spaces)
      : gridOfTable(table, new Map(meanings).set(" ", space), options.spaces ?? "floor");
  const floor = showsFloor(meanings) ? "shown" : meanings.has(" ") ? "blank" : undefined;
  return { grid, floor, doubt: digitDoubt(meanings, legend) };
}

function readBlock(block: Block, legend: Legend, options: ReadOptions): Read {
  const { kind, header, lines, fault } = block;
  if (fault) throw fault;
  if (kind === "movingai") return { grid: readMovingAi(header, lines, options) };
  const read: Read =
    kind === "thin"
      ? { grid: readThin(lines, legend) }
      : readTable(tableOfRows(header, lines, legend, options), legend, options);
  if (options.header === undefined) checkSizeLine(header, read.grid, legend);
  checkSpacing(block, read.grid, read.floor);
  return read;
}

/** Where unknown symbols may come from a line of words among the rows, says how to leave it out. */
function withProseAdvice(error: InputError, { lines }: Block): InputError {
  const prose = error instanceof LegendError ? lines.filter(hasWords) : [];
  if (prose.length === 0 || 2 * prose.length > lines.length) return error;
  const advice = `. If line ${prose[0].number} is no row, start it with //. `;
  return Object.assign(error, { message: error.message.replace(/\. (?=Unless|Put|To name)/, advice) });
}

function readLevel(
  literal: Literal,
  { path, content, fields }: Level,
  outer: Legend,
  options: ReadOptions,
): Read {
  if (content instanceof InputError) throw content;
  const written = legendOf(fields, options);
  const isText = typeof content === "string";
  // What a level names holds for it alone.
  const legend = written || (isText && /legend:/i.test(content)) ? new Legend(options) : outer;
  if (written) legend.write(written);
  const read = isText
    ? readLevelText(content, legend, options)
    : readTable(tableOfLevel(literal, path, content), legend, options);
  return { grid: markedGrid(read.grid, marksOf(fields, read.grid, options)), doubt: read.doubt };
}

function readLevelText(text: string, legend: Legend, options: ReadOptions): Read {
  const within = { ...options, format: undefined, header: undefined };
  const [block, second] = blocksOf(tidy(text), legend, within);
  if (!block || second || block.kind === "literal")
    throw new InputError("the text in this level is not one maze");
  const read = attempt(() => readBlock(block, legend, within));
  if (!(read instanceof InputError)) return read;
  const where = read.place ? `in line ${read.place.line} of its text, ` : "";
  throw Object.assign(read, { message: where + read.message, place: undefined });
}

function foundIn(block: Block, read: Read | InputError, title?: string, steps?: number): Found & Part {
  const line = (block.lines[0] ?? block.header[0]).number;
  if (read instanceof InputError) return { block, line, title, grid: read };
  return { block, line, title, steps, grid: read.grid, floor: read.floor, doubt: read.doubt };
}

function* foundInBlocks(text: string, legend: Legend, options: ReadOptions): Generator<Found & Part> {
  for (const block of blocksOf(text, legend, options)) {
    const title = block.kind === "movingai" ? undefined : titleIn(block.header);
    if (block.kind !== "literal") {
      const read = attempt(() => readBlock(block, legend, options));
      yield foundIn(block, read instanceof InputError ? withProseAdvice(read, block) : read, title);
      continue;
    }
    const literal = attempt(() => new Literal(block.lines));
    if (literal instanceof InputError) yield foundIn(block, literal, title);
    else {
      for (const level of levelsOf(literal)) {
        const read = attempt(() => readLevel(literal, level, legend, options));
        yield foundIn(block, read, titleOf(level.fields) ?? title, stepsOf(level.fields));
      }
    }
  }
}

/** Takes a tidy text through the stages: blocks, their cells, and the legend. */
export function foundInText(text: string, legend: Legend, options: ReadOptions): Iterable<Found> {
  const found = foundInBlocks(text, legend, options);
  return options.emptyLines ? found : refuseCuts(found);
}

/** A judge's cases. A fault ends them, since only the sizes say where the next case begins. */
export function* foundInCases(judge: Judge, text: string): Generator<Found> {
  const reader = new CaseReader(judge, text);
  let [line, counted] = [1, 0];
  try {
    for (const { grid, steps } of reader) {
      for (const end = reader.offsets[reader.offsets.length - 1]; counted <= end; counted++)
        if (text[counted] === "\n") line++;
      yield { grid, steps, judge, line };
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield { grid: error, judge, line: error.place?.line ?? line };
  }
}
