import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Argument, type Command } from "commander";
import { expectedAnswers } from "../contest/expected.js";
import { type ContestFormat, FORMAT_NAMES, FORMATS, type FormatName } from "../contest/formats.js";
import { type Fault, findFault } from "../contest/verdict.js";
import { InputError } from "../maze/errors.js";
import { fileFault, readInput } from "./input.js";
import { printError } from "./io.js";

const EXAMPLES = `
Conventions:
  testlib   wayout checker FORMAT INPUT OUTPUT [ANSWER]
            exits with 0 (accepted), 1 (wrong answer), 2 (wrong format) or 3 (the checker failed)
  Kattis    wayout checker FORMAT --kattis INPUT ANSWER FEEDBACK_DIR < OUTPUT
            exits with 42 (accepted), 43 (rejected) or 3, and writes FEEDBACK_DIR/judgemessage.txt

Example:
  ./solution < 01.in > 01.txt && wayout checker uva851 01.in 01.txt`;

const TESTLIB = { accepted: 0, wrong: 1, badFormat: 2 } as const;
const KATTIS = { accepted: 42, rejected: 43 } as const;
/** Any other status would blame the contestant for a fault of the checker or of its files. */
const CHECKER_FAILED = 3;

export function define(command: Command): void {
  command
    .addArgument(new Argument("<format>", "the contest problem").choices(FORMAT_NAMES))
    .argument("<files...>", "the files that the judging system passes")
    .option("--kattis", "follow Kattis's convention, not testlib's")
    .addHelpText("after", EXAMPLES)
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : CHECKER_FAILED))
    .action((name: FormatName, files: string[], { kattis }: { kattis?: boolean }): void => {
      try {
        (kattis ? checkForKattis : checkForTestlib)(FORMATS[name], files);
      } catch (error) {
        process.exitCode = CHECKER_FAILED;
        printError(`wayout: the checker failed: ${error instanceof Error ? error.message : error}\n`);
      }
    });
}

function checkForTestlib(format: ContestFormat, files: string[]): void {
  if (files.length < 2 || files.length > 3) throw new InputError("expected INPUT OUTPUT [ANSWER]");
  const [input, output, answer] = files;
  const fault = check(format, input, output, answer);
  process.exitCode = !fault ? TESTLIB.accepted : fault.cause === "format" ? TESTLIB.badFormat : TESTLIB.wrong;
  printError(`${fault?.message ?? "accepted"}\n`);
}

function checkForKattis(format: ContestFormat, files: string[]): void {
  // Kattis appends the problem's validator flags, and these problems need none.
  if (files.length < 3) throw new InputError("expected INPUT ANSWER FEEDBACK_DIR");
  const [input, answer, folder] = files;
  const fault = check(format, input, "-", answer);
  const messageFile = join(folder, "judgemessage.txt");
  try {
    writeFileSync(messageFile, `${fault?.message ?? "accepted"}\n`);
  } catch (error) {
    throw fileFault("write", messageFile, error);
  }
  process.exitCode = fault ? KATTIS.rejected : KATTIS.accepted;
}

function check(format: ContestFormat, input: string, output: string, answer?: string): Fault | undefined {
  const { cases, answers } = expectedAnswers(format, readInput(input), answer && readInput(answer));
  let text: string;
  try {
    text = readInput(output);
  } catch (error) {
    // As in testlib, an output that is missing or oversized is the contestant's fault.
    if (error instanceof InputError) return { cause: "format", message: `wrong format: ${error.message}` };
    throw error;
  }
  const fault = findFault(format, cases, answers, text);
  if (fault?.cause === "beats-answer") throw new InputError(fault.message);
  return fault;
}
