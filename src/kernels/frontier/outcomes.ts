import { create, Growing } from "../shared/memory";
import { sortBySignature } from "./groups";
import { Numbering } from "./numbering";
import { Problem } from "./problem";
import { Fate, Seam } from "./seam";
import {
  BLANK,
  CLOSED,
  createKey,
  END,
  endWith,
  FULL,
  firstKeyOf,
  HEAD,
  Key,
  LOOSE,
  MORE_ENDS,
  reversed,
  TAIL,
} from "./state";
import { Table } from "./table";

/** The patterns are forgotten when their outcomes outgrow the cache. */
const MAX_OUTCOMES = 32_768;

/**
 * What a right state adds, in the slots of the result, is a list of items:
 *
 *     byte   3     2               1           0
 *            kind  direction at a  slot b      slot a
 */
const PIECE = 0;
const FULL_SLOT = 1 << 24;
const CYCLE = 2 << 24;

enum Linked {
  Path,
  Cycle,
  Failed,
}

/**
 * The rule of the search: which right states go with a left one, and what they do to it. That depends only on
 * the left key's pattern, its fields in the touched slots. So it is worked out once for each pattern, and a
 * successor then costs an exclusive or.
 */
@unmanaged
export class Outcomes {
  keyBytes: usize;
  directions: u8;
  seam: Seam;
  right: Table;
  /** Pairs of states that were tried. */
  pairs: i32;

  /** The right states by their signature in the first `signatureBits` matched slots, and their items. */
  signatureBits: i32;
  order: Growing<i32>;
  starts: Growing<i32>;
  firstItem: Growing<i32>;
  items: Growing<i32>;

  patternCount: i32;
  patterns: Growing<u8>;
  numbering: Numbering;
  /** The outcomes of pattern p begin at `first[p]`. Each is a change to the key, a loss and a right state. */
  first: Growing<i32>;
  changes: Growing<u8>;
  losses: Growing<i32>;
  partners: Growing<i32>;

  /** Keys to work in: a pattern with the mates of its ends, and what becomes of that. */
  before: Key;
  after: Key;
  blank: Key;

  static create(problem: Problem, seam: Seam): Outcomes {
    const outcomes = create<Outcomes>();
    outcomes.directions = problem.directions;
    outcomes.seam = seam;
    outcomes.order = create<Growing<i32>>();
    outcomes.starts = create<Growing<i32>>();
    outcomes.firstItem = create<Growing<i32>>();
    outcomes.items = create<Growing<i32>>();
    outcomes.patterns = create<Growing<u8>>();
    outcomes.numbering = Numbering.create();
    outcomes.first = create<Growing<i32>>();
    outcomes.changes = create<Growing<u8>>();
    outcomes.losses = create<Growing<i32>>();
    outcomes.partners = create<Growing<i32>>();
    outcomes.before = createKey();
    outcomes.after = createKey();
    outcomes.blank = createKey();
    return outcomes;
  }

  /** Call when the seam is described. */
  begin(right: Table, keyBytes: usize): void {
    const seam = this.seam;
    this.right = right;
    this.keyBytes = keyBytes;
    this.signatureBits = min(seam.matchedCount, 32 - clz<i32>(right.size));
    sortBySignature(right, this.keyBytes, seam.matchedRight, this.signatureBits, this.order, this.starts);
    const count = this.starts.items[1 << this.signatureBits];
    const firstItem = this.firstItem.reserve(count + 1);
    firstItem[0] = 0;
    for (let place = 0; place < count; place++) {
      const key = right.keyOf(this.order.items[place], this.keyBytes);
      firstItem[place + 1] = this.listItems(key, firstItem[place]);
    }
    this.forgetPatterns();
  }

  /** About how many right states go with a left one. */
  fanOut(): i32 {
    return max(1, this.right.size >> this.signatureBits);
  }

  /** The number of a left key's pattern. Its outcomes are good until the next call. */
  @inline
  patternOf(key: Key, keyBytes: usize): i32 {
    const patterns = firstKeyOf(this.patterns);
    const count = this.patternCount;
    const pattern = patterns.nth(count, keyBytes);
    const mask = this.seam.touchedMask;
    const moreEnds = i32(key.hasEndsOutside(mask, keyBytes)) * MORE_ENDS;
    let flags = i32x4.replace_lane(i32x4.splat(0), 0, moreEnds);
    for (let at: usize = 0; at < keyBytes; at += 16) {
      pattern.setVector(at, v128.or(v128.and(key.vector(at), mask.vector(at)), flags));
      flags = i32x4.splat(0);
    }
    const number = this.numbering.numberOf(patterns, count, keyBytes);
    return number < count ? number : this.learn(pattern);
  }

  listItems(key: Key, first: i32): i32 {
    const slotOf = this.seam.slotOf;
    const items = this.items.reserve(first + this.right.slots);
    let end = first;
    if (key[0] === CLOSED) items[end++] = CYCLE;
    for (let slot = 1; slot < this.right.slots; slot++) {
      const field = key[slot];
      if (field === FULL) items[end++] = FULL_SLOT | slotOf[slot];
      if (field < END || this.mateIn(field) > slot) continue;
      const direction = (field & this.directions) as i32;
      items[end++] = PIECE | (direction << 16) | (slotOf[this.mateIn(field)] << 8) | slotOf[slot];
    }
    return end;
  }

  forgetPatterns(): void {
    this.patternCount = 0;
    this.patterns.reserve(this.keyBytes as i64);
    this.first.reserve(1)[0] = 0;
    this.numbering.reset();
    this.numbering.beginGroup(0, 0);
  }

