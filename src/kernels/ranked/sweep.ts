import { Items } from "../shared/memory";
import { PagePool } from "../shared/page-pool";
import { RankMaps } from "./maps";
import { Stream } from "./pages";
import { Remaining } from "./remaining";
import { AFTER, BEFORE } from "./terms";

/** What a step does to the patterns that agree in its two slots. */
@unmanaged
export class Rule {
  /** The bits in which the target's key differs. */
  change: u64;
  action: u8;
  /** Whether the counts stay, whatever else becomes of them. */
  keeps: bool;
  /** Whether no further rule is for its patterns. */
  isLast: bool;
  /** The patterns that it is for: see `degreesOf`. */
  degrees: u8;
  moves: i32;
}

export const DEGREE_CASES = 16;

/** Followed in memory by its rules, in the order in which they must be applied. */
@unmanaged
export class Step {
  one: u32;
  other: u32;
  /** The slots that lie to the left of those that change. */
  left: u32;
  ruleCount: i32;

  @inline
  ruleAt(index: i32): Rule {
    return changetype<Rule>(changetype<usize>(this) + offsetof<Step>() + offsetof<Rule>() * index);
  }

  /** The degrees of its two slots, two bits each. */
  @inline
  degreesOf(key: u64): i32 {
    const bits = ((key >> this.one) & 0x1_0000_0001) | (((key >> this.other) & 0x1_0000_0001) << 2);
    return ((bits | (bits >> 31)) & 15) as i32;
  }
}

export const STEP_BYTES: i32 = (offsetof<Step>() + offsetof<Rule>() * DEGREE_CASES) as i32;

/** Where the counts lie between two phases: a stream for each bucket and each worker that writes to it. */
@unmanaged
export class Layer {
  streams: usize;
  buckets: u32;
  /** The slots that the next phase leaves alone. They choose the bucket. */
  passive: u32;
  limbs: i32;

  @inline
  streamOf(bucket: u32, worker: i32): Stream {
    return changetype<Stream>(this.streams + offsetof<Stream>() * (worker * this.buckets + bucket));
  }

  @inline
  bucketOf(key: u64): u32 {
    const kept = key & ((this.passive as u64) * 0x1_0000_0001);
    return (((inline.always(hashOf(kept)) as u64) * this.buckets) >> 32) as u32;
  }
}

/** What all workers share. */
@unmanaged
export class Sweep {
  pool: PagePool;
  workers: Items<usize>;
  workerCount: i32;
  maps: RankMaps;
  /** Term t of a pattern counts the walks of `shortest + (t << spacing)` moves. */
  spacing: i32;
  /** Spare terms on each side of a new block. */
  slack: i32;
  maxMoves: i32;
  remaining: Remaining;

  steps: usize;
  stepCount: i32;
  before: Layer;
  after: Layer;
  kept: Layer;
  /** Whether the counts are of the ways on from a state, and maps are read from right to left. */
  isBackward: bool;
  limbs: i32;
  wrap: u32;
  /** A walk that has fewer moves after this phase is too short. */
  minMoves: i32;

  layerAt(index: i32): Layer {
    return index === BEFORE ? this.before : index === AFTER ? this.after : this.kept;
  }

  @inline
  stepAt(index: i32): Step {
    return changetype<Step>(this.steps + index * STEP_BYTES);
  }
}

export function hashOf(key: u64): u32 {
  const mixed = (key as u32) * 0x9e37_79b1 + ((key >> 32) as u32) * 0x85eb_ca6b;
  return (mixed ^ (mixed >> 15)) * 0xc2b2_ae35;
}
