import { Argument, type Command } from "commander";
import { cnfOf } from "../blind/certificate/certify.js";
import { dimacsLines, synchrowordsLines } from "../formats/solver-inputs.js";
import { blindJob } from "../library/jobs.js";
import { type BlindGoal, blindModel } from "../maze/automaton.js";
import { InputError } from "../maze/errors.js";
import { describePosition } from "../maze/grid.js";
import { Maze } from "../maze/maze.js";
import type { BlindRules } from "../maze/rules.js";
import { floorOf, walkGraphOf } from "../maze/walk-graph.js";
import { UNLIMITED } from "../run/run.js";
import { wholeNumber } from "./arguments.js";
import { chunksOf } from "./chunks.js";
import { readInputs } from "./input.js";
import { print } from "./io.js";
import { addMazeOptions } from "./mazes.js";
import { addAfter, addBlindRules, blindRulesOf } from "./rules.js";
import { type TogetherOptions, tasksOf } from "./together.js";

const HELP = `
Examples:
  wayout export cnf escape maze.txt --moves 20 | cadical
  wayout export automaton maze.txt > maze.automaton
  wayout export graph maze.txt > maze.col`;

const FILES = "one maze, or with --together several (default, or -: standard input)";

type Options = TogetherOptions & BlindRules;

/** Prints the lines that `linesOf` makes of the input's one question. */
async function exportOne(
  files: string[],
  options: Options,
  linesOf: (mazes: Maze[]) => Iterable<string>,
): Promise<void> {
  const [entry, another] = tasksOf(await readInputs(files), options, (mazes) => mazes);
  if (entry.error) throw entry.error;
  if (another) throw new InputError("export takes one maze, but the input has more");
  for (const chunk of chunksOf(linesOf(entry.task))) print(chunk);
}

function exportCnf(goal: BlindGoal, files: string[], options: Options & { moves: number }): Promise<void> {
  return exportOne(files, options, (mazes) =>
    cnfOf(blindJob(mazes, goal, blindRulesOf(options)), options.moves),
  );
}

function exportAutomaton(files: string[], options: Options & { gather?: boolean }): Promise<void> {
  return exportOne(files, options, (mazes) => {
    const { automaton, cutOff } = blindModel(
      blindJob(mazes, options.gather ? "gather" : "escape", blindRulesOf(options)),
    );
    if (automaton) return synchrowordsLines(automaton);
    throw new InputError(
      `no plan exists, since the start at ${describePosition(cutOff.cell)} is cut off; --skip-unreachable leaves out such starts`,
    );
  });
}

function exportGraph(files: string[], options: Options & { maxSteps?: number }): Promise<void> {
  return exportOne(files, options, ([maze]) => {
    const { starts, doors } = maze;
    // With only one of the two, the graph has no pair of terminals, and is refused for that.
    const floor = floorOf(Maze.gridOf(maze), { freeStart: starts.length === 0, freeEnd: doors.length === 0 });
    return dimacsLines(
      walkGraphOf(floor, UNLIMITED),
      starts.length + doors.length > 0,
      options.maxSteps ?? Infinity,
    );
  });
}

export function define(command: Command): void {
  command.addHelpText("after", HELP);
  const cnf = command
    .command("cnf")
    .description("DIMACS that is satisfiable exactly when a blind plan of at most K moves exists")
    .addArgument(new Argument("<question>").choices(["escape", "gather"]))
    .argument("[files...]", FILES)
    .requiredOption("--moves <K>", "the most moves that the plan may have", wholeNumber);
  addMazeOptions(addAfter(addBlindRules(cnf)), { isBlind: true }).action(exportCnf);

  const automaton = command
    .command("automaton")
    .description("the input of synchrowords, whose reset words are the plans to escape")
    .argument("[files...]", FILES)
    .option("--gather", "the plans to gather, in a maze with no door");
  addMazeOptions(addBlindRules(automaton), { isBlind: true }).action(exportAutomaton);

  const graph = command
    .command("graph")
    .description("the graph of the timed walks, in DIMACS as the path-counting competition has it")
    .argument("[files...]", "one maze (default, or -: standard input)")
    .option("--max-steps <L>", "the most moves that a walk may have (default: no limit)", wholeNumber);
  addMazeOptions(graph, { isBlind: false }).action(exportGraph);
}
