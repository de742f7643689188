// The order of the states in a row. Sets are sorted and merged by their highest bits first, so those should be the
// states that decide whether an ending works.
import { Items } from "../shared/memory";

/** The weight of the heaviest state. Those of eight must fit 16 bits together. */
const HEAVIEST: f32 = 4095;
const SAMPLE: i32 = 256;
const LEAST_SHARE: f32 = 0.01;
/** A key is a weight whose lowest bits are replaced by its state, so that no two are equal. */
const STATE_MASK: i32 = 2047;

/** For each bit, the share of the sets that hold it, in an even sample. */
function tallyBits(shares: Items<f32>, sets: usize, count: i32, rowBytes: i32): void {
  const sampled = min(count, SAMPLE);
  for (let set = 0; set < sampled; set++) {
    const row = sets + set * (count / sampled) * rowBytes;
    for (let at = 0; at < rowBytes; at += 8) {
      for (let rest = load<u64>(row + at); rest !== 0; rest &= rest - 1) {
        const bit = 8 * at + i32(ctz<u64>(rest));
        shares[bit] = shares[bit] + 1 / f32(sampled);
      }
    }
  }
}

/** For each state, the share of the endings that fail from it once any move is put before them. */
function spreadShares(failing: Items<f32>, shares: Items<f32>, bits: Items<u16>, arrows: usize): void {
  let at = arrows;
  for (let move = 0; move < 4; move++, at += 4) {
    for (let left = load<i32>(at); left > 0; left--) {
      at += 4;
      const before = load<u16>(at, 2);
      failing[before] = failing[before] + shares[bits[load<u16>(at)]] / 4;
    }
  }
}

function countAbove(keys: Items<i32>, length: i32, key: i32): i32 {
  let counts = i32x4.splat(0);
  for (let at = 0; at < length; at += 4) {
    counts = i32x4.sub(counts, i32x4.gt_s(v128.load(keys.addressOf(at)), i32x4.splat(key)));
  }
  counts = i32x4.add(counts, v128.shuffle<u64>(counts, counts, 1, 0));
  return i32x4.extract_lane(counts, 0) + i32x4.extract_lane(counts, 1);
}

/**
 * Writes the order for the layer that follows the backward `sets`: each state's bit in `toBits`, and the weight of
 * each byte's states in `byteWeights`. `arrows` and `fromBits` are as for `moveBatch`.
 */
export function fitOrder(
  scratch: usize,
  rowBytes: i32,
  sets: usize,
  count: i32,
  states: i32,
  hardness: Items<f32>,
  arrows: usize,
  fromBits: Items<u16>,
  toBits: Items<u16>,
  byteWeights: Items<i16>,
): void {
  const bits = 8 * rowBytes;
  const shares = changetype<Items<f32>>(scratch);
  const failing = shares.from(bits);
  const keys = changetype<Items<i32>>(failing.from(bits));
  shares.clear(0, 3 * bits);
  tallyBits(shares, sets, count, rowBytes);
  if (count > 0) spreadShares(failing, shares, fromBits, arrows);

  let heaviest: f32 = f32.MIN_NORMAL_VALUE;
  for (let state = 0; state < states; state++) {
    // As measured: the cube of the hardness, times the fourth power of the share.
    const share = LEAST_SHARE + failing[state];
    const product = hardness[state] * share;
    const weight = product * product * product * share;
    keys[state] = (reinterpret<i32>(weight) & ~STATE_MASK) | state;
    heaviest = max(heaviest, reinterpret<f32>(keys[state]));
  }
  byteWeights.clear(0, rowBytes);
  for (let state = 0; state < states; state++) {
    const bit = bits - 1 - countAbove(keys, states, keys[state]);
    const weight = max<f32>(1, HEAVIEST * (reinterpret<f32>(keys[state]) / heaviest));
    toBits[state] = u16(bit);
    byteWeights[bit >> 3] = byteWeights[bit >> 3] + i16(weight);
  }
}
