// Two ways to keep a table small, as in restricted and relaxed decision diagrams (Bergman, Cire, van Hoeve and
// Hooker, 2016). Dropping states leaves true cycles, and merging them leaves a true bound.

import { Growing } from "../shared/memory";
import { Numbering } from "./numbering";
import { DROPPED } from "./problem";
import { endWith, firstKeyOf, LOOSE } from "./state";
import { Table } from "./table";

/** Losses this far above the least are not told apart. */
const LOSS_BINS = 4096;

/** Beam search: drops all but the `count` states that lose least. */
export function keepBest(table: Table, count: i32, histogram: Growing<i32>): void {
  const losses = table.losses.items;
  let least = DROPPED;
  for (let state = 0; state < table.size; state++) least = min(least, losses[state]);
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

/** Makes every end loose, and merges the states that then agree. Cycles across this frontier go unnoticed. */
export function forgetMates(table: Table, keyBytes: usize, numbering: Numbering): void {
  const keys = firstKeyOf(table.keys);
  const losses = table.losses.items;
  const starts = table.groupStarts.items;
  const loose = i8x16.splat(endWith(LOOSE));
  let size = 0;
  numbering.reset();
  for (let group = 0, state = 0; group < 1 << table.sortDepth; group++) {
    numbering.beginGroup(size, starts[group + 1] - state);
    for (; state < starts[group + 1]; state++) {
      for (let at: usize = 0; at < keyBytes; at += 16) {
        keys.nth(size, keyBytes).setVector(at, i8x16.min_u(keys.nth(state, keyBytes).vector(at), loose));
      }
      const merged = numbering.numberOf(keys, size, keyBytes);
      losses[merged] = merged === size ? losses[state] : min(losses[merged], losses[state]);
      if (merged === size) size++;
    }
    starts[group + 1] = size;
  }
  table.size = size;
}
