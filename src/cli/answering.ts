import type { Command } from "commander";
import { InputError } from "../maze/errors.js";
import type { Grid } from "../maze/grid.js";
import type { Maze } from "../maze/maze.js";
import type { Progress } from "../run/options.js";
import type { Outcome } from "../run/solver.js";
import { expectOption } from "./expectation.js";
import { readInputs } from "./input.js";
import { EXIT } from "./io.js";
import { addMazeOptions, type Entry, FILE_HELP, type MazeRank } from "./mazes.js";
import { addPictureOptions } from "./pictures.js";
import { type Asked, nameOf, Presenter, type PresentOptions } from "./presenter.js";
import type { Question } from "./question.js";
import { Report } from "./report.js";
import { addLimitOptions, addMethodsHelp, type Effort, type Limits, solveAllForCommand } from "./solving.js";
import { type TogetherOptions, tasksOf } from "./together.js";
import { noteUnusedMarks } from "./unused-marks.js";

export interface AnswerOptions extends TogetherOptions, PresentOptions, Limits {}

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

/** Answers a question for each maze of the files, in order, and sets the exit status. */
export async function answerMazes<Job extends { readonly grid: Grid }, Result extends Outcome>(
  files: readonly string[],
  options: AnswerOptions,
  question: Question<Job, Result>,
): Promise<void> {
  const inputs = await readInputs(files);
  const { solver } = question;
  const report = new Report(options);
  noteUnusedMarks(options, report);
  const saveSvg =
    options.svg === undefined ? undefined : (await import("./svg-files.js")).svgSaver(options.svg);
  const presenter = new Presenter(question, options, report, saveSvg);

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

  const current = (): Asked<Job> => waiting.get(next) as Asked<Job>;
  const onProgress = ({ result, seconds }: Progress<Result>): void =>
    presenter.progress(current(), result, seconds);

  let doneIndex = -1;
  function onResult(result: Result, index: number, effort: Effort): void {
    if (index === doneIndex) return;
    presenter.result(current(), result, effort);
    doneIndex = index;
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
