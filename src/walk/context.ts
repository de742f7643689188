import { blockGraph } from "../model/blocks.js";
import type { WalkNetwork } from "../model/contraction.js";
import { distancesToFinish } from "../model/distances.js";
import { GRAPH_BYTES_PER_CELL, type Graph, type GraphProperties } from "../model/graph.js";
import { NETWORK_BYTES_PER_CELL, networkOf } from "../model/network-of.js";
import type { Walk } from "../model/walk.js";
import type { Arena } from "../run/arena.js";
import { type Random, seededRandom } from "../run/random.js";
import type { Budget } from "../run/run.js";
import type { Method } from "../run/scheduler.js";
import type { Block } from "./block.js";
import { COVER_BYTES_PER_JUNCTION, CycleCover } from "./graph/cycle-cover.js";
import { FACE_BYTES_PER_CELL, type Faces, traceFaces } from "./graph/faces.js";
import { withoutShorterParallels } from "./graph/parallels.js";
import { PRICING_BYTES_PER_JUNCTION, pricesOf } from "./graph/prices.js";
import { TreeFinder } from "./graph/tree-finder.js";
import type { Solution } from "./methods/lp/program.js";

export interface WalkMethod extends Method<BlockContext> {
  /** A few words for `--help`. */
  readonly note: string;
}

/** The work of a plain pass over the cells, for each cell. */
export const LINEAR_WORK = 2e-5;
export const NETWORK_WORK = 6e-4;
/** A turn of local search is long enough for the linear work of offering its walk not to matter. */
export const TURN_WORK_PER_CELL = 1e-3;

const MIN_PROMISE = 0.1;

/** A block while methods work on it, with the models that they share. Each is made when first asked for. */
export class BlockContext {
  readonly block: Block;
  readonly graph: Graph;
  readonly properties: GraphProperties;
  readonly budget: Budget;
  /** The last walk that shortcuts were taken on. */
  shortened: Walk | undefined;
  /** The latest solution of the linear program. */
  relaxed: Solution | undefined;
  readonly #arena: Arena;
  readonly #seed: number;
  #random: Random | undefined;
  #toFinish: Int32Array | undefined;
  #faces: Faces | undefined;
  #network: WalkNetwork | undefined;
  #longNetwork: WalkNetwork | undefined;
  #prices: Int32Array | undefined;
  #longTrees: TreeFinder | undefined;
  #cycle: CycleCover | undefined;

  constructor(block: Block, seed: number, arena: Arena) {
    arena.claim(block.size * (GRAPH_BYTES_PER_CELL + 4));
    this.block = block;
    this.graph = blockGraph(block.chain, block.index);
    this.properties = this.graph.properties;
    this.budget = arena.budget;
    this.#arena = arena;
    this.#seed = seed;
  }

  get random(): Random {
    this.#random ??= seededRandom(this.#seed);
    return this.#random;
  }

  get toFinish(): Int32Array {
    this.#toFinish ??= distancesToFinish(this.graph);
    return this.#toFinish;
  }

  get faces(): Faces {
    this.#faces ??= this.#make(FACE_BYTES_PER_CELL, 4 * LINEAR_WORK, () =>
      traceFaces(this.graph, this.budget),
    );
    return this.#faces;
  }

  get network(): WalkNetwork {
    this.#network ??= this.#make(NETWORK_BYTES_PER_CELL, NETWORK_WORK, () =>
      networkOf(this.graph, this.budget),
    );
    return this.#network;
  }

  /** A smaller network that still holds a longest walk. */
  get longNetwork(): WalkNetwork {
    this.#longNetwork ??= this.#make(NETWORK_BYTES_PER_CELL, NETWORK_WORK, () =>
      withoutShorterParallels(this.network, this.block.longest, this.budget),
    );
    return this.#longNetwork;
  }

  get longTrees(): TreeFinder {
    this.#longTrees ??= new TreeFinder(this.longNetwork, this.budget);
    return this.#longTrees;
  }

  /** The work of a search on the best of `longTrees`, or 0 before they are sought. */
  get searchWork(): number {
    return this.#longTrees?.work ?? 0;
  }

  /** How many times `work` would pay for the best of `longTrees`, up to `most`. It is 1 before they are sought. */
  promiseWithin(work: number, most = 1): number {
    return Math.max(MIN_PROMISE, Math.min(most, work / (this.searchWork || work)));
  }

  /** The prices of the junctions of `longNetwork`. */
  get prices(): Int32Array {
    this.#prices ??= this.#make(PRICING_BYTES_PER_JUNCTION, 0, () => pricesOf(this.longNetwork, this.budget));
    return this.#prices;
  }

  /** The cycle of `longNetwork` that local search improves. Call `exchange` before and after a stretch of work. */
  get cycle(): CycleCover {
    this.#cycle ??= this.#make(COVER_BYTES_PER_JUNCTION, LINEAR_WORK, () => new CycleCover(this.longNetwork));
    return this.#cycle;
  }

  /** Brings a cycle of `longNetwork` and the block's best walk to the same length, by replacing the shorter. */
  exchange(cycle = this.cycle): void {
    const { block, longNetwork } = this;
    if (cycle.length === block.longest) return;
    this.budget.spend(this.graph.size * 5 * LINEAR_WORK);
    if (cycle.length < block.longest) cycle.load(longNetwork.edgesOf(block.best));
    if (cycle.length > block.longest) block.offer(longNetwork.walkAlong(cycle.edges()));
  }

  #make<Model>(bytesPerCell: number, workPerCell: number, make: () => Model): Model {
    this.#arena.claim(this.graph.size * bytesPerCell);
    this.budget.spend(this.graph.size * workPerCell);
    return make();
  }
}
