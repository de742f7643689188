import type { Command } from "commander";
import { type ContestCase, type ContestFormat, writeInput } from "../contest/formats.js";
import { plural, printable } from "../formats/faults.js";
import { mazeToText } from "../formats/write.js";
import { type Annealer, TOO_HARD } from "../generate/hardest.js";
import { makeCase, type Request, seedsFrom, startSearch } from "../generate/request.js";
import { suiteOf } from "../generate/test-files.js";
import { TRAPS, trapCases } from "../generate/traps.js";
import { InputError } from "../maze/errors.js";
import { Maze } from "../maze/maze.js";
import { relaySignals, untilInterrupt } from "../node/interrupt.js";
import { seededRandom } from "../run/random.js";
import { printLevels } from "./generate-level.js";
import {
  addGenerateOptions,
  DEFAULT_SEARCH_STEPS,
  DEFAULT_SECONDS,
  type Kind,
  type Options,
  requestOf,
} from "./generate-options.js";
import { CLEAR_LINE, EXIT, print, printError } from "./io.js";
import { reportUnanswered } from "./judge.js";
import { TestFolder, testNumbers } from "./test-folder.js";

/** One maze, with what it takes to make it again. */
interface Item extends ContestCase {
  readonly seed: number;
  readonly score?: number;
  readonly searchSteps?: number;
}

const REDRAW_MS = 100;

export function define(command: Command): void {
  addGenerateOptions(command).action((kind: Kind | "level", options: Options): void => {
    try {
      if (kind === "level") printLevels(command);
      else generate(kind, options);
    } catch (error) {
      reportUnanswered(error);
    }
  });
}

function generate(kind: Kind, options: Options): void {
  const request = requestOf(kind, options);
  const { format } = request;
  const { seed, count, json, out, files = 1, name = `${kind}-${seed}`, answerExt = "ans", force } = options;
  if (format && out !== undefined && options.suite) {
    writeSuite(format, out, options);
    return;
  }
  const stems = testNumbers(files).map((number) => `${name}-${number}`);
  const folder = format && out !== undefined && new TestFolder(format, { out, stems, answerExt, force });
  if (!json) printError(`seed ${seed}\n`);
  const seeds = seedsFrom(seed);
  const wasInterrupted = (): boolean => process.exitCode === EXIT.stopped;

  for (let file = 0; file < files && !wasInterrupted(); file++) {
    const items = folder ? trapsFor(file, format, options) : [];
    for (let index = items.length; index < count && !wasInterrupted(); index++) {
      const item = makeItem(request, seeds.next().value, options);
      if (json) print(`${JSON.stringify(toJson(kind, request, item))}\n`);
      else if (!format) print((index > 0 ? "\n" : "") + toText(item));
      if (folder || (format && !json)) items.push(item);
    }
    if (folder) {
      const path = folder.write(file, items, options.timeLimit ?? DEFAULT_SECONDS);
      if (!json) print(`${printable(path)}\n`);
    } else if (format && !json) print(writeInput(format, items));
  }
}

/** Random walks never show a missing prune, so files 2, 4, 6 and 8 of a folder hold cases that do. */
function trapsFor(file: number, format: ContestFormat, options: Options): ContestCase[] {
  const { size, family, placement, hardest, json, count, seed } = options;
  if (file % 2 === 0 || size || family || placement || hardest || json || file >= 2 * TRAPS.length) return [];
  return trapCases(TRAPS[file >> 1], count, format, seededRandom(seed + file));
}

function writeSuite(format: ContestFormat, out: string, options: Options): void {
  const { seed, name, answerExt = "ans", force, timeLimit = DEFAULT_SECONDS } = options;
  const suite = suiteOf(format, seededRandom(seed));
  const stems = testNumbers(suite.length).map(
    (number, index) => `${name ? `${name}-` : ""}${number}-${suite[index].kind}`,
  );
  const folder = new TestFolder(format, { out, stems, answerExt, force });
  printError(`seed ${seed}\n`);
  for (const [index, { cases }] of suite.entries())
    print(`${printable(folder.write(index, cases, timeLimit))}\n`);
}

function makeItem(request: Request, seed: number, options: Options): Item {
  if (!request.hardest) return { ...makeCase(request, seededRandom(seed)), seed };
  const annealer = startSearch(request, seededRandom(seed));
  const describe = (): string => {
    const hardness = plural(annealer.bestScore, request.hardest === "work" ? "node" : "move");
    return `${hardness} with --seed ${seed} --search-steps ${annealer.steps}`;
  };
  relaySignals();
  const finished = untilInterrupt(() => anneal(annealer, options, describe));
  if (process.stderr.isTTY) printError(CLEAR_LINE);
  if (!finished) process.exitCode = EXIT.stopped;
  if (annealer.steps === 0)
    throw new InputError("the search ended before it had solved its first maze: choose a smaller --size");
  if (annealer.bestScore === TOO_HARD)
    throw new InputError("found no maze below the --ceiling: raise it, or --search-steps");
  if (!options.json) printError(`${describe()}\n`);
  return { ...annealer.best, seed, score: annealer.bestScore, searchSteps: annealer.steps };
}

/** Steps until a limit, with a line of progress on a terminal. Either limit, given alone, lifts the other. */
function anneal(annealer: Annealer, { searchSteps, timeLimit }: Options, describe: () => string): void {
  const steps = searchSteps ?? (timeLimit ? Infinity : DEFAULT_SEARCH_STEPS);
  const deadlineMs = performance.now() + 1000 * (timeLimit ?? (searchSteps ? Infinity : DEFAULT_SECONDS));
  let redrawMs = process.stderr.isTTY ? 0 : Infinity;
  while (annealer.steps < steps) {
    const now = performance.now();
    if (now >= deadlineMs || !annealer.step((deadlineMs - now) / 1000)) return;
    if (now < redrawMs) continue;
    redrawMs = now + REDRAW_MS;
    printError(`${CLEAR_LINE}${describe()} · Ctrl-C stops`);
  }
}

function toText({ grid, steps }: ContestCase): string {
  return (steps === undefined ? "" : `// --steps ${steps}\n`) + mazeToText(Maze.fromGrid(grid));
}

function toJson(kind: Kind, { format, hardest }: Request, item: Item): object {
  const { grid, steps, seed, score, searchSteps } = item;
  const maze = mazeToText(Maze.fromGrid(grid));
  const input = format && writeInput(format, [item]);
  return { kind, seed, hardest, score, searchSteps, rows: grid.rows, cols: grid.cols, steps, maze, input };
}
