// The phases of a sweep, as src/walk/ranked/pass.ts calls them.

import { resize } from "../shared/host";
import { create, createItems, Items } from "../shared/memory";
import { PagePool } from "../shared/page-pool";
import { Bucket } from "./bucket";
import { RankMaps } from "./maps";
import { clear } from "./numbers";
import { Stream } from "./pages";
import { Pattern } from "./pattern";
import { Products } from "./products";
import { readBucket, recordsIn, writeBucket } from "./records";
import { COSTS_LENGTH, Remaining } from "./remaining";
import { Scratch } from "./scratch";
import { DEGREE_CASES, Layer, STEP_BYTES, Sweep } from "./sweep";
import { FIRST_TERMINAL, PAGE_BYTES } from "./terms";

const SLACK_TERMS = 2;
/** Tells the keys of the kept layer from the others. A terminal is never full, so the bit is free. */
const KEPT_MARK: u64 = (1 as u64) << 63;

/** With a `spacing` of -1, all lengths are counted together. `inner` and `isTour` are for `RankMaps`. */
export function createSweep(
  workers: i32,
  maxSteps: i32,
  spacing: i32,
  maxMoves: i32,
  inner: i32,
  isTour: bool,
): usize {
  const sweep = create<Sweep>();
  sweep.pool = PagePool.create(PAGE_BYTES);
  sweep.workers = createItems<usize>(workers);
  sweep.workerCount = workers;
  for (let worker = 0; worker < workers; worker++) {
    const bucket = create<Bucket>();
    bucket.sweep = sweep;
    bucket.scratch = create<Scratch>();
    bucket.lists = createItems<Pattern | null>(DEGREE_CASES);
    bucket.spareLists = createItems<Pattern | null>(DEGREE_CASES);
    bucket.costs = createItems<i32>(COSTS_LENGTH);
    bucket.products = Products.create();
    sweep.workers[worker] = changetype<usize>(bucket);
  }
  sweep.maps = RankMaps.create(inner, isTour);
  sweep.spacing = max(spacing, 0);
  sweep.slack = spacing < 0 ? 0 : SLACK_TERMS;
  sweep.maxMoves = maxMoves;
  sweep.remaining = create<Remaining>();
  sweep.steps = resize(0, (maxSteps * STEP_BYTES) as f64);
  sweep.before = create<Layer>();
  sweep.after = create<Layer>();
  sweep.kept = create<Layer>();
  return changetype<usize>(sweep);
}

export function prepareMaps(sweep: usize, action: i32, terminals: i32, maxEnds: i32): void {
  changetype<Sweep>(sweep).maps.prepare(action, terminals, maxEnds);
}

export function setStep(sweep: usize, index: i32, one: u32, other: u32, left: u32): void {
  const step = changetype<Sweep>(sweep).stepAt(index);
  step.one = one;
  step.other = other;
  step.left = left;
  step.ruleCount = 0;
  changetype<Sweep>(sweep).stepCount = index + 1;
}

/** `from` and `to` hold the degrees of the step's two slots, two bits each. */
export function addRule(
  sweep: usize,
  index: i32,
  from: u32,
  to: u32,
  action: u8,
  keeps: bool,
  isLast: bool,
  moves: i32,
): void {
  const step = changetype<Sweep>(sweep).stepAt(index);
  const rule = step.ruleAt(step.ruleCount++);
  rule.change = keyBits((from ^ to) & 3, step.one) | keyBits((from ^ to) >> 2, step.other);
  rule.action = action;
  rule.keeps = keeps;
  rule.isLast = isLast;
  rule.degrees = from as u8;
  rule.moves = moves;
}

function keyBits(degree: u32, slot: u32): u64 {
  return (((degree & 1) as u64) | (((degree >> 1) as u64) << 32)) << slot;
}

/** Describes the frontier at the end of the coming phase. */
export function setRemaining(sweep: usize, slots: usize, width: i32, distances: usize, largest: i32): void {
  const remaining = changetype<Sweep>(sweep).remaining;
  remaining.slots = changetype<Items<i32>>(slots);
  remaining.width = width;
  remaining.distances = changetype<Items<i32>>(distances);
  remaining.largest = largest;
}

/** Takes back all memory, as the last pass may have been cut short. */
export function beginPass(pointer: usize): void {
  const sweep = changetype<Sweep>(pointer);
  sweep.pool.reclaim();
  sweep.kept.buckets = 0;
  for (let worker = 0; worker < sweep.workerCount; worker++) bucketOf(sweep, worker).scratch.release();
}

