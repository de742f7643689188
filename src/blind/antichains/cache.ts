import type { Arena } from "../../run/arena.js";
import { Spill } from "../../run/spill.js";
import type { SetList, SetLists } from "./lists.js";

/** The share of the heap for layers at rest. The rest is for making new ones. */
const RESTING_SHARE = 1 / 4;
/** A step of a pass holds no more layers than this at once. */
const IN_USE = 3;
const BLOCKS_PER_HEAP = 4096;

/** Where memory is larger than the heap, keeps the layers that were least recently used outside it. */
export class LayerCache {
  readonly #lists: SetLists;
  readonly #spill: Spill;
  readonly #room: number;
  readonly #rowsPerBlock: number;
  /** The layers in the heap, the least recently used first. */
  readonly #inside = new Set<SetList>();
  readonly #outside = new Map<SetList, number[]>();

  constructor(lists: SetLists, arena: Arena) {
    const { heap, rowBytes, budget } = lists;
    this.#lists = lists;
    this.#room = budget.memoryLimit > heap.capacity ? (RESTING_SHARE * heap.capacity) / rowBytes : Infinity;
    this.#rowsPerBlock = Math.ceil(heap.capacity / BLOCKS_PER_HEAP / rowBytes);
    this.#spill = new Spill(heap, this.#rowsPerBlock * rowBytes, arena);
  }

  /** Makes sure that the layer is in the heap. */
  use(layer: SetList): SetList {
    if (this.#room === Infinity || layer.count <= this.#rowsPerBlock) return layer;
    this.#inside.delete(layer);
    this.#inside.add(layer);
    let rows = 0;
    for (const [age, other] of [...this.#inside].reverse().entries()) {
      rows += other.count;
      if (rows > this.#room && age >= IN_USE) this.#moveOut(other);
    }
    const blocks = this.#outside.get(layer);
    if (blocks) {
      for (const [index, pointer] of this.#blocksOf(layer).entries())
        this.#spill.load(blocks[index], pointer);
      this.#forget(layer);
    }
    return layer;
  }

  free(layer: SetList): void {
    this.#inside.delete(layer);
    this.#forget(layer);
    this.#lists.free(layer);
  }

  #moveOut(layer: SetList): void {
    this.#inside.delete(layer);
    this.#outside.set(
      layer,
      this.#blocksOf(layer).map((pointer) => this.#spill.store(pointer)),
    );
    this.#lists.heap.free(layer.pointer);
    layer.pointer = 0;
  }

  #forget(layer: SetList): void {
    for (const block of this.#outside.get(layer) ?? []) this.#spill.free(block);
    this.#outside.delete(layer);
  }

  /** Gives the layer room in the heap for whole blocks, and returns where each begins. */
  #blocksOf(layer: SetList): number[] {
    const { count } = layer;
    const length = Math.ceil(count / this.#rowsPerBlock);
    this.#lists.resize(layer, length * this.#rowsPerBlock).count = count;
    return Array.from(
      { length },
      (_, block) => this.#lists.part(layer, block * this.#rowsPerBlock, 1).pointer,
    );
  }
}
