import { expect } from "vitest";
import { traceWalk } from "../../src/check/walk.js";
import { generateMaze } from "../../src/generate/families.js";
import { Maze } from "../../src/maze/maze.js";
import { Run, solve } from "../../src/run/run.js";
import { lengthsSolver } from "../../src/walk/questions/lengths.js";
import { longestSolver } from "../../src/walk/questions/longest.js";
import { stepsSolver } from "../../src/walk/questions/steps.js";
import { mazeOfSketch } from "../support/mazes.js";
import { naiveWalks } from "../support/naive-rules.js";

export const runs = (count) => ({ numRuns: count * Number(process.env.WAYOUT_TEST_SCALE ?? 1) });

/** A question of `someWalkQuestions` as a job, with its walks and their lengths. Undefined if it must be refused. */
export function withTruth({ sketch, rules }) {
  const walks = naiveWalks(sketch, rules);
  if (walks === null) return undefined;
  const lengths = [...new Set(walks.map(({ moves }) => moves.length))].sort((a, b) => a - b);
  return { job: { grid: Maze.gridOf(mazeOfSketch(sketch)), ...rules }, walks, lengths };
}

const spread = (maze, first, every) =>
  Array.from({ length: maze.rows * maze.cols }, (_, i) => ({
    row: Math.floor(i / maze.cols),
    col: i % maze.cols,
  }))
    .filter((cell) => maze.isOpen(cell))
    .filter((_, i) => i % every === first);

/** Each gives a generated maze its marks and rules. */
export const VARIANTS = {
  plain: (maze) => [maze, {}],
  loop: (maze) => [maze, { loop: true }],
  freeEnd: (maze) => [maze, { freeEnd: true }],
  freeEnds: (maze) => [maze, { freeStart: true, freeEnd: true }],
  marks: (maze) => [maze.withMarks({ starts: spread(maze, 3, 61), doors: spread(maze, 20, 47) }), {}],
  tiles: (maze) => {
    const tiles = { twice: spread(maze, 9, 37), east: spread(maze, 14, 74), south: spread(maze, 30, 74) };
    return [maze.withMarks({ tiles }), {}];
  },
};

export function generatedJob(family, size, seed, variant) {
  const placement = seed % 2 ? "corners" : "anywhere";
  const [maze, rules] = VARIANTS[variant](
    generateMaze({ family, rows: size, cols: size + 2, seed, question: "walk", placement }),
  );
  return { grid: Maze.gridOf(maze), ...rules };
}

/** Solves as `solve` does, but calls `interrupt` at each poll. */
export function solveInterrupted(solver, job, options, interrupt) {
  const run = new Run(solver, solver.initial(job), options);
  const poll = run.poll.bind(run);
  run.poll = () => {
    interrupt(run);
    poll();
  };
  return run.complete(() => solver.search(job, run));
}

function expectWalk(job, { start, moves }) {
  expect(moves.startsWith(job.after ?? "")).toBe(true);
  expect(traceWalk(job.grid, moves, { ...job, start }).verdict).toMatchObject({ valid: true });
}

// Each of these asks one question, and holds all that the result claims against the true `lengths`.

export function checkSteps(job, steps, lengths, options, solveBy = solve) {
  const result = solveBy(stepsSolver, { ...job, steps }, options);
  if (result.status !== "unknown") {
    expect([steps, result.status]).toEqual([steps, lengths.includes(steps) ? "found" : "impossible"]);
  }
  if (result.moves !== null) {
    expect(result.moves.length).toBe(steps);
    expectWalk(job, result);
  }
  return result;
}

export function checkLongest(job, lengths, options, solveBy = solve) {
  const result = solveBy(longestSolver, job, options);
  expect(result.upperBound ?? -1).toBeGreaterThanOrEqual(lengths.at(-1) ?? -1);
  if (result.moves !== null) expectWalk(job, result);
  expect(result.status === "optimal").toBe(
    result.moves !== null && result.moves.length === result.upperBound,
  );
  return result;
}

export function checkLengths(job, lengths, options, solveBy = solve) {
  const result = solveBy(lengthsSolver, job, options);
  const undecided = new Set(result.undecided);
  expect(result.lengths).toEqual(lengths.filter((length) => !undecided.has(length)));
  expect(result.status).toBe(undecided.size === 0 ? "complete" : "partial");
  return result;
}
