import { checkChoice, checkOptionNames, InputError } from "../maze/errors.js";
import type { Position } from "../maze/grid.js";
import { option } from "../maze/terms.js";

export const JUDGES = ["hdu1813", "uva851", "hdu1010"] as const;
export const FORMATS = ["text", "digits", "json", "movingai", "thin", ...JUDGES] as const;
export const SPACE_RULES = ["floor", "trim", "between", "ignore"] as const;
export const EMPTY_LINE_RULES = ["floor", "split", "skip"] as const;

export type Judge = (typeof JUDGES)[number];
export type Format = (typeof FORMATS)[number];

/** Each option overrules what the content suggests. A message about an ambiguous text names the one to give. */
export interface ReadOptions {
  readonly format?: Format;
  /** What symbols mean, as in `"wall=% floor=oG start=P"`. It overrules the text's own `legend:` lines. */
  readonly legend?: string;
  /** The characters that are walls, in either case. The usual wall characters are then open. */
  readonly wall?: string;
  /**
   * - `floor`: every space is an open cell.
   * - `trim`: the same, but margins to the left and right of the maze are dropped.
   * - `between`: each cell is two characters wide, and one of spaces is open.
   * - `ignore`: no space is a cell.
   */
  readonly spaces?: (typeof SPACE_RULES)[number];
  /** Whether an empty line between rows is a row of `floor`, does `split` two mazes, or is a line to `skip`. */
  readonly emptyLines?: (typeof EMPTY_LINE_RULES)[number];
  /** How many lines above each maze are not rows. Comments and empty lines do not count. */
  readonly header?: number;
  /** The starts of every maze, in place of those that the text marks. */
  readonly starts?: readonly Position[];
  /** The doors of every maze, in place of those that the text marks. */
  readonly doors?: readonly Position[];
}

/** A judge's format settles all of these itself. */
const TEXT_OPTIONS = ["legend", "wall", "spaces", "emptyLines", "header"] as const;
const NAMES = ["format", ...TEXT_OPTIONS, "starts", "doors"];

export function checkReadOptions(options: ReadOptions): void {
  checkOptionNames(options, NAMES);
  const { format, legend, wall, spaces, emptyLines, header } = options;
  if (format !== undefined) checkChoice("format", format, FORMATS);
  if (spaces !== undefined) checkChoice("spaces", spaces, SPACE_RULES);
  if (emptyLines !== undefined) checkChoice("emptyLines", emptyLines, EMPTY_LINE_RULES);
  if (legend !== undefined && typeof legend !== "string") {
    throw new InputError('legend must be a string, such as "wall=% start=P"');
  }
  if (wall !== undefined && (typeof wall !== "string" || wall === "")) {
    throw new InputError("wall must list at least one character");
  }
  if (header !== undefined && !(Number.isInteger(header) && header >= 0)) {
    throw new InputError(`header is ${String(header)}, but must be a whole number of lines`);
  }
  const stray = TEXT_OPTIONS.find((name) => options[name] !== undefined);
  if (stray && JUDGES.some((judge) => judge === format))
    throw new InputError(
      `a judge's format is fixed, so ${option("format", format)} takes no ${option(stray)}`,
    );
}
