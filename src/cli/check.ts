import { Argument, type Command } from "commander";
import { checkBlind } from "../check/blind.js";
import type { Verdict } from "../check/verdict.js";
import { traceWalk, type WalkCheckOptions } from "../check/walk.js";
import type { Scene } from "../draw/scene.js";
import { plural } from "../formats/faults.js";
import { InputError } from "../maze/errors.js";
import { describePosition, positionOf } from "../maze/grid.js";
import { Maze } from "../maze/maze.js";
import type { BlindRules } from "../maze/rules.js";
import { option } from "../maze/terms.js";
import { wholeNumber } from "./arguments.js";
import { readInputs } from "./input.js";
import { EXIT } from "./io.js";
import { addMazeOptions } from "./mazes.js";
import { checkOneStandardInput, type Plan, type Plans, readPlans } from "./plans.js";
import { Report } from "./report.js";
import { addBlindRules, addWalkRules, blindRulesOf, stepsOf, walkRulesOf } from "./rules.js";
import { scenesOf, type TogetherOptions, tasksOf } from "./together.js";
import { noteUnusedMarks } from "./unused-marks.js";
import { describeSkipped, fromStart } from "./wording.js";

const QUESTIONS = ["escape", "gather", "walk"] as const;
const BLIND_OPTIONS = ["slide", "together", "allStarts", "skipUnreachable"] as const;
const WALK_OPTIONS = ["steps", "partial", "freeStart", "freeEnd", "loop", "cover"] as const;

type Asked = (typeof QUESTIONS)[number];

interface CheckOptions extends TogetherOptions, BlindRules, Omit<WalkCheckOptions, "start"> {
  readonly json?: boolean;
}

interface Checked {
  readonly verdict: Verdict;
  readonly scenes: Scene[];
  /** What to say if the plan works. */
  readonly success: string;
}

const HELP = `
A plan is letters (ENSW or RUDL), words (east, up) or arrows, in any case.
For several mazes, give one plan for all, one for each, or what --json printed.
Where a walk has a choice of starts, any will do, unless --start names one.
The exit status is 0 if the plan works, and 1 if it does not.

Examples:
  wayout check escape maze.txt EENWS
  wayout check gather maze.txt "east, east, north" --slide
  wayout check walk maze.txt plan.txt --steps 14
  wayout check walk level.txt EES --cover --partial
  wayout escape maze.txt --json | wayout check escape maze.txt -`;

function checkUsage(question: Asked, options: CheckOptions): void {
  const stray = (question === "walk" ? BLIND_OPTIONS : WALK_OPTIONS).find(
    (name) => options[name] !== undefined,
  );
  if (stray === undefined) return;
  throw new InputError(
    `${option(stray)} is only for check ${question === "walk" ? "escape and gather" : "walk"}`,
  );
}

function checkPlan(
  question: "escape" | "gather",
  mazes: Maze[],
  { moves }: Plan,
  options: CheckOptions,
): Checked {
  const grids = mazes.map(Maze.gridOf);
  const rules = blindRulesOf(options);
  const verdict = checkBlind(grids, question, moves, rules);
  const scene = { ...rules, question, moves, flagged: verdict.start };
  const state = question === "escape" ? "every runner is out" : "the runners are gathered";
  return {
    verdict,
    scenes: scenesOf(grids, scene, verdict.valid ? undefined : verdict.maze),
    success: `Valid: after ${plural(moves.length, "move")} ${state}.`,
  };
}

function checkWalk(maze: Maze, { moves, start }: Plan, options: CheckOptions): Checked {
  const { steps, partial, freeEnd, loop, cover } = options;
  const grid = Maze.gridOf(maze);
  const rules = walkRulesOf(options);
  const given = options.start?.length === 1 ? options.start[0] : start;
  const { cells, verdict } = traceWalk(grid, moves, { ...rules, steps, partial, start: given });
  const end = describePosition(positionOf(grid, cells[cells.length - 1]));
  const made = `after ${plural(moves.length, "move")}${fromStart(verdict.start)} the walk`;
  const ending = freeEnd ? `ends at ${end}` : loop ? "is back where it began" : "ends on the door";
  const flagged = verdict.valid ? undefined : verdict.cell;
  return {
    verdict,
    scenes: [{ ...rules, grid, question: "walk", moves, start: positionOf(grid, cells[0]), flagged }],
    success:
      verdict.valid && verdict.complete === false
        ? `Legal so far: ${made} is at ${end}.`
        : `Valid: ${made} ${ending}${cover ? ", and has covered all the floor" : ""}.`,
  };
}

/** With one argument after the question, the likeliest fault is that it is the maze and the plan is missing. */
function readLonePlans(argument: string): Plans {
  try {
    return readPlans(argument);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `${error.message}\n(check takes a maze file and then a plan, so one argument alone is the plan)`,
    );
  }
}

async function run(question: Asked, first: string, rest: string[], options: CheckOptions): Promise<void> {
  const [file, plan] = rest.length === 0 ? [undefined, first] : [first, rest.join(" ")];
  checkOneStandardInput([file ?? "-"], plan);
  checkUsage(question, options);
  const plans = file === undefined ? readLonePlans(plan) : readPlans(plan);
  const report = new Report(options);
  // A lone --start says where the checked walk begins, under any rules.
  noteUnusedMarks(options.start?.length === 1 ? { ...options, start: undefined } : options, report);
  const entries = tasksOf(await readInputs([file ?? "-"]), options, (mazes, rank, countMazes) => {
    const checked = plans(rank, countMazes);
    if (!checked) throw new InputError(`result ${rank.number} of the plan file holds no moves`);
    if (question !== "walk") return checkPlan(question, mazes, checked, options);
    return checkWalk(mazes[0], checked, { ...options, steps: stepsOf(options, rank) });
  });
  for (const entry of entries) {
    if (entry.error) {
      report.badMaze(entry, entry.error);
      continue;
    }
    const { verdict, scenes, success } = entry.task;
    if (!verdict.valid) report.raise(EXIT.rejected);
    const text = verdict.valid ? success : `Not valid: ${verdict.reason}.`;
    if (options.json) report.json(verdict);
    else report.picture(entry, scenes, text + describeSkipped(verdict.skipped));
  }
  report.flush();
}

export function define(command: Command): void {
  command
    .usage("escape|gather|walk [file] <plan> [options]")
    .addArgument(new Argument("<question>", "what the plan must do").choices(QUESTIONS))
    .argument("<file>", "a file of one or more mazes (left out, or -: standard input)")
    .argument("[plan...]", "the moves, a file of them, or - for standard input")
    .option("--steps <T>", "a walk must have exactly this many moves", wholeNumber)
    .option("--partial", "accept a half-played walk that is legal so far")
    .option("--json", "print one line of JSON for each maze");
  addMazeOptions(addWalkRules(addBlindRules(command)), { isBlind: true })
    .addHelpText("after", HELP)
    .action(run);
}
