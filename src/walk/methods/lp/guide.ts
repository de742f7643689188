import type { Arena } from "../../../run/arena.js";
import { randomBelow } from "../../../run/random.js";
import type { Turns } from "../../../run/scheduler.js";
import type { BlockContext } from "../../context.js";
import { COVER_BYTES_PER_JUNCTION, CycleCover } from "../../graph/cycle-cover.js";
import { Patcher } from "../alternating/patching.js";
import { MAX_SPREAD } from "../alternating/search.js";
import { Annealer, temperatureAt } from "../flips/annealer.js";
import { lengthenAmong } from "../windows.js";
import { TOLERANCE } from "./rows.js";

// Relaxation-induced neighbourhood search (Danna, Rothberg and Le Pape, 2005).

/** The weight of the past in the average of solutions. */
const MEMORY = 0.85;
const MAX_MISSES = 6;
/** Each alternating cycle draws from this range how much the average must differ from the walk. */
const MIN_DIFFERENCE = 0.01;
const MAX_DIFFERENCE = 0.3;
const SOLUTIONS_PER_SEARCH = 3;
const SEARCH_WORK = 20;
/** The solutions that may pass without a gain. */
const PATIENCE = 18;
const SHAKE_PASSES = 60;
const SHAKE_HEAT = 0.7;

/** Keeps a long cycle, and lengthens it where the relaxation's solutions differ from it. */
export class Guide {
  readonly cycle: CycleCover;
  /** A running average of the solutions. */
  readonly average: Float64Array;
  readonly #context: BlockContext;
  readonly #patcher: Patcher;
  readonly #annealer: Annealer;
  readonly #allowed: Uint8Array;
  #solutions = 0;
  /** Rises after a network that was too wide to search, and falls after one that was not. */
  #searchDifference = 0.05;
  /** The longest walk that it knows of, and how many solutions it had seen when it last gained or began afresh. */
  #record = -1;
  #freshAt = 0;

  constructor(context: BlockContext, arena: Arena) {
    const { longNetwork: network, graph, faces, random } = context;
    arena.claim(network.size * COVER_BYTES_PER_JUNCTION);
    this.average = new Float64Array(network.moves.length + network.size);
    this.cycle = new CycleCover(network);
    this.#context = context;
    this.#patcher = new Patcher(this.cycle, context.prices, random, arena);
    this.#annealer = new Annealer(graph, faces, random, arena);
    this.#allowed = new Uint8Array(network.moves.length);
  }

  /** Takes up any new best walk of the block, and offers the block its own. */
  update(): void {
    const { block } = this.#context;
    if (Math.max(block.longest, this.cycle.length) <= this.#record) return;
    this.#context.exchange(this.cycle);
    this.#record = block.longest;
    this.#freshAt = this.#solutions;
  }

  /** Takes in a solution. One that is whole is a cycle with subtours, if any, and is tried as it stands. */
  observe(point: Float64Array): void {
    if (point.every((value) => Math.abs(value - Math.round(value)) < TOLERANCE)) this.#adopt(point);
    const memory = Math.min(MEMORY, this.#solutions++ / 8);
    for (let i = 0; i < point.length; i++)
      this.average[i] = memory * this.average[i] + (1 - memory) * point[i];
  }

  /** Looks for longer walks among the edges where the cycle and the average differ. */
  *follow(): Turns {
    const { random } = this.#context;
    const rules = { lowest: -Infinity, spread: MAX_SPREAD, maxStates: Infinity, allowed: this.#allowed };
    for (let misses = 0; misses < MAX_MISSES; yield) {
      this.update();
      const edges = this.#allow(MIN_DIFFERENCE * (MAX_DIFFERENCE / MIN_DIFFERENCE) ** random());
      const pick = randomBelow(random, 2 * edges.length);
      const grew =
        edges.length > 0 && this.#patcher.lengthenThrough(2 * edges[pick >> 1] + (pick & 1), rules);
      misses = grew ? 0 : misses + 1;
      this.update();
    }
    if (this.#solutions % SOLUTIONS_PER_SEARCH === 0) this.#search();
    if (this.#solutions > this.#freshAt + PATIENCE) this.#shake();
  }

  /** The last gain may lie far from this walk. One that is shaken up a little climbs back by another way. */
  #shake(): void {
    const { block, longNetwork } = this.#context;
    const annealer = this.#annealer;
    annealer.passages.load(longNetwork.walkAlong(this.cycle.edges()));
    for (let pass = 0; pass < SHAKE_PASSES; pass++) {
      annealer.pass(block.known.most, temperatureAt(pass / SHAKE_PASSES, SHAKE_HEAT));
    }
    // A tour that has shrunk to two parallel edges is not in the network.
    if (2 * annealer.passages.length > block.longest)
      this.cycle.load(longNetwork.edgesOf(annealer.passages.walk()));
    this.#freshAt = this.#solutions;
  }

  /** Those edges and the cycle's own are often narrow enough for an exact search, however wide the block. */
  #search(): void {
    const { cycle } = this;
    const further = this.#allow(this.#searchDifference).filter((edge) => cycle.isTaken[edge] === 0);
    const grew = lengthenAmong(cycle, further, SEARCH_WORK, this.#context.budget);
    this.#searchDifference = Math.max(
      MIN_DIFFERENCE / 4,
      this.#searchDifference * (grew === undefined ? 2 : 0.6),
    );
    this.update();
  }

  #adopt(point: Float64Array): void {
    const { isTaken, network } = this.cycle;
    const changed = [...isTaken.keys()].filter((edge) => Math.round(point[edge]) !== isTaken[edge]);
    const isOdd = new Uint8Array(network.size);
    for (const edge of changed) {
      isOdd[network.ends[2 * edge]] ^= 1;
      isOdd[network.ends[2 * edge + 1]] ^= 1;
    }
    if (!isOdd.includes(1) && this.#patcher.lengthenBy(changed)) this.update();
  }

  /** Allows, and lists, the edges at which the cycle differs from the average by more than `difference`. */
  #allow(difference: number): number[] {
    const { isTaken } = this.cycle;
    const edges: number[] = [];
    for (let edge = 0; edge < isTaken.length; edge++) {
      this.#allowed[edge] = Math.abs(this.average[edge] - isTaken[edge]) > difference ? 1 : 0;
      if (this.#allowed[edge] === 1) edges.push(edge);
    }
    return edges;
  }
}
