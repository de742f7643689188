import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { FORMAT_NAMES, FORMATS, type FormatName } from "../contest/formats.js";
import { FAIR_NODES } from "../generate/fair.js";
import { FAMILIES, PLACEMENTS, QUESTIONS } from "../generate/families.js";
import { checkRequest, type Request } from "../generate/request.js";
import { InputError } from "../maze/errors.js";
import { countFromOne, positiveNumber, timeLimit } from "./arguments.js";
import { addContestLimits, formatWith, type LimitOptions } from "./contest-limits.js";
import { seedOption } from "./seed.js";
import type { FolderOptions } from "./test-folder.js";

export type Kind = Request["question"] | FormatName;

export interface Options
  extends Pick<Request, "family" | "exits" | "placement" | "tight" | "ceiling">,
    Partial<FolderOptions>,
    LimitOptions {
  readonly suite?: boolean;
  readonly fair?: boolean;
  readonly files?: number;
  readonly name?: string;
  readonly size?: { readonly rows: number; readonly cols: number };
  readonly count: number;
  readonly seed: number;
  readonly json?: boolean;
  readonly freeEnd?: boolean;
  readonly hardest?: Request["hardest"] | true;
  readonly searchSteps?: number;
  readonly timeLimit?: number;
}

export const DEFAULT_SEARCH_STEPS = 50_000;
export const DEFAULT_SECONDS = 50;

const EXAMPLES = `
For a contest format, what you leave out is drawn anew for each case, within the judge's limits.

Examples:
  wayout generate escape --family rooms --size 16 --exits 3
  wayout generate walk --family sparse --size 20x40 --seed 7
  wayout generate level --size 10 --count 30    a pack of fill-the-grid levels
  wayout generate hdu1010 --count 100 > cases.in
  wayout generate hdu1813 --count 10 --files 5 --fair --out tests
  wayout generate hdu1010 --suite --out tests   a problem's whole test set
  wayout generate hdu1813 --hardest             a case on which the usual IDA* is slow
  wayout generate escape --hardest length       a maze with a long shortest plan`;

function size(text: string): Options["size"] {
  const [, rows, cols = rows] = /^([1-9]\d*)(?:\s*[x×*,]\s*([1-9]\d*))?$/i.exec(text.trim()) ?? [];
  if (!rows) throw new InvalidArgumentError("It must be one side or ROWSxCOLS, such as 8 or 12x30.");
  return { rows: Number(rows), cols: Number(cols) };
}

export function addGenerateOptions(command: Command): Command {
  const kinds = [...QUESTIONS, "level", ...FORMAT_NAMES];
  return addContestLimits(command)
    .addArgument(
      new Argument(
        "[kind]",
        "a question, for maze text; level, for puzzles with one solution; or a contest format",
      )
        .choices(kinds)
        .default("escape"),
    )
    .addOption(new Option("--family <name>", "the look of the maze (default: scatter)").choices(FAMILIES))
    .option("--size <rows>x<cols>", "or one number for a square (default: 8)", size)
    .option("--exits <n>", "for escape: openings in the outer wall (default: 1)", countFromOne)
    .addOption(
      new Option("--placement <where>", "for walks: of the start and the door (default: corners)").choices(
        PLACEMENTS,
      ),
    )
    .option("--free-end", "for levels: no door, so the walk may stop anywhere")
    .option("--tight", "for hdu1010: few walls, and a T that needs nearly every cell")
    .option("--count <n>", "mazes to make, or cases in each file", countFromOne, 1)
    .addOption(seedOption())
    .option("--json", "print one line of JSON for each maze")
    .optionsGroup("Hard mazes:")
    .addOption(
      new Option(
        "--hardest [measure]",
        "seek the most work for the usual solution, or the longest shortest plan",
      ).choices(["work", "length"]),
    )
    .option(
      "--search-steps <n>",
      `changes to try for each maze (default: ${DEFAULT_SEARCH_STEPS})`,
      countFromOne,
    )
    .option(
      "--time-limit <seconds>",
      `for each maze of --hardest or --out, or a whole pack of levels, or "none" (default: ${DEFAULT_SECONDS}, or none for levels and with --search-steps)`,
      timeLimit,
    )
    .option("--ceiling <n>", "the most nodes of work, or moves, that a maze may need", positiveNumber)
    .addOption(
      new Option(
        "--fair",
        `only cases that the usual solution answers quickly: --ceiling ${FAIR_NODES}`,
      ).conflicts("ceiling"),
    )
    .optionsGroup("Test folders:")
    .addOption(
      new Option(
        "--suite",
        "a whole test set: the sample, edge cases, random cases and fair hard cases",
      ).conflicts([
        "family",
        "size",
        "exits",
        "placement",
        "tight",
        "count",
        "json",
        "hardest",
        "ceiling",
        "files",
      ]),
    )
    .option("--out <folder>", "write NAME-01.in, NAME-01.ans and so on")
    .option("--files <n>", "how many such pairs (default: 1)", countFromOne)
    .option("--name <name>", "the start of the file names (default: the format and the seed)")
    .addOption(
      new Option("--answer-ext <ext>", "out suits online-judge-tools (default: ans)").choices(["ans", "out"]),
    )
    .option("--force", "overwrite files of the same names")
    .addHelpText("after", EXAMPLES);
}

export function requestOf(kind: Kind, options: Options): Request {
  const { family, size, exits, placement, tight, out, minSize, maxSize, maxSteps } = options;
  const ceiling = options.fair ? FAIR_NODES : options.ceiling;
  const hasLimits = (minSize ?? maxSize ?? maxSteps) !== undefined;
  const sides = size ? [size.rows, size.cols] : [];
  const limits = {
    minSize,
    maxSize: maxSize ?? (hasLimits && size ? Math.max(...sides) : undefined),
    maxSteps,
  };
  const format = kind in FORMATS ? formatWith(kind as FormatName, limits) : undefined;
  if (hasLimits && !format)
    throw new InputError("--min-size, --max-size and --max-steps need a contest format");
  if (sides.some((side) => side < (minSize ?? 1) || side > (maxSize ?? Infinity))) {
    throw new InputError("--size is outside --min-size and --max-size");
  }
  const question = format?.question ?? (kind as Request["question"]);
  const hardest = options.hardest === true ? (question === "gather" ? "length" : "work") : options.hardest;
  if (options.freeEnd) throw new InputError("--free-end is only for generate level");
  if (!hardest && options.searchSteps) throw new InputError("--search-steps needs --hardest");
  if (!hardest && out === undefined && options.timeLimit !== undefined)
    throw new InputError("--time-limit needs --hardest, --out or generate level");
  if (options.fair && hardest === "length")
    throw new InputError("--fair limits work: with --hardest length, give --ceiling");
  if (
    out === undefined &&
    (options.suite || options.files || options.name || options.answerExt || options.force)
  ) {
    throw new InputError("--suite, --files, --name, --answer-ext and --force need --out");
  }
  if (out !== undefined && !format)
    throw new InputError(`--out needs a contest format: ${FORMAT_NAMES.join(", ")}`);
  const request = { question, format, family, ...size, exits, placement, tight, hardest, ceiling };
  checkRequest(request);
  return request;
}
