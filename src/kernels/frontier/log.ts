import { resize } from "../shared/host";

const MIN_CHUNK: usize = 16_384;
const MAX_CHUNK: usize = 1_048_576;

/** A bump allocator for what is kept until the search ends. */
@unmanaged
export class Log {
  next: usize;
  room: usize;
  chunk: usize;

  take(bytes: usize): usize {
    if (bytes > MAX_CHUNK / 8) return resize(0, bytes as f64);
    if (bytes > this.room) {
      this.chunk = min(max(this.chunk << 1, MIN_CHUNK), MAX_CHUNK);
      this.room = max(this.chunk, bytes);
      this.next = resize(0, this.room as f64);
    }
    this.next += bytes;
    this.room -= bytes;
    return this.next - bytes;
  }
}
