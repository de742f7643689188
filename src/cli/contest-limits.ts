import type { Command } from "commander";
import { type ContestFormat, FORMATS, type FormatName } from "../contest/formats.js";
import { InputError } from "../maze/errors.js";
import { countFromOne } from "./arguments.js";

export interface LimitOptions {
  readonly minSize?: number;
  readonly maxSize?: number;
  readonly maxSteps?: number;
}

export function addContestLimits(command: Command): Command {
  return command
    .optionsGroup("Variants of a problem:")
    .option("--min-size <n>", "the fewest rows and columns (default: the judge's, 1 or 2)", countFromOne)
    .option("--max-size <n>", "the most rows and columns (default: the judge's, 8 or 6)", countFromOne)
    .option("--max-steps <T>", "for hdu1010: the largest T (default: 49)", countFromOne)
    .optionsGroup("Options:");
}

/** A contest format with the limits that the options give. */
export function formatWith(name: FormatName, { minSize, maxSize, maxSteps }: LimitOptions): ContestFormat {
  const format = FORMATS[name];
  const { minSide, maxSide } = { minSide: minSize ?? format.minSide, maxSide: maxSize ?? format.maxSide };
  if (maxSteps && format.question !== "walk") throw new InputError("--max-steps is only for hdu1010");
  if (minSide > maxSide)
    throw new InputError(`--min-size is ${minSide}, which is above --max-size, ${maxSide}`);
  if (format.question === "walk" && maxSide < 2)
    throw new InputError("an hdu1010 maze needs at least two cells");
  return { ...format, minSide, maxSide, maxSteps: maxSteps ?? format.maxSteps };
}
