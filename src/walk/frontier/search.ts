import { DIGIT_BITS } from "../../kernels/frontier/terms.js";
import { frontierKernels, type Kernels } from "../../kernels/frontier.built.js";
import { NONE } from "../../model/graph.js";
import { Arena } from "../../run/arena.js";
import { ints } from "../../run/arrays.js";
import { Heap } from "../../run/heap.js";
import type { Budget } from "../../run/run.js";
import type { Decomposition } from "./decompose.js";
import { numberOf } from "./digits.js";
import { heightsOf } from "./heights.js";
import type { Losses } from "./losses.js";
import { subtreesOf } from "./subtrees.js";

/** In the order of the kernels' `Semiring`. */
const SEMIRINGS = ["bound", "longest", "lengths", "witnesses", "total", "polynomial"] as const;

export interface Question {
  readonly semiring: (typeof SEMIRINGS)[number];
  readonly losses: Losses;
  /** The lengths that matter. Others may be missed. */
  readonly least?: number;
  readonly most?: number;
  readonly stride?: number;
  /** Larger tables are narrowed: for a bound by merging states, and else by dropping them. */
  readonly maxStates?: number;
  readonly maxWork?: number;
}

const GROUP_SIZE = 512;
const NO_LIMIT = 2 ** 31 - 1;

/** Frontier-based search. `read` gets the root's table. Undefined if the work allowed or the keys were too small. */
export function search<Answer>(
  tree: Decomposition,
  question: Question,
  budget: Budget,
  read: (root: Root) => Answer,
): Answer | undefined {
  return Arena.during(budget, (arena) => {
    const heap = new Heap(frontierKernels, arena);
    const { kernels } = heap;
    const problem = describe(heap, tree, question);
    const workers = heap.copyOf(ints(heap.workers));
    const width = kernels.sizeKeys(problem, workers, tree.works.length);
    if (width === NONE) return undefined;
    try {
      joinAll(heap, tree, problem, workers);
    } finally {
      budget.peak("peakWidth", width);
      for (const worker of heap.view(Int32Array, workers, heap.workers)) {
        if (worker === 0) continue;
        budget.spend(kernels.unreportedWork(worker));
        budget.count("states", kernels.statesMade(worker));
        budget.peak("peakStates", kernels.peakStates(worker));
      }
    }
    return kernels.hasGivenUp(problem) ? undefined : read(new Root(heap, problem, tree));
  });
}

/** Threads take small subtrees whole, and then share each large join above those. */
function joinAll(heap: Heap<Kernels>, tree: Decomposition, problem: number, workers: number): void {
  const shares = heap.workers > 1;
  if (shares) {
    const ranges = subtreesOf(tree);
    heap.parallel(ranges.length / 2, "joinSubtree", problem, workers, heap.copyOf(ranges));
  }
  for (;;) {
    const parts = heap.kernels.joinRest(problem, workers, tree.works.length, shares);
    if (parts === 0) return;
    heap.parallel(parts, "joinPart", problem, workers);
  }
}

function describe(
  heap: Heap<Kernels>,
  { network, children, works, groupSize = GROUP_SIZE }: Decomposition,
  question: Question,
): number {
  const { kernels } = heap;
  const { semiring, losses, least = -Infinity, most = Infinity, stride = 1, maxWork = Infinity } = question;
  const copy = (items: ArrayBufferView | undefined): number => (items ? heap.copyOf(items) : 0);
  const problem = kernels.describeNetwork(
    network.hasLink,
    copy(network.ends),
    copy(network.moves),
    copy(network.isArc),
    copy(network.firstIncident),
    copy(network.incident),
    copy(network.twinOf),
  );
  const allowedLoss = losses.ceiling - 2 * least;
  kernels.describeLosses(problem, copy(losses.take), copy(losses.leave), copy(losses.skip), allowedLoss);
  kernels.describeTree(problem, copy(children), works.length, groupSize);
  const maxMoves = Math.max(0, Math.min(most, losses.ceiling >> 1));
  kernels.describeQuestion(
    problem,
    SEMIRINGS.indexOf(semiring),
    Math.min(question.maxStates ?? NO_LIMIT, NO_LIMIT),
    maxMoves,
    stride,
    maxMoves < losses.ceiling >> 1 ? copy(heightsOf(network, maxMoves)) : 0,
    maxWork,
  );
  return problem;
}

/** The table of the whole network. It has at most two states: the cycles, and no cycle. */
export class Root {
  /** The state of the cycles, or `NONE` if there is none. */
  readonly cycles: number;
  readonly #heap: Heap<Kernels>;
  readonly #problem: number;
  readonly #node: number;

  constructor(heap: Heap<Kernels>, problem: number, { works }: Decomposition) {
    this.#heap = heap;
    this.#problem = problem;
    this.#node = works.length - 1;
    this.cycles = this.#node < 0 ? NONE : heap.kernels.rootState(problem, this.#node, true);
  }

  /** The least loss with a cycle or without, or `Infinity`. */
  leastLoss(isClosed: boolean): number {
    const { kernels } = this.#heap;
    const state = this.#node < 0 ? NONE : kernels.rootState(this.#problem, this.#node, isClosed);
    return state === NONE ? Infinity : kernels.lossOf(this.#problem, this.#node, state);
  }

  /** The first and last length of each run. */
  get runs(): Int32Array {
    const [first, end] = this.#values();
    return this.#heap.view(Int32Array, first, (end - first) / 4);
  }

  get total(): bigint {
    const [first, end] = this.#values();
    return numberOf([...this.#heap.view(BigUint64Array, first, (end - first) / 8)], 64);
  }

  /** See `Polynomial` in the kernels. */
  get polynomial(): { shortest: number; counts: bigint[] } {
    const [address] = this.#heap.view(Uint32Array, this.#values()[0], 1);
    const [shortest, terms, rows] = this.#heap.view(Int32Array, address, 3);
    const digits = this.#heap.view(Int32Array, address + 12, rows * terms);
    const digitsOf = (term: number): bigint[] =>
      Array.from({ length: rows }, (_, row) => BigInt(digits[row * terms + term]));
    return {
      shortest,
      counts: Array.from({ length: terms }, (_, term) => numberOf(digitsOf(term), DIGIT_BITS)),
    };
  }

  /** The edges of the best cycle, or of one of this length. */
  trace(length = 0): number[] {
    const isTaken = this.#heap.allocate(this.#node + 2);
    this.#heap.kernels.traceCycle(this.#problem, this.#node, this.cycles, length, isTaken);
    const marks = this.#heap.view(Uint8Array, isTaken, this.#node + 2);
    const edges: number[] = [];
    for (let edge = 0; edge < marks.length; edge++) if (marks[edge] === 1) edges.push(edge);
    return edges;
  }

  #values(): number[] {
    return [0, 1].map((i) => this.#heap.kernels.valuesOf(this.#problem, this.#node, this.cycles + i) >>> 0);
  }
}
