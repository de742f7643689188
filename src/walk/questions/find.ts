import type { Graph } from "../../model/graph.js";
import { replayWalk, type Walk } from "../../model/walk.js";
import { Arena } from "../../run/arena.js";
import { Contradiction } from "../../run/incumbent.js";
import type { Budget } from "../../run/run.js";
import { backtrack, backtracking } from "../methods/backtrack.js";
import { annealing, steerTowards } from "../methods/flips/lengthen.js";
import { coverByForcing } from "../methods/forcing.js";
import { solveBlocks } from "../portfolio.js";
import type { Presolved } from "../presolve.js";
import { firstWalkOf, Series } from "../series.js";

export interface Found {
  readonly graph: Graph;
  readonly walk: Walk;
}

/** Up to this size, a short spell of backtracking is tried first, as it needs next to no setting up. */
const SMALL_CELLS = 100;
const SMALL_NODES = 30_000;
/** Between these sizes, a walk over every cell is first sought by forcing edges. */
const FORCED_CELLS = { least: 50, most: 400 };

export function isInRange({ least, most, stride }: Presolved, steps: number): boolean {
  return steps >= least && steps <= most && (steps - least) % stride === 0;
}

/**
 * A walk of exactly `steps` moves in one of the chains. Null where there is none, and undefined where no method
 * could tell. `prepare` may offer walks to begin with.
 */
export function findWalk(
  chains: readonly Presolved[],
  steps: number,
  arena: Arena,
  prepare?: (series: readonly Series[]) => void,
): Found | null | undefined {
  const undecided: Series[] = [];
  for (let i = 0; i < chains.length; i++) {
    const chain = chains[i];
    const walk = isInRange(chain, steps) ? quickWalk(chain, steps, arena.budget) : null;
    if (walk === null) continue;
    if (walk.length - 1 === steps) return checked(chain, walk);
    const series = new Series(chain, arena);
    series.offer(walk);
    undecided.push(series);
  }
  if (undecided.length === 0) return null;
  prepare?.(undecided);
  return searchBlocks(undecided, steps, arena.budget);
}

/** What little work gives: a walk of this length, null if there is none, or else a walk of another length. */
export function quickWalk(chain: Presolved, steps: number, budget: Budget): Walk | null {
  const { graph, toFinish, least } = chain;
  const isCover = steps === graph.size - 1 && steps >= FORCED_CELLS.least && steps < FORCED_CELLS.most;
  const cover = isCover && budget.allows(backtracking.name) ? coverByForcing(graph, budget) : undefined;
  if (cover !== undefined) return cover;
  if (steps > least && graph.size <= SMALL_CELLS && budget.allows(backtracking.name)) {
    const walk = backtrack(graph, toFinish, steps, budget, SMALL_NODES);
    if (walk !== undefined) return walk;
  }
  const first = firstWalkOf(chain);
  // Flips keep the ends, which serves only where those are fixed.
  if (first.length - 1 === steps || graph.properties.freeEnded || !budget.allows(annealing.name))
    return first;
  return Arena.during(budget, (arena) => steerTowards(graph, first, steps, arena));
}

/** Learns lengths of the blocks until those of some chain add up to `steps`, and then gets a walk for each. */
function searchBlocks(all: readonly Series[], steps: number, budget: Budget): Found | null | undefined {
  const isFound = (series: Series): boolean => series.found().has(steps);
  const isPossible = (series: Series): boolean => series.possible().has(steps);
  const ask = (series: Series): void =>
    series.ask({ kind: series.blocks.length === 1 ? "walk" : "lengths", least: steps, most: steps });
  for (const series of all) ask(series);
  solveBlocks(
    all.flatMap(({ blocks }) => blocks),
    budget,
    () => {
      for (const series of all) ask(series);
      return all.some(isFound) || !all.some(isPossible);
    },
  );
  const series = all.find(isFound);
  if (!series) return all.some(isPossible) ? undefined : null;
  for (const [i, length] of series.found().split(steps).entries()) {
    series.blocks[i].goal = { kind: "walk", least: length, most: length };
  }
  solveBlocks(series.blocks, budget, () => false);
  if (!series.blocks.every((block) => block.witness)) return undefined;
  return checked(
    series.chain,
    series.join((block) => block.witness as Walk),
  );
}

/** Replays a whole walk, and holds its length against what presolving found. */
export function checked(chain: Presolved, walk: Walk): Found {
  const { graph } = chain;
  if (!isInRange(chain, replayWalk(graph, walk) ?? Number.NaN)) {
    throw new Contradiction("a walk does not replay, or has a length that was refuted");
  }
  return { graph, walk };
}
