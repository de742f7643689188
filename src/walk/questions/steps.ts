import { plural } from "../../formats/faults.js";
import { type Floor, floorOf, type Route, routeOf } from "../../maze/walk-graph.js";
import { Arena } from "../../run/arena.js";
import type { Budget } from "../../run/run.js";
import type { Solver } from "../../run/solver.js";
import { WALK_METHOD_NOTES } from "../methods/index.js";
import { MAX_LANES } from "../portfolio.js";
import { type Presolved, visitsByColour } from "../presolve.js";
import type { StepsJob, WalkResult } from "../result.js";
import { findWalk, isInRange } from "./find.js";
import { chainsOfFloor, checkSteps, cutOffReason, movesMade, offerRoute } from "./job.js";

const UNKNOWN: WalkResult = { status: "unknown", moves: null };

/** A walk of exactly `steps` moves. */
export const stepsSolver: Solver<StepsJob, WalkResult> = {
  name: "steps",
  methods: WALK_METHOD_NOTES,
  maxLanes: MAX_LANES,

  initial(job): WalkResult {
    if (job.steps !== undefined || !job.cover) checkSteps(job.steps);
    floorOf(job.grid, job);
    return UNKNOWN;
  },

  search(job, run): void {
    const floor = floorOf(job.grid, job);
    run.report(walkOfSteps(floor, job.steps ?? floor.coverLength, run, job.from));
  },

  merge: (known, news): WalkResult =>
    known.status === "unknown" && news.status !== "unknown" ? news : known,

  isFinal: ({ status }): boolean => status !== "unknown",
};

export function walkOfSteps(floor: Floor, steps: number, budget: Budget, given?: Route): WalkResult {
  if (floor.rules.cover && steps !== floor.coverLength) {
    return impossible(`a walk that covers the floor has ${plural(floor.coverLength, "move")}`);
  }
  if (given?.moves.length === steps) return { status: "found", ...given };
  return Arena.during(budget, (arena) => {
    const chains = chainsOfFloor(floor, arena);
    const left = steps - movesMade(floor);
    const found = findWalk(chains, left, arena, given && ((series) => offerRoute(given, floor, series)));
    if (found === undefined) return UNKNOWN;
    if (found === null) return impossible(reasonAgainst(floor, chains, steps));
    const { start, moves } = routeOf(floor, found.graph, found.walk);
    return { status: "found", moves, start };
  });
}

function impossible(reason: string): WalkResult {
  return { status: "impossible", moves: null, reason };
}

/** The plainest proof that no walk has `steps` moves. */
function reasonAgainst(floor: Floor, chains: readonly Presolved[], steps: number): string {
  if (chains.length === 0) return cutOffReason(floor);
  const { loop, freeEnd, cover } = floor.rules;
  const made = movesMade(floor);
  if (chains.some((chain) => isInRange(chain, steps - made))) {
    const sought = cover ? "that covers the floor" : `of exactly ${plural(steps, "move")}`;
    return `an exhaustive search found no ${loop ? "loop" : "walk"} ${sought}`;
  }
  const least = made + chains.reduce((fewest, chain) => Math.min(fewest, chain.least), Infinity);
  if (steps < least) {
    if (loop) return `a loop has at least ${plural(least, "move")}`;
    return `${freeEnd ? "too few moves" : "the door is too far"}: the shortest walk has ${plural(least, "move")}`;
  }
  if (floor.start === floor.door && floor.start >= 0)
    return "the start is the door, so the only walk has 0 moves";
  const fitting = chains.filter((chain) => (steps - made - chain.least) % chain.stride === 0);
  if (fitting.length === 0) {
    const walks = loop
      ? "loop"
      : chains[0].graph.properties.twoTerminal
        ? "walk from this start to this door"
        : "walk";
    return `wrong parity: every ${walks} has an ${least & 1 ? "odd" : "even"} length`;
  }
  const fewest = made + fitting.reduce((low, chain) => Math.min(low, chain.least), Infinity);
  if (steps < fewest)
    return `the door is too far: the shortest walk of this parity has ${plural(fewest, "move")}`;
  const greatest = (measure: (chain: Presolved) => number): number =>
    made + fitting.reduce((most, chain) => Math.max(most, measure(chain)), 0);
  const usable = greatest(({ graph }) => visitsByColour(graph, 0, graph.size - 1).reduce((a, b) => a + b));
  const needed = loop ? steps : steps + 1;
  if (needed > usable) {
    const where = loop
      ? "lie on rings that one loop could join"
      : freeEnd
        ? "are within reach"
        : "lie on a way to the door";
    return `too few usable cells: only ${usable} ${where}, and ${plural(steps, "move")} need ${needed}`;
  }
  const most = greatest((chain) => chain.most);
  if (steps <= most) return `no part of the floor has a walk of ${plural(steps, "move")}`;
  return `too few usable cells of one chessboard colour: a walk alternates colours, so it has at most ${plural(most, "move")}`;
}
