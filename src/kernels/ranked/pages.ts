import { PAGE_HEADER_BYTES, PagePool } from "../shared/page-pool";
import { PAGE_BYTES } from "./terms";

/** A chain of pages that is written once and then read once. Reading gives the pages back. */
@unmanaged
export class Stream {
  first: usize;
  /** The next byte to write or to read, and the end of its page. */
  cursor: usize;
  end: usize;
  records: i32;
  /** Those in the heap. */
  pages: i32;

  /** How many items of `bytes` can be written at the cursor: at least one. */
  @inline
  roomToWrite(pool: PagePool, bytes: i32): i32 {
    if (this.cursor + bytes > this.end) {
      const page = pool.take();
      if (this.end === 0) this.first = page;
      else store<usize>(this.end - PAGE_BYTES, page);
      this.enter(page);
      this.pages++;
    }
    return ((this.end - this.cursor) as i32) / bytes;
  }

  /** The same for reading, which must ask for the items that were written. */
  @inline
  roomToRead(pool: PagePool, bytes: i32): i32 {
    if (this.cursor + bytes > this.end) {
      const page = this.end - PAGE_BYTES;
      this.enter(load<usize>(page));
      pool.give(page);
    }
    return ((this.end - this.cursor) as i32) / bytes;
  }

  @inline
  enter(page: usize): void {
    this.cursor = page + PAGE_HEADER_BYTES;
    this.end = page + PAGE_BYTES;
  }
}
