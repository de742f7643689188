import { type Budget, OutOfMemory } from "../../run/run.js";
import type { BlindProblem } from "../problem.js";
import { Drafter } from "./drafter.js";
import { Greedy } from "./greedy.js";
import { Tournament } from "./tournament.js";
import { type PlanBoard, Workspace } from "./workspace.js";

export type { PlanBoard };

/**
 * Offers a plan that works as soon as it can, and then shorter ones. It yields every few milliseconds of
 * work, and returns when it has nothing left to try, or no memory to try it in.
 */
export function* findPlans(problem: BlindProblem, board: PlanBoard, budget: Budget): Generator<void> {
  const workspace = new Workspace(problem, board, budget);
  try {
    const greedy = new Greedy(workspace);
    if (!board.best()) yield* greedy.complete(new Uint8Array(0));
    yield;
    if (board.best()?.length !== 0) yield* new Tournament(workspace, new Drafter(workspace, greedy)).run();
  } catch (error) {
    if (!(error instanceof OutOfMemory)) throw error;
  }
  workspace.releaseAll();
}
