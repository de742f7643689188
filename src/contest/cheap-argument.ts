import { cellsWith, DOOR, FLOOR, positionOf, START } from "../maze/grid.js";
import type { ContestCase } from "./formats.js";

/** The prunes of the usual solution to hdu1010, each of which can settle a case before any search. */
export const PRUNES = ["parity", "cells", "distance"] as const;
export type Prune = (typeof PRUNES)[number];

/** For each prune that alone shows that a case has no walk, how it does. */
export function cheapArguments({ grid, steps }: ContestCase): Map<Prune, string> {
  const found = new Map<Prune, string>();
  if (steps === undefined) return found;
  const [start, door] = [START, DOOR].map((mark) => positionOf(grid, cellsWith(grid, mark)[0]));
  const distance = Math.abs(start.row - door.row) + Math.abs(start.col - door.col);
  const open = cellsWith(grid, FLOOR).length;
  const parityOf = (length: number): string => (length % 2 ? "odd" : "even");
  if ((steps + distance) % 2) {
    const why = `every walk from S to D has an ${parityOf(distance)} length, and T is ${steps}`;
    found.set("parity", `parity alone says NO here: ${why}`);
  }
  if (steps >= open) {
    const why = `a walk of ${steps} moves needs ${steps + 1}, and there are ${open}`;
    found.set("cells", `the count of open cells alone says NO here: ${why}`);
  }
  if (steps < distance) {
    found.set(
      "distance",
      `distance alone says NO here: D is at least ${distance} moves from S, and T is ${steps}`,
    );
  }
  return found;
}
