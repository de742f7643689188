import { antichainsKernels, type Kernels } from "../../kernels/antichains.built.js";
import type { Arena } from "../../run/arena.js";
import { Heap } from "../../run/heap.js";
import type { Budget } from "../../run/run.js";
import type { Turns } from "../../run/scheduler.js";

/** Sets in the heap, laid out as in `kernels/antichains/rows.ts`. */
export interface SetList {
  pointer: number;
  count: number;
  /** The tries of its chunks, once it has been searched. */
  index?: { readonly pointer: number; readonly count: number; readonly bytes: number };
}

/** The kinds of match in `kernels/antichains/subsets.ts`. */
const [SUBSET, SMALLER, DISJOINT] = [0, 1, 2];
const BATCH = 512;
/** The kernels read and write whole tiles of rows. */
const PADDING = 128;
/** A method yields after each round of this many sets. */
const ROUND = 128 * BATCH;
const SETS_PER_RANGE = 2048;
const RANGE_BYTES = 12;
const LEAST_CHUNK = 1024;
const MOST_CHUNKS = 64;
const COST_SAMPLE = 512;
/** The first set of a chunk costs more, and is never merged. */
const HIGHEST_COST = 1e30;
const TRIE_BYTES_PER_SET = 96;

/** As measured, in nanoseconds: for one test in a trie, and otherwise for 16 bytes of one set. */
const NANOSECONDS = { test: 13, move: 8, match: 8, sort: 25, index: 40, merge: 35, call: 4000 };

/** Makes and combines lists of sets. Results do not depend on the number of threads. */
export class SetLists {
  /** The units of work done. */
  work = 0;
  readonly heap: Heap<Kernels>;
  readonly rowBytes: number;
  readonly #budget: Budget;
  /** What most kernels begin with: the workers' scratch blocks, the length of each, and that of a row. */
  readonly #scratch: readonly [pointer: number, bytes: number, rowBytes: number];

  constructor(bits: number, arena: Arena) {
    this.heap = new Heap(antichainsKernels, arena);
    this.rowBytes = 16 * Math.ceil(bits / 128);
    this.#budget = arena.budget;
    // For each bit: two columns and a waiting branch, or a frame of the trie's builder.
    const bytes = (8 * this.rowBytes + 4) * Math.max(256, this.rowBytes + 16);
    this.#scratch = [this.heap.allocate(this.heap.workers * bytes), bytes, this.rowBytes];
  }

  /** A list of the given sets of bits. */
  of(sets: readonly Iterable<number>[]): SetList {
    const list = this.#reserve({ pointer: 0, count: sets.length }, sets.length);
    const bytes = this.bytesOf(list).fill(0);
    for (const [row, set] of sets.entries()) {
      for (const bit of set) bytes[row * this.rowBytes + (bit >> 3)] |= 1 << (bit & 7);
    }
    return list;
  }

  bytesOf({ pointer, count }: SetList): Uint8Array {
    return this.heap.view(Uint8Array, pointer, count * this.rowBytes);
  }

  free(list: SetList): void {
    this.#dropIndex(list);
    this.heap.free(list.pointer);
    list.pointer = list.count = 0;
  }

  copy(list: SetList): SetList {
    const copy = this.of([]);
    this.append(copy, list);
    return copy;
  }

