import { type Floor, routeOf, walkGraphOf } from "../../maze/walk-graph.js";
import { distancesToFinish } from "../../model/distances.js";
import { replayWalk } from "../../model/walk.js";
import { Contradiction } from "../../run/incumbent.js";
import type { Budget } from "../../run/run.js";
import { backtrack, backtracking } from "../methods/backtrack.js";
import type { WalkResult } from "../result.js";
import { movesMade } from "./job.js";

const MAX_CELLS = 64;
const MAX_NODES = 300;

/**
 * Backtracks briefly on the whole of a tiny floor, which mostly takes less time than finding its blocks. Without
 * them it cannot say why there is no walk. Undefined where it does not apply, or cannot tell.
 */
export function searchDirectly(floor: Floor, steps: number, budget: Budget): WalkResult | undefined {
  const left = steps - movesMade(floor);
  if (floor.cells.length > MAX_CELLS || left < 0 || floor.rules.cover) return undefined;
  const graph = walkGraphOf(floor, budget);
  if (!graph.properties.twoTerminal || !budget.allows(backtracking.name)) return undefined;
  const walk = backtrack(graph, distancesToFinish(graph), left, budget, MAX_NODES);
  if (walk === undefined) return undefined;
  if (walk === null)
    return { status: "impossible", moves: null, reason: "an exhaustive search found no walk" };
  if (replayWalk(graph, walk) !== left) throw new Contradiction("a walk does not replay");
  const { start, moves } = routeOf(floor, graph, walk);
  return { status: "found", moves, start };
}
