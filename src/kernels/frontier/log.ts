import { resize } from "../shared/host";

const MIN_CHUNK: usize = 16_384;
const MAX_CHUNK: usize = 1_048_576;

/** What a join keeps for the way back to its states from `firstState` on, which it numbers from 0. */
@unmanaged
export class Record {
  firstState: i32;
  /** The record of the states before those. */
  previous: usize;

  data(): usize {
    return changetype<usize>(this) + offsetof<Record>();
  }
}

/** A bump allocator for what is kept until the search ends. */
@unmanaged
export class Log {
  next: usize;
  room: usize;
  chunk: usize;

  add(dataBytes: usize): Record {
    return changetype<Record>(this.take(offsetof<Record>() + dataBytes));
  }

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
