import { Argument, type Command } from "commander";
import { FORMAT_NAMES, type FormatName } from "../contest/formats.js";
import { describeReport } from "../contest/stress/report.js";
import { runSolution } from "../contest/stress/solution.js";
import { type Failure, type StressReport, stress } from "../contest/stress/stress.js";
import { plural } from "../formats/faults.js";
import { InputError } from "../maze/errors.js";
import { countFromOne, positiveNumber } from "./arguments.js";
import { addContestLimits, formatWith, type LimitOptions } from "./contest-limits.js";
import { CLEAR_LINE, EXIT, print, printError } from "./io.js";
import { screen } from "./screen.js";
import { seedOption } from "./seed.js";

const EXAMPLES = `
The solution reads standard input and writes standard output. It is run without a shell.

Examples:
  wayout stress hdu1813 -- ./solution
  wayout stress hdu1010 --time-limit 5 --duration 60 -- python3 solution.py
  wayout stress uva851 --json -- java Main`;

/** Start-up, the last run's end and the report have to fit in the duration too. */
const MARGIN_SECONDS = 0.7;

interface Options extends LimitOptions {
  readonly timeLimit?: number;
  readonly duration: number;
  readonly files: number;
  readonly seed: number;
  readonly json?: boolean;
}

export function define(command: Command): void {
  addContestLimits(command)
    .usage("[options] <format> -- <command...>")
    .addArgument(new Argument("<format>", "the contest problem").choices(FORMAT_NAMES))
    .argument("<command...>", "the solution, with its arguments")
    .option("--time-limit <seconds>", "for each file (default: the judge's, 4 or 1)", positiveNumber)
    .option("--duration <seconds>", "end within this time, shrinking included", positiveNumber, 20)
    .option("--files <n>", "the most files to try", countFromOne, 500)
    .addOption(seedOption())
    .option("--json", "print the result as one line of JSON")
    .addHelpText("after", EXAMPLES)
    .showHelpAfterError('The solution and its own options go after "--": wayout stress FORMAT -- ./solution')
    .action(async (name: FormatName, solution: string[], options: Options): Promise<void> => {
      const format = formatWith(name, options);
      const { timeLimit = format.seconds, files, seed } = options;
      const report = await stress({
        format,
        run: (input, seconds) => runSolution(solution, input, seconds),
        seed,
        timeLimit,
        duration: options.duration - MARGIN_SECONDS - process.uptime(),
        files,
        onProgress: process.stderr.isTTY ? showProgress : undefined,
      });
      if (process.stderr.isTTY) printError(CLEAR_LINE);
      if (report.files === 0) throw new InputError("no run came to an end in time: give a longer --duration");
      print(
        options.json
          ? `${JSON.stringify(toJson(report, seed))}\n`
          : describeReport(format, report, seed, screen()),
      );
      if (report.failure) process.exitCode = EXIT.rejected;
    });
}

function showProgress(files: number, failure?: Failure): void {
  const shrinking = failure ? ` · shrinking a failure: ${failure.input.length} bytes` : "";
  printError(`${CLEAR_LINE}${plural(files, "file")}${shrinking}`);
}

function toJson(
  { files, cases, slowestSeconds, failure, minimal, slow }: StressReport,
  seed: number,
): object {
  return {
    status: failure ? "failed" : "passed",
    input: failure?.input ?? null,
    expected: failure?.expected ?? null,
    actual: failure?.execution.output ?? null,
    cause: failure?.fault.cause,
    reason: failure?.fault.message,
    argument: slow?.argument,
    seconds: slow?.seconds,
    stderr: failure?.execution.errors,
    minimal,
    seed,
    files,
    cases,
    slowestSeconds,
  };
}
