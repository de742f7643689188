import type { Workspace } from "./workspace.js";

export const UNREACHED = -1;
const CELLS_AT_A_TIME = 50_000;

type CellTest = (cell: number) => boolean;

/** Shortest routes for one runner. Each route is valid until the next is made. */
export class Router {
  readonly #workspace: Workspace;
  readonly #route: Uint8Array;
  #distance = new Int32Array(0);
  #queue = new Int32Array(0);
  #reached = 0;
  #done = 0;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#route = workspace.allocate(Uint8Array, workspace.problem.size);
  }

  /** Each cell's distance from `source` by way of no exit, or `UNREACHED`. Valid until the next search. */
  *distancesFrom(source: number): Generator<void, Int32Array> {
    yield* this.#search(source, undefined);
    return this.#distance;
  }

  /** The nearest other cell that is wanted, and the way there. */
  *nearest(
    source: number,
    isWanted: CellTest,
  ): Generator<void, { cell: number; route: Uint8Array } | undefined> {
    const cell = yield* this.#search(source, isWanted);
    return cell === undefined ? undefined : { cell, route: this.climb(cell, this.#distance) };
  }

  /** Moves that take `start` down to distance 0, going straight where they can. */
  descend(start: number, distance: Int32Array): Uint8Array {
    const { next } = this.#workspace.problem;
    const route = this.#route.subarray(0, distance[start]);
    for (let i = 0, cell = start, move = 0; i < route.length; i++) {
      while (distance[next[4 * cell + move]] !== distance[cell] - 1) move = (move + 1) & 3;
      route[i] = move;
      cell = next[4 * cell + move];
    }
    return route;
  }

  /** The way back: moves that lead from distance 0 to `end`. */
  climb(end: number, distance: Int32Array): Uint8Array {
    const route = this.descend(end, distance).reverse();
    for (let i = 0; i < route.length; i++) route[i] = 3 - route[i];
    return route;
  }

  /** The latest `route`, which leads from `start`, carried on to the next wall or exit if it is straight. */
  runOn(start: number, route: Uint8Array): Uint8Array {
    const { next } = this.#workspace.problem;
    const move = route[0];
    if (route.some((other) => other !== move)) return route;
    let length = 0;
    for (let cell = start; next[4 * cell + move] !== cell; cell = next[4 * cell + move])
      this.#route[length++] = move;
    return this.#route.subarray(0, length);
  }

  /** Breadth-first search, at a cost in proportion to the cells that it reaches. */
  *#search(source: number, isWanted: CellTest | undefined): Generator<void, number | undefined> {
    const workspace = this.#workspace;
    if (this.#reached === 0) {
      this.#distance = workspace.allocate(Int32Array, workspace.problem.size + 1).fill(UNREACHED);
      this.#queue = workspace.allocate(Int32Array, workspace.problem.size);
    }
    for (let i = 0; i < this.#reached; i++) this.#distance[this.#queue[i]] = UNREACHED;
    this.#distance[source] = 0;
    this.#queue[0] = source;
    this.#reached = 1;
    this.#done = 0;
    let found: number | undefined;
    while (found === undefined && this.#done < this.#reached) {
      const before = this.#done;
      found = this.#spread(isWanted);
      if (workspace.spend(4 * (this.#done - before))) yield;
    }
    return found;
  }

  #spread(isWanted: CellTest | undefined): number | undefined {
    const { next, size } = this.#workspace.problem;
    const distance = this.#distance;
    const queue = this.#queue;
    for (let left = CELLS_AT_A_TIME; left > 0 && this.#done < this.#reached; left--) {
      const cell = queue[this.#done++];
      if (distance[cell] > 0 && isWanted?.(cell)) return cell;
      for (let move = 0; move < 4; move++) {
        const neighbour = next[4 * cell + move];
        if (distance[neighbour] !== UNREACHED || neighbour === size) continue;
        distance[neighbour] = distance[cell] + 1;
        queue[this.#reached++] = neighbour;
      }
    }
    return undefined;
  }
}
