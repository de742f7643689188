import { Growing, Items } from "../shared/memory";
import { Meter } from "../shared/meter";
import { append, FRONT_BYTES, Front, PlaneGraph } from "./front";
import { hashOf } from "./sweep";
import { JUNCTION_SHIFT, MAX_WIDTH, SLOTS } from "./terms";

/** Units of work for looking at one slot. */
const PROBE_WORK = 7e-5;
/** Scores are in 64ths of a doubling of the states. The work so far counts too, and chance keeps a beam varied. */
const SCORE_SHIFT = 23 - 6;
const HISTORY_PERCENT = 30;
const NOISE: u32 = 37;
export const SCORES = 512;
/** An edge is a step, but a last edge that merely passes the slot on to a new junction costs only this much. */
const PASS_STEP: f64 = 0.3;

/** A front, and a slot of it to sweep next. */
@unmanaged
class Choice {
  score: i32;
  front: Front;
  place: i32;
  shape: i32;
  terminals: i32;
  hash: u32;
  /** The next choice with the same score, or -1. */
  next: i32;
  padding: i32;
}

/** Beam search for an order whose frontier stays planar and narrow. */
@unmanaged
export class Beam {
  plane: PlaneGraph;
  /** By terminals and shape: an estimate of the states. */
  states: Items<f32>;
  /** By the number of junctions swept: the work of a state in a step. */
  workPerState: Items<f32>;
  workPerPattern: f64;
  /** Three numbers for each front: its last slot swept, its index in `states`, and the entry before. */
  trail: Growing<i32>;
  trailLength: i32;
  /** Two generations of fronts, and the choices between them. */
  fronts: Growing<u8>;
  choices: Growing<u8>;
  choiceCount: i32;
  firstWithScore: Items<i32>;
  seen: Growing<u32>;
  /** For each junction, its slots on the front at hand. */
  slotsAt: Items<u8>;
  nearby: Items<i32>;
  meter: Meter;

  /**
   * The best whole front from the slot `first`, or null if none costs less than `maxWork`.
   * With `ranks`, the junction of least rank is always next.
   */
  grow(first: i32, breadth: i32, ranks: Items<i32> | null, maxWork: f64): Front | null {
    let fronts = changetype<usize>(this.fronts.reserve(2 * breadth * FRONT_BYTES));
    let later = fronts + breadth * FRONT_BYTES;
    this.choices.reserve(breadth * MAX_WIDTH * (offsetof<Choice>() as i32));
    this.seen.reserve(4 * breadth).clear(0, 4 * breadth);
    this.trailLength = 0;
    const root = changetype<Front>(fronts);
    root.work = 0;
    root.terminals = 0;
    root.hash = 0;
    root.trail = -1;
    root.width = append(root.slots(), 0, first);
    root.shape = SLOTS;
    let count = 1;
    for (let swept = 0; swept < this.plane.junctions && count > 0; swept++) {
      this.choiceCount = 0;
      for (let index = 0; index < count; index++) {
        const front = changetype<Front>(fronts + index * FRONT_BYTES);
        if (front.work < maxWork) this.offer(front, ranks);
      }
      count = this.advance(later, breadth, this.workPerState[swept]);
      const earlier = fronts;
      fronts = later;
      later = earlier;
    }
    this.meter.report();
    return count > 0 && changetype<Front>(fronts).work < maxWork ? changetype<Front>(fronts) : null;
  }

  /** Lists the choices of a front. One that adds no states is the only one. */
  offer(front: Front, ranks: Items<i32> | null): void {
    const plane = this.plane;
    const slots = front.slots();
    const before = this.choiceCount;
    const history = (levelOf((front.work + 1e-4) as f32) * HISTORY_PERCENT) / 100;
    for (let place = 0; place < front.width; place++) this.slotsAt[slots[place] >> JUNCTION_SHIFT]++;
    for (let place = this.forcedPlace(front); place < front.width; place++) {
      const junction = slots[place] >> JUNCTION_SHIFT;
      if (this.slotsAt[junction] > 1) continue;
      const shape = front.shape + this.changeAt(front, place);
      if (shape >= (MAX_WIDTH + 1) * SLOTS) continue;
      const terminals = plane.terminalsAfter(
        front.terminals,
        junction,
        place === 0 || place === front.width - 1,
      );
      const isFree =
        (terminals & 3) === (front.terminals & 3) &&
        (shape <= front.shape || plane.aheadOf(slots[place]) <= 1);
      if (isFree) this.choiceCount = before;
      const choice = this.choiceAt(this.choiceCount++);
      choice.front = front;
      choice.place = place;
      choice.shape = shape;
      choice.terminals = terminals;
      choice.hash = front.hash ^ hashOf(junction + 1);
      const level = levelOf(this.states[terminals * SLOTS * SLOTS + shape]);
      choice.score = ranks ? ranks[junction] : level + history + ((choice.hash % NOISE) as i32);
      if (isFree) break;
    }
    for (let place = 0; place < front.width; place++) this.slotsAt[slots[place] >> JUNCTION_SHIFT] = 0;
  }

