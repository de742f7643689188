import { cheapArguments, PRUNES } from "../contest/cheap-argument.js";
import type { ContestCase, ContestFormat } from "../contest/formats.js";
import { blockGrid, DOOR, FLOOR, START } from "../maze/grid.js";
import { type Random, randomBelow } from "../run/random.js";
import { pick } from "./cases.js";
import { isFair } from "./fair.js";

/** What a search for walks may lack: one of the prunes, or a stop at the first walk that it finds. */
export const TRAPS = [...PRUNES, "first-walk"] as const;
export type Trap = (typeof TRAPS)[number];

const ATTEMPTS = 200;

function stepsFor(trap: Trap, { maxSide, maxSteps }: ContestFormat, random: Random): number {
  const cells = maxSide ** 2;
  if (trap === "cells") return maxSteps - randomBelow(random, Math.max(1, maxSteps - cells + 1));
  if (trap === "distance") return 1 + randomBelow(random, Math.min(maxSteps, 2 * maxSide));
  const longest = Math.min(maxSteps, cells - 1);
  return Math.max(1, longest - randomBelow(random, trap === "parity" ? 4 : Math.ceil(cells / 3)));
}

/**
 * An empty floor with its marks near corners, where walks are most numerous. A search that lacks `trap`, and
 * nothing else, tries nearly all of them. Undefined where the limits allow no such case.
 */
export function trapCase(trap: Trap, format: ContestFormat, random: Random): ContestCase | undefined {
  const side = format.maxSide;
  const nearCorner = (): number =>
    pick([0, side - 1], random) * side + pick([0, 0, 1, side - 1, side - 1], random);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const [start, door] = [nearCorner(), nearCorner()];
    if (start === door) continue;
    const cells = new Uint16Array(side * side).fill(FLOOR);
    cells[start] |= START;
    cells[door] |= DOOR;
    const candidate = { grid: blockGrid(side, side, cells), steps: stepsFor(trap, format, random) };
    const settledBy = [...cheapArguments(candidate).keys()].join();
    if (trap === "first-walk" ? settledBy === "" && isFair(candidate) : settledBy === trap) return candidate;
  }
  return undefined;
}

/** So many cases of one trap, or none. */
export function trapCases(trap: Trap, length: number, format: ContestFormat, random: Random): ContestCase[] {
  const first = format.question === "walk" && trapCase(trap, format, random);
  if (!first) return [];
  return Array.from({ length }, (_, index) => (index > 0 && trapCase(trap, format, random)) || first);
}
