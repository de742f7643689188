import type { Graph } from "../../../model/graph.js";
import { moveBetween, type Walk } from "../../../model/walk.js";
import { ints } from "../../../run/arrays.js";
import type { Faces } from "../../graph/faces.js";

/** A flip that would not leave a walk. No real gain is odd. */
export const BLOCKED = -1;

/**
 * A walk that enters no cell twice, as a set of passages. It changes by flips, which keep its ends. A flip swaps
 * the used and unused passages around a face that the walk touches in one stretch:
 *
 *     o   o       o---o       o---o       o   o
 *             >   |   |       |       >       |
 *     o---o       o   o       o   o       o---o
 *
 *       two moves more         the same length
 */
export class Passages {
  readonly graph: Graph;
  readonly faces: Faces;
  length = 0;
  /** For each cell, a bit for each move that is used. */
  readonly #links: Uint8Array;
  #first = 0;

  constructor(graph: Graph, faces: Faces) {
    this.graph = graph;
    this.faces = faces;
    this.#links = new Uint8Array(graph.size);
  }

  /** Leaves out what lies between two visits of a cell. */
  load(walk: Walk): void {
    const { graph } = this;
    const lastVisit = graph.properties.singleVisit ? undefined : ints(graph.size);
    if (lastVisit) for (let i = 0; i < walk.length; i++) lastVisit[walk[i]] = i;
    this.#links.fill(0);
    this.length = 0;
    this.#first = walk[0];
    for (let i = 0; ; i++) {
      if (lastVisit) i = lastVisit[walk[i]];
      if (i === walk.length - 1) return;
      this.#toggle(walk[i] * 4 + moveBetween(graph, walk[i], walk[i + 1]));
    }
  }

  walk(): Walk {
    const { next, closed } = this.graph;
    const links = this.#links;
    const walk = ints(this.length + 1);
    walk[0] = closed ? links.findIndex((moves) => moves !== 0) : this.#first;
    for (let i = 1, back = 0; i < walk.length; i++) {
      const move = 31 - Math.clz32(links[walk[i - 1]] & ~back);
      walk[i] = next[walk[i - 1] * 4 + move];
      back = 8 >> move;
    }
    return walk;
  }

  /** What flipping the face would add to `length`, or `BLOCKED`. */
  flipGain(face: number): number {
    const links = this.#links;
    const { first, slots } = this.faces;
    const begin = first[face];
    const end = first[face + 1];
    let before = this.#uses(slots[end - 1]);
    let stretches = 0;
    let usedCount = 0;
    for (let i = begin; i < end; i++) {
      const slot = slots[i];
      const here = links[slot >> 2];
      const used = (here >> (slot & 3)) & 1;
      stretches += used & ~before;
      if (stretches > 1 || ((used | before) === 0 && here !== 0)) return BLOCKED;
      usedCount += used;
      before = used;
    }
    return stretches === 1 ? end - begin - 2 * usedCount : BLOCKED;
  }

  flip(face: number): void {
    const { first, slots } = this.faces;
    for (let i = first[face]; i < first[face + 1]; i++) this.#toggle(slots[i]);
  }

  #uses(slot: number): number {
    return (this.#links[slot >> 2] >> (slot & 3)) & 1;
  }

  #toggle(slot: number): void {
    this.length += 1 - 2 * this.#uses(slot);
    this.#links[slot >> 2] ^= 1 << (slot & 3);
    this.#links[this.graph.next[slot]] ^= 8 >> (slot & 3);
  }
}
