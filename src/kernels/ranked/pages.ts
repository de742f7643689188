import { resize } from "../shared/host";

export const PAGE_BYTES = 8192;
/** A page, and an extent of pages, begins with the address of the next. */
const HEADER_BYTES = 16;
const MIN_EXTENT_PAGES = 16;

/** The pages that hold all counts between phases. Any thread may take and give them. */
@unmanaged
export class PagePool {
  /** A lock-free stack (Treiber, 1986): the first free page, below a count of changes that rules out ABA. */
  top: u64;
  extents: usize;
  pages: i32;

  take(): usize {
    while (true) {
      const top = atomic.load<u64>(changetype<usize>(this));
      const page = top as usize;
      if (page === 0) this.grow();
      else if (this.replaceTop(top, load<usize>(page))) return page;
    }
  }

  give(page: usize): void {
    while (true) {
      const top = atomic.load<u64>(changetype<usize>(this));
      store<usize>(page, top as usize);
      if (this.replaceTop(top, page)) return;
    }
  }

  /** Takes back every page, after a pass that was cut short. */
  reclaim(): void {
    this.top = 0;
    for (let extent = this.extents; extent !== 0; extent = load<usize>(extent)) this.giveExtent(extent);
  }

  replaceTop(top: u64, page: usize): bool {
    const changed = (((top >> 32) + 1) << 32) | (page as u64);
    return atomic.cmpxchg<u64>(changetype<usize>(this), top, changed) === top;
  }

  grow(): void {
    const pages = MIN_EXTENT_PAGES + min(this.pages >> 3, 512);
    const extent = resize(0, (HEADER_BYTES + pages * PAGE_BYTES) as f64);
    atomic.add<i32>(changetype<usize>(this) + offsetof<PagePool>("pages"), pages);
    store<usize>(extent, atomic.xchg<usize>(changetype<usize>(this) + offsetof<PagePool>("extents"), extent));
    store<i32>(extent, pages, 4);
    this.giveExtent(extent);
  }

  giveExtent(extent: usize): void {
    for (let page = load<i32>(extent, 4); page > 0; page--) {
      this.give(extent + HEADER_BYTES + (page - 1) * PAGE_BYTES);
    }
  }
}

/** A chain of pages that is written once and then read once. Reading gives the pages back. */
@unmanaged
export class Stream {
  first: usize;
  /** The next byte to write or to read, and the end of its page. */
  cursor: usize;
  end: usize;
  records: i32;

  /** How many items of `bytes` can be written at the cursor: at least one. */
  @inline
  roomToWrite(pool: PagePool, bytes: i32): i32 {
    if (this.cursor + bytes > this.end) {
      const page = pool.take();
      if (this.end === 0) this.first = page;
      else store<usize>(this.end - PAGE_BYTES, page);
      this.enter(page);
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
    this.cursor = page + HEADER_BYTES;
    this.end = page + PAGE_BYTES;
  }
}
