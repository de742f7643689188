import { InvalidArgumentError } from "commander";
import type { Position } from "../maze/grid.js";

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text.trim()) || !Number.isSafeInteger(Number(text))) {
    throw new InvalidArgumentError("It must be a whole number, 0 or more.");
  }
  return Number(text);
}

export function countFromOne(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number from 1.");
  return Number(text);
}

export function positiveNumber(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError("It must be a number above 0.");
  return Number(text);
}

/** Seconds, or `none`. */
export function timeLimit(text: string): number {
  if (text === "none") return Infinity;
  if (!(Number(text) > 0)) throw new InvalidArgumentError('It must be a number above 0, or "none".');
  return Number(text);
}

/** Adds the names in `A,B` to those that the same option has given. */
export function moreNames(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(",").map((name) => name.trim())];
}

/** Adds one `ROW,COL` to those that the same option has given. */
export function morePositions(text: string, earlier: readonly Position[] = []): Position[] {
  const match = /^\(?(\d+)\s*,\s*(\d+)\)?$/.exec(text.trim());
  if (!match)
    throw new InvalidArgumentError("It must be ROW,COL, counted from 0 at the top left, such as 0,3.");
  return [...earlier, { row: Number(match[1]), col: Number(match[2]) }];
}
