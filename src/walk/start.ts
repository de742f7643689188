import { backtrack } from "./backtrack.js";
import { record } from "./exact.js";
import { Annealer } from "./grow/anneal.js";
import { Cover } from "./grow/cover.js";
import { lengthStep } from "./grow/faces.js";
import { fillLengths } from "./grow/fill.js";
import { lengthen } from "./grow/lengthen.js";
import type { Site, Working } from "./method.js";

/** In blocks this small, the simple methods are done before the sweep has set itself up. */
export const TINY_CELLS = 64;
const QUICK_NODES = 2000;
const LAST_NODES = 40_000;
const LENGTHEN_TURNS = 310;
const FILL_TURNS = 100;

/** Backtracks briefly for each open length, longest first. */
export function backtrackBlock(
  { block, graph, toDoor, budget }: Omit<Site, "faces" | "random">,
  maxNodes = QUICK_NODES,
): void {
  for (let length = block.nextOpen(block.bound, -2); length !== undefined; ) {
    record(block, length, backtrack(graph, toDoor, length, budget, maxNodes));
    length = block.nextOpen(length - 2, -2);
  }
}

/** What takes linear time: gives a block a long walk, and mostly settles a tiny one. */
export function makeStart(site: Site): void {
  const { block, graph, faces, random, budget } = site;
  block.keepMultiples(lengthStep(graph, faces));
  const cover = new Cover(graph, faces, block.best);
  budget.poll();
  new Annealer(cover, random, budget).pass(block.bound, 0);
  block.offer(cover.walk());
  if (block.size > TINY_CELLS) return;
  takeTurns(lengthen(site), LENGTHEN_TURNS, () => block.isOpenAbove);
  takeTurns(fillLengths(site), FILL_TURNS, () => block.isOpenBelow);
  backtrackBlock(site, LAST_NODES);
}

function takeTurns(working: Working, turns: number, isOfUse: () => boolean): void {
  for (let turn = 0; turn < turns && isOfUse(); turn++) working.next();
  working.return();
}
