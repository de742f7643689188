// Frontier-based search in its plainest form (Knuth's Simpath, in The Art of Computer Programming, 7.1.4). It needs
// no kernels and next to no planning, so it is first on small blocks, and the last resort without WebAssembly.

import { NONE } from "../../model/graph.js";
import { LINK, type Network } from "../../model/network.js";
import { ints } from "../../run/arrays.js";
import type { Budget } from "../../run/run.js";
import type { Turns } from "../../run/scheduler.js";
import { exactStride } from "../frontier/strides.js";
import type { CountMethod } from "./problem.js";
import { straightSweep } from "./straight.js";

/**
 * A state has a character for each slot, and a first one that tells whether the cycle is closed. The end of a piece
 * is `END + 2 * slot` for the slot at its other end, plus 1 where there are arcs and the piece leads to this end.
 */
const [BLANK, FULL, END] = [0, 1, 2];
const [OPEN, CLOSED] = [0, 1];

const STATES_PER_SLOT = 2.5;
const STATE_WORK = 4e-4;
const STATE_BYTES = 150;
/** Sweeping straight across more junctions than this is never the cheapest way. */
const MAX_JUNCTIONS = 20_000;

/** An edge by the slots of its ends, with the junctions that have no later edge. Twins leave together. */
interface Step {
  readonly edge: number;
  readonly from: number;
  readonly to: number;
  readonly leaving: readonly (readonly number[])[];
  readonly width: number;
}

export const simpath: CountMethod = {
  name: "simpath",
  share: () => 1,
  *begin(problem, arena): Turns {
    const { network, lengths, budget } = problem;
    if (network.size > MAX_JUNCTIONS) return;
    const steps = stepsOf(network);
    const pairs = network.twinOf?.filter((twin, junction) => twin > junction).length ?? 0;
    // Each length has a field of one number, wide enough for all subsets of the cycle space.
    const bits = problem.byLength ? network.moves.length - network.size + 2 + pairs : 0;
    const bytes = STATE_BYTES + (bits * lengths.most) / 8;
    const states = steps.map(
      ({ width }) => (network.isArc ? 1.4 * STATES_PER_SLOT : STATES_PER_SLOT) ** width / 8,
    );
    const peak = states.reduce((most, count) => Math.max(most, count), 0);
    const work = (states.reduce((sum, count) => sum + count, 0) * STATE_WORK * bytes) / STATE_BYTES;
    if (!problem.accepts({ work, bytes: 2 * peak * bytes })) return;
    yield work;
    problem.hasTried = true;
    const slots = 1 + steps.reduce((most, { from, to }) => Math.max(most, from, to), 0);
    let layer = new Map([[String.fromCharCode(BLANK).repeat(slots), 1n]]);
    let claimed = 0;
    for (const step of steps) {
      if (layer.size > claimed) arena.claim(2 * bytes * (layer.size - claimed));
      claimed = Math.max(claimed, layer.size);
      layer = advance(layer, step, network, BigInt(bits * network.moves[step.edge]), budget);
    }
    const packed = layer.get(String.fromCharCode(CLOSED).padEnd(slots, String.fromCharCode(BLANK))) ?? 0n;
    const stride = exactStride(network);
    const shortest = bits === 0 ? 0 : lengths.shortest;
    const counts = Array.from(
      { length: bits === 0 ? 1 : Math.floor((lengths.most - shortest) / stride) + 1 },
      (_, term) =>
        bits === 0 ? packed : BigInt.asUintN(bits, packed >> BigInt(bits * (shortest + term * stride))),
    );
    problem.walks = { shortest, stride, counts: counts.map((count) => count >> BigInt(pairs)) };
  },
};

function stepsOf(network: Network): Step[] {
  const { size, ends, twinOf } = network;
  const edges = straightSweep(network).flat();
  const groupOf = (junction: number): number[] =>
    (twinOf?.[junction] ?? NONE) === NONE ? [junction] : [junction, (twinOf as Int32Array)[junction]];
  const lastEdge = ints(size);
  for (const edge of edges)
    for (const junction of [ends[2 * edge], ends[2 * edge + 1]].flatMap(groupOf)) lastEdge[junction] = edge;

  const slotOf = ints(size);
  const free: number[] = [];
  let slots = 0;
  return edges.map((edge) => {
    const [one, other] = [ends[2 * edge], ends[2 * edge + 1]];
    const groups = twinOf?.[one] === other ? [groupOf(one)] : [groupOf(one), groupOf(other)];
    for (const junction of groups.flat()) slotOf[junction] ||= free.pop() ?? ++slots;
    const leaving = groups
      .filter(([junction]) => lastEdge[junction] === edge)
      .map((group) => group.map((junction) => slotOf[junction]));
    free.push(...leaving.flat());
    return { edge, from: slotOf[one], to: slotOf[other], leaving, width: slots - free.length };
  });
}

function advance(
  layer: Map<string, bigint>,
  step: Step,
  { hasLink, isArc }: Network,
  shift: bigint,
  budget: Budget,
): Map<string, bigint> {
  const { edge, from, to, leaving } = step;
  const next = new Map<string, bigint>();
  const state: number[] = [];
  const keep = (count: bigint): void => {
    let cycles = count;
    for (const group of leaving) {
      // A walk that touches twins is two cycles, so one that does not must count twice as well.
      if (group.length === 2 && state[group[0]] === BLANK && state[group[1]] === BLANK) cycles *= 2n;
      for (const slot of group) {
        if (state[slot] >= END) return;
        state[slot] = BLANK;
      }
    }
    const key = String.fromCharCode(...state);
    next.set(key, (next.get(key) ?? 0n) + cycles);
  };
  const [firstWay, lastWay] = [hasLink && edge === LINK ? 1 : 0, isArc?.[edge] === 0 ? 2 : 1];
  let visited = 0;
  for (const [key, count] of layer) {
    // The ways are to leave the edge out, to take it, and to take it backwards.
    for (let way = firstWay; way <= lastWay; way++) {
      for (let slot = 0; slot < key.length; slot++) state[slot] = key.charCodeAt(slot);
      if (way === 0) keep(count);
      else if (way === 1 ? join(state, from, to, isArc ? 1 : 0) : join(state, to, from, 1))
        keep(count << shift);
    }
    if (++visited % 4096 === 0) budget.poll();
  }
  budget.spend(layer.size * STATE_WORK);
  budget.count("states", layer.size);
  budget.poll();
  return next;
}

/** Takes an edge, if it can be taken. `head` is 1 where pieces have directions. */
function join(state: number[], from: number, to: number, head: number): boolean {
  const [one, other] = [state[from], state[to]];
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
