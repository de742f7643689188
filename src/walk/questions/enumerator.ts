import {
  capacityOf,
  follow,
  type Graph,
  isTerminal,
  NONE,
  ORIGIN,
  subgraph,
  TWICE,
  withTraits,
} from "../../model/graph.js";
import { moveBetween, movesOf, type Walk } from "../../model/walk.js";
import type { Arena } from "../../run/arena.js";
import { ints } from "../../run/arrays.js";
import { presolve } from "../presolve.js";
import { findWalk } from "./find.js";

/** Runs `work`, and throws if a limit stops it or it gives undefined. */
export type WithinLimits = <Value>(work: (arena: Arena) => Value | undefined) => Value;

/** With this few moves left, trying them all costs less than asking whether any will do. */
const FEW_MOVES = 12;
const POLL_MASK = 0xffff;

/** A depth-first search that enters a long branch only along a walk that is known to finish it. */
export class Enumerator {
  readonly #graph: Graph;
  readonly #toFinish: Int32Array;
  readonly #steps: number;
  readonly #withinLimits: WithinLimits;
  readonly #walk: Walk;
  /** For each depth, a bit for each move that was tried there. */
  readonly #tried: Uint8Array;
  /** How often the walk so far has entered each cell. */
  readonly #visits: Uint8Array;
  /** `NONE` for all cells, between calls of `#inReach`. */
  readonly #numberOf: Int32Array;
  #depth = -1;
  #turns = 0;

  constructor(graph: Graph, toFinish: Int32Array, steps: number, withinLimits: WithinLimits) {
    this.#graph = graph;
    this.#toFinish = toFinish;
    this.#steps = steps;
    this.#withinLimits = withinLimits;
    this.#walk = ints(steps + 1);
    this.#tried = new Uint8Array(steps + 1);
    this.#visits = new Uint8Array(graph.size);
    this.#numberOf = ints(graph.size).fill(NONE);
  }

  /** Each walk is good until the next is asked for. */
  *walks(): Generator<Walk> {
    for (let origin = 0; origin < this.#graph.size; origin++) {
      if ((this.#graph.traits[origin] & ORIGIN) === 0 || !this.#canEnter(origin)) continue;
      for (let cell = origin; cell !== NONE; cell = this.#nextBranch()) {
        this.#enter(cell);
        if (this.#steps - this.#depth > FEW_MOVES) this.#finishOrRetreat();
        if (this.#depth === this.#steps) yield this.#walk;
      }
    }
  }

  /** Backs up to the latest depth with an untried move, and gives the cell that it leads to. */
  #nextBranch(): number {
    if ((++this.#turns & POLL_MASK) === 0) this.#withinLimits(() => true);
    for (; this.#depth >= 0; this.#retreat()) {
      for (let move = 0; move < 4; move++) {
        const cell = follow(this.#graph, this.#walk[this.#depth], move);
        if (cell !== NONE && ((this.#tried[this.#depth] >> move) & 1) === 0 && this.#canEnter(cell))
          return cell;
      }
    }
    return NONE;
  }

  #canEnter(cell: number): boolean {
    const [trait, distance] = [this.#graph.traits[cell], this.#toFinish[cell]];
    const left = this.#steps - this.#depth - 1;
    if (this.#visits[cell] === capacityOf(trait) || distance === NONE) return false;
    return isTerminal(trait) ? left === 0 : distance <= left;
  }

  #enter(cell: number): void {
    const depth = this.#depth++;
    if (depth >= 0) this.#tried[depth] |= 1 << moveBetween(this.#graph, this.#walk[depth], cell);
    this.#tried[depth + 1] = 0;
    this.#walk[depth + 1] = cell;
    this.#visits[cell]++;
  }

  #retreat(): void {
    this.#visits[this.#walk[this.#depth--]]--;
  }

  #finishOrRetreat(): void {
    const left = this.#steps - this.#depth;
    const found = this.#withinLimits((arena) =>
      findWalk(presolve(this.#inReach(left, arena), arena), left, arena),
    );
    if (found === null) this.#retreat();
    else
      for (const move of movesOf(found.graph, found.walk))
        this.#enter(follow(this.#graph, this.#walk[this.#depth], move));
  }

  /** The graph of just the cells that the `left` moves from here could enter. */
  #inReach(left: number, { budget }: Arena): Graph {
    const [graph, numberOf, visits] = [this.#graph, this.#numberOf, this.#visits];
    const here = this.#walk[this.#depth];
    const [cells, distances] = [[here], [0]];
    numberOf[here] = 0;
    for (let at = 0; at < cells.length; at++) {
      for (let move = 0; move < 4; move++) {
        const cell = follow(graph, cells[at], move);
        if (cell === NONE || numberOf[cell] !== NONE || visits[cell] === capacityOf(graph.traits[cell]))
          continue;
        if (distances[at] + this.#toFinish[cell] >= left) continue;
        numberOf[cell] = cells.push(cell) - 1;
        distances.push(distances[at] + 1);
      }
    }
    const part = subgraph(graph, cells, numberOf, budget);
    for (const cell of cells) numberOf[cell] = NONE;
    // The visit under way counts as the first of the new walk.
    const traits = part.traits.map(
      (trait, i) => (visits[cells[i]] > (i === 0 ? 1 : 0) ? trait & ~TWICE : trait) & ~ORIGIN,
    );
    traits[0] |= ORIGIN;
    return withTraits(part, traits);
  }
}
