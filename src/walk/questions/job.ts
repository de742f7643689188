import { InputError } from "../../maze/errors.js";
import { type Floor, type Route, walkGraphOf, walkOf } from "../../maze/walk-graph.js";
import { GRAPH_BYTES_PER_CELL, type Graph } from "../../model/graph.js";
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

export function graphOfFloor(floor: Floor, arena: Arena): Graph {
  arena.claim(floor.cells.length * (GRAPH_BYTES_PER_CELL + 4));
  return walkGraphOf(floor, arena.budget);
}

export function chainsOfFloor(floor: Floor, arena: Arena, splitsFreeEnds = false): Presolved[] {
  return presolve(graphOfFloor(floor, arena), arena, splitsFreeEnds);
}

/** Offers a walk to the one series that holds it. */
export function offerRoute(route: Route, floor: Floor, series: readonly Series[]): void {
  for (const candidate of series) {
    const { graph } = candidate.chain;
    const walk = walkOf(floor, graph, route);
    if (walk && replayWalk(graph, walk) !== undefined) candidate.offer(walk);
  }
}
