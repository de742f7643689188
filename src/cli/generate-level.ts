import type { Command } from "commander";
import { mazeToText } from "../formats/write.js";
import { easiestFirst, findLevels, type Level } from "../generate/levels/pack.js";
import { InputError } from "../maze/errors.js";
import { option } from "../maze/terms.js";
import { relaySignals, untilInterrupt } from "../node/interrupt.js";
import type { Options } from "./generate-options.js";
import { CLEAR_LINE, EXIT, print, printError } from "./io.js";

const LEVEL_OPTIONS = ["size", "count", "seed", "json", "freeEnd", "timeLimit"];
const DEFAULT_SIZE = { rows: 8, cols: 8 };

function toText({ maze, difficulty }: Level, index: number): string {
  return `${index > 0 ? "\n" : ""}Level ${index + 1} (difficulty ${difficulty})\n${mazeToText(maze)}`;
}

function toJson({ maze, ...rest }: Level, seed: number): string {
  return `${JSON.stringify({ kind: "level", seed, rows: maze.rows, cols: maze.cols, maze: mazeToText(maze), ...rest })}\n`;
}

/** `generate level`. A time limit or Ctrl-C leaves a smaller pack. */
export function printLevels(command: Command): void {
  const options = command.opts<Options>();
  const { size = DEFAULT_SIZE, count, seed, json, freeEnd, timeLimit = Infinity } = options;
  const stray = Object.keys(options).find(
    (name) => !LEVEL_OPTIONS.includes(name) && command.getOptionValueSource(name) !== "default",
  );
  if (stray) throw new InputError(`generate level does not take ${option(stray)}`);
  if (!json) printError(`seed ${seed}\n`);

  const levels: Level[] = [];
  const deadlineMs = performance.now() + 1000 * timeLimit;
  relaySignals();
  untilInterrupt(() => {
    for (const level of findLevels({ ...size, count, seed, freeEnd })) {
      levels.push(level);
      if (process.stderr.isTTY) printError(`${CLEAR_LINE}${levels.length} of ${count} · Ctrl-C stops`);
      if (performance.now() >= deadlineMs) return;
    }
  });
  if (process.stderr.isTTY) printError(CLEAR_LINE);
  if (levels.length < count) {
    process.exitCode = EXIT.stopped;
    printError(`wayout: stopped after ${levels.length} of ${count} levels\n`);
  }
  for (const [index, level] of easiestFirst(levels).entries())
    print(json ? toJson(level, seed) : toText(level, index));
}
