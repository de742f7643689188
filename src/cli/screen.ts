import { fstatSync } from "node:fs";
import type { Screen } from "../draw/canvas.js";

/** A picture may scroll this far before it is scaled down. */
const STILL_HEIGHT = 130;
const PIPE_WIDTH = 160;

/** Asks the cheap question first, since touching `process.stdout` slows start-up. */
export function isTerminal(): boolean {
  return (process.platform === "win32" || fstatSync(1).isCharacterDevice()) && process.stdout.isTTY === true;
}

/** The room for a still picture on standard output. */
export function screen(): Screen {
  if (!isTerminal()) return { width: PIPE_WIDTH, height: STILL_HEIGHT, colour: false };
  const colour = !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return { width: process.stdout.columns || 80, height: STILL_HEIGHT, colour };
}