  /** The place of a slot that leaves no choice, or else 0. The shape counts on its being swept at once. */
  @inline
  forcedPlace(front: Front): i32 {
    let forced = 0;
    for (let place = 0; place < front.width; place++) {
      const slot = front.slots()[place];
      const junction = slot >> JUNCTION_SHIFT;
      const isPlain =
        this.slotsAt[junction] === 1 && (this.plane.terminalsAt[junction] & ~front.terminals) === 0;
      if (this.plane.aheadOf(slot) <= 1 && isPlain) forced = place;
    }
    return forced;
  }

  /** What sweeping one slot does to the shape. */
  @inline
  changeAt(front: Front, place: i32): i32 {
    const plane = this.plane;
    const slots = front.slots();
    const nearby = this.nearby;
    let change = 0;
    let width = 0;
    for (let at = max(place - 1, 0); at < min(place + 2, front.width); at++) {
      const slot = slots[at];
      change -= plane.shapeOf(slot);
      width =
        at === place ? plane.appendBeyond(nearby, width, slot) : inline.always(append(nearby, width, slot));
    }
    for (let at = 0; at < width; at++) change += plane.shapeOf(nearby[at]);
    this.meter.charge(PROBE_WORK);
    return change;
  }

  /** Makes the fronts of the best choices that differ, and returns how many. */
  advance(fronts: usize, breadth: i32, workPerState: f64): i32 {
    let least = i32.MAX_VALUE;
    for (let index = 0; index < this.choiceCount; index++) least = min(least, this.choiceAt(index).score);
    const scores = breadth === 1 ? 1 : SCORES;
    for (let score = 0; score < scores; score++) this.firstWithScore[score] = -1;
    for (let index = this.choiceCount - 1; index >= 0; index--) {
      const choice = this.choiceAt(index);
      if (choice.score - least >= scores) continue;
      choice.next = this.firstWithScore[choice.score - least];
      this.firstWithScore[choice.score - least] = index;
    }
    this.trail.reserve(this.trailLength + 3 * breadth);
    let count = 0;
    for (let score = 0; score < scores && count < breadth; score++) {
      for (let index = this.firstWithScore[score]; index >= 0 && count < breadth; ) {
        const choice = this.choiceAt(index);
        const seenAt = (choice.hash >> 8) & (4 * breadth - 1);
        if (this.seen.items[seenAt] !== choice.hash || count === 0) {
          this.seen.items[seenAt] = choice.hash;
          this.follow(choice, changetype<Front>(fronts + count++ * FRONT_BYTES), workPerState);
        }
        index = choice.next;
      }
    }
    this.meter.charge(PROBE_WORK * (2 * count + (scores >> 5)));
    return count;
  }

  follow(choice: Choice, front: Front, workPerState: f64): void {
    const earlier = choice.front;
    const slots = front.slots();
    const swept = earlier.slots()[choice.place];
    let width = 0;
    for (; width < choice.place; width++) slots[width] = earlier.slots()[width];
    width = this.plane.appendBeyond(slots, width, swept);
    for (let place = choice.place + 1; place < earlier.width; place++) {
      const slot = earlier.slots()[place];
      width = inline.always(append(slots, width, slot));
    }
    const stateIndex = choice.terminals * SLOTS * SLOTS + choice.shape;
    const states = max(
      this.states[stateIndex],
      this.states[earlier.terminals * SLOTS * SLOTS + earlier.shape],
    );
    const steps = max<f64>(
      PASS_STEP,
      this.plane.aheadOf(swept) - (width < earlier.width ? 0 : 1 - PASS_STEP),
    );
    front.work =
      earlier.work +
      steps * (workPerState * states + this.workPerPattern * patternsOf(max(choice.shape, earlier.shape)));
    front.width = width;
    front.shape = choice.shape;
    front.terminals = choice.terminals;
    front.hash = choice.hash;
    front.trail = this.trailLength;
    this.trail.items[this.trailLength++] = swept;
    this.trail.items[this.trailLength++] = stateIndex;
    this.trail.items[this.trailLength++] = earlier.trail;
  }

  @inline
  choiceAt(index: i32): Choice {
    return changetype<Choice>(changetype<usize>(this.choices.items) + offsetof<Choice>() * index);
  }
}

/** A slot is blank or an end, a crossing may be full instead, and the number of ends has one parity. */
function patternsOf(shape: i32): f64 {
  let patterns = ((1 << (shape / SLOTS)) as f64) / 2;
  for (let crossings = shape % SLOTS; crossings > 0; crossings--) patterns *= 1.5;
  return patterns;
}

/** Roughly a logarithm: the exponent of a float, and the first bits after it. */
function levelOf(value: f32): i32 {
  return reinterpret<i32>(value) >> SCORE_SHIFT;
}
