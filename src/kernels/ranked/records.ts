// Moves patterns between a worker's scratch memory and the streams of a layer.

import { Bucket } from "./bucket";
import { carry, copy, isZero, widen } from "./numbers";
import { Stream } from "./pages";
import { Pattern } from "./pattern";
import { DEGREE_CASES, Layer } from "./sweep";
import { PAGE_BYTES } from "./terms";

/** Precedes the numbers of a pattern. */
@unmanaged
class Record {
  key: u64;
  shortest: i32;
  terms: i32;
}

const RECORD_BYTES = offsetof<Record>() as i32;

export function recordsIn(bucket: Bucket, layer: Layer, index: u32): i32 {
  let records = 0;
  for (let worker = 0; worker < bucket.sweep.workerCount; worker++)
    records += layer.streamOf(index, worker).records;
  return records;
}

/** Adds the patterns of a layer's bucket, with `mark` set in their keys. Its pages are free again at once. */
export function readBucket(bucket: Bucket, layer: Layer, index: u32, mark: u64): void {
  const sweep = bucket.sweep;
  for (let worker = 0; worker < sweep.workerCount; worker++) {
    const stream = layer.streamOf(index, worker);
    if (stream.records === 0) continue;
    stream.enter(stream.first);
    for (let record = stream.records; record > 0; record--) readPattern(bucket, stream, layer.limbs, mark);
    sweep.pool.give(stream.end - PAGE_BYTES);
    stream.pages = 0;
  }
}

function readPattern(bucket: Bucket, stream: Stream, limbs: i32, mark: u64): void {
  const sweep = bucket.sweep;
  stream.roomToRead(sweep.pool, RECORD_BYTES);
  const record = changetype<Record>(stream.cursor);
  stream.cursor += RECORD_BYTES;
  const pattern = bucket.patternFor(record.key | mark);
  pattern.allocate(sweep, bucket.scratch, record.shortest, record.terms);
  pattern.summands = 1;
  bucket.keep(pattern);
  let target = pattern.numbers;
  for (let left = pattern.terms * sweep.maps.ranksOf(pattern.key); left > 0; ) {
    const count = min(left, stream.roomToRead(sweep.pool, 8 * limbs));
    if (limbs < sweep.limbs) widen(target, stream.cursor, count, limbs, sweep.limbs);
    else copy(target, stream.cursor, 8 * limbs * count);
    stream.cursor += 8 * limbs * count;
    target += 8 * sweep.limbs * count;
    left -= count;
  }
}

/** Sends each pattern of `bucket` to its bucket in the layer after. */
export function writeBucket(bucket: Bucket, worker: i32): void {
  const after = bucket.sweep.after;
  for (let degrees = 0; degrees < DEGREE_CASES; degrees++) {
    let pattern: Pattern | null = bucket.lists[degrees];
    while (pattern) {
      trim(bucket, pattern);
      if (pattern.terms > 0)
        writePattern(bucket, pattern, after.streamOf(after.bucketOf(pattern.key), worker));
      pattern = pattern.next;
    }
  }
}

/** Leaves out the lengths that cannot end within the range, and the zeros at both ends. */
function trim(bucket: Bucket, pattern: Pattern): void {
  const sweep = bucket.sweep;
  const bytes = pattern.termBytes;
  const spare = sweep.maxMoves - pattern.shortest;
  const needed = sweep.remaining.boundFor(
    pattern.key,
    sweep.isBackward,
    spare - (pattern.terms << sweep.spacing),
    bucket.costs,
  );
  let end = min(pattern.terms, ((spare - needed) >> sweep.spacing) + 1);
  let first = max(0, -((pattern.shortest - sweep.minMoves) >> sweep.spacing));
  while (first < end && isZero(pattern.numbers + first * bytes, bytes)) first++;
  while (first < end && isZero(pattern.numbers + (end - 1) * bytes, bytes)) end--;
  pattern.numbers += first * bytes;
  pattern.shortest += first << sweep.spacing;
  pattern.terms = end - first;
}

function writePattern(bucket: Bucket, pattern: Pattern, stream: Stream): void {
  const sweep = bucket.sweep;
  const bytes = 8 * sweep.limbs;
  stream.roomToWrite(sweep.pool, RECORD_BYTES);
  const record = changetype<Record>(stream.cursor);
  stream.cursor += RECORD_BYTES;
  stream.records++;
  record.key = pattern.key;
  record.shortest = pattern.shortest;
  record.terms = pattern.terms;
  let source = pattern.numbers;
  let left = pattern.terms * sweep.maps.ranksOf(pattern.key);
  bucket.written += left;
  while (left > 0) {
    const count = min(left, stream.roomToWrite(sweep.pool, bytes));
    const tops = carry(stream.cursor, source, count, sweep.limbs, sweep.wrap, sweep.isBackward) as f64;
    bucket.tops = sweep.isBackward ? max(bucket.tops, tops) : bucket.tops + tops;
    stream.cursor += bytes * count;
    source += bytes * count;
    left -= count;
  }
}
