import { randomBelow } from "../../run/random.js";
import { MAX_SPREAD } from "../circuits.js";
import { Cover } from "../cover.js";
import { Mender } from "../mender.js";
import type { Site, Working } from "../method.js";
import { reverseSlot } from "../paths.js";
import { TOLERANCE } from "./forms.js";
import type { Network, Twins } from "./network.js";

/** The weight of the past in the average of solutions. */
const MEMORY = 0.85;
const MAX_MISSES = 6;
/** Each try draws from this range how much the average must differ from the walk. */
const MIN_DIFFERENCE = 0.01;
const MAX_DIFFERENCE = 0.3;

/** Keeps the best walk in terms of the network, and lengthens it where the relaxation's solutions differ from it. */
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

  /** Brings the walk up to date with the block's best, and the other way round. */
  update(): void {
    const cover = this.#cover;
    const { block } = this.#site;
    if (block.longest > cover.length) cover.load(block.best);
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

  /** Tries circuits among the passages where walk and average differ, until several in a row have failed. */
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
