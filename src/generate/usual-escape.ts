import type { Automaton } from "../model/automaton.js";
import { cellKeys } from "./cell-keys.js";

/** About this many sets of a layer are followed. */
const SAMPLE = 100;
/** Four moves from each, and from the plan's own node, and the starts. */
const CAPACITY = 4 * (SAMPLE + 2) + 1;
const SLOTS = 4096;
const KEYS = cellKeys();

/** Sets of runners with the same number of moves left. A weight tells how many nodes a set stands for. */
class Layer {
  length = 0;
  /** Set `i` has `counts[i]` cells, from `cells[i * size]` on. */
  readonly cells: Int32Array;
  readonly counts = new Int32Array(CAPACITY);
  readonly weights = new Float64Array(CAPACITY);
  readonly #keys = new Float64Array(CAPACITY);
  readonly #slots = new Int16Array(SLOTS);
  readonly #stamps: Int32Array;
  readonly #problem: Automaton;
  #stamp = 0;

  constructor(problem: Automaton) {
    this.#problem = problem;
    this.cells = new Int32Array(CAPACITY * problem.size);
    this.#stamps = new Int32Array(problem.size + 1);
  }

  /** Adds the runners `from[first..end)` after `move`, unless one is then too far from an exit. */
  addMoved(
    from: Int32Array,
    first: number,
    end: number,
    move: number,
    movesLeft: number,
    weight: number,
  ): void {
    const { size, next, distance } = this.#problem;
    const { cells, length } = this;
    const stamps = this.#stamps;
    const stamp = ++this.#stamp;
    stamps[size] = stamp;
    let count = 0;
    let key = 0;
    for (let i = first; i < end; i++) {
      const cell = next[4 * from[i] + move];
      if (distance[cell] > movesLeft) return;
      if (stamps[cell] === stamp) continue;
      stamps[cell] = stamp;
      cells[length * size + count++] = cell;
      key += KEYS[cell];
    }
    const twin = this.#slots[key & (SLOTS - 1)];
    if (twin < length && this.#keys[twin] === key) this.weights[twin] += weight;
    else {
      this.#slots[key & (SLOTS - 1)] = this.length++;
      this.#keys[length] = key;
      this.counts[length] = count;
      this.weights[length] = weight;
    }
  }

  totalWeight(): number {
    let total = 0;
    for (let i = 0; i < this.length; i++) total += this.weights[i];
    return total;
  }

  /** Leaves weight on at most `SAMPLE` sets, each of which then also stands for the light ones before it. */
  thinOut(): void {
    if (this.length <= SAMPLE) return;
    const { weights } = this;
    const share = this.totalWeight() / SAMPLE;
    for (let i = 0, owed = share / 2; i < this.length; i++) {
      if (weights[i] >= share) continue;
      owed += weights[i];
      weights[i] = owed >= share ? share : 0;
      owed -= weights[i];
    }
  }
}

/**
 * The nodes that the usual solution to HDU 1813 visits until it finds `plan`, the first shortest one. That
 * solution is IDA*, bounded by the farthest runner's distance from an exit.
 *
 * The nodes of all its rounds are grouped by the moves that they have left, and equal sets are merged. The
 * count is exact while the groups are small, and an estimate from a sample of each group beyond that.
 */
export function countEscapeNodes(problem: Automaton, plan: Uint8Array): number {
  const { size, next, starts } = problem;
  let layer = new Layer(problem);
  let below = new Layer(problem);
  let onPlan = starts;
  // The root of each round, and the plan's own nodes.
  let nodes = 2 * plan.length + 1;
  for (let movesLeft = plan.length - 1; movesLeft >= 0; movesLeft--) {
    const planned = plan[plan.length - 1 - movesLeft];
    const { cells, counts, weights } = layer;
    below.length = 0;
    for (let move = 0; move < 4; move++) {
      if (move < planned) below.addMoved(onPlan, 0, onPlan.length, move, movesLeft, 1);
      if (onPlan !== starts) below.addMoved(starts, 0, starts.length, move, movesLeft, 1);
      for (let i = 0; i < layer.length; i++) {
        if (weights[i] > 0)
          below.addMoved(cells, i * size, i * size + counts[i], move, movesLeft, weights[i]);
      }
    }
    nodes += below.totalWeight();
    below.thinOut();
    [layer, below] = [below, layer];
    onPlan = onPlan.map((cell) => next[4 * cell + planned]);
  }
  return Math.round(nodes);
}
