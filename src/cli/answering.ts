import type { Command } from "commander";
import type { Screen } from "../draw/canvas.js";
import type { Scene } from "../draw/scene.js";
import type { Grid } from "../maze/grid.js";
import type { Maze } from "../maze/maze.js";
import type { StopCause } from "../run/options.js";
import type { Outcome, Solver } from "../run/solver.js";
import { readInputs } from "./input.js";
import { EXIT, printError } from "./io.js";
import { addMazeOptions, describeMaze, type Entry, FILE_HELP, type MazeRank } from "./mazes.js";
import { addPictureOptions, animate, checkSvgTarget, type PictureOptions, writeSvg } from "./pictures.js";
import { Report } from "./report.js";
import { isTerminal } from "./screen.js";
import { addLimitOptions, addMethodsHelp, type Effort, type Limits, solveAllForCommand } from "./solving.js";
import { type TogetherOptions, tasksOf } from "./together.js";

export interface AnswerOptions extends TogetherOptions, PictureOptions, Limits {
  readonly json?: boolean;
  readonly stats?: boolean;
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
}

const STOPS: Record<StopCause, string> = {
  time: "The time limit stopped the search. A larger --time-limit may settle it.",
  work: "The work limit stopped the search. A larger --work-limit may settle it.",
  memory: "The memory limit stopped the search. A larger --memory-limit may settle it.",
  methods: "The chosen --methods cannot settle it. Others may.",
  interrupt: "Ctrl-C or another signal stopped the search.",
};

/** Adds the file and the options that every solving command has. */
export function addAnswerOptions(
  command: Command,
  kind: { isBlind: boolean; hasPlan: boolean; methods: Readonly<Record<string, string>> },
): Command {
  command.argument("[files...]", FILE_HELP).option("--json", "print one line of JSON for each maze");
  if (kind.hasPlan) addPictureOptions(command);
  command.option("--stats", "also print the work done and the seconds taken");
  return addMazeOptions(addMethodsHelp(addLimitOptions(command), kind.methods), kind);
}

/** Whether a result of any question says that no plan or walk exists. */
function hasNoAnswer(result: Outcome): boolean {
  const { status, total, lengths } = result as { status?: string; total?: bigint; lengths?: number[] };
  return status === "impossible" || (status === "complete" && (total === 0n || lengths?.length === 0));
}

function describeEffort({ seconds, work }: Effort): string {
  const counters = Object.entries(work).map(([name, count]) => `, ${name} ${count}`);
  return `Work: ${seconds.toFixed(3)} s${counters.join("")}`;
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
  if (options.svg !== undefined) checkSvgTarget(options.svg);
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

  function onResult(result: Result, _: number, effort: Effort): void {
    const entry = waiting.get(next) as Entry<Job> & { task: Job };
    waiting.delete(next++);
    if (result.stoppedBy) report.raise(EXIT.stopped);
    const scenes = question.scenes?.(result, entry.task) ?? [{ grid: entry.task.grid }];
    if (options.json)
      report.json({
        ...(question.toJson?.(result) ?? result),
        ...describeMaze(entry, entry.task.grid),
        ...(options.stats && effort),
      });
    else {
      const lines = [
        question.headline(result, entry.task),
        question.details?.(result, report.screen),
        result.stoppedBy && STOPS[result.stoppedBy],
        options.stats && describeEffort(effort),
      ];
      report.picture(entry, scenes, lines.filter(Boolean).join("\n"));
    }
    for (const [index, scene] of scenes.entries()) {
      const title = scene.label ?? entry.title;
      if (options.svg)
        writeSvg(options.svg, entry.number + index, scene, title, question.headline(result, entry.task));
      if (animates) animate(scene, report.screen);
    }
    if (entry.doubt && hasNoAnswer(result)) report.note(entry.doubt);
    reportBadMazes();
  }

  try {
    if (!solveAllForCommand(solver, jobs(), options, onResult, question.progress)) report.raise(EXIT.stopped);
  } finally {
    report.flush();
  }
}
