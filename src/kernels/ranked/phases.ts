// The phases of a sweep, as src/walk/ranked/pass.ts calls them.

import { resize } from "../shared/host";
import { create, createItems, Items } from "../shared/memory";
import { Bucket } from "./bucket";
import { clear, RankMap } from "./numbers";
import { PagePool, Stream } from "./pages";
import { Pattern } from "./pattern";
import { readBucket, writeBucket } from "./records";
import { COSTS_LENGTH, Remaining } from "./remaining";
import { Scratch } from "./scratch";
import { DEGREE_CASES, Layer, mapIndex, STEP_BYTES, Sweep } from "./sweep";
import { ACTIONS, SLOTS } from "./terms";

const SLACK_TERMS = 2;

/** With a `spacing` of -1, all lengths are counted together. */
export function createSweep(workers: i32, maxSteps: i32, spacing: i32, maxMoves: i32): usize {
  const sweep = create<Sweep>();
  sweep.pool = create<PagePool>();
  sweep.workers = createItems<usize>(workers);
  sweep.workerCount = workers;
  for (let worker = 0; worker < workers; worker++) {
    const bucket = create<Bucket>();
    bucket.sweep = sweep;
    bucket.scratch = create<Scratch>();
    bucket.lists = createItems<Pattern | null>(DEGREE_CASES);
    bucket.spareLists = createItems<Pattern | null>(DEGREE_CASES);
    bucket.costs = createItems<i32>(COSTS_LENGTH);
    sweep.workers[worker] = changetype<usize>(bucket);
  }
  sweep.rankCounts = createItems<i32>(4 * SLOTS);
  sweep.maps = createItems<RankMap>(mapIndex(ACTIONS, 0, 0));
  sweep.spacing = max(spacing, 0);
  sweep.slack = spacing < 0 ? 0 : SLACK_TERMS;
  sweep.maxMoves = maxMoves;
  sweep.remaining = create<Remaining>();
  sweep.steps = resize(0, (maxSteps * STEP_BYTES) as f64);
  sweep.before = create<Layer>();
  sweep.after = create<Layer>();
  return changetype<usize>(sweep);
}

export function setRankCount(sweep: usize, terminals: i32, ends: i32, count: i32): void {
  changetype<Sweep>(sweep).rankCounts[terminals * SLOTS + ends] = count;
}

export function setMap(sweep: usize, action: i32, terminals: i32, ends: i32, place: i32, map: usize): void {
  changetype<Sweep>(sweep).maps[mapIndex(action, terminals * SLOTS + ends, place)] = changetype<RankMap>(map);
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
  moves: i32,
): void {
  const step = changetype<Sweep>(sweep).stepAt(index);
  const rule = step.ruleAt(step.ruleCount++);
  rule.change = keyBits((from ^ to) & 3, step.one) | keyBits((from ^ to) >> 2, step.other);
  rule.action = action;
  rule.keeps = keeps;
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

/** Begins a pass with the one way to have decided nothing. Comes after `beginPhase`, and in place of its work. */
export function writeFirstLayer(pointer: usize): void {
  const sweep = changetype<Sweep>(pointer);
  sweep.pool.reclaim();
  for (let worker = 0; worker < sweep.workerCount; worker++) bucketOf(sweep, worker).scratch.release();
  const bucket = bucketOf(sweep, 0);
  bucket.begin(1, sweep.stepAt(0));
  const pattern = bucket.patternFor(0);
  pattern.allocate(sweep, bucket.scratch, 0, 1);
  clear(pattern.numbers, pattern.termBytes);
  store<u64>(pattern.numbers, 1);
  bucket.keep(pattern);
  writeBucket(bucket, 0);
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
  sweep.widens = limbs > sweep.limbs;
  sweep.limbs = limbs;
  sweep.wrap = wrap;
  sweep.minMoves = minMoves;
  const bytes = buckets * sweep.workerCount * (offsetof<Stream>() as i32);
  after.streams = resize(after.streams, bytes as f64);
  clear(after.streams, bytes);
  after.buckets = buckets;
  after.passive = passive;
  for (let worker = 0; worker < sweep.workerCount; worker++) {
    const bucket = bucketOf(sweep, worker);
    bucket.visits = bucket.additions = bucket.written = bucket.tops = 0;
  }
}

/** Takes one bucket through the steps of the phase. */
export function runBucket(index: u32, worker: i32, pointer: usize): void {
  const sweep = changetype<Sweep>(pointer);
  const bucket = bucketOf(sweep, worker);
  readBucket(bucket, index);
  for (let step = 0; step < sweep.stepCount; step++) {
    bucket.apply(sweep.stepAt(step), sweep.stepAt(min(step + 1, sweep.stepCount - 1)));
  }
  writeBucket(bucket, worker);
}

/** The address of a worker's four sums for the phase: see `Bucket`. */
export function sumsOf(sweep: usize, worker: i32): usize {
  return changetype<usize>(bucketOf(changetype<Sweep>(sweep), worker)) + offsetof<Bucket>("visits");
}

/** After one more `beginPhase`: the last layer's only pattern, or 0 if there is no walk. */
export function readLastLayer(sweep: usize): usize {
  const bucket = bucketOf(changetype<Sweep>(sweep), 0);
  readBucket(bucket, 0);
  let pattern: usize = 0;
  for (let degrees = 0; degrees < DEGREE_CASES; degrees++)
    pattern |= changetype<usize>(bucket.lists[degrees]);
  return pattern;
}

export function shortestOf(pattern: usize): i32 {
  return changetype<Pattern>(pattern).shortest;
}

export function termsOf(pattern: usize): i32 {
  return changetype<Pattern>(pattern).terms;
}

/** The address of the number at the last rank of a term. */
export function lastNumberOf(sweep: usize, pointer: usize, term: i32): usize {
  const pattern = changetype<Pattern>(pointer);
  return pattern.numbers + (term + 1) * pattern.termBytes - 8 * changetype<Sweep>(sweep).limbs;
}

function bucketOf(sweep: Sweep, worker: i32): Bucket {
  return changetype<Bucket>(sweep.workers[worker]);
}
