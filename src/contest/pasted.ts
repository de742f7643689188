import { InputError } from "../maze/errors.js";
import { Maze } from "../maze/maze.js";
import { FORMATS, type FormatName } from "./formats.js";
import { CaseReader } from "./read.js";

export interface JudgeInput {
  readonly format: FormatName;
  /** At least one. Only hdu1010 has `steps`. */
  readonly cases: { readonly maze: Maze; readonly steps?: number }[];
}

/** Bare rows of 0 and 1 are a maze of their own, though some would also read as cases of size 1. */
const HAS_SIZE = /[^01\s]|^\s*1[01]\s+[01]{10}/;

/**
 * Reads text in any of the contest formats, or returns undefined if no first case can be read from it.
 * A fault in a later case throws an `InputError`.
 */
export function parseJudgeInput(text: string): JudgeInput | undefined {
  if (!HAS_SIZE.test(text)) return undefined;
  const format = /[sdx]/i.test(text) ? "hdu1010" : /[o.]/i.test(text) ? "uva851" : "hdu1813";
  const cases: JudgeInput["cases"] = [];
  try {
    for (const { grid, steps } of new CaseReader(FORMATS[format], text))
      cases.push({ maze: Maze.fromGrid(grid), steps });
  } catch (error) {
    if (cases.length > 0 || !(error instanceof InputError)) throw error;
  }
  return cases.length > 0 ? { format, cases } : undefined;
}
