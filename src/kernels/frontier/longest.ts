import { Log, Record } from "./log";
import { Transitions } from "./transitions";

/**
 * The record of a join has the best pair of states for each of its own, in as few bytes as they fit:
 *
 *     byte   0       1           2 …
 *            width   rightBits   left << rightBits | right, in `width` bytes for each state
 */
const HEADER: usize = 2;

export function recordBestPairs(transitions: Transitions, log: Log): Record {
  const size = transitions.result.size;
  const rightBits = 32 - clz<i32>(transitions.right.size);
  const width = ((rightBits + 39 - clz<i32>(transitions.left.size)) >> 3) as usize;
  const record = log.add(HEADER + (size as usize) * width + sizeof<u64>());
  const data = record.data();
  store<u8>(data, width);
  store<u8>(data, rightBits, 1);
  for (let state = 0; state < size; state++) {
    const pair = ((transitions.lefts.items[state] as u64) << rightBits) | transitions.rights.items[state];
    store<u64>(data + (state as usize) * width, pair, HEADER);
  }
  return record;
}

/** The left state of the best pair in the high half, and the right state in the low half. */
export function bestPair(data: usize, state: i32): u64 {
  const width = load<u8>(data) as u64;
  const rightBits = load<u8>(data, 1) as u64;
  const unused = 64 - 8 * width;
  const pair = (load<u64>(data + (state as usize) * (width as usize), HEADER) << unused) >> unused;
  return ((pair >> rightBits) << 32) | (pair & (((1 as u64) << rightBits) - 1));
}
