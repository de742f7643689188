import { randomBelow } from "../../run/random.js";
import { sweepForLonger } from "../exact.js";
import { Annealer, temperatureAt } from "../grow/anneal.js";
import { MAX_SPREAD } from "../grow/circuits.js";
import { Cover } from "../grow/cover.js";
import { Mender } from "../grow/mender.js";
import type { Site, Working } from "../method.js";
import { reverseSlot } from "../paths.js";
import { TOLERANCE } from "./forms.js";
import type { Network, Twins } from "./network.js";

/** The weight of the past in the average of solutions. */
const MEMORY = 0.85;
const MAX_MISSES = 6;
/** Each circuit draws from this range how much the average must differ from the walk. */
const MIN_DIFFERENCE = 0.01;
const MAX_DIFFERENCE = 0.3;
const SOLUTIONS_PER_SWEEP = 3;
const SWEEP_STATES = 1e6;
/** The solutions that may pass without a gain. */
const PATIENCE = 18;
const SHAKE_PASSES = 60;
const SHAKE_HEAT = 0.7;

/** Keeps a long walk in terms of the network, and lengthens it where the relaxation's solutions differ from it. */
export class Guide {
  /** A running average of the solutions. */
  readonly average: Float64Array;
  readonly #site: Site;
  readonly #network: Network;
  readonly #twins: readonly Twins[];
  readonly #cover: Cover;
  readonly #mender: Mender;
  readonly #allowed: Uint8Array;
  #solutions = 0;
  /** Rises after a graph that was too wide to sweep, and falls after one that was not. */
  #sweepDifference = 0.05;
  /** The longest walk that it knows of, and how many solutions it had seen when it last gained or began afresh. */
  #record = 0;
  #freshAt = 0;

  constructor(site: Site, network: Network, twins: readonly Twins[]) {
    const { graph, faces, block } = site;
    this.average = new Float64Array(network.edges + network.nodes);
    this.#site = site;
    this.#network = network;
    this.#twins = twins;
    this.#cover = new Cover(graph, faces, block.best);
    this.#mender = new Mender(site, this.#cover);
    this.#allowed = new Uint8Array(graph.size);
  }

  /** 1 if the walk takes the edge, and 0 if not. */
  takes(edge: number): number {
    return this.#cover.uses(this.#network.corridors[edge][0]);
  }

  /** Takes up any new best walk of the block, and offers the block its own. */
  update(): void {
    const cover = this.#cover;
    const { block } = this.#site;
    if (block.longest > this.#record) {
      if (block.longest > cover.length) cover.load(block.best);
      this.#record = block.longest;
      this.#freshAt = this.#solutions;
    }
    for (const { dropped, kept } of this.#twins) {
      if (cover.uses(dropped[0]) === 1) for (const slot of [...dropped, ...kept]) cover.toggle(slot);
    }
    if (cover.length > block.longest) block.offer(cover.walk());
  }

  /** Takes in a solution. One that is whole is a walk with loops, if any, and is tried as it stands. */
  observe(point: Float64Array): void {
    if (point.every((value) => Math.abs(value - Math.round(value)) < TOLERANCE)) this.#adopt(point);
    const memory = Math.min(MEMORY, this.#solutions++ / 8);
    for (let i = 0; i < point.length; i++)
      this.average[i] = memory * this.average[i] + (1 - memory) * point[i];
  }

  /** Looks for longer walks among the passages where the walk and the average differ. */
  *follow(): Working {
    const { random } = this.#site;
    const rules = { lowest: -Infinity, spread: MAX_SPREAD, maxStates: Infinity, allowed: this.#allowed };
    for (let misses = 0; misses < MAX_MISSES; yield 0) {
      this.update();
      const slots = this.#allow(MIN_DIFFERENCE * (MAX_DIFFERENCE / MIN_DIFFERENCE) ** random());
      const grew =
        slots.length > 0 && this.#mender.lengthenThrough(slots[randomBelow(random, slots.length)], rules);
      misses = grew ? 0 : misses + 1;
      if (grew) this.update();
    }
    if (this.#solutions % SOLUTIONS_PER_SWEEP === 0) this.#sweep();
    if (this.#solutions > this.#freshAt + PATIENCE) this.#shake();
  }

  /** The last gain may lie far from this walk. One that is shaken up a little climbs back by another way. */
  #shake(): void {
    const { block, random, budget } = this.#site;
    const annealer = new Annealer(this.#cover, random, budget);
    for (let pass = 0; pass < SHAKE_PASSES; pass++)
      annealer.pass(block.bound, temperatureAt(pass / SHAKE_PASSES, SHAKE_HEAT));
    this.#freshAt = this.#solutions;
  }

  /** Those passages and the walk's own are often narrow enough to sweep, however wide the block. */
  #sweep(): void {
    const cover = this.#cover;
    this.#allow(this.#sweepDifference);
    const isAllowed = (slot: number): boolean => (this.#allowed[slot >> 2] & (1 << (slot & 3))) !== 0;
    const walk = sweepForLonger(cover, isAllowed, this.#site.budget, SWEEP_STATES);
    this.#sweepDifference = Math.max(
      MIN_DIFFERENCE / 4,
      this.#sweepDifference * (walk === undefined ? 2 : 0.6),
    );
    if (walk) cover.load(walk);
    this.update();
  }

  #adopt(point: Float64Array): void {
    const { corridors, ends, nodes } = this.#network;
    const changed = [...corridors.keys()].filter((edge) => Math.round(point[edge]) !== this.takes(edge));
    const isOdd = new Uint8Array(nodes);
    for (const edge of changed) {
      isOdd[ends[2 * edge]] ^= 1;
      isOdd[ends[2 * edge + 1]] ^= 1;
    }
    if (isOdd.includes(1)) return;
    if (this.#mender.lengthenBy(changed.flatMap((edge) => corridors[edge]))) this.update();
  }

  /** Allows, and lists, the slots at which the walk differs from the average by more than `difference`. */
  #allow(difference: number): number[] {
    const { edges, corridors } = this.#network;
    const { next } = this.#site.graph;
    const slots: number[] = [];
    for (let edge = 0; edge < edges; edge++) {
      if (Math.abs(this.average[edge] - this.takes(edge)) <= difference) continue;
      for (const slot of corridors[edge]) slots.push(slot, reverseSlot(next, slot));
    }
    this.#allowed.fill(0);
    for (const slot of slots) this.#allowed[slot >> 2] |= 1 << (slot & 3);
    return slots;
  }
}
