import { Items } from "../shared/memory";
import { clear, RankMap } from "./numbers";
import { Pattern } from "./pattern";
import { Products } from "./products";
import { Scratch } from "./scratch";
import { DEGREE_CASES, hashOf, Rule, Step, Sweep } from "./sweep";
import { DROP, MOVE, STAY } from "./terms";

/** Hash chains for each pattern that a bucket begins with. */
const CHAINS_PER_RECORD = 8;
const MIN_CHAINS = 1024;
const PATTERN_RUN_BYTES = 64 * (offsetof<Pattern>() as i32);

/** The patterns that one worker takes through the steps of a phase. No step leads out of them. */
@unmanaged
export class Bucket {
  sweep: Sweep;
  scratch: Scratch;
  chains: Items<Pattern | null>;
  chainMask: u32;
  /** Room for `Remaining` to work in. */
  costs: Items<i32>;
  /** The patterns that have counts, by their degrees in the slots of the step that is `coming`. */
  lists: Items<Pattern | null>;
  spareLists: Items<Pattern | null>;
  coming: Step;
  /** Patterns lie side by side, away from their blocks. */
  nextPattern: usize;
  patternsEnd: usize;
  products: Products;
  /** Of all this worker's buckets in the phase: patterns visited, limbs added and numbers written. */
  visits: f64;
  additions: f64;
  written: f64;
  /** The sum of the top limbs of those numbers, or going backward the largest. */
  tops: f64;

  begin(records: i32, coming: Step): void {
    const chains = 1 << (32 - clz<i32>(max(records * CHAINS_PER_RECORD, MIN_CHAINS) - 1));
    this.scratch.reset();
    this.chains = changetype<Items<Pattern | null>>(this.scratch.takeForGood(4 * chains));
    clear(changetype<usize>(this.chains), 4 * chains);
    this.chainMask = chains - 1;
    this.coming = coming;
    this.patternsEnd = this.nextPattern;
    clear(changetype<usize>(this.lists), 4 * DEGREE_CASES);
    clear(changetype<usize>(this.spareLists), 4 * DEGREE_CASES);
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
    if (this.nextPattern === this.patternsEnd) {
      this.nextPattern = this.scratch.takeForGood(PATTERN_RUN_BYTES);
      this.patternsEnd = this.nextPattern + PATTERN_RUN_BYTES;
    }
    const pattern = changetype<Pattern>(this.nextPattern);
    this.nextPattern += offsetof<Pattern>();
    pattern.key = key;
    pattern.block = 0;
    pattern.termBytes = 8 * this.sweep.limbs * this.sweep.maps.ranksOf(key);
    pattern.chain = this.chains[chain];
    this.chains[chain] = pattern;
    return pattern;
  }

  /** Lists a pattern for the coming step. */
  @inline
  keep(pattern: Pattern): void {
    const degrees = this.coming.degreesOf(pattern.key);
    pattern.next = this.lists[degrees];
    this.lists[degrees] = pattern;
  }

  /** Decides one edge, in place. All patterns of a list take the same branches, which makes those cheap. */
  apply(step: Step, coming: Step): void {
    const lists = this.lists;
    this.lists = this.spareLists;
    this.spareLists = lists;
    this.coming = coming;
    for (let index = 0; index < step.ruleCount; index++) {
      const rule = step.ruleAt(index);
      const first = lists[rule.degrees];
      if (first) this.applyRule(first, rule, step.left);
      if (rule.isLast) lists[rule.degrees] = null;
    }
  }

  applyRule(first: Pattern, rule: Rule, left: u32): void {
    let visits = 0;
    let bytes: u64 = 0;
    let pattern: Pattern | null = first;
    while (pattern) {
      const next: Pattern | null = pattern.next;
      if (rule.action === STAY) pattern.shortest += rule.moves;
      else if (rule.action !== DROP) bytes += this.follow(pattern, rule, left);
      if (rule.keeps && rule.isLast) this.keep(pattern);
      if (!rule.keeps && pattern.block !== 0) pattern.release(this.scratch);
      pattern = next;
      visits++;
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
    const key = source.key ^ rule.change;
    const earlier = sweep.isBackward ? key : source.key;
    const map: RankMap | null = rule.action === MOVE ? null : sweep.maps.mapFor(rule.action, earlier, left);
    if (terms <= 0 || (rule.action !== MOVE && !map)) return 0;
    const target = this.patternFor(key);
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
