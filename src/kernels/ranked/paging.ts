// Lets src/walk/ranked/paging.ts take the pages of a stream out of the heap, and put them back, between loops.

import { PAGE_HEADER_BYTES } from "../shared/page-pool";
import { Stream } from "./pages";
import { Sweep } from "./sweep";
import { PAGE_BYTES } from "./terms";

/** The contents of a page. */
export function bytesPerPage(): i32 {
  return PAGE_BYTES - PAGE_HEADER_BYTES;
}

export function bucketsIn(sweep: usize, layer: i32): u32 {
  return changetype<Sweep>(sweep).layerAt(layer).buckets;
}

export function streamAt(sweep: usize, layer: i32, bucket: u32, worker: i32): usize {
  return changetype<usize>(changetype<Sweep>(sweep).layerAt(layer).streamOf(bucket, worker));
}

export function pagesIn(stream: usize): i32 {
  return changetype<Stream>(stream).pages;
}

/** Frees the first page of a stream that has more. Returns its contents, which last until a page is taken. */
export function shiftPage(sweep: usize, pointer: usize): usize {
  const stream = changetype<Stream>(pointer);
  const page = stream.first;
  stream.first = load<usize>(page);
  stream.pages--;
  changetype<Sweep>(sweep).pool.give(page);
  return page + PAGE_HEADER_BYTES;
}

/** Puts a new page before those of a stream, and returns where its contents go. */
export function unshiftPage(sweep: usize, pointer: usize): usize {
  const stream = changetype<Stream>(pointer);
  const page = changetype<Sweep>(sweep).pool.take();
  store<usize>(page, stream.first);
  stream.first = page;
  stream.pages++;
  return page + PAGE_HEADER_BYTES;
}
