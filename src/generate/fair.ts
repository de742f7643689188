import { blindSolver } from "../blind/solver.js";
import type { ContestCase, ContestFormat } from "../contest/formats.js";
import { blindModel } from "../maze/automaton.js";
import { InputError } from "../maze/errors.js";
import { blockGrid, numberMoves } from "../maze/grid.js";
import { solve } from "../run/run.js";
import { MAX_MEASURED_CELLS } from "./cell-keys.js";
import { SYMMETRIES, turnedCells } from "./edit.js";
import { countEscapeNodes } from "./usual-escape.js";
import { countWalkNodes } from "./usual-walk.js";

/**
 * The nodes that one case may cost the usual solution. The judges accept that solution, so it must pass with
 * time to spare, though there are mazes on which it takes minutes. One that prunes less runs out of time.
 */
export const FAIR_NODES = 100_000;
/** A unit of our work does more than IDA* does in this many nodes, so a case that needs more units is too hard. */
const NODES_PER_UNIT = 20_000;

/**
 * The nodes that the usual solution visits, or Infinity where that is far above `ceiling`. For a walk it is the
 * most over eight orders of the moves, since the statement prescribes none.
 */
export function usualNodes({ grid, steps }: ContestCase, ceiling: number): number {
  if (steps === undefined) {
    const job = { grid, goal: "escape" } as const;
    const result = solve(blindSolver, job, { workLimit: 3 + ceiling / NODES_PER_UNIT });
    const { automaton } = blindModel(job);
    if (result.status !== "optimal") return Infinity;
    return automaton ? countEscapeNodes(automaton, numberMoves(result.moves)) : 0;
  }
  let most = 0;
  for (let symmetry = 0; symmetry < SYMMETRIES && most <= ceiling; symmetry++) {
    const [rows, cols] = symmetry & 4 ? [grid.cols, grid.rows] : [grid.rows, grid.cols];
    most = Math.max(most, countWalkNodes(blockGrid(rows, cols, turnedCells(grid, symmetry)), steps, ceiling));
  }
  return most > ceiling ? Infinity : most;
}

export function isFair(contestCase: ContestCase, ceiling = FAIR_NODES): boolean {
  return usualNodes(contestCase, ceiling) <= ceiling;
}

/** The first case that `makeCase` gives with at most `ceiling` nodes, unless so many `attempts` give none. */
export function fairCase(
  makeCase: () => ContestCase,
  attempts: number,
  ceiling = FAIR_NODES,
): ContestCase | undefined {
  for (let attempt = 0; attempt < attempts; attempt++) {
    const candidate = makeCase();
    if (isFair(candidate, ceiling)) return candidate;
  }
  return undefined;
}

export function checkMeasurable({ maxSide }: ContestFormat): void {
  if (maxSide ** 2 <= MAX_MEASURED_CELLS) return;
  throw new InputError(`fair cases can be made up to --max-size ${Math.sqrt(MAX_MEASURED_CELLS)}`);
}
