import { Items } from "../shared/memory";
import { FAR, FIRST_TERMINAL, SLOTS } from "./terms";

/** What `boundFor` needs to work in: the slots of the ends, and a table for each set of terminals. */
export const COSTS_LENGTH = SLOTS + 4 * SLOTS * SLOTS;

/**
 * A lower bound on the moves that any state of a pattern still needs. The pieces to come pair its ends without
 * crossing, but for those that lead to the terminals that it lacks. The bound is the cheapest such pairing.
 * Going backward, the pieces to come are those before the cut, which lead to the terminals that it has.
 */
@unmanaged
export class Remaining {
  /** The slots in use, from left to right. */
  slots: Items<i32>;
  width: i32;
  /** The fewest moves from slot to slot, the terminals too, by the edges that are still to be decided. */
  distances: Items<i32>;
  /** No pattern that can be completed needs more than this. */
  largest: i32;

  /** Gives 0 at once where the bound cannot pass `harmless`. */
  boundFor(key: u64, isBackward: bool, harmless: i32, costs: Items<i32>): i32 {
    if (this.largest <= harmless) return 0;
    const ends = changetype<Items<i32>>(costs.addressOf(4 * SLOTS * SLOTS));
    let count = 0;
    for (let place = 0; place < this.width; place++) {
      ends[count] = this.slots[place];
      count += ((key >> this.slots[place]) & 1) as i32;
    }
    const lacking = (((isBackward ? key : ~key) as u32) >> FIRST_TERMINAL) as i32;
    // A tour has no terminals to lack, and a walk with no ends is whole or not begun.
    if (count === 0) return 0;
    const sets = this.distances[FIRST_TERMINAL * SLOTS + FIRST_TERMINAL] === FAR ? 0 : lacking;
    for (let set = 0; set <= sets; set++) if ((set & ~sets) === 0) this.fill(costs, ends, count, set);
    return costs[cellOf(sets, 0, count)];
  }

  /** Finds the cheapest way to serve each run of ends, of which one goes to each terminal in `set`. */
  fill(costs: Items<i32>, ends: Items<i32>, count: i32, set: i32): void {
    const odd = popcnt(set) & 1;
    for (let first = count; first >= 0; first--) {
      if (odd === 0) costs[cellOf(set, first, first)] = set === 0 ? 0 : FAR;
      for (let end = first + 2 - odd; end <= count; end += 2) {
        const from = ends[first] * SLOTS;
        let least = FAR;
        for (let terminal = 0; terminal < 2; terminal++) {
          if ((set & (1 << terminal)) === 0) continue;
          const rest = costs[cellOf(set ^ (1 << terminal), first + 1, end)];
          least = min(least, this.distances[from + FIRST_TERMINAL + terminal] + rest);
        }
        for (let inner = 0; inner <= set; inner++) {
          if ((inner & ~set) !== 0) continue;
          for (let mate = first + 1 + (popcnt(inner) & 1); mate < end; mate += 2) {
            const rest = costs[cellOf(inner, first + 1, mate)] + costs[cellOf(set ^ inner, mate + 1, end)];
            least = min(least, this.distances[from + ends[mate]] + rest);
          }
        }
        costs[cellOf(set, first, end)] = least;
      }
    }
  }
}

function cellOf(set: i32, first: i32, end: i32): i32 {
  return (set * SLOTS + first) * SLOTS + end;
}
