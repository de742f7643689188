import { InputError } from "../../maze/errors.js";
import { describePosition, positionOf } from "../../maze/grid.js";
import { type Floor, type Route, walkGraphOf, walkOf } from "../../maze/walk-graph.js";
import { GRAPH_BYTES_PER_CELL, NONE } from "../../model/graph.js";
import { replayWalk } from "../../model/walk.js";
import type { Arena } from "../../run/arena.js";
import { type Presolved, presolve } from "../presolve.js";
import type { Series } from "../series.js";

// What all questions about walks share. A chain's lengths leave out the moves of `after`.

export function checkSteps(steps: number | undefined): void {
  if (!Number.isInteger(steps) || (steps as number) < 0) {
    throw new InputError(`steps is ${String(steps)}, but must be a whole number from 0`);
  }
}

export function movesMade({ rules }: Floor): number {
  return rules.after?.length ?? 0;
}

export function chainsOfFloor(floor: Floor, arena: Arena): Presolved[] {
  arena.claim(floor.cells.length * (GRAPH_BYTES_PER_CELL + 4));
  return presolve(walkGraphOf(floor, arena.budget), arena);
}

/** Offers a walk to the one series that holds it. */
export function offerRoute(route: Route, floor: Floor, series: readonly Series[]): void {
  for (const candidate of series) {
    const { graph } = candidate.chain;
    const walk = walkOf(floor, graph, route);
    if (walk && replayWalk(graph, walk) !== undefined) candidate.offer(walk);
  }
}

/** Why a floor without a chain has no walk. */
export function cutOffReason({ grid, rules, start, door }: Floor): string {
  if (rules.loop) return "the floor has no ring that a loop could follow";
  const place = (cell: number): string => describePosition(positionOf(grid, cell));
  const doors = door === NONE ? "every door" : `the door at ${place(door)}`;
  if (rules.after) return `${doors} is cut off once these moves are made`;
  if (rules.freeEnd) return "there is no floor to begin on";
  return `${doors} is cut off from ${start === NONE ? "every start" : `the start at ${place(start)}`}`;
}
