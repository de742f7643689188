import { Items } from "../shared/memory";
import { INNER_SHIFT, JUNCTION_SHIFT, LEFTMOST_SHIFT, SLOTS } from "./terms";

/** See src/walk/ranked/plane.ts. */
@unmanaged
export class PlaneGraph {
  junctions: i32;
  firstDart: Items<i32>;
  headOf: Items<i32>;
  reverseOf: Items<i32>;
  /** For each junction: a bit for each terminal that it has an edge to. */
  terminalsAt: Items<u8>;

  @inline
  degreeOf(junction: i32): i32 {
    return this.firstDart[junction + 1] - this.firstDart[junction];
  }

  /** How many darts of a slot's junction do not lead back. */
  @inline
  aheadOf(slot: i32): i32 {
    return this.degreeOf(slot >> JUNCTION_SHIFT) - popcnt(slot & 15);
  }

  /** `SLOTS` for a slot, and 1 more if it can be full and will not be swept at once. */
  @inline
  shapeOf(slot: i32): i32 {
    return SLOTS + i32(popcnt(slot & 15) >= 2 && this.aheadOf(slot) >= 2);
  }

  @inline
  terminalsAfter(terminals: i32, junction: i32, isOuter: bool): i32 {
    const own = this.terminalsAt[junction] as i32;
    return terminals | own | (isOuter ? 0 : own << INNER_SHIFT);
  }

  /** Appends the slots that the darts of `slot` lead to, from left to right. Returns the new `width`. */
  @inline
  appendBeyond(slots: Items<i32>, width: i32, slot: i32): i32 {
    const first = this.firstDart[slot >> JUNCTION_SHIFT];
    const degree = this.degreeOf(slot >> JUNCTION_SHIFT);
    for (let turns = 0, turn = (slot >> LEFTMOST_SHIFT) & 3; turns < degree; turns++) {
      if ((slot & (1 << turn)) === 0) {
        const head = this.headOf[first + turn];
        const back = this.reverseOf[first + turn] - this.firstDart[head];
        const beyond = (head << JUNCTION_SHIFT) | (back << LEFTMOST_SHIFT) | (1 << back);
        width = inline.always(append(slots, width, beyond));
      }
      turn = turn + 1 === degree ? 0 : turn + 1;
    }
    return width;
  }
}

/** A slot of the same junction as the last one joins it. */
export function append(slots: Items<i32>, width: i32, slot: i32): i32 {
  if (width > 0 && slots[width - 1] >> JUNCTION_SHIFT === slot >> JUNCTION_SHIFT) {
    slots[width - 1] |= slot & 15;
    return width;
  }
  slots[width] = slot;
  return width + 1;
}

/**
 * A sweep in the making, followed in memory by its slots. What it has swept is a disc, so the edges that leave it
 * have an order from left to right. A run of them to one junction is a slot. A junction can be swept once it has
 * only one slot.
 */
@unmanaged
export class Front {
  /** An estimate of the work so far. */
  work: f64;
  width: i32;
  /** The sum of `shapeOf` for its slots. */
  shape: i32;
  terminals: i32;
  /** The same for the same swept junctions. */
  hash: u32;
  /** Its last entry in the trail. */
  trail: i32;
  padding: i32;

  @inline
  slots(): Items<i32> {
    return changetype<Items<i32>>(changetype<usize>(this) + offsetof<Front>());
  }
}

export const FRONT_BYTES = (offsetof<Front>() as i32) + 4 * SLOTS;
