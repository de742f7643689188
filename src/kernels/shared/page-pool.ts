import { resize } from "./host";
import { create } from "./memory";

/** A page, and an extent of pages, begins with the address of the next. */
export const PAGE_HEADER_BYTES = 16;
const MIN_EXTENT_BYTES = 1 << 17;
const MAX_EXTENT_BYTES = 1 << 22;

/** Pages of one size. Any thread may take and give them. */
@unmanaged
export class PagePool {
  /** A lock-free stack (Treiber, 1986): the first free page, below a count of changes that rules out ABA. */
  top: u64;
  extents: usize;
  pages: i32;
  pageBytes: i32;

  static create(pageBytes: i32): PagePool {
    const pool = create<PagePool>();
    pool.pageBytes = pageBytes;
    return pool;
  }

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

  /** Takes back every page, after work that was cut short. */
  reclaim(): void {
    this.top = 0;
    for (let extent = this.extents; extent !== 0; extent = load<usize>(extent)) this.giveExtent(extent);
  }

  replaceTop(top: u64, page: usize): bool {
    const changed = (((top >> 32) + 1) << 32) | (page as u64);
    return atomic.cmpxchg<u64>(changetype<usize>(this), top, changed) === top;
  }

  grow(): void {
    const pages = MIN_EXTENT_BYTES / this.pageBytes + min(this.pages >> 3, MAX_EXTENT_BYTES / this.pageBytes);
    const extent = resize(0, (PAGE_HEADER_BYTES + pages * this.pageBytes) as f64);
    atomic.add<i32>(changetype<usize>(this) + offsetof<PagePool>("pages"), pages);
    store<usize>(extent, atomic.xchg<usize>(changetype<usize>(this) + offsetof<PagePool>("extents"), extent));
    store<i32>(extent, pages, 4);
    this.giveExtent(extent);
  }

  giveExtent(extent: usize): void {
    for (let page = load<i32>(extent, 4); page > 0; page--) {
      this.give(extent + PAGE_HEADER_BYTES + (page - 1) * this.pageBytes);
    }
  }
}
