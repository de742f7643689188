import { checkChoice, InputError } from "../maze/errors.js";

export const FORMATS = ["text", "digits", "json", "movingai", "thin"] as const;
export const SPACE_RULES = ["floor", "trim", "between", "ignore"] as const;
export const EMPTY_LINE_RULES = ["floor", "split", "skip"] as const;

export type Format = (typeof FORMATS)[number];

/** Each option overrules what the content suggests. A message about an ambiguous text names the one to give. */
export interface ReadOptions {
  readonly format?: Format;
  /** What symbols mean, as in `"wall=% floor=oG start=P"`. It overrules the text's own `legend:` lines. */
  readonly legend?: string;
  /** The characters that are walls. The usual wall characters are then open. */
  readonly wall?: string;
  /**
   * - `floor`: every space is an open cell.
   * - `trim`: the same, but margins to the left and right of the maze are dropped.
   * - `between`: one space follows each cell, and the others are open cells.
   * - `ignore`: no space is a cell.
   */
  readonly spaces?: (typeof SPACE_RULES)[number];
  /** Whether an empty line between rows is a row of `floor`, does `split` two mazes, or is a line to `skip`. */
  readonly emptyLines?: (typeof EMPTY_LINE_RULES)[number];
  /** How many lines above each maze are not rows. Comments and empty lines do not count. */
  readonly header?: number;
}

export function checkOptions({ format, wall, spaces, emptyLines, header }: ReadOptions): void {
  if (format !== undefined) checkChoice("format", format, FORMATS);
  if (spaces !== undefined) checkChoice("spaces", spaces, SPACE_RULES);
  if (emptyLines !== undefined) checkChoice("emptyLines", emptyLines, EMPTY_LINE_RULES);
  if (wall !== undefined && (typeof wall !== "string" || wall === "")) {
    throw new InputError("wall must list at least one character");
  }
  if (header !== undefined && !(Number.isInteger(header) && header >= 0)) {
    throw new InputError(`header is ${String(header)}, but must be a whole number of lines`);
  }
}
