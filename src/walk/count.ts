import { type Grid, unjoinedCells } from "../maze/grid.js";
import type { Budget } from "../run/run.js";
import type { Solver } from "../run/solver.js";
import { checkSteps, findEnds } from "./ends.js";
import { NONE, type WalkGraph } from "./graph.js";
import { distancesFrom } from "./paths.js";
import type { CountResult } from "./result.js";
import { countWalks } from "./sweep/count/block.js";
import { TooLarge } from "./sweep/count/forecast.js";
import { type Polynomial, productOf, sumOf } from "./sweep/count/polynomial.js";
import { countShortest } from "./sweep/count/shortest.js";
import { blockGraph, type Chain, usableChain } from "./usable.js";

export interface CountJob {
  readonly grid: Grid;
  /** Counts only the walks of this many moves. */
  readonly steps?: number;
  readonly byLength?: boolean;
}

const NO_WALKS: Polynomial = { shortest: 0, counts: [] };

/** A count that is refused comes with a `reason`, and is final. */
export const countSolver: Solver<CountJob, CountResult> = {
  name: "count",
  methods: {},
  maxLanes: 1,
  initial({ grid, steps }: CountJob): CountResult {
    findEnds(grid);
    if (steps !== undefined) checkSteps(steps);
    return { status: "unknown", total: null };
  },
  search: (job, run) => run.report(answer(job, run)),
  merge: (known, news) => (known.status === "complete" ? known : news),
  isFinal: (result) => result.status === "complete" || result.reason !== undefined,
};

function answer({ grid, steps, byLength = false }: CountJob, budget: Budget): CountResult {
  try {
    const walks = steps === undefined ? countAll(grid, byLength, budget) : countExactly(grid, steps, budget);
    const total = sumOf(walks);
    if (!byLength) return { status: "complete", total };
    const entries = walks.counts.flatMap((count, i) => (count ? [[walks.shortest + 2 * i, count]] : []));
    return { status: "complete", total, byLength: Object.fromEntries(entries) };
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    return { status: "unknown", total: null, reason: error.reason, stoppedBy: error.lacks };
  }
}

/** Without `byLength`, the polynomial has one term for all lengths. */
function countAll(grid: Grid, byLength: boolean, budget: Budget): Polynomial {
  const chain = usableChain(grid, budget);
  if (!chain) return NO_WALKS;
  return countChain(chain, Infinity, budget, (block) =>
    countWalks(block, byLength ? { least: 0, most: block.size - 1 } : undefined, budget),
  );
}

function countExactly(grid: Grid, steps: number, budget: Budget): Polynomial {
  const whole = usableChain(grid, budget);
  const chain = whole && withinReach(grid, whole, steps, budget);
  if (!chain || steps >= chain.graph.size) return NO_WALKS;
  const { graph, joints } = chain;
  const fromStart = distancesFrom(graph, graph.start);
  const detour = steps - fromStart[graph.door];
  if (detour % 2 !== 0) return NO_WALKS;
  const { shortest, counts } = countChain(chain, detour / 2 + 1, budget, (block, index) => {
    if (detour === 0) return countShortest(block, budget);
    const most = fromStart[joints[index + 1]] - fromStart[joints[index]] + detour;
    return countWalks(block, { least: steps - (graph.size - block.size), most }, budget);
  });
  return { shortest: steps, counts: [counts[(steps - shortest) / 2] ?? 0n] };
}

/** The chain that is left without the passages that no walk of `steps` moves can reach. */
function withinReach(grid: Grid, chain: Chain, steps: number, budget: Budget): Chain | null {
  const { size, next, start, door, gridCell } = chain.graph;
  const [fromStart, toDoor] = [distancesFrom(chain.graph, start), distancesFrom(chain.graph, door)];
  if (toDoor[start] > steps) return null;
  budget.poll();
  const cells = unjoinedCells(grid);
  for (let slot = 0; slot < size * 4; slot++) {
    const [cell, other] = [slot >> 2, next[slot]];
    if (other === NONE) continue;
    const through = 1 + Math.min(fromStart[cell] + toDoor[other], fromStart[other] + toDoor[cell]);
    if (through <= steps) cells[gridCell[cell]] |= 1 << (slot & 3);
  }
  return usableChain({ ...grid, cells }, budget);
}

function countChain(
  chain: Chain,
  maxTerms: number,
  budget: Budget,
  countBlock: (block: WalkGraph, index: number) => Polynomial,
): Polynomial {
  const { joints } = chain;
  const factors: Polynomial[] = [];
  let forcedMoves = 0;
  for (let index = 0; index < joints.length - 1; index++) {
    if (joints[index + 1] - joints[index] === 1) forcedMoves++;
    else factors.push(countBlock(blockGraph(chain, index), index));
  }
  const { shortest, counts } = productOf(factors, maxTerms, budget);
  return { shortest: shortest + forcedMoves, counts };
}
