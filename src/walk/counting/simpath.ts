// Frontier-based search in its plainest form (Knuth's Simpath, in The Art of Computer Programming, 7.1.4). It needs
// no kernels and next to no planning, so it is first on small blocks, and the last resort without WebAssembly.

import { NONE } from "../../model/graph.js";
import { LINK, type Network } from "../../model/network.js";
import type { Arena } from "../../run/arena.js";
import { ints } from "../../run/arrays.js";
import type { Turns } from "../../run/scheduler.js";
import type { Histogram } from "../frontier/cycles.js";
import { exactStride } from "../frontier/strides.js";
import { monomial } from "./polynomial.js";
import type { CountMethod, CountProblem } from "./problem.js";
import { StateCounts } from "./state-counts.js";
import { rowLevel, straightSweep } from "./straight.js";

/**
 * A state has a number for each slot, after a first one that tells whether the cycle is closed. The end of a
 * piece is `END + 2 * slot` for the slot at its other end, plus 1 where there are arcs and the piece leads here.
 */
const [BLANK, FULL, END] = [0, 1, 2];
const [OPEN, CLOSED] = [0, 1];

const GROWTH_PER_SLOT = 2.5;
const GROWTH_WITH_ARCS = 3.5;
const STATES_SCALE = 0.3;
const STATE_WORK = 3e-4;
/** Asked for each junction before planning, so that a large network is left to the kernels unless they fail. */
const JUNCTION_WORK = 0.2;
const STATE_BYTES = 200;
const MAX_WIDTH = 30;
const POLL_MASK = 0xfff;
/** A straight sweep across more junctions than this is never the cheapest way. */
const MAX_JUNCTIONS = 20_000;

/** An edge, by the slots of its ends. */
interface Step {
  readonly edge: number;
  readonly from: number;
  readonly to: number;
  /** The slots of the junctions that have no later edge, in pairs: twins, or else one slot twice. */
  readonly leaving: readonly number[];
  readonly width: number;
}

export const simpath: CountMethod = {
  name: "simpath",
  share: (problem) => problem.shareUpTo(MAX_WIDTH),
  *begin(problem, arena): Turns {
    const { network, lengths } = problem;
    if (network.size > MAX_JUNCTIONS) return;
    yield network.size * JUNCTION_WORK;
    const steps = stepsOf(network);
    // Each length has a field in one number, wide enough for every element of the cycle space.
    const bits = problem.byLength ? network.moves.length - network.size + 2 + pairsOfTwins(network) : 0;
    const bytes = STATE_BYTES + (bits * lengths.capacity) / 8;
    let [states, peak] = [0, 0];
    for (const { width } of steps) {
      const layer = STATES_SCALE * (network.isArc ? GROWTH_WITH_ARCS : GROWTH_PER_SLOT) ** width;
      states += layer;
      peak = Math.max(peak, layer);
    }
    const work = (states * STATE_WORK * bytes) / STATE_BYTES;
    if (!problem.accepts({ work, bytes: 2 * peak * bytes })) return;
    yield work;
    problem.attempt(() => unpack(sweep(network, steps, bits, bytes, arena), bits, problem));
  },
};

function pairsOfTwins({ twinOf }: Network): number {
  return twinOf?.filter((twin, junction) => twin > junction).length ?? 0;
}

/** Twins enter and leave the frontier together. */
function stepsOf(network: Network): Step[] {
  const { size, ends, twinOf } = network;
  const edges = straightSweep(network, rowLevel(network)).flat();
  const partnerOf = (junction: number): number =>
    twinOf && twinOf[junction] !== NONE ? twinOf[junction] : junction;
  const lastEdge = ints(size);
  for (const edge of edges) {
    for (let end = 2 * edge; end < 2 * edge + 2; end++)
      lastEdge[ends[end]] = lastEdge[partnerOf(ends[end])] = edge;
  }
  const slotOf = ints(size);
  const free: number[] = [];
  let slots = 0;
  return edges.map((edge) => {
    const [from, to] = [ends[2 * edge], ends[2 * edge + 1]];
    const leaving: number[] = [];
    for (const junction of partnerOf(from) === to ? [from] : [from, to]) {
      slotOf[junction] ||= free.pop() ?? ++slots;
      slotOf[partnerOf(junction)] ||= free.pop() ?? ++slots;
      if (lastEdge[junction] === edge) leaving.push(slotOf[junction], slotOf[partnerOf(junction)]);
    }
    free.push(...new Set(leaving));
    return { edge, from: slotOf[from], to: slotOf[to], leaving, width: slots - free.length };
  });
}

