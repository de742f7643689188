import { resize, spend } from "../../../src/kernels/shared/host";

/** Stores a hash of each index, which takes about `rounds` nanoseconds, and the worker that made it. */
export function hash(index: i32, worker: i32, out: usize, rounds: i32): i32 {
  let state = index + 1;
  for (let round = 0; round < rounds; round++) state = state * 1103515245 + (state >>> 16);
  store<i32>(out + 8 * index, state);
  store<i32>(out + 8 * index, worker, 4);
  return index;
}

/** Passes the index through a block of its own. */
export function borrow(index: i32, worker: i32, out: usize, rounds: i32, bytes: i32): i32 {
  const block = resize(0, bytes);
  store<i32>(block + bytes - 4, index);
  hash(index, worker, out, rounds);
  spend(1);
  const kept = load<i32>(block + bytes - 4);
  resize(block, 0);
  return kept;
}

export function endless(_index: i32, worker: i32, out: usize): void {
  for (;;) spend(hash(worker, worker, out, 100_000) + 0.1);
}

export function trapInHelper(index: i32, worker: i32, out: usize): void {
  if (worker > 0) unreachable();
  hash(index, worker, out, 100_000);
}
