import type { SetList, SetLists } from "./lists.js";

/** The weight of the heaviest state. Those of eight must fit 16 bits together. */
const HEAVIEST = 2 ** 12 - 1;
const SAMPLE = 256;
/** As measured: a state's weight is a power of its hardness, times one of the share of endings that fail from it. */
const HARDNESS_POWER = 3;
const FAILURE_POWER = 4;
const LEAST_SHARE = 0.01;
/** A weight and a state share one number while they are sorted. */
const STATE_RANGE = 2 ** 11;
const WEIGHT_RANGE = 2 ** 40;

/** Where the states lie in a row, with the heaviest in the highest bits. Both fields are pointers. */
export interface StateOrder {
  /** 16 bits for each state: its bit. */
  readonly bits: number;
  /** 16 bits for each byte of a row: what it costs a bound to forget one of its states. */
  readonly weights: number;
}

/**
 * An order for each number of moves that are left, which the layers of both directions share. Sets are sorted and
 * merged by their highest bits first, so those should be the states that decide whether an ending works.
 */
export class StateOrders {
  readonly #lists: SetLists;
  readonly #hardness: Float64Array;
  readonly #successors: Int32Array;
  readonly #plain: StateOrder;
  readonly #fitted: StateOrder[] = [];

  /** `successors` has four for each state, with -1 for a runner that is out. */
  constructor(lists: SetLists, hardness: Float64Array, successors: Int32Array) {
    this.#lists = lists;
    this.#hardness = hardness;
    this.#successors = successors;
    this.#plain = this.#write(
      this.#allocate(),
      hardness.map((moves) => moves ** (2 * HARDNESS_POWER)),
    );
  }

  at(movesLeft: number): StateOrder {
    return this.#fitted[movesLeft] ?? this.#plain;
  }

  bitsAt(movesLeft: number): Uint16Array {
    return this.#lists.heap.view(Uint16Array, this.at(movesLeft).bits, this.#hardness.length);
  }

  /** Fits an order to the backward layer that has one move less. No layer may be in that order now. */
  fit(movesLeft: number, endings: SetList): void {
    const shares = this.#lists.sharesOf(endings, SAMPLE);
    const bits = this.bitsAt(movesLeft - 1);
    const successors = this.#successors;
    const weights = this.#hardness.map((hardness, state) => {
      let failing = 0;
      for (let edge = 4 * state; edge < 4 * state + 4; edge++) {
        if (successors[edge] >= 0) failing += shares[bits[successors[edge]]] / 4;
      }
      return hardness ** HARDNESS_POWER * (LEAST_SHARE + failing) ** FAILURE_POWER;
    });
    this.#fitted[movesLeft] = this.#write(this.#fitted[movesLeft] ?? this.#allocate(), weights);
  }

  #allocate(): StateOrder {
    const { heap, rowBytes } = this.#lists;
    return { bits: heap.allocate(2 * this.#hardness.length), weights: heap.allocate(2 * rowBytes) };
  }

  #write(order: StateOrder, weights: Float64Array): StateOrder {
    const { heap, rowBytes } = this.#lists;
    const heaviest = Math.max(...weights) || 1;
    const keys = weights.map(
      (weight, state) => Math.floor((WEIGHT_RANGE * weight) / heaviest) * STATE_RANGE + state,
    );
    const bits = heap.view(Uint16Array, order.bits, weights.length);
    const byteWeights = heap.view(Int16Array, order.weights, rowBytes).fill(0);
    let bit = 8 * rowBytes - weights.length;
    for (const key of keys.sort()) {
      const state = key % STATE_RANGE;
      byteWeights[bit >> 3] += Math.max(1, (HEAVIEST * weights[state]) / heaviest);
      bits[state] = bit++;
    }
    return order;
  }
}
