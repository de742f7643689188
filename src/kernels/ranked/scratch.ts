import { resize } from "../shared/host";
import { createItems, Items } from "../shared/memory";

/** Each doubling of size has 2 to this power classes. */
const CLASS_BITS = 2;
const CLASSES = 33 << CLASS_BITS;
const MIN_CHUNK_BYTES = 262_144;
const CHUNK_HEADER_BYTES = 16;

@unmanaged
class Chunk {
  next: Chunk | null;
  bytes: i32;
}

/** One worker's memory for the bucket at hand. A block that is given back is the next one taken, so it is warm. */
@unmanaged
export class Scratch {
  /** For each class of sizes, the first of a chain of free blocks. */
  free: Items<usize>;
  chunks: Chunk | null;
  chunk: Chunk | null;
  cursor: usize;
  end: usize;
  bytes: i32;

  reset(): void {
    if (changetype<usize>(this.free) === 0) this.free = createItems<usize>(CLASSES);
    for (let size = 0; size < CLASSES; size++) this.free[size] = 0;
    this.chunk = null;
    this.cursor = 0;
    this.end = 0;
  }

  /** Gives all memory back to the heap. */
  release(): void {
    for (let chunk = this.chunks; chunk; chunk = this.chunks) {
      this.chunks = chunk.next;
      resize(changetype<usize>(chunk), 0);
    }
    this.bytes = 0;
  }

  /** `bytes` must come from `roundedUp`. */
  @inline
  take(bytes: i32): usize {
    const size = inline.always(classOf(bytes));
    const block = this.free[size];
    if (block === 0) return this.takeForGood(bytes);
    this.free[size] = load<usize>(block);
    return block;
  }

  @inline
  give(block: usize, bytes: i32): void {
    const size = inline.always(classOf(bytes));
    store<usize>(block, this.free[size]);
    this.free[size] = block;
  }

  /** Memory that lasts until the next reset. `bytes` is a multiple of 16. */
  @inline
  takeForGood(bytes: i32): usize {
    while (((this.end - this.cursor) as i32) < bytes) this.nextChunk(bytes);
    this.cursor += bytes;
    return this.cursor - bytes;
  }

  nextChunk(least: i32): void {
    const last = this.chunk;
    let chunk = last ? last.next : this.chunks;
    if (!chunk) {
      const bytes = max(max(least, MIN_CHUNK_BYTES), (this.bytes >> 2) & ~15);
      chunk = changetype<Chunk>(resize(0, (CHUNK_HEADER_BYTES + bytes) as f64));
      chunk.next = null;
      chunk.bytes = bytes;
      this.bytes += bytes;
      if (last) last.next = chunk;
      else this.chunks = chunk;
    }
    this.chunk = chunk;
    this.cursor = changetype<usize>(chunk) + CHUNK_HEADER_BYTES;
    this.end = this.cursor + chunk.bytes;
  }
}

/** The least size of a block that holds `bytes`. */
export function roundedUp(bytes: i32): i32 {
  const unit = 1 << (31 - CLASS_BITS - clz<i32>(bytes | 64));
  return (bytes + unit - 1) & ~(unit - 1);
}

function classOf(bytes: i32): i32 {
  const shift = 31 - CLASS_BITS - clz<i32>(bytes | 64);
  return (shift << CLASS_BITS) + (bytes >> shift);
}
