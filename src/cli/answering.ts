import type { Command } from "commander";
import type { Screen } from "../draw/canvas.js";
import type { Scene } from "../draw/scene.js";
import { printable } from "../formats/faults.js";
import { InputError } from "../maze/errors.js";
import type { Grid } from "../maze/grid.js";
import type { Maze } from "../maze/maze.js";
import type { Progress } from "../run/options.js";
import type { Outcome, Solver } from "../run/solver.js";
import { describeEffort, describeStop } from "./effort.js";
import { disappointment, expectOption } from "./expectation.js";
import { readInputs } from "./input.js";
import { EXIT, printError } from "./io.js";
import { addMazeOptions, describeMaze, type Entry, FILE_HELP, type MazeRank } from "./mazes.js";
import { addPictureOptions, animate, type PictureOptions } from "./pictures.js";
import { Report } from "./report.js";
import { isTerminal } from "./screen.js";
import { addLimitOptions, addMethodsHelp, type Effort, type Limits, solveAllForCommand } from "./solving.js";
import { type TogetherOptions, tasksOf } from "./together.js";

export interface AnswerOptions extends TogetherOptions, PictureOptions, Limits {
  readonly json?: boolean;
  readonly stats?: boolean;
  readonly expect?: string;
  readonly progress?: boolean;
}

/** How a command asks its question of one maze, and words the result. */
export interface Question<Job extends { readonly grid: Grid }, Result extends Outcome> {
  readonly solver: Solver<Job, Result>;
  /** There is one maze, unless they are asked about together. */
  jobFor(mazes: Maze[], rank: MazeRank, countMazes: () => number): Job;
  /** A few words for the line of progress. */
  progress(result: Result): string;
  /** One sentence: the answer, and whether it is proven. */
  headline(result: Result, job: Job): string;
  /** The lines below the headline. */
  details?(result: Result, screen: Screen): string | undefined;
  /** What to draw, where that is more than the maze. */
  scenes?(result: Result, job: Job): Scene[];
  /** The result as JSON holds it, where that differs. */
  toJson?(result: Result): object;
  /** Further work on a result, before it is printed. */
  sequel?(result: Result, job: Job, effort: Effort): Sequel;
}

/** What further work adds to a result: fields of JSON, and a line of text or why it is not complete. */
export interface Sequel {
  readonly json: object;
  readonly line?: string;
  readonly fault?: string;
}

/** Adds the file and the options that every solving command has. */
export function addAnswerOptions(
  command: Command,
  kind: { isBlind: boolean; hasPlan: boolean; methods: Readonly<Record<string, string>> },
): Command {
  command.argument("[files...]", FILE_HELP).option("--json", "print one line of JSON for each maze");
  if (kind.hasPlan) addPictureOptions(command);
  command
    .addOption(expectOption(command.name() === "count"))
    .option("--stats", "also print the work done and the seconds taken")
    .option("--progress", "print a line of JSON on standard error for each improvement");
  return addMazeOptions(addMethodsHelp(addLimitOptions(command), kind.methods), kind);
}

/** Whether a result of any question says that no plan or walk exists. */
function hasNoAnswer(result: Outcome): boolean {
  const { status, total, lengths } = result as { status?: string; total?: bigint; lengths?: number[] };
  return status === "impossible" || (status === "complete" && (total === 0n || lengths?.length === 0));
}

