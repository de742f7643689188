import { Items } from "../shared/memory";
import { clear, RankMap } from "./numbers";
import { Pattern } from "./pattern";
import { Scratch } from "./scratch";
import { hashOf, Rule, Step, Sweep } from "./sweep";
import { DROP, MOVE, STAY } from "./terms";

/** Hash chains for each pattern that a bucket begins with. */
const CHAINS_PER_RECORD = 4;
const MIN_CHAINS = 256;

/** The patterns that one worker takes through the steps of a phase. No step leads out of them. */
@unmanaged
export class Bucket {
  sweep: Sweep;
  scratch: Scratch;
  chains: Items<Pattern | null>;
  chainMask: u32;
  /** Room for `Remaining` to work in. */
  costs: Items<i32>;
  /** The patterns that have counts. */
  live: Pattern | null;
  /** Of all this worker's buckets in the phase: patterns visited, limbs added, numbers written, and their top limbs. */
  visits: f64;
  additions: f64;
  written: f64;
  tops: f64;

  begin(records: i32): void {
    const chains = 1 << (32 - clz<i32>(max(records * CHAINS_PER_RECORD, MIN_CHAINS) - 1));
    this.scratch.reset();
    this.chains = changetype<Items<Pattern | null>>(this.scratch.takeForGood(4 * chains));
    clear(changetype<usize>(this.chains), 4 * chains);
    this.chainMask = chains - 1;
    this.live = null;
  }

  /** The pattern with this key. A new one has no counts. */
  @inline
  patternFor(key: u64): Pattern {
    const chain = (inline.always(hashOf(key)) >> 8) & this.chainMask;
    let known: Pattern | null = this.chains[chain];
    while (known) {
      if (known.key === key) return known;
      known = known.chain;
    }
    const pattern = changetype<Pattern>(this.scratch.takeForGood(offsetof<Pattern>() as i32));
    pattern.key = key;
    pattern.block = 0;
    pattern.termBytes = 8 * this.sweep.limbs * this.sweep.ranksOf(key);
    pattern.chain = this.chains[chain];
    this.chains[chain] = pattern;
    return pattern;
  }

  @inline
  keep(pattern: Pattern): void {
    pattern.next = this.live;
    this.live = pattern;
  }

  /** Decides one edge, in place. */
  apply(step: Step): void {
    let waiting = this.live;
    let visits = 0;
    let bytes: u64 = 0;
    this.live = null;
    for (let round: u8 = 0; waiting; round++) {
      let pattern: Pattern | null = waiting;
      waiting = null;
      while (pattern) {
        const next: Pattern | null = pattern.next;
        const rule = step.ruleFor(pattern.key);
        if (rule.round > round) {
          pattern.next = waiting;
          waiting = pattern;
        } else if (rule.action === STAY) {
          pattern.shortest += rule.moves;
          this.keep(pattern);
        } else {
          if (rule.action !== DROP) bytes += this.follow(pattern, rule, step.left);
          if (rule.keeps) this.keep(pattern);
          else if (pattern.block !== 0) pattern.release(this.scratch);
        }
        pattern = next;
        visits++;
      }
    }
    this.visits += visits;
    this.additions += (bytes >> 3) as f64;
  }

  /** Passes the counts of `source` on by `rule`, and returns how many bytes that read. */
  @inline
  follow(source: Pattern, rule: Rule, left: u32): i32 {
    const sweep = this.sweep;
    const shortest = source.shortest + rule.moves;
    const terms = min(source.terms, ((sweep.maxMoves - shortest) >> sweep.spacing) + 1);
    const map: RankMap | null = rule.action === MOVE ? null : sweep.mapFor(rule.action, source.key, left);
    if (terms <= 0 || (rule.action !== MOVE && !map)) return 0;
    const target = this.patternFor(source.key ^ rule.change);
    if (target.block === 0) {
      this.keep(target);
      if (!map && !rule.keeps) {
        target.inherit(source, rule.moves);
        return 0;
      }
    }
    target.addCounts(sweep, this.scratch, source, shortest, terms, map);
    return terms * source.termBytes;
  }
}
