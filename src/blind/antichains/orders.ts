import type { SetList, SetLists, StateOrder } from "./lists.js";

const NO_SETS: SetList = { pointer: 0, count: 0 };

/** An order for each number of moves that are left, which the layers of both directions share. */
export class StateOrders {
  readonly #lists: SetLists;
  readonly #states: number;
  readonly #hardness: number;
  readonly #backwardArrows: number;
  /** By hardness alone. */
  readonly #plain: StateOrder;
  readonly #fitted: StateOrder[] = [];

  constructor(lists: SetLists, hardness: Float32Array, backwardArrows: number) {
    this.#lists = lists;
    this.#states = hardness.length;
    this.#hardness = lists.heap.copyOf(hardness);
    this.#backwardArrows = backwardArrows;
    this.#plain = this.#allocate();
    this.#write(this.#plain, NO_SETS, this.#plain);
  }

  at(movesLeft: number): StateOrder {
    return this.#fitted[movesLeft] ?? this.#plain;
  }

  bitsAt(movesLeft: number): Uint16Array {
    return this.#lists.heap.view(Uint16Array, this.at(movesLeft).bits, this.#states);
  }

  /** Fits an order to the backward layer that has one move less. No layer may be in that order now. */
  fit(movesLeft: number, endings: SetList): void {
    this.#fitted[movesLeft] ??= this.#allocate();
    this.#write(this.#fitted[movesLeft], endings, this.at(movesLeft - 1));
  }

  #allocate(): StateOrder {
    const { heap, rowBytes } = this.#lists;
    return { bits: heap.allocate(2 * this.#states), weights: heap.allocate(2 * rowBytes) };
  }

  #write({ bits, weights }: StateOrder, { pointer, count }: SetList, before: StateOrder): void {
    const { heap, scratch, rowBytes } = this.#lists;
    const automaton = [this.#states, this.#hardness, this.#backwardArrows] as const;
    heap.kernels.fitOrder(scratch[0], rowBytes, pointer, count, ...automaton, before.bits, bits, weights);
  }
}
