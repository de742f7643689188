import type { Screen } from "../draw/canvas.js";
import type { Scene } from "../draw/scene.js";
import { drawScene } from "../draw/terminal.js";
import { printable } from "../formats/faults.js";
import type { InputError } from "../maze/errors.js";
import { inCommandTerms } from "../maze/terms.js";
import { EXIT, print, printError } from "./io.js";
import { describeMaze, type MazeRank } from "./mazes.js";
import { screen } from "./screen.js";

/** The first answers are written one by one. In a longer file they are gathered, as each write takes time. */
const PROMPT_ANSWERS = 1000;
const BATCH_LENGTH = 16_384;

/** The least to the most serious. */
const STATUSES: readonly number[] = [EXIT.complete, EXIT.rejected, EXIT.stopped, EXIT.badInput];

/** Writes what a command has to say of each maze, and keeps the exit status. */
export class Report {
  readonly #isJson: boolean;
  #screen: Screen | undefined;
  #unwritten = "";
  #answers = 0;

  constructor({ json }: { readonly json?: boolean }) {
    this.#isJson = json === true;
  }

  get screen(): Screen {
    this.#screen ??= screen();
    return this.#screen;
  }

  /** Raises the exit status to `status`, unless it is more serious already. */
  raise(status: number): void {
    if (STATUSES.indexOf(status) > STATUSES.indexOf(Number(process.exitCode ?? 0))) process.exitCode = status;
  }

  json(value: object): void {
    this.#write(`${JSON.stringify(value)}\n`);
  }

  /** For people: the maze as it was read, and `text` below it. */
  picture({ number, file, title, isAlone }: MazeRank, scenes: readonly Scene[], text: string): void {
    const size = `${scenes[0].grid.rows} × ${scenes[0].grid.cols}`;
    const source = file === undefined ? "" : `, in ${printable(file)}`;
    const heading = isAlone ? "" : `Maze ${number}${title ? `: ${title}` : ""} (${size}${source})\n`;
    const pictures = scenes.map((scene) => drawScene(scene, this.screen)).join("\n");
    this.#write(`${this.#answers > 0 ? "\n" : ""}${heading}${pictures}\n${text}\n`);
  }

  /** Among several mazes, a bad one still gets its line of JSON, so that lines and mazes stay in step. */
  badMaze(rank: MazeRank, error: InputError): void {
    const message = inCommandTerms(error.message);
    this.raise(EXIT.badInput);
    if (this.#isJson && !rank.isAlone) this.json({ status: "error", error: message, ...describeMaze(rank) });
    this.note(message);
  }

  /** A word on standard error, after the answers so far. */
  note(message: string): void {
    this.flush();
    printError(`wayout: ${inCommandTerms(message)}\n`);
  }

  flush(): void {
    const text = this.#unwritten;
    this.#unwritten = "";
    print(text);
  }

  #write(text: string): void {
    this.#unwritten += text;
    if (++this.#answers <= PROMPT_ANSWERS || this.#unwritten.length >= BATCH_LENGTH) this.flush();
  }
}
