// What frontier-based search can say of a network's cycles. Each call gives undefined if it gave up.

import { NONE } from "../../model/graph.js";
import type { Budget } from "../../run/run.js";
import type { Decomposition } from "./decompose.js";
import { lossesWith, lostCells } from "./losses.js";
import { type Root, search } from "./search.js";
import { exactStride, likelyStride } from "./strides.js";

export interface Limits {
  /** The lengths that matter. The narrower they are, the more is pruned. */
  readonly least?: number;
  readonly most?: number;
  readonly maxWork?: number;
}

/** How many walks have `shortest` moves, `shortest + stride`, and so on. */
export interface Histogram {
  readonly shortest: number;
  readonly stride: number;
  readonly counts: readonly bigint[];
}

export interface LongestOptions extends Omit<Limits, "most"> {
  /** Keeps only so many states of each part. Then the cycle may not be the longest, and null proves nothing. */
  readonly maxStates?: number;
  /** As for `lossesWith`. Those of a tighter bound prune more. */
  readonly potentials?: Int32Array;
}

/** The edges of the longest cycle, or null if none has `least` moves. */
export function longestCycle(
  tree: Decomposition,
  budget: Budget,
  { potentials, ...options }: LongestOptions = {},
): number[] | null | undefined {
  const losses = potentials ? lossesWith(tree.network, potentials) : lostCells(tree.network);
  const read = (root: Root): number[] | null => (root.cycles === NONE ? null : root.trace());
  return search(tree, { semiring: "longest", losses, ...options }, budget, read);
}

/**
 * No cycle has more moves than this, or than `least - 1` if that is more. A part with more than `maxStates` states
 * forgets which ends its pieces join, which lets further cycles in but is far cheaper than the longest cycle.
 */
export function boundCycles(
  tree: Decomposition,
  budget: Budget,
  { potentials, ...options }: LongestOptions,
): number | undefined {
  const losses = potentials ? lossesWith(tree.network, potentials) : lostCells(tree.network);
  return search(tree, { semiring: "bound", losses, ...options }, budget, (root) => {
    const loss = Math.min(root.leastLoss(true), root.leastLoss(false));
    return Math.max((losses.ceiling - loss) / 2, (options.least ?? 0) - 1);
  });
}

/** The edges of a cycle of exactly `length` moves, or null if there is none. */
export function cycleOfLength(
  tree: Decomposition,
  length: number,
  budget: Budget,
  maxWork = Infinity,
): number[] | null | undefined {
  const [losses, stride] = [lostCells(tree.network), likelyStride(tree.network)];
  const limits = { least: length, most: length, maxWork };
  return search(tree, { semiring: "witnesses", losses, stride, ...limits }, budget, (root) =>
    lengthsAt(root, stride, limits).length === 0 ? null : root.trace(length),
  );
}

/** The lengths of all cycles within the limits, ascending. */
export function cycleLengths(tree: Decomposition, budget: Budget, limits: Limits = {}): number[] | undefined {
  const [losses, stride] = [lostCells(tree.network), likelyStride(tree.network)];
  return search(tree, { semiring: "lengths", losses, stride, ...limits }, budget, (root) =>
    lengthsAt(root, stride, limits),
  );
}

/** The number of walks within the limits. */
export function countCycles(tree: Decomposition, budget: Budget, limits: Limits = {}): bigint | undefined {
  const { least = 0, most = Infinity } = limits;
  const losses = lostCells(tree.network);
  // A total can be pruned only where every loss is too much.
  if (most < losses.ceiling >> 1 || (least > 0 && 2 * least < losses.ceiling - 1)) {
    return countCyclesByLength(tree, budget, limits)?.counts.reduce((sum, count) => sum + count, 0n);
  }
  return search(tree, { semiring: "total", losses, ...limits }, budget, (root) =>
    root.cycles === NONE ? 0n : walksOf([root.total], tree)[0],
  );
}

/** The number of walks of each length within the limits. Some may be 0. */
export function countCyclesByLength(
  tree: Decomposition,
  budget: Budget,
  limits: Limits = {},
): Histogram | undefined {
  const [losses, stride] = [lostCells(tree.network), exactStride(tree.network)];
  return search(tree, { semiring: "polynomial", losses, stride, ...limits }, budget, (root) => {
    if (root.cycles === NONE) return { shortest: 0, stride, counts: [] };
    const { shortest, counts } = root.polynomial;
    const skipped = Math.max(0, Math.ceil(((limits.least ?? 0) - shortest) / stride));
    return { shortest: shortest + skipped * stride, stride, counts: walksOf(counts.slice(skipped), tree) };
  });
}

function lengthsAt(root: Root, stride: number, { least = 0 }: Limits): number[] {
  const lengths: number[] = [];
  const runs = root.cycles === NONE ? [] : root.runs;
  for (let i = 0; i < runs.length; i += 2) {
    for (let length = runs[i]; length <= runs[i + 1]; length += stride)
      if (length >= least) lengths.push(length);
  }
  return lengths.sort((one, other) => one - other);
}

/** The search counts each walk twice for each pair of twins. */
function walksOf(counts: readonly bigint[], { network }: Decomposition): bigint[] {
  const pairs = BigInt(network.twinOf?.filter((twin, junction) => twin > junction).length ?? 0);
  return counts.map((cycles) => cycles >> pairs);
}
