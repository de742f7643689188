import { type Automaton, NEVER } from "../../model/automaton.js";
import { Arena } from "../../run/arena.js";
import { pairDistances, pairSpace } from "../pairs.js";
import { LayerCache } from "./cache.js";
import { type SetList, SetLists } from "./lists.js";

/** Beyond this, sets are so long that no proof ends. */
export const MAX_ANTICHAIN_STATES = 1200;

const MAX_HOPELESS = 20_000;
/** The weight of the hardest state, which must fit 16 bits. */
const HEAVIEST = 2 ** 15 - 1;
const WEIGHT_POWER = 6;
/** How much a state's own distance adds to its hardness. */
const DISTANCE_SHARE = 0.1;

/**
 * An automaton in terms of bit sets, with its hardest states in the highest bits. A forward set holds the states
 * where runners are. A backward set holds the states from which the rest of a plan fails. So in both directions a
 * subset is better, and the two halves of a plan fit when their sets share no state.
 */
export class SetSpace {
  readonly lists: SetLists;
  readonly cache: LayerCache;
  readonly start: SetList;
  /** The backward sets of the empty plan. */
  readonly goals: SetList;
  /** Pointers to the arrows that `SetLists.images` follows. */
  readonly forward: number;
  readonly backward: number;
  /** Points to what it costs a bound to forget a state, for each byte of a row. */
  readonly weights: number;
  /** Pairs of states, and the dead state alone, that no plan takes to the goal. */
  readonly hopeless: number[][] = [];

  constructor(automaton: Automaton, arena: Arena) {
    const { size, next, distance, kind, properties } = automaton;
    const hardness = Arena.during(arena.budget, (scratch) =>
      hardnessOf(
        automaton,
        pairDistances(automaton, scratch.ints(pairSpace(size)), arena.budget).table,
        this.hopeless,
      ),
    );
    const live = Array.from({ length: size }, (_, state) => state).sort((a, b) => hardness[a] - hardness[b]);
    const states = properties.noDeadState ? live : [...live, size + 1];
    const lists = new SetLists(states.length, arena);
    const bits = 8 * lists.rowBytes;
    const bitOf = new Int32Array(size + 2);
    for (const [rank, state] of states.entries()) bitOf[state] = bits - states.length + rank;
    const bitsOf = (some: Iterable<number>): number[] => Array.from(some, (state) => bitOf[state]);
    const arrows = (pack: (from: number, to: number) => number): number => {
      const table = [0, 1, 2, 3].flatMap((move) => {
        const staying = states.filter((state) => next[4 * state + move] !== size);
        return [staying.length, ...staying.map((state) => pack(bitOf[state], bitOf[next[4 * state + move]]))];
      });
      return lists.heap.copyOf(Int32Array.from(table));
    };
    const failing =
      kind === "meet"
        ? live.map((meeting) => states.filter((state) => state !== meeting))
        : [states.filter((state) => distance[state] > 0)];

    this.lists = lists;
    this.cache = new LayerCache(lists, arena);
    this.start = lists.of([bitsOf(automaton.starts)]);
    this.goals = lists.sort(lists.of(failing.map(bitsOf)));
    this.forward = arrows((from, to) => from | (to << 16));
    this.backward = arrows((from, to) => to | (from << 16));
    const weights = new Int16Array(lists.rowBytes);
    const hardest = hardness[live[size - 1]] || 1;
    for (const state of states) {
      const share = state < size ? hardness[state] / hardest : 1;
      weights[bitOf[state] >> 3] += Math.max(1, (HEAVIEST / 8) * share ** WEIGHT_POWER);
    }
    this.weights = lists.heap.copyOf(weights);
    if (!properties.noDeadState) this.hopeless.push([size + 1]);
    this.hopeless = this.hopeless.map(bitsOf);
  }
}

/** For each state, a mean of the moves that it needs together with one other, leaning to the largest. */
function hardnessOf({ size, distance }: Automaton, pairs: Int32Array, hopeless: number[][]): Float64Array {
  return new Float64Array(size).map((_, state) => {
    let sum = 0;
    for (let other = 0; other < size; other++) {
      const moves = pairs[state * (size + 1) + other];
      if (moves !== NEVER) sum += moves * moves * moves * moves;
      else if (other < state && hopeless.length < MAX_HOPELESS) hopeless.push([other, state]);
    }
    return (sum / size) ** (1 / 4) + DISTANCE_SHARE * distance[state];
  });
}