/** Answers a question for each maze of the files, in order, and sets the exit status. */
export async function answerMazes<Job extends { readonly grid: Grid }, Result extends Outcome>(
  files: readonly string[],
  options: AnswerOptions,
  question: Question<Job, Result>,
): Promise<void> {
  const inputs = await readInputs(files);
  const { solver } = question;
  const report = new Report(options);
  const svgFiles = options.svg === undefined ? undefined : await import("./svg-files.js");
  svgFiles?.checkSvgTarget(options.svg as string);
  const animates = options.animate && isTerminal();
  if (options.animate && !animates)
    printError("wayout: --animate needs a terminal, so the picture is still\n");

  /** Jobs are taken ahead of their results. These are the mazes not yet reported, from `next` on. */
  const waiting = new Map<number, Entry<Job>>();
  let next = 1;

  function reportBadMazes(): void {
    for (let entry = waiting.get(next); entry?.error; entry = waiting.get(next)) {
      waiting.delete(next++);
      report.badMaze(entry, entry.error);
    }
  }

  function* jobs(): Generator<Job> {
    const prepare = (mazes: Maze[], rank: MazeRank, countMazes: () => number): Job => {
      const job = question.jobFor(mazes, rank, countMazes);
      // Throws for a bad job, which would otherwise end the whole batch.
      solver.initial(job);
      return job;
    };
    for (const entry of tasksOf(inputs, options, prepare)) {
      waiting.set(entry.number, entry);
      if (entry.error) reportBadMazes();
      else yield entry.task;
    }
  }

  const current = (): Entry<Job> & { task: Job } => waiting.get(next) as Entry<Job> & { task: Job };
  const toJson = (result: Result, entry: Entry<Job> & { task: Job }): object => ({
    ...(question.toJson?.(result) ?? result),
    ...describeMaze(entry, entry.task.grid),
  });

  function print(
    result: Result,
    entry: Entry<Job> & { task: Job },
    scenes: Scene[],
    effort: Effort,
    sequel?: Sequel,
  ): void {
    if (options.json) {
      report.json({ ...toJson(result, entry), ...sequel?.json, ...(options.stats && effort) });
      return;
    }
    const lines = [
      question.headline(result, entry.task),
      question.details?.(result, report.screen),
      describeStop(result),
      sequel?.line,
      options.stats && describeEffort(effort),
    ];
    report.picture(entry, scenes, lines.filter(Boolean).join("\n"));
  }

  let lastProgress: Result | undefined;
  function onProgress({ result, seconds }: Omit<Progress<Result>, "work">): void {
    if (result === lastProgress || result.stoppedBy) return;
    lastProgress = result;
    const entry = current();
    const number = entry.isAlone ? undefined : entry.number;
    printError(`${JSON.stringify({ ...toJson(result, entry), number, seconds })}\n`);
  }

  let printedIndex = -1;
  function onResult(result: Result, index: number, effort: Effort): void {
    if (index === printedIndex) return;
    const entry = current();
    if (options.progress) onProgress({ result, seconds: effort.seconds });
    const fault = options.expect && disappointment(result, options.expect);
    if (result.stoppedBy || fault) report.raise(fault ? EXIT.rejected : EXIT.stopped);
    const sequel = question.sequel?.(result, entry.task, effort);
    if (sequel?.fault) report.raise(EXIT.stopped);
    const scenes = question.scenes?.(result, entry.task) ?? [{ grid: entry.task.grid }];
    // Neither a file that cannot be written nor a terminal that is gone may cost the other.
    try {
      for (const [place, scene] of svgFiles ? scenes.entries() : []) {
        const caption = question.headline(result, entry.task);
        svgFiles?.writeSvg(
          options.svg as string,
          entry.number + place,
          scene,
          scene.label ?? entry.title,
          caption,
        );
      }
    } finally {
      print(result, entry, scenes, effort, sequel);
      printedIndex = index;
    }
    if (animates) for (const scene of scenes) animate(scene, report.screen);
    if (entry.doubt && hasNoAnswer(result)) report.note(entry.doubt);
    if (sequel?.fault) report.note(sequel.fault);
    if (fault) report.note(`${nameOf(entry)}: ${fault}`);
    waiting.delete(next++);
    reportBadMazes();
  }

  function onRefusal({ message }: InputError): void {
    const entry = current();
    waiting.set(next, { ...entry, task: undefined, error: new InputError(`${nameOf(entry)}: ${message}`) });
    reportBadMazes();
  }

  try {
    const listener = {
      describe: question.progress,
      onProgress: options.progress ? onProgress : undefined,
      onRefusal,
    };
    if (!solveAllForCommand(solver, jobs(), options, onResult, listener)) report.raise(EXIT.stopped);
  } finally {
    report.flush();
  }
}

function nameOf({ number, title, file }: MazeRank): string {
  return printable(`maze ${number}${title ? ` (${title})` : ""}${file ? ` in ${file}` : ""}`);
}
