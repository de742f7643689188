import type { Maze } from "../maze/maze.js";
import type { WalkRules } from "../maze/rules.js";
import type { Route } from "../maze/walk-graph.js";
import { type ListLimits, routesOf } from "../walk/questions/list.js";
import { lengthsJob, type StepsAnd, stepsAndOptions } from "./jobs.js";

export type ListOptions = WalkRules & ListLimits;

/**
 * Every walk of exactly `steps` moves, with its start: once each and in no set order, found as they are asked
 * for. With `cover`, `steps` can be left out. The limits apply to the wait for each walk. Throws `LimitError`
 * if one is reached.
 */
export function listRoutes(maze: Maze, ...rest: StepsAnd<ListOptions>): Generator<Route, void> {
  const [steps, options = {}] = stepsAndOptions(...rest);
  return routesOf({ ...lengthsJob(maze, options), steps }, options);
}

/** The moves of each walk of `listRoutes`. */
export function listWalks(maze: Maze, ...rest: StepsAnd<ListOptions>): Generator<string, void> {
  return movesOf(listRoutes(maze, ...rest));
}

function* movesOf(routes: Iterable<Route>): Generator<string, void> {
  for (const { moves } of routes) yield moves;
}
