import type { ContestCase, ContestFormat } from "../contest/formats.js";
import { cellsWith, DOOR, FLOOR, type Grid, positionOf, START } from "../maze/grid.js";
import { type Random, randomBelow } from "../run/random.js";
import { type Family, type GenerateOptions, randomGrid } from "./families.js";

/** What is left out is drawn anew for each case, within the judge's limits. */
export interface CaseOptions extends Partial<Omit<GenerateOptions, "seed" | "question">> {
  /** For walks: few walls, and a T that needs nearly every open cell. Depth-first search is slowest there. */
  readonly tight?: boolean;
}

const BELOW_LARGEST = [4, 3, 2, 1, 1, 0, 0, 0, 0, 0];
const ESCAPE_FAMILIES: Family[] = ["sparse", "scatter", "tree", "rooms"];
const EXIT_COUNTS = [1, 1, 2, 3, 6];
const WALL_SHARES = [0, 0.1, 0.2, 0.3];
const TIGHT_WALL_SHARE = 0.06;

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[randomBelow(random, items.length)];
}

/** A case whose floor is in one piece. An escape case always has a plan, and a walk case is YES or NO. */
export function randomCase(format: ContestFormat, options: CaseOptions, random: Random): ContestCase {
  return format.question === "walk" ? walkCase(format, options, random) : escapeCase(format, options, random);
}

function escapeCase({ minSide, maxSide }: ContestFormat, options: CaseOptions, random: Random): ContestCase {
  const side = options.rows ?? Math.max(minSide, maxSide - pick(BELOW_LARGEST, random));
  const { family = pick(ESCAPE_FAMILIES, random), exits = Math.min(side, pick(EXIT_COUNTS, random)) } =
    options;
  return { grid: randomGrid({ family, rows: side, cols: side, exits, question: "escape" }, random) };
}

function walkCase(format: ContestFormat, options: CaseOptions, random: Random): ContestCase {
  const { minSide, maxSide, maxSteps } = format;
  const { family, tight, placement = "anywhere" } = options;
  const side = (): number => (tight ? maxSide : minSide + randomBelow(random, maxSide - minSide + 1));
  const { rows = side(), cols = Math.max(side(), rows === 1 ? 2 : 1) } = options;
  const wallShare = tight ? TIGHT_WALL_SHARE : pick(WALL_SHARES, random);
  const grid = randomGrid({ family: family ?? wallShare, rows, cols, placement, question: "walk" }, random);
  const steps = tight ? tightSteps(grid, random) : randomSteps(format, grid, random);
  // A size beyond the limits takes T with it.
  const isCapped = steps > maxSteps && Math.max(rows, cols) <= maxSide;
  return {
    grid,
    steps: isCapped ? withParity(grid, maxSteps - randomBelow(random, Math.ceil(maxSteps / 4))) : steps,
  };
}

/** Mostly a length that parity and the number of cells allow, so that about half the answers are YES. */
export function randomSteps({ maxSteps }: ContestFormat, grid: Grid, random: Random): number {
  if (random() < 0.1) return 1 + randomBelow(random, maxSteps);
  const steps = 1 + randomBelow(random, cellsWith(grid, FLOOR).length);
  return random() < 0.75 ? withParity(grid, steps) : steps;
}

function tightSteps(grid: Grid, random: Random): number {
  return withParity(grid, cellsWith(grid, FLOOR).length - 1 - randomBelow(random, 3));
}

/** `steps`, or one less if the colours of start and door demand it. At least 1. */
export function withParity(grid: Grid, steps: number): number {
  let parity = steps;
  for (const cell of cellsWith(grid, START | DOOR)) {
    const { row, col } = positionOf(grid, cell);
    parity += row + col;
  }
  return Math.max(1, steps - (parity & 1));
}