/** The cycles, with `bits` for each length. */
function sweep(
  network: Network,
  steps: readonly Step[],
  bits: number,
  stateBytes: number,
  arena: Arena,
): bigint {
  const { budget } = arena;
  const state = ints(1 + steps.reduce((most, { from, to }) => Math.max(most, from, to), 0));
  let [layer, next] = [new StateCounts(state.length), new StateCounts(state.length)];
  layer.reset(1);
  layer.add(state, 1n);
  let [claimed, visited] = [0, 0];
  for (const { edge, from, to, leaving } of steps) {
    const { counts } = layer;
    if (counts.length > claimed) arena.claim(2 * stateBytes * (counts.length - claimed));
    claimed = Math.max(claimed, counts.length);
    const shift = BigInt(bits * network.moves[edge]);
    const head = network.isArc ? 1 : 0;
    const isTwoWay = network.isArc?.[edge] === 0;
    next.reset((isTwoWay ? 3 : 2) * counts.length + 1);
    for (let index = 0; index < counts.length; index++) {
      const count = counts[index];
      if (!(network.hasLink && edge === LINK)) keep(next, layer.read(index, state), leaving, count);
      const longer = bits === 0 ? count : count << shift;
      if (join(layer.read(index, state), from, to, head)) keep(next, state, leaving, longer);
      if (isTwoWay && join(layer.read(index, state), to, from, head)) keep(next, state, leaving, longer);
      if ((++visited & POLL_MASK) === 0) budget.poll();
    }
    budget.spend(counts.length * STATE_WORK);
    [layer, next] = [next, layer];
  }
  budget.count("states", visited);
  // Every slot has left, so only the first number tells the states apart.
  return layer.counts.find((_, index) => layer.read(index, state)[0] === CLOSED) ?? 0n;
}

/** Takes an edge, if it can be taken. `head` is 1 where pieces have directions. */
function join(state: Int32Array, from: number, to: number, head: number): boolean {
  const one = state[from];
  const other = state[to];
  if (state[0] !== OPEN || one === FULL || other === FULL) return false;
  if ((one !== BLANK && (one & 1) !== head) || (other & 1) === 1) return false;
  const first = one === BLANK ? from : (one - END) >> 1;
  const last = other === BLANK ? to : (other - END) >> 1;
  state[from] = state[to] = FULL;
  if (first === to) {
    state[0] = CLOSED;
    return state.every((slot) => slot < END);
  }
  state[first] = END + 2 * last;
  state[last] = END + 2 * first + head;
  return true;
}

/** Adds a state to a layer, unless a piece ends in a slot that leaves. */
function keep(layer: StateCounts, state: Int32Array, leaving: readonly number[], count: bigint): void {
  let cycles = count;
  for (let i = 0; i < leaving.length; i += 2) {
    const fields = state[leaving[i]] | state[leaving[i + 1]];
    if (fields >= END) return;
    // A walk that touches twins is two cycles, so one that does not must count twice as well.
    if (fields === BLANK && leaving[i] !== leaving[i + 1]) cycles *= 2n;
    state[leaving[i]] = state[leaving[i + 1]] = BLANK;
  }
  layer.add(state, cycles);
}

function unpack(
  cycles: bigint,
  bits: number,
  { network, lengths: { shortest, most } }: CountProblem,
): Histogram {
  const pairs = BigInt(pairsOfTwins(network));
  if (bits === 0) return monomial(cycles >> pairs);
  const stride = exactStride(network);
  const counts = Array.from(
    { length: Math.floor((most - shortest) / stride) + 1 },
    (_, term) => BigInt.asUintN(bits, cycles >> BigInt(bits * (shortest + term * stride))) >> pairs,
  );
  return { shortest, stride, counts };
}
