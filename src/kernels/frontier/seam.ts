import { create, createItems, Items } from "../shared/memory";
import { Problem } from "./problem";
import { createKey, Key, MAX_SLOTS, NONE } from "./state";
import { Table } from "./table";

/** What a join settles about a junction that it touches. Each implies those before it. */
export enum Fate {
  Open,
  /** One edge is left, which is too few to pass through, so blank is as good as full. */
  NoPassing,
  /** No edge is left, so no piece may end here. A twin keeps its slot until the other is finished too. */
  Finished,
  Leaving,
}

/** Source and sink are the junctions below this. */
const TERMINALS = 2;

/**
 * Where two parts meet. The junctions of the left part keep their slots, and those that only the right part has
 * take free ones. So the slots that a join does not touch go unchanged from a left key to the result.
 */
@unmanaged
export class Seam {
  /** The new slot for each slot of the right part. */
  slotOf: Items<i32>;
  /** A key with all bits set in the slots that the join touches. */
  touchedMask: Key;

  /** The touched slots that need a look after the pieces are linked. */
  count: i32;
  slots: Items<i32>;
  fates: Items<Fate>;
  skipLosses: Items<i32>;
  /** 1 at a source or sink that must keep room for the link. */
  awaitsLink: Items<i32>;
  /** The slot of a twin that leaves too and comes later, or 0. */
  twinSlots: Items<i32>;

  /** The junctions that both parts have and that are finished. Pieces must end there in both, or in neither. */
  matchedCount: i32;
  matchedLeft: Items<i32>;
  matchedRight: Items<i32>;

  static create(): Seam {
    const seam = create<Seam>();
    seam.touchedMask = createKey();
    seam.slotOf = createItems<i32>(MAX_SLOTS);
    seam.slots = createItems<i32>(MAX_SLOTS);
    seam.fates = createItems<Fate>(MAX_SLOTS);
    seam.skipLosses = createItems<i32>(MAX_SLOTS);
    seam.awaitsLink = createItems<i32>(MAX_SLOTS);
    seam.twinSlots = createItems<i32>(MAX_SLOTS);
    seam.matchedLeft = createItems<i32>(MAX_SLOTS);
    seam.matchedRight = createItems<i32>(MAX_SLOTS);
    return seam;
  }

  @inline
  touches(slot: i32): bool {
    return this.touchedMask[slot] !== 0;
  }

  /**
   * Works out the seam of `left` and `right`, and the frontier of `result`. Returns the highest slot that the
   * join needs, and stops short if that is above `maxSlot`.
   */
  describe(problem: Problem, left: Table, right: Table, result: Table, maxSlot: i32): i32 {
    const junctions = result.junctions;
    result.slots = left.slots;
    result.holdsLink = left.holdsLink || right.holdsLink;
    for (let slot = 1; slot < left.slots; slot++) {
      junctions[slot] = left.junctions[slot];
      result.outside[slot] = left.outside[slot];
    }
    this.touchedMask.setBlank(problem.keyBytes);
    this.touchedMask[0] = 0xff;
    this.count = 0;
    this.matchedCount = 0;
    for (let slot = 1; slot < right.slots; slot++) {
      if (right.junctions[slot] !== NONE) this.addJunction(problem, right, slot, result);
      if (result.slots - 1 > maxSlot) return result.slots - 1;
    }
    const highest = result.slots - 1;
    for (let slot = 1; slot < result.slots; slot++) {
      const isDue = this.touches(slot) || result.outside[slot] === 0;
      if (junctions[slot] !== NONE && isDue) this.decideFate(problem, slot, result);
    }
    for (let i = 0; i < this.count; i++) if (this.fates[i] === Fate.Leaving) junctions[this.slots[i]] = NONE;
    while (result.slots > 1 && junctions[result.slots - 1] === NONE) result.slots--;
    return highest;
  }

  addJunction(problem: Problem, right: Table, rightSlot: i32, result: Table): void {
    const junction = right.junctions[rightSlot];
    let slot = slotHolding(result, junction);
    if (slot < result.slots) {
      result.outside[slot] += right.outside[rightSlot] - problem.degreeOf(junction);
      if (result.outside[slot] === 0) {
        this.matchedLeft[this.matchedCount] = slot;
        this.matchedRight[this.matchedCount++] = rightSlot;
      }
    } else {
      slot = slotHolding(result, NONE);
      result.slots = max(result.slots, slot + 1);
      result.junctions[slot] = junction;
      result.outside[slot] = right.outside[rightSlot];
    }
    this.slotOf[rightSlot] = slot;
    this.touchedMask[slot] = 0xff;
  }

  decideFate(problem: Problem, slot: i32, result: Table): void {
    const junction = result.junctions[slot];
    const outside = result.outside[slot];
    const twin = changetype<usize>(problem.twinOf) === 0 ? NONE : problem.twinOf[junction];
    const twinSlot = twin === NONE ? 0 : slotHolding(result, twin);
    let fate = Fate.Open;
    if (outside === 0) {
      const waits = twin !== NONE && (twinSlot === result.slots || result.outside[twinSlot] > 0);
      fate = waits ? Fate.Finished : Fate.Leaving;
    } else if (outside === 1 && twin === NONE && problem.degreeOf(junction) > 2) {
      fate = Fate.NoPassing;
    }
    const awaitsLink = problem.hasLink && junction < TERMINALS && !result.holdsLink;
    if (fate === Fate.Open && !awaitsLink) return;
    this.touchedMask[slot] = 0xff;
    this.slots[this.count] = slot;
    this.fates[this.count] = fate;
    this.skipLosses[this.count] = problem.skipLoss[junction];
    this.awaitsLink[this.count] = awaitsLink ? 1 : 0;
    this.twinSlots[this.count++] = fate === Fate.Leaving && twinSlot > slot ? twinSlot : 0;
  }
}

/** The first slot with this junction, or else the table's `slots`. */
function slotHolding(table: Table, junction: i32): i32 {
  let slot = 1;
  while (slot < table.slots && table.junctions[slot] !== junction) slot++;
  return slot;
}
