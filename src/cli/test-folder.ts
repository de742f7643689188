import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { answerCase } from "../contest/answer.js";
import { type ContestCase, type ContestFormat, writeInput, writeOutput } from "../contest/formats.js";
import { printable } from "../formats/faults.js";
import { InputError } from "../maze/errors.js";
import { fileFault } from "./input.js";
import { writeWhole } from "./write-whole.js";

export interface FolderOptions {
  readonly out: string;
  /** For each test, what comes before `.in` and the answer's extension. */
  readonly stems: readonly string[];
  readonly answerExt: string;
  readonly force?: boolean;
}

/** A folder of inputs and answers for a judge. */
export class TestFolder {
  readonly #format: ContestFormat;
  readonly #options: FolderOptions;

  /** Refuses at once, before any work, if a file would be overwritten unasked. */
  constructor(format: ContestFormat, options: FolderOptions) {
    this.#format = format;
    this.#options = options;
    if (options.stems.some((stem) => /[/\\]/.test(stem)))
      throw new InputError("--name cannot hold a folder: give that as --out");
    for (let index = 0; index < options.stems.length && !options.force; index++) {
      const taken = this.#paths(index).find((path) => existsSync(path));
      if (taken)
        throw new InputError(
          printable(`${taken} exists already: use another --name, or --force to overwrite`),
        );
    }
    try {
      mkdirSync(options.out, { recursive: true });
    } catch (error) {
      throw fileFault("make the folder", options.out, error);
    }
  }

  /** Proves the answers, then writes both files. Returns the path of the input. */
  write(index: number, cases: readonly ContestCase[], timeLimit: number): string {
    const answers = cases.map((contestCase, i) => answerCase(contestCase, i, timeLimit).moves);
    const [input, answer] = this.#paths(index);
    // The input is put in place only once its answer is, so that a failure leaves no half of a test.
    writeWhole(input, (file) => {
      writeFileSync(file, writeInput(this.#format, cases));
      writeWhole(answer, writeOutput(this.#format, answers));
    });
    return input;
  }

  #paths(index: number): string[] {
    const { out, stems, answerExt } = this.#options;
    return ["in", answerExt].map((extension) => join(out, `${stems[index]}.${extension}`));
  }
}

/** `01`, `02` and so on, of one width. */
export function testNumbers(length: number): string[] {
  return Array.from({ length }, (_, index) =>
    String(index + 1).padStart(Math.max(2, String(length).length), "0"),
  );
}
