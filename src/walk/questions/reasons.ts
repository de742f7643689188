import { plural } from "../../formats/faults.js";
import { describePosition, positionOf } from "../../maze/grid.js";
import type { Floor } from "../../maze/walk-graph.js";
import { NONE } from "../../model/graph.js";
import { type Presolved, visitsByColour } from "../presolve.js";
import { isInRange } from "./find.js";
import { movesMade } from "./job.js";

/** Why a floor without a chain has no walk. */
export function cutOffReason({ grid, rules, start, door }: Floor): string {
  if (rules.loop) return "the floor has no ring that a loop could follow";
  const place = (cell: number): string => describePosition(positionOf(grid, cell));
  const doors = door === NONE ? "every door" : `the door at ${place(door)}`;
  if (rules.after) return `${doors} is cut off once these moves are made`;
  if (rules.freeEnd) return "there is no floor to begin on";
  return `${doors} is cut off from ${start === NONE ? "every start" : `the start at ${place(start)}`}`;
}

/** A proof that no walk has `steps` moves, where the size of the floor and the places of its ends give one. */
export function reasonAtSight({ grid, start, door, coverLength }: Floor, steps: number): string | undefined {
  if (steps > coverLength) return "too few cells";
  if (start === NONE || door === NONE) return undefined;
  const from = positionOf(grid, start);
  const to = positionOf(grid, door);
  const spare = steps - Math.abs(from.row - to.row) - Math.abs(from.col - to.col);
  if (spare < 0) return "the door is too far";
  return spare % 2 === 0 ? undefined : "wrong parity";
}

/** The plainest proof that no walk has `steps` moves. */
export function reasonAgainst(floor: Floor, chains: readonly Presolved[], steps: number): string {
  if (chains.length === 0) return cutOffReason(floor);
  const { loop, freeEnd, cover } = floor.rules;
  const made = movesMade(floor);
  let least = Infinity;
  // Of the chains whose lengths have the right parity and are not all too long, the one that reaches highest.
  let highest: Presolved | undefined;
  let hasParity = false;
  for (let i = 0; i < chains.length; i++) {
    const chain = chains[i];
    if (isInRange(chain, steps - made)) {
      const sought = cover ? "that covers the floor" : `of exactly ${plural(steps, "move")}`;
      return `an exhaustive search found no ${loop ? "loop" : "walk"} ${sought}`;
    }
    least = Math.min(least, made + chain.least);
    if ((steps - made - chain.least) % chain.stride !== 0) continue;
    hasParity = true;
    if (made + chain.least < steps && chain.most > (highest?.most ?? -1)) highest = chain;
  }
  if (steps < least) {
    if (loop) return `a loop has at least ${plural(least, "move")}`;
    return `${freeEnd ? "too few moves" : "the door is too far"}: the shortest walk has ${plural(least, "move")}`;
  }
  if (floor.start === floor.door && floor.start !== NONE)
    return "the start is the door, so the only walk has 0 moves";
  if (!hasParity) {
    const walk = loop
      ? "loop"
      : floor.start === NONE || floor.door === NONE
        ? "walk"
        : "walk from this start to this door";
    return `wrong parity: every ${walk} has an ${least & 1 ? "odd" : "even"} length`;
  }
  if (!highest) return `the door is too far: every walk of an ${steps & 1 ? "odd" : "even"} length is longer`;
  return tooFewCells(floor, highest, steps);
}

function tooFewCells(floor: Floor, { graph, most }: Presolved, steps: number): string {
  const { loop, freeEnd } = floor.rules;
  const made = movesMade(floor);
  const visits = visitsByColour(graph, 0, graph.size - 1);
  const usable = made + visits[0] + visits[1];
  const needed = loop ? steps : steps + 1;
  if (needed > usable) {
    const where = loop
      ? "lie on rings that one loop could join"
      : freeEnd
        ? "are within reach"
        : "lie on a way to the door";
    return `too few usable cells: only ${usable} ${where}, and ${plural(steps, "move")} need ${needed}`;
  }
  return `too few usable cells of one chessboard colour: a walk alternates colours, so it has at most ${plural(made + most, "move")}`;
}
