import { antichainsKernels, type Kernels } from "../../kernels/antichains.built.js";
import type { Arena } from "../../run/arena.js";
import { Heap } from "../../run/heap.js";
import type { Budget } from "../../run/run.js";

/** Sets in the heap, laid out as in `kernels/antichains/rows.ts`. */
export interface SetList {
  pointer: number;
  count: number;
}

/** Where the states lie in a row, with the heaviest in the highest bits. Both fields are pointers. */
export interface StateOrder {
  /** 16 bits for each state: its bit. */
  readonly bits: number;
  /** 16 bits for each byte of a row: what it costs a bound to forget one of its states. */
  readonly weights: number;
}

/** The four moves, forward or backward, from sets in one order to sets in another. */
export interface Step {
  /** Points to the table that `moveBatch` follows. */
  readonly arrows: number;
  readonly from: StateOrder;
  readonly to: StateOrder;
}

/** The kernels work on this many sets at a time, on their side. */
export const BATCH = 512;
/** A sorted list is cut into chunks of this many sets, for its tries and its merges. */
export const CHUNK = 1024;
/** The kernels read and write whole tiles of rows. */
const PADDING = 128;
const SETS_PER_RANGE = 2048;
const RANGE_BYTES = 12;
const COST_SAMPLE = 512;
/** Merges that must not be made cost more. */
const HIGHEST_COST = 1e30;

/** As measured, in nanoseconds: for a visit to a node of a trie, for a call, and otherwise for 16 bytes of a set. */
const NANOSECONDS = { visit: 19, call: 5000, move: 8, match: 8, sort: 36, index: 34, merge: 24 };

/** Makes and changes lists of sets. Results do not depend on the number of threads. */
export class SetLists {
  /** The units of work done. */
  work = 0;
  readonly heap: Heap<Kernels>;
  readonly rowBytes: number;
  readonly budget: Budget;
  /** What most kernels begin with: the workers' scratch blocks, the length of each, and that of a row. */
  readonly scratch: readonly [pointer: number, bytes: number, rowBytes: number];

  constructor(bits: number, arena: Arena) {
    this.heap = new Heap(antichainsKernels, arena);
    this.rowBytes = 16 * Math.ceil(bits / 128);
    this.budget = arena.budget;
    // For each bit: two columns, or a subtree's frame and a column's number.
    const bytes = (8 * this.rowBytes + 4) * 64 * Math.max(2, Math.ceil((this.rowBytes + 48) / 64));
    this.scratch = [this.heap.allocate(this.heap.workers * bytes), bytes, this.rowBytes];
  }

  /** A list of the given sets of bits. */
  of(sets: readonly Iterable<number>[]): SetList {
    const list = this.resize({ pointer: 0, count: 0 }, sets.length);
    const bytes = this.bytesOf(list).fill(0);
    for (const [row, set] of sets.entries()) {
      for (const bit of set) bytes[row * this.rowBytes + (bit >> 3)] |= 1 << (bit & 7);
    }
    return list;
  }

  bytesOf({ pointer, count }: SetList): Uint8Array {
    return this.heap.view(Uint8Array, pointer, count * this.rowBytes);
  }

  /** A view of at most `count` sets, from number `first` on. It owns no memory. */
  part(list: SetList, first: number, count: number): SetList {
    return { pointer: list.pointer + first * this.rowBytes, count: Math.min(count, list.count - first) };
  }

  /** New rows hold anything. */
  resize(list: SetList, count: number): SetList {
    list.pointer = this.heap.resize(list.pointer, (count + PADDING) * this.rowBytes);
    list.count = count;
    return list;
  }

  free(list: SetList): void {
    this.heap.free(list.pointer);
    list.pointer = list.count = 0;
  }

  copy(list: SetList): SetList {
    return this.append({ pointer: 0, count: 0 }, list);
  }

  append(list: SetList, more: SetList): SetList {
    const end = list.count * this.rowBytes;
    this.bytesOf(this.resize(list, list.count + more.count)).set(this.bytesOf(more), end);
    return list;
  }

  /** Adds the images of `sets` under the four moves. Those of each batch come move by move. */
  appendImages(list: SetList, { pointer, count }: SetList, { arrows, from, to }: Step): SetList {
    const images =
      this.resize(list, list.count + 4 * count).pointer + (list.count - 4 * count) * this.rowBytes;
    this.heap.parallel(
      Math.ceil(count / BATCH),
      "moveBatch",
      ...this.scratch,
      pointer,
      count,
      arrows,
      from.bits,
      to.bits,
      images,
    );
    this.spend("move", 4 * count);
    this.budget.count("sets", 4 * count);
    return list;
  }

  /** Sorts a list, and drops its repeats. */
  sort(list: SetList): SetList {
    const { heap, rowBytes } = this;
    if (list.count <= 1) return this.resize(list, list.count);
    const ranges = heap.allocate(RANGE_BYTES * Math.ceil((2 * list.count) / SETS_PER_RANGE));
    heap.view(Uint32Array, ranges, 3).set([list.pointer, list.pointer + list.count * rowBytes, rowBytes - 8]);
    let count = 1;
    for (; count * SETS_PER_RANGE < list.count; count *= 2) {
      heap.parallel(count, "splitRange", rowBytes, ranges, count);
    }
    heap.parallel(count, "sortRange", ...this.scratch, ranges);
    heap.free(ranges);
    this.spend("sort", list.count);
    return this.resize(list, heap.kernels.dropRepeats(rowBytes, list.pointer, list.count));
  }

  /**
   * Merges a sorted list down to about `width` sets, so that each old set holds a new one, and the least weight is
   * lost. `weights` points to those of the states in each byte of a row.
   */
  merge(list: SetList, width: number, weights: number): void {
    const { heap, rowBytes } = this;
    const { pointer, count } = list;
    const costs = heap.allocate(4 * count);
    heap.parallel(
      Math.ceil(count / CHUNK),
      "priceMerges",
      ...this.scratch,
      pointer,
      count,
      CHUNK,
      weights,
      costs,
    );
    const all = heap.view(Float32Array, costs, count);
    const sample = new Float32Array(Math.min(count, COST_SAMPLE));
    for (let i = 0; i < sample.length; i++) sample[i] = all[Math.floor(((i + 0.5) * count) / sample.length)];
    const limit = Math.min(sample.sort()[Math.floor(sample.length * (1 - width / count))], HIGHEST_COST);
    const kept = heap.kernels.mergeCheap(rowBytes, pointer, count, costs, limit);
    this.spend("merge", count);
    heap.free(costs);
    this.resize(list, kept);
  }

  spend(task: Exclude<keyof typeof NANOSECONDS, "call">, times: number): void {
    const blocks = task === "visit" ? 1 : this.rowBytes / 16;
    const units = (NANOSECONDS[task] * times * blocks + NANOSECONDS.call) / 1e6;
    this.work += units;
    this.budget.spend(units);
  }
}
