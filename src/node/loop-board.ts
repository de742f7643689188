import type { Program } from "../run/kernels.js";

/**
 * A job's parallel loops pass through one block of shared memory, in rows of 128 bytes:
 *
 *     row 0       BELL  OPEN  COUNT  PROGRAM  KERNEL  ARITY  STOPPED  BUSY    written by the lead
 *     row 1       NEXT                                                        the next index to take
 *     row 2       the kernel's arguments, as 16 floats
 *     row 2 + w   STATE  SPENT  |  SUM  POINTER  BYTES                        helper w: two ints, then floats
 *
 * BUSY counts the microseconds that the lead has spent in loops.
 * A helper sets its STATE before it reads OPEN, and the lead clears OPEN before it reads the STATEs. So once the
 * lead has seen them all OUTSIDE, nobody is in the loop or can enter it.
 */
export const ROW_INTS = 32;
export const ROW_FLOATS = 16;
export const BELL = 0;
export const OPEN = 1;
export const COUNT = 2;
export const PROGRAM = 3;
export const KERNEL = 4;
export const ARITY = 5;
export const STOPPED = 6;
export const BUSY = 7;
export const NEXT = ROW_INTS;
export const ARGUMENTS = 2 * ROW_FLOATS;
export const STATE = 0;
export const SPENT = 1;
export const SUM = 1;
export const POINTER = 2;
export const BYTES = 3;

/** A helper's STATE. It is RESIZING while it waits for the lead, who alone allocates. */
export const OUTSIDE = 0;
export const INSIDE = 1;
export const RESIZING = 2;
/** Why a loop is STOPPED. */
export const BY_LEAD = 1;
export const BY_FAULT = 2;

/** SPENT counts in these parts of a unit of work. */
export const SPENT_SCALE = 4096;
/** Waking a thread takes about as long as this, so a shorter wait is spent awake. */
const SPIN_MS = 0.1;

/** A program to instantiate, or with none, the id of one to forget. */
export interface ProgramMessage {
  readonly id: number;
  readonly program?: Program;
}

/** A helper's row. */
export interface Seat {
  readonly ints: Int32Array;
  readonly floats: Float64Array;
}

export function seatOf(buffer: SharedArrayBuffer, worker: number): Seat {
  const offset = (2 + worker) * ROW_INTS * 4;
  return { ints: new Int32Array(buffer, offset, 2), floats: new Float64Array(buffer, offset, 4) };
}

/** Waits for `ints[index]` to differ from `value`, and tells whether it does. */
export function awaitChange(ints: Int32Array, index: number, value: number, sleepMs: number): boolean {
  for (const end = performance.now() + SPIN_MS; performance.now() < end; ) {
    if (Atomics.load(ints, index) !== value) return true;
  }
  return Atomics.wait(ints, index, value, sleepMs) !== "timed-out";
}
