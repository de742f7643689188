import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { InputError } from "../maze/errors.js";
import { inCommandTerms } from "../maze/terms.js";
import { COMMANDS } from "./commands.js";
import { EXIT, print, printError } from "./io.js";

const EXAMPLES = `
Examples:
  wayout escape maze.txt            the shortest plan that gets out from every start
  wayout walk maze.txt --steps 14   a walk from S to D in exactly 14 moves
  wayout judge hdu1010 < cases.in   the contest judge's exact output
  wayout play                       the playground, in your browser

Run "wayout COMMAND --help" for a command's options and examples.`;

/** Runs the command line, given the `define` of the command that it names. */
export async function runProgram(definitions: Record<string, (command: Command) => void>): Promise<void> {
  const program = new Command("wayout")
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText("after", EXAMPLES)
    .configureOutput({
      writeOut: print,
      writeErr: printError,
      outputError: (message) => printError(message.replace(/^error:/, "wayout:")),
    })
    .exitOverride();

  try {
    for (const [name, summary] of Object.entries(COMMANDS)) {
      const command = program.command(name).description(summary);
      definitions[name]?.(command);
    }
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.complete : EXIT.badInput;
    } else if (error instanceof InputError) {
      printError(`wayout: ${inCommandTerms(error.message)}\n`);
      process.exitCode = EXIT.badInput;
    } else {
      printError(`wayout: internal error: ${error instanceof Error ? error.stack : error}\n`);
      process.exitCode = EXIT.internalError;
    }
  }
}
