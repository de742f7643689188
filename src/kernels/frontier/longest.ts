import { Growing } from "../shared/memory";
import { Log } from "./log";
import { DROPPED } from "./problem";
import { Table } from "./table";
import { Transitions } from "./transitions";

/**
 * The record of a join has the best pair of states for each of its own, in as few bytes as they fit:
 *
 *     byte   0       1           2 …
 *            width   rightBits   left << rightBits | right, in `width` bytes for each state
 */
const HEADER: usize = 2;
/** Losses this far above the least are not told apart. */
const LOSS_BINS = 4096;

export function recordBestPairs(transitions: Transitions, log: Log): usize {
  const size = transitions.result.size;
  const rightBits = 32 - clz<i32>(transitions.right.size);
  const width = ((rightBits + 39 - clz<i32>(transitions.left.size)) >> 3) as usize;
  const record = log.take(HEADER + (size as usize) * width + sizeof<u64>());
  store<u8>(record, width);
  store<u8>(record, rightBits, 1);
  for (let state = 0; state < size; state++) {
    const pair = ((transitions.lefts.items[state] as u64) << rightBits) | transitions.rights.items[state];
    store<u64>(record + (state as usize) * width, pair, HEADER);
  }
  return record;
}

/** The left state of the best pair in the high half, and the right state in the low half. */
export function bestPair(record: usize, state: i32): u64 {
  const width = load<u8>(record) as u64;
  const rightBits = load<u8>(record, 1) as u64;
  const unused = 64 - 8 * width;
  const pair = (load<u64>(record + (state as usize) * (width as usize), HEADER) << unused) >> unused;
  return ((pair >> rightBits) << 32) | (pair & (((1 as u64) << rightBits) - 1));
}

export function leastLossOf(table: Table): i32 {
  let least = DROPPED;
  for (let state = 0; state < table.size; state++) least = min(least, table.losses.items[state]);
  return least;
}

/** Beam search: drops all but the `count` states that lose least. */
export function keepBest(table: Table, count: i32, histogram: Growing<i32>): void {
  const losses = table.losses.items;
  const least = leastLossOf(table);
  const bins = histogram.reserve(LOSS_BINS);
  bins.clear(0, LOSS_BINS);
  for (let state = 0; state < table.size; state++) bins[min(losses[state] - least, LOSS_BINS - 1)]++;
  let lastBin = 0;
  let room = count;
  for (; bins[lastBin] < room; lastBin++) room -= bins[lastBin];
  // Ties are thinned evenly, as neighbours in a table are alike.
  let credit = 0;
  for (let state = 0; state < table.size; state++) {
    const bin = min(losses[state] - least, LOSS_BINS - 1);
    if (bin === lastBin) credit += room;
    if (bin === lastBin && credit >= bins[lastBin]) credit -= bins[lastBin];
    else if (bin >= lastBin) losses[state] = DROPPED;
  }
}
