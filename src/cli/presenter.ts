import type { Scene } from "../draw/scene.js";
import { printable } from "../formats/faults.js";
import type { Grid } from "../maze/grid.js";
import type { Outcome } from "../run/solver.js";
import { describeEffort, describeStop } from "./effort.js";
import { disappointment } from "./expectation.js";
import { EXIT, printError } from "./io.js";
import { describeMaze, type MazeRank } from "./mazes.js";
import { animate, type PictureOptions } from "./pictures.js";
import type { Question, Sequel } from "./question.js";
import type { Report } from "./report.js";
import { isTerminal } from "./screen.js";
import type { Effort } from "./solving.js";

export interface PresentOptions extends PictureOptions {
  readonly json?: boolean;
  readonly stats?: boolean;
  readonly expect?: string;
  readonly progress?: boolean;
}

export type Asked<Job> = MazeRank & { readonly task: Job };
export type SaveSvg = (number: number, scene: Scene, title: string | undefined, caption: string) => void;

/** Turns each result into all that the options ask for: words or JSON, pictures, progress and the exit status. */
export class Presenter<Job extends { readonly grid: Grid }, Result extends Outcome> {
  readonly #question: Question<Job, Result>;
  readonly #options: PresentOptions;
  readonly #report: Report;
  readonly #saveSvg: SaveSvg | undefined;
  readonly #animates: boolean;
  #lastProgress: Result | undefined;
  #lastPrinted: Asked<Job> | undefined;

  constructor(question: Question<Job, Result>, options: PresentOptions, report: Report, saveSvg?: SaveSvg) {
    this.#question = question;
    this.#options = options;
    this.#report = report;
    this.#saveSvg = saveSvg;
    this.#animates = options.animate === true && isTerminal();
    if (options.animate && !this.#animates)
      report.note("--animate needs a terminal, so the picture is still");
  }

  /** Logs a result so far, if it is news. */
  progress(maze: Asked<Job>, result: Result, seconds: number): void {
    if (result === this.#lastProgress || result.stoppedBy) return;
    this.#lastProgress = result;
    const number = maze.isAlone ? undefined : maze.number;
    printError(`${JSON.stringify({ ...this.#toJson(maze, result), number, seconds })}\n`);
  }

  /** After a signal has cut it short, a second call does what is still worth doing. */
  result(maze: Asked<Job>, result: Result, effort: Effort): void {
    if (maze === this.#lastPrinted) return;
    const [question, report, { expect, progress }] = [this.#question, this.#report, this.#options];
    if (progress) this.progress(maze, result, effort.seconds);
    const surprise = expect && disappointment(result, expect);
    if (surprise) report.raise(EXIT.rejected);
    const sequel = question.sequel?.(result, maze.task, effort);
    if (result.stoppedBy || sequel?.fault) report.raise(EXIT.stopped);
    const scenes = question.scenes?.(result, maze.task) ?? [{ grid: maze.task.grid }];
    // Neither a file that cannot be written nor a terminal that is gone may cost the other.
    try {
      for (const [place, scene] of scenes.entries()) {
        this.#saveSvg?.(
          maze.number + place,
          scene,
          scene.label ?? maze.title,
          question.headline(result, maze.task),
        );
      }
    } finally {
      this.#print(maze, result, scenes, effort, sequel);
      this.#lastPrinted = maze;
    }
    if (this.#animates) for (const scene of scenes) animate(scene, report.screen);
    if (maze.doubt && hasNoAnswer(result)) report.note(maze.doubt);
    if (sequel?.fault) report.note(sequel.fault);
    if (surprise) report.note(`${nameOf(maze)}: ${surprise}`);
  }

  #print(maze: Asked<Job>, result: Result, scenes: Scene[], effort: Effort, sequel?: Sequel): void {
    const { json, stats } = this.#options;
    if (json) {
      this.#report.json({ ...this.#toJson(maze, result), ...sequel?.json, ...(stats && effort) });
      return;
    }
    const lines = [
      this.#question.headline(result, maze.task),
      this.#question.details?.(result, this.#report.screen),
      describeStop(result),
      sequel?.line,
      stats && describeEffort(effort),
    ];
    this.#report.picture(maze, scenes, lines.filter(Boolean).join("\n"));
  }

  #toJson(maze: Asked<Job>, result: Result): object {
    return { ...(this.#question.toJson?.(result) ?? result), ...describeMaze(maze, maze.task.grid) };
  }
}

/** Whether a result of any question says that no plan or walk exists. */
function hasNoAnswer(result: Outcome): boolean {
  const { status, total, lengths } = result as { status?: string; total?: bigint; lengths?: number[] };
  return status === "impossible" || (status === "complete" && (total === 0n || lengths?.length === 0));
}

export function nameOf({ number, title, file }: MazeRank): string {
  return printable(`maze ${number}${title ? ` (${title})` : ""}${file ? ` in ${file}` : ""}`);
}
