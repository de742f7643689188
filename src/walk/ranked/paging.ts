import { AFTER, BEFORE, KEPT, PAGE_BYTES } from "../../kernels/ranked/terms.js";
import type { Kernels } from "../../kernels/ranked.built.js";
import type { Arena } from "../../run/arena.js";
import type { Heap } from "../../run/heap.js";
import type { Budget } from "../../run/run.js";
import { Spill } from "../../run/spill.js";

/** Shares of the heap: for idle pages, and for the buckets of one loop. The rest is scratch, and room to grow. */
const IDLE_SHARE = 1 / 2;
const LOOP_SHARE = 1 / 32;
const PAGE_WORK = 4e-3;

/** Runs the buckets of a phase. Where the memory limit is above what the heap holds, idle pages wait outside it. */
export class Pager {
  readonly #heap: Heap<Kernels>;
  readonly #sweep: number;
  readonly #budget: Budget;
  readonly #spill: Spill;
  readonly #isNeeded: boolean;
  /** By the address of a stream: its first pages, which are in the spill. */
  readonly #spilled = new Map<number, number[]>();

  constructor(heap: Heap<Kernels>, sweep: number, arena: Arena) {
    this.#heap = heap;
    this.#sweep = sweep;
    this.#budget = arena.budget;
    this.#spill = new Spill(heap, heap.kernels.bytesPerPage(), arena);
    this.#isNeeded = arena.budget.memoryLimit > heap.capacity;
  }

  /** Forgets the pages of a pass that was cut short. */
  reset(): void {
    for (const blocks of this.#spilled.values()) for (const block of blocks) this.#spill.free(block);
    this.#spilled.clear();
  }

  /** The layers that the kernel reads and writes take about `bytes`. */
  run(kernel: "runBucket" | "joinBucket", bytes: number): void {
    const heap = this.#heap;
    const buckets = heap.kernels.bucketsIn(this.#sweep, BEFORE);
    const perLoop = this.#isNeeded
      ? Math.ceil((buckets * LOOP_SHARE * heap.capacity) / (bytes + 1))
      : buckets;
    for (let first = 0; first < buckets; first += perLoop) {
      const end = Math.min(first + perLoop, buckets);
      if (this.#spilled.size > 0) {
        for (const layer of kernel === "joinBucket" ? [BEFORE, KEPT] : [BEFORE]) {
          for (const stream of this.#streamsOf(layer, first, end)) this.#restore(stream);
        }
      }
      heap.parallel(end - first, kernel, this.#sweep, first);
      if (this.#isNeeded) this.#evict();
    }
  }

  #restore(stream: number): void {
    const blocks = this.#spilled.get(stream) ?? [];
    this.#heap.spend(blocks.length * PAGE_WORK);
    while (blocks.length > 0) {
      const page = this.#heap.kernels.unshiftPage(this.#sweep, stream);
      const block = blocks.pop() as number;
      this.#spill.load(block, page);
      this.#spill.free(block);
    }
    this.#spilled.delete(stream);
  }

  /** Takes the pages that will be read last. A stream keeps the one that it is being written to. */
  #evict(): void {
    const { kernels, capacity } = this.#heap;
    const streams = [BEFORE, AFTER, KEPT].flatMap((layer) => this.#streamsOf(layer));
    const pages = streams.reduce((sum, stream) => sum + kernels.pagesIn(stream), 0);
    let excess = pages - (IDLE_SHARE * capacity) / PAGE_BYTES;
    while (excess > 0 && streams.length > 0) {
      const stream = streams.pop() as number;
      const blocks = this.#spilled.get(stream) ?? [];
      const count = kernels.pagesIn(stream) - 1;
      if (count <= 0) continue;
      this.#spilled.set(stream, blocks);
      for (let i = 0; i < count; i++) blocks.push(this.#spill.store(kernels.shiftPage(this.#sweep, stream)));
      this.#heap.spend(count * PAGE_WORK);
      this.#budget.count("spilledPages", count);
      excess -= count;
    }
  }

  #streamsOf(layer: number, first = 0, end = this.#heap.kernels.bucketsIn(this.#sweep, layer)): number[] {
    const { kernels, workers } = this.#heap;
    return Array.from({ length: (end - first) * workers }, (_, i) =>
      kernels.streamAt(this.#sweep, layer, first + Math.floor(i / workers), i % workers),
    );
  }
}
