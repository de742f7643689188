import { ints } from "../run/arrays.js";
import type { Budget } from "../run/run.js";
import { NONE, type WalkGraph } from "./graph.js";
import type { Walk } from "./paths.js";

/** Added to the degree of a cell that is gone. */
const GONE = -16;
const TRIED_BITS = 4;
const TRIED_MASK = 15;
const NODES_PER_POLL = 50_000;
/** A flood counts as one node for this many cells. */
const FLOODED_PER_NODE = 4;

/**
 * Depth-first search for a walk of exactly `steps` moves, which must have the parity of the distance.
 * Null where there is none, and undefined if `maxNodes` were not enough to tell.
 */
export function backtrack(
  graph: WalkGraph,
  toDoor: Int32Array,
  steps: number,
  budget: Budget,
  maxNodes: number,
): Walk | null | undefined {
  const floor = new Floor(graph, toDoor, steps);
  const walk = ints(steps + 1);
  // For each depth: how many cells were gone before it, and below that, a bit for each move that was tried.
  const frames = ints(steps + 1);
  walk[0] = graph.start;
  let depth = 0;
  for (let pollAt = NODES_PER_POLL; depth >= 0 && depth < steps && floor.nodes < maxNodes; ) {
    if (floor.nodes > pollAt) {
      budget.poll();
      pollAt += NODES_PER_POLL;
    }
    const head = walk[depth];
    const tried = frames[depth] & TRIED_MASK;
    if (tried !== 0) floor.restore(frames[depth] >> TRIED_BITS, head);
    const move = floor.tightestMove(head, tried, steps - depth - 1);
    // A flood is dear, so it waits until the first choice here has failed.
    if (move === NONE || (tried !== 0 && !floor.hasRoom(head, steps - depth))) {
      depth--;
      continue;
    }
    frames[depth] |= 1 << move;
    const target = graph.next[head * 4 + move];
    if (!floor.leave(head, target)) continue;
    walk[++depth] = target;
    frames[depth] = floor.goneCount << TRIED_BITS;
  }
  budget.count("nodes", floor.nodes);
  return depth < 0 ? null : depth === steps ? walk : undefined;
}

/**
 * The floor that is left. A walk of a given length enters a known number of cells of each chessboard colour,
 * so only so many can be spared. Each cell left behind may turn others into dead ends, which count as lost.
 */
class Floor {
  nodes = 0;
  goneCount = 0;
  readonly #next: Int32Array;
  readonly #door: number;
  readonly #toDoor: Int32Array;
  /** The neighbours that are left, plus `GONE`. */
  readonly #degree: Int32Array;
  /** The cells that are gone, in order. The rest of it serves as the flood's queue. */
  readonly #gone: Int32Array;
  /** Cells that may still be lost, of the door's colour and of the other. */
  #spareEven: number;
  #spareOdd: number;

  constructor({ size, next, door }: WalkGraph, toDoor: Int32Array, steps: number) {
    const degree = ints(size);
    let odd = 0;
    for (let cell = 0; cell < size; cell++) {
      odd += toDoor[cell] & 1;
      for (let slot = cell * 4; slot < cell * 4 + 4; slot++) if (next[slot] !== NONE) degree[cell]++;
    }
    this.#next = next;
    this.#door = door;
    this.#toDoor = toDoor;
    this.#degree = degree;
    this.#gone = ints(size);
    this.#spareEven = size - odd - (steps >> 1) - 1;
    this.#spareOdd = odd - ((steps + 1) >> 1);
  }

  /** The untried move to the cell with the fewest ways on, from which the door may be `left` moves away. */
  tightestMove(head: number, tried: number, left: number): number {
    let best = NONE;
    let bestScore = 2 ** 29;
    for (let move = 0; move < 4; move++) {
      const cell = this.#next[head * 4 + move];
      if (cell === NONE || (tried & (1 << move)) !== 0 || this.#degree[cell] < 0) continue;
      const distance = this.#toDoor[cell];
      const score = this.#degree[cell] * 4 - distance;
      if (distance > left || (distance === 0 && left > 0) || score >= bestScore) continue;
      best = move;
      bestScore = score;
    }
    return best;
  }

  /** Crumbles `head` and peels off the dead ends. False if too much is lost. */
  leave(head: number, target: number): boolean {
    const next = this.#next;
    const degree = this.#degree;
    const gone = this.#gone;
    const door = this.#door;
    let count = this.goneCount;
    degree[head] += GONE;
    gone[count++] = head;
    for (let peeled = count - 1; peeled < count; peeled++) {
      for (let slot = gone[peeled] * 4, end = slot + 4; slot < end; slot++) {
        const cell = next[slot];
        if (cell === NONE) continue;
        const ways = --degree[cell];
        if (ways < 0 || ways > 1 || cell === target || cell === door) continue;
        degree[cell] += GONE;
        gone[count++] = cell;
        if ((this.#toDoor[cell] & 1) === 0) this.#spareEven--;
        else this.#spareOdd--;
      }
    }
    this.nodes += count - this.goneCount;
    this.goneCount = count;
    return this.#spareEven >= 0 && this.#spareOdd >= 0 && (degree[door] > 0 || target === door);
  }

  /** Undoes leaving `head`, before which `count` cells were gone. */
  restore(count: number, head: number): void {
    const next = this.#next;
    const degree = this.#degree;
    while (this.goneCount > count) {
      const cell = this.#gone[--this.goneCount];
      degree[cell] -= GONE;
      for (let slot = cell * 4; slot < cell * 4 + 4; slot++) if (next[slot] !== NONE) degree[next[slot]]++;
      if (cell === head) continue;
      if ((this.#toDoor[cell] & 1) === 0) this.#spareEven++;
      else this.#spareOdd++;
    }
  }

  /** Whether a flood from the door reaches `head`, and enough cells of each colour for `left` moves from there. */
  hasRoom(head: number, left: number): boolean {
    const next = this.#next;
    const degree = this.#degree;
    const queue = this.#gone;
    let tail = this.goneCount;
    let odd = 0;
    let isReached = false;
    let isEnough = false;
    queue[tail++] = this.#door;
    degree[this.#door] += GONE;
    for (let at = this.goneCount; at < tail && !isEnough; at++) {
      for (let slot = queue[at] * 4, end = slot + 4; slot < end; slot++) {
        const cell = next[slot];
        if (cell === head) isReached = true;
        if (cell === head || cell === NONE || degree[cell] < 0) continue;
        degree[cell] += GONE;
        queue[tail++] = cell;
        odd += this.#toDoor[cell] & 1;
      }
      isEnough = isReached && odd >= left >> 1 && tail - this.goneCount - odd >= (left + 1) >> 1;
    }
    for (let at = this.goneCount; at < tail; at++) degree[queue[at]] -= GONE;
    this.nodes += ((tail - this.goneCount) / FLOODED_PER_NODE) | 0;
    return isEnough;
  }
}
