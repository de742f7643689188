import { join } from "node:path";
import { Argument, type Command } from "commander";
import { expectedAnswers } from "../contest/expected.js";
import { type ContestFormat, FORMAT_NAMES, FORMATS, type FormatName } from "../contest/formats.js";
import { type Fault, findFault } from "../contest/verdict.js";
import { InputError } from "../maze/errors.js";
import { readInput } from "./input.js";
import { printError } from "./io.js";

const EXAMPLES = `
Conventions:
  testlib   wayout checker FORMAT [--testset T] [--group G] INPUT OUTPUT [ANSWER [REPORT [-appes]]]
            exits with 0 (accepted), 1 (wrong answer), 2 (wrong format) or 3 (the checker failed)
  Kattis    wayout checker FORMAT --kattis INPUT ANSWER FEEDBACK_DIR [FLAGS] < OUTPUT
            exits with 42 (accepted), 43 (rejected) or 3, and writes FEEDBACK_DIR/judgemessage.txt

Example:
  ./solution < 01.in > 01.txt && wayout checker uva851 01.in 01.txt`;

const KATTIS = { accepted: 42, rejected: 43 } as const;
/** Any other status would blame the contestant for a fault of the checker or of its files. */
const CHECKER_FAILED = 3;

/** What a check comes to, with testlib's exit status and its name in an XML report. */
const OUTCOMES = { accepted: 0, "wrong-answer": 1, "presentation-error": 2, fail: CHECKER_FAILED } as const;

interface Verdict {
  readonly outcome: keyof typeof OUTCOMES;
  readonly message: string;
}

export function define(command: Command): void {
  command
    .addArgument(new Argument("<format>", "the contest problem").choices(FORMAT_NAMES))
    .argument("<files...>", "the files that the judging system passes")
    .option("--kattis", "follow Kattis's convention, not testlib's")
    .option("--testset <name>", "as testlib's judges pass it; ignored")
    .option("--group <name>", "the same")
    // -appes and Kattis's validator flags arrive among the files.
    .allowUnknownOption()
    .addHelpText("after", EXAMPLES)
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : CHECKER_FAILED))
    .action(async (name: FormatName, files: string[], { kattis }: { kattis?: boolean }): Promise<void> => {
      try {
        await (kattis ? checkForKattis : checkForTestlib)(FORMATS[name], files);
      } catch (error) {
        process.exitCode = CHECKER_FAILED;
        printError(`${failureOf(error).message}\n`);
      }
    });
}

function failureOf(error: unknown): Verdict {
  return {
    outcome: "fail",
    message: `wayout: the checker failed: ${error instanceof Error ? error.message : error}`,
  };
}

function verdictOf(format: ContestFormat, input: string, output: string, answer?: string): Verdict {
  try {
    const fault = check(format, input, output, answer);
    if (!fault) return { outcome: "accepted", message: "accepted" };
    return {
      outcome: fault.cause === "format" ? "presentation-error" : "wrong-answer",
      message: fault.message,
    };
  } catch (error) {
    return failureOf(error);
  }
}

async function writeReport(path: string, text: string): Promise<void> {
  (await import("./write-whole.js")).writeWhole(path, text);
}

function xmlOf({ outcome, message }: Verdict): string {
  const text = message.replace(/[^ -~]|[&<>"]/gu, (char) => `&#${char.codePointAt(0)};`);
  return `<?xml version="1.0" encoding="windows-1251"?><result outcome = "${outcome}">${text}</result>\n`;
}

async function checkForTestlib(format: ContestFormat, files: string[]): Promise<void> {
  const [input, output, answer, report, mode = "-appes"] = files;
  const isUnknown = files.slice(0, 4).some((file) => /^-./.test(file)) || mode.toLowerCase() !== "-appes";
  if (files.length < 2 || files.length > 5 || isUnknown) {
    throw new InputError("expected [--testset T] [--group G] INPUT OUTPUT [ANSWER [REPORT [-appes]]]");
  }
  const verdict = verdictOf(format, input, output, answer);
  if (report) await writeReport(report, files.length === 5 ? xmlOf(verdict) : `${verdict.message}\n`);
  process.exitCode = OUTCOMES[verdict.outcome];
  printError(`${verdict.message}\n`);
}

async function checkForKattis(format: ContestFormat, files: string[]): Promise<void> {
  // Kattis appends the problem's validator flags, and these problems need none.
  if (files.length < 3) throw new InputError("expected INPUT ANSWER FEEDBACK_DIR");
  const [input, answer, folder] = files;
  const { outcome, message } = verdictOf(format, input, "-", answer);
  await writeReport(join(folder, outcome === "fail" ? "judgeerror.txt" : "judgemessage.txt"), `${message}\n`);
  if (outcome === "fail") printError(`${message}\n`);
  process.exitCode =
    outcome === "fail" ? CHECKER_FAILED : KATTIS[outcome === "accepted" ? "accepted" : "rejected"];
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
