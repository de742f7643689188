import { plural } from "../formats/faults.js";
import type { Grid } from "../maze/grid.js";
import { seededRandom } from "../run/random.js";
import type { Budget } from "../run/run.js";
import type { Solver } from "../run/solver.js";
import { backtrack } from "./backtrack.js";
import { Blocks } from "./blocks.js";
import { checkSteps, findEnds } from "./ends.js";
import { Annealer } from "./grow/anneal.js";
import { Cover } from "./grow/cover.js";
import { FACE_BYTES_PER_CELL, traceFaces } from "./grow/faces.js";
import { shortestWalk, spellWalk, type Walk } from "./paths.js";
import type { WalkResult } from "./result.js";
import type { Totals } from "./runs.js";
import { settle } from "./settle.js";
import { cutOffReason, quickRefusal, type Survey, surveyMaze } from "./survey.js";
import { MAX_LANES } from "./turns.js";

/** Up to this size, a short spell of backtracking is tried first, as it needs next to no setting up. */
const SMALL_CELLS = 100;
const SMALL_NODES = 30_000;
const STEERING_PASSES = 4;
const STEERING_TEMPERATURE = 0.7;
const BEND_BYTES_PER_CELL = FACE_BYTES_PER_CELL + 16;

/** A walk of exactly `steps` moves from start to door. */
export const stepsSolver: Solver<{ readonly grid: Grid; readonly steps: number }, WalkResult> = {
  name: "steps",
  methods: {},
  maxLanes: MAX_LANES,

  initial({ grid, steps }): WalkResult {
    checkSteps(steps);
    findEnds(grid);
    return { status: "unknown", moves: null };
  },

  search({ grid, steps }, run): void {
    const survey = surveyMaze(grid, run);
    run.report(survey ? answer(survey, steps, run) : impossible(cutOffReason(grid)));
  },

  merge: (known, news): WalkResult =>
    known.status === "unknown" && news.status !== "unknown" ? news : known,

  isFinal: ({ status }): boolean => status !== "unknown",
};

function impossible(reason: string): WalkResult {
  return { status: "impossible", moves: null, reason };
}

function answer(survey: Survey, steps: number, budget: Budget): WalkResult {
  const reason = quickRefusal(survey, steps);
  if (reason !== undefined) return impossible(reason);
  const walk = findWalk(survey, steps, budget);
  if (walk === undefined) return { status: "unknown", moves: null };
  if (walk === null)
    return impossible(`an exhaustive search found no walk of exactly ${plural(steps, "move")}`);
  return { status: "found", moves: spellWalk(survey.graph, walk) };
}

/** Null where there is none, and undefined where memory was lacking. */
function findWalk(survey: Survey, steps: number, budget: Budget): Walk | null | undefined {
  const { graph, toDoor } = survey;
  if (steps === survey.shortest) return shortestWalk(graph, toDoor);
  const small = graph.size <= SMALL_CELLS ? backtrack(graph, toDoor, steps, budget, SMALL_NODES) : undefined;
  if (small !== undefined) return small;
  const bent = bendTowards(survey, steps, budget);
  if (bent.length - 1 === steps) return bent;
  const blocks = new Blocks(survey, { kind: "longest" }, budget);
  blocks.offer(bent);
  return walkByBlocks(blocks, steps, budget);
}

/** A walk of about `steps` moves, in linear time. */
function bendTowards(survey: Survey, steps: number, budget: Budget): Walk {
  const { graph, toDoor } = survey;
  budget.claim(graph.size * BEND_BYTES_PER_CELL);
  const cover = new Cover(graph, traceFaces(survey, budget), shortestWalk(graph, toDoor));
  const annealer = new Annealer(cover, seededRandom(budget.lane), budget);
  let isDone = annealer.pass(steps, 0);
  for (let pass = 0; pass < STEERING_PASSES && !isDone; pass++)
    isDone = annealer.pass(steps, STEERING_TEMPERATURE);
  budget.release(graph.size * BEND_BYTES_PER_CELL);
  return cover.walk();
}

/** Learns lengths of the blocks until some add up to `steps` or none can, and then gets a walk for each. */
function walkByBlocks(blocks: Blocks, steps: number, budget: Budget): Walk | null | undefined {
  const found = (): Totals => blocks.totals((block) => block.found());
  const isRefuted = (): boolean => !blocks.totals((block) => block.possible()).has(steps);
  if (blocks.list.length === 1) askForWalks(blocks, [steps - blocks.total(() => 0)]);
  else {
    narrowGoals(blocks, steps);
    settle(blocks, budget, () => {
      narrowGoals(blocks, steps);
      return found().has(steps) || isRefuted();
    });
    if (!found().has(steps)) return isRefuted() ? null : undefined;
    askForWalks(blocks, found().split(steps));
  }
  settle(blocks, budget, () => false);
  if (blocks.list.every((block) => block.witness)) return blocks.join((block) => block.witness ?? block.best);
  return isRefuted() ? null : undefined;
}

/** Asks each block only for the lengths that the others could make up to `steps`. */
function narrowGoals(blocks: Blocks, steps: number): void {
  const spare = blocks.total((block) => block.bound) - steps;
  const extra = steps - blocks.survey.shortest;
  for (const block of blocks.list) {
    block.goal = { kind: "lengths", least: block.bound - spare, most: block.shortest + extra };
  }
}

function askForWalks(blocks: Blocks, lengths: readonly number[]): void {
  for (const [i, block] of blocks.list.entries())
    block.goal = { kind: "walk", least: lengths[i], most: lengths[i] };
}
