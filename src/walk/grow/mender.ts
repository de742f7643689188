import { randomBelow } from "../../run/random.js";
import { NONE } from "../graph.js";
import type { Site } from "../method.js";
import { onlyMove, reverseSlot } from "../paths.js";
import { type CircuitRules, Circuits, circuitBytes } from "./circuits.js";
import type { Cover } from "./cover.js";

/** The searches in a row that may fail to join a loop. Each looks farther than the last. */
const PATIENCE = 30;
const STATES_PER_TRY = 300;
/** The first searches must join a loop, and the first few may not lose cells. */
const STRICT_TRIES = 2;
const LOSSLESS_TRIES = 4;
/** How often a circuit may add a loop on the way to joining others. */
const SETBACK_CHANCE = 0.03;

export function menderBytes(cells: number): number {
  return circuitBytes(cells) + 12 * cells;
}

/** Lengthens a walk by a circuit, and then joins the loops that this split off by further circuits. */
export class Mender {
  readonly #site: Site;
  readonly #cover: Cover;
  readonly #circuits: Circuits;
  readonly #tracedIn: Int32Array;
  #traces = 0;
  /** One cell of each loop. */
  #loops: number[] = [];
  /** The slots toggled since the cover was last a walk alone. */
  #toggled: number[] = [];

  constructor(site: Site, cover: Cover) {
    this.#site = site;
    this.#cover = cover;
    this.#circuits = new Circuits(cover, site.budget);
    this.#tracedIn = new Int32Array(cover.graph.size);
  }

  /** Tries a circuit through `first`, and tells whether the walk grew. It is never left shorter. */
  lengthenThrough(first: number, rules: CircuitRules): boolean {
    const before = this.#cover.length;
    const open = (slots: number[]): boolean => this.#apply(slots, before + 2, Infinity);
    return this.#circuits.search(first, 2, rules, open) && this.#finish(before);
  }

  /** The same for given slots, of which each cell has an even number. */
  lengthenBy(slots: readonly number[]): boolean {
    const before = this.#cover.length;
    return this.#apply(slots, before + 2, Infinity) && this.#finish(before);
  }

  /** Gets rid of the loops, or else goes back to the walk of `before` moves. */
  #finish(before: number): boolean {
    const cover = this.#cover;
    this.#site.budget.count("circuits", 1);
    if (!this.#joinLoops(before + 2) && !this.#joinLoops(before)) {
      const withoutLoops = cover.walk();
      if (withoutLoops.length > before) cover.load(withoutLoops);
      else for (const slot of this.#toggled) cover.toggle(slot);
    }
    this.#toggled = [];
    this.#loops = [];
    return cover.length > before;
  }

  #joinLoops(minLength: number): boolean {
    const { random } = this.#site;
    let fewest = this.#loops.length;
    for (let tries = 0; this.#loops.length > 0 && tries < PATIENCE; ) {
      const first = this.#wayOut(this.#loops[randomBelow(random, this.#loops.length)]);
      const minGain = tries < LOSSLESS_TRIES ? 0 : minLength - this.#cover.length;
      const maxLoops =
        this.#loops.length + (random() < SETBACK_CHANCE ? 1 : 0) - (tries < STRICT_TRIES ? 1 : 0);
      const rules = { lowest: -2, spread: 2, maxStates: STATES_PER_TRY * (1 + tries) };
      this.#circuits.search(first, minGain, rules, (slots) => this.#apply(slots, minLength, maxLoops));
      tries = this.#loops.length < fewest ? 0 : tries + 1;
      fewest = Math.min(fewest, this.#loops.length);
    }
    return this.#loops.length === 0;
  }

  /** A random passage between a loop and the cells off it, in either direction. */
  #wayOut(origin: number): number {
    const { graph, random } = this.#site;
    const cells: number[] = [];
    this.#trace(origin, ++this.#traces, cells);
    const ways: number[] = [];
    for (const cell of cells) {
      for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
        if (graph.next[slot] !== NONE && this.#tracedIn[graph.next[slot]] !== this.#traces) ways.push(slot);
      }
    }
    const way = ways[randomBelow(random, ways.length)];
    return random() < 0.5 ? way : reverseSlot(graph.next, way);
  }

  /** Toggles a circuit, unless the cover would cross itself, be too short or have too many loops. */
  #apply(slots: readonly number[], minLength: number, maxLoops: number): boolean {
    const cover = this.#cover;
    for (const slot of slots) cover.toggle(slot);
    const cells: number[] = [];
    for (const slot of slots) cells.push(slot >> 2, cover.graph.next[slot]);
    if (cover.length >= minLength && cells.every((cell) => cover.isSimpleAt(cell))) {
      const loops = this.#findLoops(cells);
      if (loops.length <= maxLoops) {
        this.#loops = loops;
        for (const slot of slots) this.#toggled.push(slot);
        return true;
      }
    }
    for (const slot of slots) cover.toggle(slot);
    return false;
  }

  #findLoops(changed: readonly number[]): number[] {
    const { links, graph } = this.#cover;
    const trace = ++this.#traces;
    this.#site.budget.poll();
    this.#trace(graph.start, trace);
    const loops: number[] = [];
    for (const cell of this.#loops.concat(changed)) {
      if (links[cell] === 0 || this.#tracedIn[cell] === trace) continue;
      loops.push(cell);
      this.#trace(cell, trace);
    }
    return loops;
  }

  /** Marks the cells from `origin` round its loop, or on to the door. */
  #trace(origin: number, trace: number, cells?: number[]): void {
    const { links } = this.#cover;
    const { next } = this.#cover.graph;
    const tracedIn = this.#tracedIn;
    for (let cell = origin, back = 0; ; ) {
      tracedIn[cell] = trace;
      cells?.push(cell);
      const onward = links[cell] & ~back;
      if (onward === 0) return;
      const move = onlyMove(onward);
      cell = next[cell * 4 + move];
      back = 8 >> move;
      if (cell === origin) return;
    }
  }
}