  /** Works out the outcomes of a new pattern, and returns its number. */
  learn(pattern: Key): i32 {
    const keyBytes = this.keyBytes;
    const before = this.before;
    before.setCopy(pattern, keyBytes);
    if (this.first.items[this.patternCount] > MAX_OUTCOMES) {
      this.forgetPatterns();
      firstKeyOf(this.patterns).setCopy(before, keyBytes);
      this.numbering.numberOf(firstKeyOf(this.patterns), 0, keyBytes);
    }
    const number = this.patternCount++;
    const patterns = changetype<Key>(this.patterns.reserve((number + 2) * (keyBytes as i64)));
    if (number + 2 > this.numbering.limit()) this.numbering.grow(patterns, number + 1, 4 * number, keyBytes);
    const first = this.first.reserve(number + 2);
    first[number + 1] = this.listOutcomes(first[number]);
    return number;
  }

  listOutcomes(firstOutcome: i32): i32 {
    const before = this.before;
    const flags = before[0];
    before[0] = flags & CLOSED;
    this.addMates(before);
    const signature = before.signature(this.seam.matchedLeft, this.signatureBits);
    const firstPlace = this.starts.items[signature];
    const endPlace = this.starts.items[signature + 1];
    this.pairs += endPlace - firstPlace;
    let end = firstOutcome;
    for (let place = firstPlace; place < endPlace; place++) {
      this.after.setCopy(before, this.keyBytes);
      if (this.addItems(place, flags)) end = this.settle(this.order.items[place], end);
    }
    return end;
  }

  /** Fills in the other end of each piece of a pattern. */
  addMates(pattern: Key): void {
    for (let at: usize = 0; at < this.keyBytes; at += 16) {
      let ends = i8x16.bitmask(i8x16.gt_u(pattern.vector(at), i8x16.splat(FULL)));
      for (; ends !== 0; ends &= ends - 1) {
        const slot = (at as i32) + ctz<i32>(ends);
        const field = pattern[slot];
        if (this.mateIn(field) === LOOSE) continue;
        pattern[this.mateIn(field)] = endWith(slot) | reversed(field & this.directions);
      }
    }
  }

  /** Adds a right state to `after`, and tells whether that can be part of a cycle. */
  @inline
  addItems(place: i32, flags: u8): bool {
    const after = this.after;
    const items = this.items.items;
    let cycles = (flags & CLOSED) as i32;
    for (let i = this.firstItem.items[place]; i < this.firstItem.items[place + 1]; i++) {
      const item = items[i];
      if (item < FULL_SLOT) {
        const linked = this.link(item & 0xff, (item >> 8) & 0xff, (item >> 16) as u8);
        if (linked === Linked.Failed) return false;
        cycles += linked;
      } else if (item === CYCLE) {
        cycles++;
      } else {
        if (after[item & 0xff] !== BLANK) return false;
        after[item & 0xff] = FULL;
      }
    }
    after[0] = cycles as u8;
    return (
      cycles === 0 || (cycles === 1 && flags < MORE_ENDS && !after.hasEndsOutside(this.blank, this.keyBytes))
    );
  }

  /** Adds a piece between two slots to `after`, and joins it to the pieces that end there. */
  @inline
  link(one: i32, other: i32, directionAtOne: u8): Linked {
    const after = this.after;
    after[LOOSE] = BLANK;
    const atOne = after[one];
    const atOther = after[other];
    if (atOne === FULL || atOther === FULL) return Linked.Failed;
    const directions = this.directions;
    const direction = directionAtOne | reversed(atOne & directions) | (atOther & directions);
    if (direction === (HEAD | TAIL)) return Linked.Failed;
    const first = atOne === BLANK ? one : this.mateIn(atOne);
    const last = atOther === BLANK ? other : this.mateIn(atOther);
    after[one] = FULL;
    after[other] = FULL;
    if (first === other && other !== LOOSE) return Linked.Cycle;
    after[first] = endWith(last) | direction;
    after[last] = endWith(first) | reversed(direction);
    return Linked.Path;
  }

  /** Meets the fates of the touched slots, and records the outcome from `end` on. Returns the new end. */
  @inline
  settle(partner: i32, end: i32): i32 {
    const after = this.after;
    const seam = this.seam;
    let loss = this.right.losses.items[partner];
    // A walk that touches a pair of twins is two cycles. One that does not is made to count twice too.
    let copies = 1;
    for (let i = 0; i < seam.count; i++) {
      const fate = seam.fates[i];
      let field = after[seam.slots[i]];
      if (field > FULL && fate >= Fate.Finished) return end;
      if (field === BLANK && (fate === Fate.NoPassing || fate === Fate.Leaving)) {
        loss += seam.skipLosses[i];
        field = FULL;
        if (seam.twinSlots[i] !== 0 && after[seam.twinSlots[i]] === BLANK) copies *= 2;
      }
      if (field === FULL && seam.awaitsLink[i] !== 0) return end;
      after[seam.slots[i]] = fate === Fate.Leaving ? BLANK : field;
    }
    const keyBytes = this.keyBytes;
    const changes = changetype<Key>(this.changes.reserve((end + copies) * (keyBytes as i64)));
    const losses = this.losses.reserve(end + copies);
    const partners = this.partners.reserve(end + copies);
    for (let outcome = end; outcome < end + copies; outcome++) {
      changes.nth(outcome, keyBytes).setXor(this.before, after, keyBytes);
      losses[outcome] = loss;
      partners[outcome] = partner;
    }
    return end + copies;
  }

  @inline
  mateIn(field: u8): i32 {
    return ((field & ~this.directions) as i32) - END;
  }
}