/** Writes the first layer: the one way to have decided nothing, or going backward the one way on from a whole walk. */
export function beginLeg(pointer: usize, isBackward: bool, terminals: u32, buckets: u32, passive: u32): void {
  const sweep = changetype<Sweep>(pointer);
  sweep.isBackward = isBackward;
  sweep.remaining.largest = i32.MIN_VALUE;
  beginPhase(pointer, 1, 0, 0, buckets, passive);
  const bucket = bucketOf(sweep, 0);
  bucket.begin(1, sweep.stepAt(0));
  const ranks = sweep.maps.pairingsOf(terminals, 0).count;
  const pattern = bucket.patternFor((terminals as u64) << FIRST_TERMINAL);
  pattern.allocate(sweep, bucket.scratch, 0, 1);
  clear(pattern.numbers, pattern.termBytes);
  const rank = isBackward ? ranks - 1 : 0;
  store<u64>(pattern.numbers + 8 * rank, 1);
  bucket.keep(pattern);
  writeBucket(bucket, 0);
}

/** Sets the layer that was written last aside for the join. */
export function keepLayer(pointer: usize): void {
  const sweep = changetype<Sweep>(pointer);
  const kept = sweep.after;
  sweep.after = sweep.kept;
  sweep.kept = kept;
}

/** The layer that was written last is read next. The new one gets `buckets`, chosen by its `passive` slots. */
export function beginPhase(
  pointer: usize,
  limbs: i32,
  wrap: u32,
  minMoves: i32,
  buckets: u32,
  passive: u32,
): void {
  const sweep = changetype<Sweep>(pointer);
  const after = sweep.before;
  sweep.before = sweep.after;
  sweep.after = after;
  sweep.limbs = limbs;
  sweep.wrap = wrap;
  sweep.minMoves = minMoves;
  const bytes = buckets * sweep.workerCount * (offsetof<Stream>() as i32);
  after.streams = resize(after.streams, bytes as f64);
  memory.fill(after.streams, 0, bytes);
  after.buckets = buckets;
  after.passive = passive;
  after.limbs = limbs;
  for (let worker = 0; worker < sweep.workerCount; worker++) {
    const bucket = bucketOf(sweep, worker);
    bucket.visits = bucket.additions = bucket.written = bucket.tops = 0;
  }
}

/** Takes one bucket through the steps of the phase. */
export function runBucket(index: u32, worker: i32, pointer: usize, first: u32): void {
  const sweep = changetype<Sweep>(pointer);
  const bucket = bucketOf(sweep, worker);
  bucket.begin(recordsIn(bucket, sweep.before, first + index), sweep.stepAt(0));
  readBucket(bucket, sweep.before, first + index, 0);
  for (let step = 0; step < sweep.stepCount; step++) {
    bucket.apply(sweep.stepAt(step), sweep.stepAt(min(step + 1, sweep.stepCount - 1)));
  }
  writeBucket(bucket, worker);
}

/** The address of a worker's sums for the phase: see `Bucket`. */
export function sumsOf(sweep: usize, worker: i32): usize {
  return changetype<usize>(bucketOf(changetype<Sweep>(sweep), worker)) + offsetof<Bucket>("visits");
}

/** Comes after the backward leg. Numbers of both layers are read with so many limbs. */
export function beginJoin(pointer: usize, limbs: i32): void {
  const sweep = changetype<Sweep>(pointer);
  beginPhase(pointer, limbs, 0, 0, 1, 0);
  for (let worker = 0; worker < sweep.workerCount; worker++) bucketOf(sweep, worker).products.begin(sweep);
}

/** Multiplies the patterns that one bucket has in the last layers of both legs. */
export function joinBucket(index: u32, worker: i32, pointer: usize, first: u32): void {
  const sweep = changetype<Sweep>(pointer);
  const bucket = bucketOf(sweep, worker);
  const records =
    recordsIn(bucket, sweep.before, first + index) + recordsIn(bucket, sweep.kept, first + index);
  bucket.begin(records, sweep.stepAt(0));
  readBucket(bucket, sweep.before, first + index, 0);
  readBucket(bucket, sweep.kept, first + index, KEPT_MARK);
  for (let degrees = 0; degrees < DEGREE_CASES; degrees++) {
    let pattern: Pattern | null = bucket.lists[degrees];
    while (pattern) {
      const partner = bucket.patternFor(pattern.key & ~KEPT_MARK);
      if (partner !== pattern && partner.block !== 0) {
        bucket.products.add(sweep, pattern, partner);
      }
      pattern = pattern.next;
    }
  }
}

/** After the join: the address of a worker's sums of products, and the moves of their first term. */
export function productsOf(sweep: usize, worker: i32): usize {
  return bucketOf(changetype<Sweep>(sweep), worker).products.sums.items.addressOf(0);
}

export function parityOf(sweep: usize, worker: i32): i32 {
  return bucketOf(changetype<Sweep>(sweep), worker).products.parity;
}

function bucketOf(sweep: Sweep, worker: i32): Bucket {
  return changetype<Bucket>(sweep.workers[worker]);
}
