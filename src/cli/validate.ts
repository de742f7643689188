import { Argument, type Command, Option } from "commander";
import { type ContestFormat, FORMAT_NAMES, type FormatName } from "../contest/formats.js";
import { validateInput } from "../contest/validate.js";
import { attempt, plural, printable } from "../formats/faults.js";
import { InputError } from "../maze/errors.js";
import { addContestLimits, formatWith, type LimitOptions } from "./contest-limits.js";
import { readInputBytes } from "./input.js";
import { printError } from "./io.js";

const EXAMPLES = `
The exit status is 0 for a valid input and 3 for any other, or 42 and 43 with --kattis.

Examples:
  wayout validate hdu1010 < 01.in
  wayout validate hdu1010 --max-size 7 --max-steps 50 tests/*.in`;

/** testlib's judges pass these. The limits are the same for every group. */
const TESTLIB_OPTIONS = ["testset", "group", "testOverviewLogFileName", "testMarkupFileName"];
const TESTLIB = { valid: 0, invalid: 3 } as const;
const KATTIS = { valid: 42, invalid: 43 } as const;

export function define(command: Command): void {
  command
    .addArgument(new Argument("<format>", "the contest problem").choices(FORMAT_NAMES))
    .argument("[files...]", "the inputs to validate (default: standard input)")
    .option("--kattis", "follow Kattis's convention, not testlib's");
  for (const name of TESTLIB_OPTIONS) command.addOption(new Option(`--${name} <value>`).hideHelp());
  addContestLimits(command)
    .addHelpText("after", EXAMPLES)
    .action((name: FormatName, files: string[], options: LimitOptions & { kattis?: boolean }): void => {
      const format = formatWith(name, options);
      const verdicts = (files.length > 0 ? files : ["-"]).map((file) =>
        validateFile(format, file, files.length > 1 ? `${printable(file)}: ` : ""),
      );
      process.exitCode = (options.kattis ? KATTIS : TESTLIB)[verdicts.every(Boolean) ? "valid" : "invalid"];
    });
}

/** Says on standard error, after `label`, whether a file is valid. */
function validateFile(format: ContestFormat, file: string, label: string): boolean {
  const bytes = readInputBytes(file);
  const cases = attempt(() => validateInput(format, bytes));
  const isValid = !(cases instanceof InputError);
  printError(`${label}${isValid ? `valid: ${plural(cases, "case")}` : `not valid: ${cases.message}`}\n`);
  return isValid;
}
