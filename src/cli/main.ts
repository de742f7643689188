#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { InputError } from "../maze/errors.js";
import { inCommandTerms } from "../maze/terms.js";
import { EXIT, print, printError } from "./io.js";
import { needsRelaunch, relaunch } from "./relaunch.js";

/** A command's file adds its arguments, options, examples and action. It sets `process.exitCode`. */
type Loader = () => Promise<{ define(command: Command): void }>;

/** Only the command that runs is loaded, which keeps start-up short. */
const COMMANDS: Record<string, [summary: string, load: Loader]> = {
  escape: ["the shortest blind plan that gets out from every start", () => import("./escape.js")],
  gather: ["the shortest blind plan that brings all starts together", () => import("./gather.js")],
  walk: ["a walk over crumbling floor: of exactly T moves, or the longest", () => import("./walk.js")],
  lengths: ["every length that a walk can have", () => import("./lengths.js")],
  count: ["how many walks there are", () => import("./count.js")],
  check: ["whether a plan works, and where it fails", () => import("./check.js")],
  difficulty: ["how hard a fill-the-grid level is to play", () => import("./difficulty.js")],
  judge: ["print a contest judge's exact output", () => import("./judge.js")],
  checker: ["give a verdict on a contest solution's output", () => import("./checker.js")],
  stress: ["find a small input that a contest solution gets wrong", () => import("./stress.js")],
  generate: ["make mazes, test data and hard cases", () => import("./generate.js")],
  play: ["serve the playground for your browser", () => import("./play.js")],
};

/** The commands that can need kernels enough to be worth a second start of Node. */
const HEAVY = ["escape", "gather", "walk", "lengths", "count", "generate"];

const EXAMPLES = `
Examples:
  wayout escape maze.txt            the shortest plan that gets out from every start
  wayout walk maze.txt --steps 14   a walk from S to D in exactly 14 moves
  wayout judge hdu1010 < cases.in   the contest judge's exact output
  wayout play                       the playground, in your browser

Run "wayout COMMAND --help" for a command's options and examples.`;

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

async function run(chosen: string): Promise<void> {
  for (const [name, [summary, load]] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary);
    if (name === chosen) (await load()).define(command);
  }
  await program.parseAsync();
}

try {
  const [first, second] = process.argv.slice(2);
  if (HEAVY.includes(first) && needsRelaunch()) process.exitCode = await relaunch();
  if (process.exitCode === undefined) await run(first === "help" ? second : first);
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.complete : EXIT.badInput;
  } else if (error instanceof InputError) {
    printError(`wayout: ${inCommandTerms(error.message)}\n`);
    process.exitCode = EXIT.badInput;
  } else {
    process.exitCode = EXIT.internalError;
    printError((await import("./internal-error.js")).describeInternalError(error));
  }
}
