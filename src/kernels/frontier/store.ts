import { resize } from "../shared/host";
import { PAGE_HEADER_BYTES, PagePool } from "../shared/page-pool";

export const STORE_PAGE_BYTES = 65_536;
/** An item that would fill much of a page gets a block with room for so many like it. */
const ITEMS_PER_BLOCK = 4;

/** The header of a page, or of a larger block. */
@unmanaged
class Chunk {
  next: Chunk | null;
  isPage: bool;
}

/** Memory for a table's items that never moves, so that joining the parts of a table copies only addresses. */
@unmanaged
export class Store {
  chunks: Chunk | null;
  cursor: usize;
  end: usize;
  /** Of all items. */
  bytes: f64;

  /** Where the next item goes, which has at most so many bytes. */
  @inline
  reserve(pool: PagePool, bytes: f64): usize {
    if (((this.end - this.cursor) as f64) < bytes) this.addChunk(pool, bytes);
    return this.cursor;
  }

  @inline
  advance(bytes: i32): void {
    this.cursor += bytes;
    this.bytes += bytes;
  }

  /** Takes over the items of another store. */
  absorb(other: Store): void {
    for (let chunk = other.chunks; chunk; chunk = other.chunks) {
      other.chunks = chunk.next;
      chunk.next = this.chunks;
      this.chunks = chunk;
    }
    this.bytes += other.bytes;
    other.bytes = 0;
    other.cursor = other.end = 0;
  }

  release(pool: PagePool): void {
    for (let chunk = this.chunks; chunk; chunk = this.chunks) {
      this.chunks = chunk.next;
      if (chunk.isPage) pool.give(changetype<usize>(chunk));
      else resize(changetype<usize>(chunk), 0);
    }
    this.bytes = 0;
    this.cursor = this.end = 0;
  }

  addChunk(pool: PagePool, itemBytes: f64): void {
    const isPage = 2 * itemBytes <= STORE_PAGE_BYTES;
    const bytes = isPage ? (STORE_PAGE_BYTES as f64) : PAGE_HEADER_BYTES + ITEMS_PER_BLOCK * itemBytes;
    const chunk = changetype<Chunk>(isPage ? pool.take() : resize(0, bytes));
    chunk.isPage = isPage;
    chunk.next = this.chunks;
    this.chunks = chunk;
    this.cursor = changetype<usize>(chunk) + PAGE_HEADER_BYTES;
    this.end = changetype<usize>(chunk) + (bytes as usize);
  }
}
