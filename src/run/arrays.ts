const SLAB_INTS = 16_384;
const SMALL_INTS = 1024;
const SCRATCH_INTS = 256;

let slab = new ArrayBuffer(0);
let slabUsed = SLAB_INTS;

/** A new array of zeros. Small ones are cut from a slab, as a buffer costs more than solving a small maze. */
export function ints(length: number): Int32Array {
  if (length > SMALL_INTS) return new Int32Array(length);
  if (slabUsed + length >= SLAB_INTS) {
    slab = new ArrayBuffer(SLAB_INTS * 4);
    slabUsed = 0;
  }
  const array = new Int32Array(slab, slabUsed * 4, length);
  slabUsed += length;
  return array;
}

/**
 * Like `ints`, but a small array is the same one each time, and may be longer than asked. It serves a
 * function that is done with it before anything else can run: one that polls only when the array is large.
 */
export function scratchInts(): (length: number) => Int32Array {
  let kept: Int32Array | undefined;
  return (length) => {
    if (length > SCRATCH_INTS) return ints(length);
    kept ??= ints(SCRATCH_INTS);
    return kept.fill(0, 0, length);
  };
}