  /** Adds copies of the sets of `more`, out of order. */
  append(list: SetList, more: SetList): void {
    this.#dropIndex(list);
    const end = list.count * this.rowBytes;
    list.count += more.count;
    this.bytesOf(this.#reserve(list, list.count)).set(this.bytesOf(more), end);
  }

  /**
   * The images of `sets` under the four moves of `arrows`, in no order. With `opposite`, an image is kept only if
   * it shares no state with some set of that sorted list.
   */
  *images(sets: SetList, arrows: number, opposite?: SetList): Turns<SetList> {
    const { heap, rowBytes } = this;
    const images = this.of([]);
    for (let first = 0; first < sets.count; first += ROUND / 4) {
      const count = Math.min(ROUND / 4, sets.count - first);
      this.#reserve(images, images.count + 4 * count);
      const round = { pointer: images.pointer + images.count * rowBytes, count: 4 * count };
      const parents = sets.pointer + first * rowBytes;
      heap.parallel(
        Math.ceil(count / BATCH),
        "moveBatch",
        ...this.#scratch,
        parents,
        count,
        arrows,
        round.pointer,
      );
      this.#spendOn("move", round.count);
      this.#budget.count("sets", round.count);
      if (opposite) yield* this.#filter(round, opposite, DISJOINT);
      images.count += round.count;
    }
    return images;
  }

  /** Sorts a list, and drops its repeats. */
  sort(list: SetList): SetList {
    const { heap, rowBytes } = this;
    if (list.count <= 1) return this.#shrink(list);
    const ranges = heap.allocate(RANGE_BYTES * Math.ceil((2 * list.count) / SETS_PER_RANGE));
    heap.view(Uint32Array, ranges, 3).set([list.pointer, list.pointer + list.count * rowBytes, rowBytes - 8]);
    let count = 1;
    for (; count * SETS_PER_RANGE < list.count; count *= 2)
      heap.parallel(count, "splitRange", rowBytes, ranges, count);
    heap.parallel(count, "sortRange", ...this.#scratch, ranges);
    heap.free(ranges);
    this.#spendOn("sort", list.count);
    list.count = heap.kernels.dropRepeats(rowBytes, list.pointer, list.count);
    return this.#shrink(list);
  }

  /** Drops each set of a sorted list that holds another, which leaves an antichain. */
  *keepMinimal(list: SetList): Turns {
    yield* this.#filter(list, list, SMALLER);
    this.#shrink(list);
  }

  /** Drops each set that holds a set of the sorted list `others`. */
  *dropSupersets(list: SetList, others: SetList): Turns {
    yield* this.#filter(list, others, SUBSET);
    this.#shrink(list);
  }

  /** Keeps the sets that share no state with some set of the sorted list `opposite`. */
  *keepFitting(list: SetList, opposite: SetList): Turns {
    yield* this.#filter(list, opposite, DISJOINT);
    this.#shrink(list);
  }

  /**
   * Merges a sorted list down to about `width` sets, so that each old set holds a new one, and the least weight is
   * lost. Each bit has a weight.
   */
  merge(list: SetList, width: number, weights: Float32Array): void {
    const { heap, rowBytes } = this;
    const { count, size } = chunksOf(list);
    const pointer = heap.allocate(4 * list.count);
    const table = heap.copyOf(weights);
    heap.parallel(count, "priceMerges", ...this.#scratch, list.pointer, list.count, size, table, pointer);
    heap.free(table);
    const costs = heap.view(Float32Array, pointer, list.count);
    const sample = new Float32Array(Math.min(list.count, COST_SAMPLE));
    for (let i = 0; i < sample.length; i++)
      sample[i] = costs[Math.floor(((i + 0.5) * list.count) / sample.length)];
    const limit = Math.min(sample.sort()[Math.floor(sample.length * (1 - width / list.count))], HIGHEST_COST);
    this.#spendOn("merge", list.count);
    list.count = heap.kernels.mergeCheap(rowBytes, list.pointer, list.count, pointer, limit);
    heap.free(pointer);
    this.sort(list);
  }

  spend(nanoseconds: number): void {
    const units = (nanoseconds + NANOSECONDS.call) / 1e6;
    this.work += units;
    this.#budget.spend(units);
  }

  *#filter(list: SetList, others: SetList, match: number): Turns {
    const { heap, rowBytes } = this;
    const index = this.#indexOf(others);
    const marks = heap.allocate((list.count + BATCH) / 8);
    for (let first = 0; first < list.count; first += ROUND) {
      const count = Math.min(ROUND, list.count - first);
      const tests = heap.parallel(
        Math.ceil(count / BATCH),
        "markUnmatched",
        ...this.#scratch,
        list.pointer + first * rowBytes,
        count,
        index.pointer,
        index.count,
        index.bytes,
        match,
        marks + first / 8,
      );
      this.spend(NANOSECONDS.test * tests);
      this.#budget.count("subsetTests", tests);
      this.#spendOn("match", count);
      yield;
    }
    list.count = heap.kernels.keepMarked(
      rowBytes,
      list.pointer,
      list.count,
      marks,
      Number(match === DISJOINT),
    );
    heap.free(marks);
  }

  #indexOf(list: SetList): NonNullable<SetList["index"]> {
    if (list.index) return list.index;
    const { count, size } = chunksOf(list);
    const bytes = TRIE_BYTES_PER_SET * size + 32 * this.rowBytes;
    const pointer = this.heap.allocate(count * bytes);
    this.heap.parallel(count, "buildTrie", ...this.#scratch, list.pointer, list.count, size, pointer, bytes);
    this.#spendOn("index", list.count);
    list.index = { pointer, count, bytes };
    return list.index;
  }

  #dropIndex(list: SetList): void {
    this.heap.free(list.index?.pointer ?? 0);
    list.index = undefined;
  }

  /** Gives back the memory that a changed list no longer needs. */
  #shrink(list: SetList): SetList {
    this.#dropIndex(list);
    return this.#reserve(list, list.count);
  }

  #reserve(list: SetList, capacity: number): SetList {
    list.pointer = this.heap.resize(list.pointer, (capacity + PADDING) * this.rowBytes);
    return list;
  }

  #spendOn(task: keyof typeof NANOSECONDS, sets: number): void {
    this.spend((NANOSECONDS[task] * sets * this.rowBytes) / 16);
  }
}

/** How a sorted list is cut up among the threads. */
function chunksOf({ count }: SetList): { count: number; size: number } {
  const size = Math.max(LEAST_CHUNK, Math.ceil(count / MOST_CHUNKS));
  return { count: Math.ceil(count / size), size: Math.min(size, count) };
}
