// Natural numbers of 64-bit limbs, the lowest first. A target always has room for its carries.

export function add(target: usize, source: usize, limbs: i32): void {
  let carry: u64 = 0;
  for (let at: usize = 0; at < (limbs as usize) << 3; at += 8) {
    const term = load<u64>(source + at);
    const sum = load<u64>(target + at) + term;
    store<u64>(target + at, sum + carry);
    carry = u64(sum < term) | u64(sum + carry < sum);
  }
}

/** Adds the product of two numbers, whose lengths are in halves of limbs. */
export function addProduct(target: usize, one: usize, oneHalves: i32, other: usize, otherHalves: i32): void {
  for (let half = 0; half < otherHalves; half++) {
    const factor = load<u32>(other + 4 * half) as u64;
    if (factor === 0) continue;
    let at = target + 4 * half;
    let carry: u64 = 0;
    for (let source = one; source < one + 4 * oneHalves; source += 4, at += 4) {
      carry += (load<u32>(source) as u64) * factor + (load<u32>(at) as u64);
      store<u32>(at, carry as u32);
      carry >>= 32;
    }
    for (; carry !== 0; at += 4) {
      carry += load<u32>(at) as u64;
      store<u32>(at, carry as u32);
      carry >>= 32;
    }
  }
}

/** The most bits in any of `count` numbers, or `least` if that is more. */
export function mostBits(numbers: usize, count: i32, limbs: i32, least: i32): i32 {
  for (let limb = limbs - 1; 64 * (limb + 1) > least; limb--) {
    let all: u64 = 0;
    for (let i = 0; i < count; i++) all |= load<u64>(numbers + (((i as usize) * limbs + limb) << 3));
    if (all !== 0) return max(least, 64 * (limb + 1) - (clz<u64>(all) as i32));
  }
  return least;
}

/** Spreads `count` numbers out in place, from `limbs` limbs each to `wider`. */
export function widen(numbers: usize, count: i32, limbs: i32, wider: i32): void {
  for (let i = count - 1; i >= 0; i--) {
    const source = numbers + (((i as usize) * limbs) << 3);
    const target = numbers + (((i as usize) * wider) << 3);
    for (let limb = wider - 1; limb >= 0; limb--) {
      store<u64>(target + 8 * limb, limb < limbs ? load<u64>(source + 8 * limb) : 0);
    }
  }
}
