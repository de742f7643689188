const ALIGNMENT = 64;

/** First-fit allocation of addresses, for a few large blocks. */
export class FreeList {
  /** The gaps between blocks, in order of address. The last has no end. */
  readonly #gaps: { start: number; end: number }[];
  readonly #sizes = new Map<number, number>();

  constructor(start: number) {
    this.#gaps = [{ start, end: Infinity }];
  }

  sizeOf(pointer: number): number {
    return this.#sizes.get(pointer) as number;
  }

  take(bytes: number): number {
    const size = aligned(bytes);
    const index = this.#gaps.findIndex(({ start, end }) => end - start >= size);
    const pointer = this.#gaps[index].start;
    this.#narrow(index, size);
    this.#sizes.set(pointer, size);
    return pointer;
  }

  give(pointer: number): void {
    this.#addGap(pointer, pointer + this.sizeOf(pointer));
    this.#sizes.delete(pointer);
  }

  /** Changes a block's size where it lies, and tells whether there was room. */
  stretch(pointer: number, bytes: number): boolean {
    const [end, newEnd] = [pointer + this.sizeOf(pointer), pointer + aligned(bytes)];
    if (newEnd < end) this.#addGap(newEnd, end);
    if (newEnd > end) {
      const index = this.#gaps.findIndex((gap) => gap.start === end && gap.end >= newEnd);
      if (index < 0) return false;
      this.#narrow(index, newEnd - end);
    }
    this.#sizes.set(pointer, newEnd - pointer);
    return true;
  }

  #narrow(index: number, bytes: number): void {
    const gap = this.#gaps[index];
    gap.start += bytes;
    if (gap.start === gap.end) this.#gaps.splice(index, 1);
  }

  #addGap(start: number, end: number): void {
    const gaps = this.#gaps;
    let index = gaps.findIndex((gap) => gap.start >= end);
    const gap = { start, end };
    if (gaps[index].start === end) gap.end = gaps.splice(index, 1)[0].end;
    if (index > 0 && gaps[index - 1].end === start) gap.start = gaps.splice(--index, 1)[0].start;
    gaps.splice(index, 0, gap);
  }
}

function aligned(bytes: number): number {
  return Math.max(1, Math.ceil(bytes / ALIGNMENT)) * ALIGNMENT;
}
