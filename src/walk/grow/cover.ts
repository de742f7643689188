import type { WalkGraph } from "../graph.js";
import { followLinks, moveBetween, type Walk } from "../paths.js";
import type { Faces } from "./faces.js";

/** A flip that would not leave a walk. No real gain is odd. */
export const BLOCKED = -1;

/**
 * A walk, and for a while perhaps some loops beside it, as a set of passages. Its simplest change is a flip,
 * which swaps the used and unused passages around a face that it touches in one stretch:
 *
 *     o   o       o---o       o---o       o   o
 *             >   |   |       |       >       |
 *     o---o       o   o       o   o       o---o
 *
 *       two moves more         the same length
 */
export class Cover {
  readonly graph: WalkGraph;
  readonly faces: Faces;
  /** For each cell, a bit for each move that is used. */
  readonly links: Uint8Array;
  /** How many passages are used. */
  length = 0;

  constructor(graph: WalkGraph, faces: Faces, walk: Walk) {
    this.graph = graph;
    this.faces = faces;
    this.links = new Uint8Array(graph.size);
    this.load(walk);
  }

  load(walk: Walk): void {
    this.links.fill(0);
    this.length = 0;
    for (let i = 1; i < walk.length; i++) {
      this.toggle(walk[i - 1] * 4 + moveBetween(this.graph.next, walk[i - 1], walk[i]));
    }
  }

  /** The walk from the start, without any loops. */
  walk(): Walk {
    return followLinks(this.graph, this.links, this.length);
  }

  uses(slot: number): number {
    return (this.links[slot >> 2] >> (slot & 3)) & 1;
  }

  /** The first cell from `cell` on, and round again, that is not entered. There must be one. */
  freeCellFrom(cell: number): number {
    const free = this.links.indexOf(0, cell);
    return free >= 0 ? free : this.links.indexOf(0);
  }

  /** Whether at most two of the cell's passages are used. */
  isSimpleAt(cell: number): boolean {
    const rest = this.links[cell] & (this.links[cell] - 1);
    return (rest & (rest - 1)) === 0;
  }

  toggle(slot: number): void {
    this.length += 1 - 2 * this.uses(slot);
    this.links[slot >> 2] ^= 1 << (slot & 3);
    this.links[this.graph.next[slot]] ^= 8 >> (slot & 3);
  }

  /** What flipping the face would add to `length`, or `BLOCKED`. */
  flipGain(face: number): number {
    const { links } = this;
    const { first, slots } = this.faces;
    const begin = first[face];
    const end = first[face + 1];
    let before = this.uses(slots[end - 1]);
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
    for (let i = first[face]; i < first[face + 1]; i++) this.toggle(slots[i]);
  }
}
