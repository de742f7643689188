import type { Automaton } from "../../model/automaton.js";
import type { Arena, Growing } from "../../run/arena.js";
import { PLAIN_WITNESS, plainBound } from "../plain-bound.js";

/**
 * Nogoods lie in a trie over ascending cell numbers. Each edge is four numbers, and the edges out of a node
 * lie side by side, largest `BEST` first, ended by an edge whose `BEST` is 0.
 *
 *     CELL       the next cell of the nogood
 *     BEST       the largest bound of any nogood that goes through this edge
 *     OWN        the bound of the nogood that ends here, or 0
 *     CHILDREN   where the next node's edges lie, or 0
 *
 * The root is a table: the edge for cell c lies at `(c + 1) * EDGE`. Position 0 is an empty node.
 */
const CELL = 0;
const BEST = 1;
const OWN = 2;
const CHILDREN = 3;
const EDGE = 4;

/** Nogoods of the form "these cells need at least so many moves". */
export class NogoodStore {
  /** The cells of the nogood that `find` found last, perhaps with repeats. */
  readonly found: Int32Array;
  foundCount = 0;
  /** Edges looked at, as a measure of time. */
  work = 0;
  readonly #automaton: Automaton;
  readonly #space: Growing<Int32Array>;
  readonly #stampOf: Int32Array;
  readonly #trail: Int32Array;
  #stamp = 0;
  #edges: Int32Array;
  #used = 0;

  constructor(automaton: Automaton, arena: Arena, maxSize: number) {
    this.#automaton = automaton;
    this.#space = arena.growingInts();
    this.found = arena.ints(maxSize);
    this.#trail = arena.ints(maxSize);
    this.#stampOf = arena.ints(automaton.size + 1);
    this.#used = (automaton.size + 1) * EDGE;
    this.#edges = this.#space.filled(this.#used, 0);
  }

  /** Looks among `cells[from..to)` for a nogood with a bound above `moves`. Returns its bound, or 0. */
  find(cells: Int32Array, from: number, to: number, moves: number): number {
    const { found } = this;
    this.work += to - from + 4;
    this.foundCount = PLAIN_WITNESS;
    const plain = plainBound(this.#automaton, cells, from, to, found);
    if (plain > moves) return plain;

    const stampOf = this.#stampOf;
    if (this.#stamp === 2 ** 30) this.#stamp = stampOf.fill(0)[0];
    const stamp = ++this.#stamp;
    for (let i = from; i < to; i++) stampOf[cells[i]] = stamp;
    const edges = this.#edges;
    const trail = this.#trail;
    let work = 0;
    for (let i = from; i < to; i++) {
      const root = (cells[i] + 1) * EDGE;
      if (edges[root + BEST] <= moves) continue;
      let depth = 0;
      for (let edge = edges[root + CHILDREN]; ; edge += EDGE) {
        while (edges[edge + BEST] > moves) {
          work++;
          if (stampOf[edges[edge + CELL]] !== stamp) edge += EDGE;
          else {
            trail[depth++] = edge;
            if (edges[edge + OWN] > moves) {
              found[0] = cells[i];
              for (let j = 0; j < depth; j++) found[j + 1] = edges[trail[j] + CELL];
              this.foundCount = depth + 1;
              this.work += work;
              return edges[edge + OWN];
            }
            edge = edges[edge + CHILDREN];
          }
        }
        if (depth === 0) break;
        edge = trail[--depth];
      }
    }
    this.work += work;
    return 0;
  }

  /** Stores that the first `count` of `cells`, at least two and ascending, need `bound` moves. */
  add(cells: Int32Array, count: number, bound: number): void {
    let edge = (cells[0] + 1) * EDGE;
    if (this.#edges[edge + BEST] < bound) this.#edges[edge + BEST] = bound;
    for (let i = 1; i < count; i++) edge = this.#raise(edge, cells[i], bound);
    if (this.#edges[edge + OWN] < bound) this.#edges[edge + OWN] = bound;
  }

  /** Finds or makes the edge for `cell` below `parent`, and keeps it in order with a `BEST` of at least `bound`. */
  #raise(parent: number, cell: number, bound: number): number {
    let edges = this.#edges;
    let first = edges[parent + CHILDREN];
    let edge = first;
    while (edges[edge + BEST] !== 0 && edges[edge + CELL] !== cell) edge += EDGE;
    if (edges[edge + BEST] >= bound) return edge;

    const length = edge - first;
    // A node has room for a power of two of edges.
    if (edges[edge + BEST] === 0 && (length & (length - 1)) === 0) {
      const moved = this.#allocate(Math.max(EDGE, 2 * length) + BEST + 1);
      edges = this.#edges;
      for (let i = 0; i < length; i++) edges[moved + i] = edges[first + i];
      edges[parent + CHILDREN] = first = moved;
      edge = moved + length;
    }
    const own = edges[edge + OWN];
    const children = edges[edge + CHILDREN];
    for (; edge > first && edges[edge - EDGE + BEST] < bound; edge -= EDGE) {
      for (let i = 0; i < EDGE; i++) edges[edge + i] = edges[edge - EDGE + i];
    }
    edges[edge + CELL] = cell;
    edges[edge + BEST] = bound;
    edges[edge + OWN] = own;
    edges[edge + CHILDREN] = children;
    return edge;
  }

  #allocate(length: number): number {
    const position = this.#used;
    this.#used += length;
    this.#edges = this.#space.reserve(this.#used, position).fill(0, position, this.#used);
    return position;
  }
}
