// Replay for a list of runners on one large automaton. A state is the address of its four transitions.

const STATE_BYTES: u32 = 16;
const GROUP_BYTES: u32 = 32;

/** Turns a copy of an automaton's table into addresses, so that a move is one load. */
export function link(table: usize, transitions: u32): void {
  for (let at = table; at < table + 4 * transitions; at += STATE_BYTES) {
    v128.store(at, addresses(table, v128.load(at)));
  }
}

/** Takes batch `index` of the groups in `first..end` through `moves`. A group is the states of eight runners. */
export function walkBatch(
  index: usize,
  _worker: i32,
  table: usize,
  first: usize,
  end: usize,
  batchBytes: usize,
  moves: usize,
  count: u32,
): void {
  const from = first + index * batchBytes;
  for (let group = from; group < min(from + batchBytes, end); group += GROUP_BYTES)
    walkGroup(table, group, moves, count);
}

/** The runners' loads overlap, and each runner stays in one part of the table, and so in the cache. */
function walkGroup(table: usize, group: usize, moves: usize, count: u32): void {
  let a = table + STATE_BYTES * load<u32>(group);
  let b = table + STATE_BYTES * load<u32>(group, 4);
  let c = table + STATE_BYTES * load<u32>(group, 8);
  let d = table + STATE_BYTES * load<u32>(group, 12);
  let e = table + STATE_BYTES * load<u32>(group, 16);
  let f = table + STATE_BYTES * load<u32>(group, 20);
  let g = table + STATE_BYTES * load<u32>(group, 24);
  let h = table + STATE_BYTES * load<u32>(group, 28);
  for (let at = moves, end = moves + count; at < end; at++) {
    const move = (<usize>load<u8>(at)) << 2;
    a = load<u32>(a + move);
    b = load<u32>(b + move);
    c = load<u32>(c + move);
    d = load<u32>(d + move);
    e = load<u32>(e + move);
    f = load<u32>(f + move);
    g = load<u32>(g + move);
    h = load<u32>(h + move);
  }
  v128.store(group, numbers(table, i32x4(<i32>a, <i32>b, <i32>c, <i32>d)));
  v128.store(group, numbers(table, i32x4(<i32>e, <i32>f, <i32>g, <i32>h)), 16);
}

function addresses(table: usize, states: v128): v128 {
  return i32x4.add(i32x4.shl(states, 4), i32x4.splat(<i32>table));
}

function numbers(table: usize, states: v128): v128 {
  return i32x4.shr_u(i32x4.sub(states, i32x4.splat(<i32>table)), 4);
}
