import { dissectionKernels } from "../../kernels/dissection.built.js";
import { incidenceOf } from "../../model/contraction.js";
import { NONE } from "../../model/graph.js";
import type { Network } from "../../model/network.js";
import { Arena } from "../../run/arena.js";
import { ints } from "../../run/arrays.js";
import { Heap } from "../../run/heap.js";
import type { Budget } from "../../run/run.js";

/**
 * A branch decomposition: a binary tree whose leaves are the edges of a network. Node n joins `children[2 * n]`
 * and `children[2 * n + 1]`, each an earlier node or `~e` for edge e. Each subtree's nodes are consecutive.
 */
export interface Decomposition {
  readonly network: Network;
  readonly children: Int32Array;
  /** Estimates for a search that prunes nothing: each node's work, their sum, and the largest table's states. */
  readonly works: Float64Array;
  readonly work: number;
  readonly peakStates: number;
  /** About how many transitions the search makes at a time. The default suits the cache. */
  readonly groupSize?: number;
}

export interface DecomposeOptions {
  /** No decomposition is of use whose work is far above this. */
  readonly maxWork?: number;
  /** The most work to spend on improving the first one found. It may depend on the work that the best promises, and by default is a share of that. */
  readonly effort?: number | ((work: number) => number);
  /** What the search will keep for each state. Large values make branches dear. */
  readonly values?: keyof typeof GROWTH;
}

/** For each edge of a part, the growth of a value in terms, and of a term in limbs. */
const GROWTH: Record<"small" | "totals" | "polynomials", readonly [number, number]> = {
  small: [0, 0],
  totals: [0, 0.005],
  polynomials: [0.2, 0.005],
};
const EFFORT_SHARE = 0.3;
/** The first tree may be this many times dearer than the last. */
const HOPE = 1000;

/** A junction with more edges lies on nearly every frontier, so it is no use to cut around it. */
const HUB_DEGREE = 16;
/** Each hub multiplies the states by about this. */
const HUB_FACTOR = 4;
/** With two edges on each side, a junction weighs less than two junctions with one, which weigh 2 each. */
const CAP = 3;
const BYTES_PER_EDGE = 56;

/** A cheap decomposition, or undefined if none was found near `maxWork`. The same for the same arguments. */
export function decompose(
  network: Network,
  budget: Budget,
  { maxWork = Infinity, effort, values = "small" }: DecomposeOptions = {},
): Decomposition | undefined {
  const edges = network.moves.length;
  if (edges < 2) return { network, children: ints(0), works: new Float64Array(0), work: 0, peakStates: 1 };
  return Arena.during(budget, (arena) => {
    arena.claim(edges * BYTES_PER_EDGE);
    const heap = new Heap(dissectionKernels, arena);
    const { kernels } = heap;
    const { ends, caps, hubs } = simplify(network);
    const { firstIncident, incident } = incidenceOf(
      network.size + 1,
      ends.map((junction) => (junction === NONE ? network.size : junction)),
    );
    const tree = kernels.createTree(
      network.size,
      edges,
      heap.copyOf(ends),
      heap.copyOf(firstIncident),
      heap.copyOf(incident),
      heap.copyOf(caps),
      heap.copyOf(placesOfEdges(network)),
      HUB_FACTOR ** hubs,
      ...GROWTH[values],
    );
    let work = kernels.build(tree, Math.min(maxWork * HOPE, Number.MAX_VALUE));
    if (work === Infinity) return undefined;
    const improver = kernels.createImprover(tree);
    const firstSpent = effort === undefined ? 0 : kernels.spentOn(tree);
    const effortFor = typeof effort === "function" ? effort : () => effort ?? Infinity;
    while (
      kernels.spentOn(tree) - firstSpent <
      Math.min(effortFor(work), EFFORT_SHARE * Math.min(work, maxWork))
    ) {
      work = kernels.improve(improver);
    }
    const nodes = edges - 1;
    const [children, works] = [heap.allocate(8 * nodes), heap.allocate(8 * nodes)];
    const peakStates = kernels.flatten(tree, children, works);
    return {
      network,
      children: heap.view(Int32Array, children, 2 * nodes).slice(),
      works: heap.view(Float64Array, works, nodes).slice(),
      work,
      peakStates,
    };
  });
}

/** Makes twins one junction, and takes hubs out. */
function simplify({ size, ends, firstIncident, twinOf }: Network): {
  ends: Int32Array;
  caps: Int32Array;
  hubs: number;
} {
  const standIns = ints(size);
  const caps = ints(size);
  let hubs = 0;
  for (let junction = 0; junction < size; junction++) {
    const twin = twinOf?.[junction] ?? NONE;
    const isHub = firstIncident[junction + 1] - firstIncident[junction] > HUB_DEGREE;
    if (isHub) hubs++;
    standIns[junction] = isHub ? NONE : twin === NONE ? junction : Math.min(junction, twin);
    caps[junction] = twin === NONE ? CAP : 2 * CAP;
  }
  return { ends: ends.map((junction) => standIns[junction]), caps, hubs };
}

/** Twice the row and column of each edge's middle. An end with no place takes that of the other. */
function placesOfEdges({ ends, places }: Network): Int32Array {
  const middles = ints(ends.length);
  for (let i = 0; i < ends.length; i++) {
    const axis = i & 1;
    const one = places[2 * ends[i - axis] + axis];
    const other = places[2 * ends[i - axis + 1] + axis];
    middles[i] = (one === NONE ? other : one) + (other === NONE ? one : other);
  }
  return middles;
}
