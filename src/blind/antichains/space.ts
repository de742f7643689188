import { type Automaton, NEVER } from "../../model/automaton.js";
import { Arena } from "../../run/arena.js";
import { pairDistances, pairSpace } from "../pairs.js";
import { LayerCache } from "./cache.js";
import { type SetList, SetLists, type Step } from "./lists.js";
import { StateOrders } from "./orders.js";

/** Beyond this, sets are so long that no proof ends. */
export const MAX_ANTICHAIN_STATES = 1200;

const MAX_HOPELESS = 20_000;
/** How much a state's own distance adds to its hardness. */
const DISTANCE_SHARE = 0.1;

/** The step that leads from the layer at `depth` to the next. */
export type Direction = (depth: number) => Step;

/**
 * An automaton in terms of bit sets. A forward set holds the states where runners are. A backward set holds the
 * states from which the rest of a plan fails. So in both directions a subset is better, and the two halves of a plan
 * fit when their sets share no state. No set holds "out", and the dead state takes its number.
 */
export class SetSpace {
  readonly lists: SetLists;
  readonly cache: LayerCache;
  readonly orders: StateOrders;
  /** The backward sets of the empty plan. */
  readonly goals: SetList;
  /** Pairs of states, and the dead state alone, that no plan takes to the goal. */
  readonly hopeless: number[][] = [];
  readonly #starts: Iterable<number>;
  readonly #arrows: { readonly forward: number; readonly backward: number };

  constructor(automaton: Automaton, arena: Arena) {
    const { size, next, distance, kind, properties } = automaton;
    const live = Array.from({ length: size }, (_, state) => state);
    const states = properties.noDeadState ? live : [...live, size];
    const hardness = Arena.during(arena.budget, (scratch) =>
      hardnessOf(
        automaton,
        pairDistances(automaton, scratch.ints(pairSpace(size)), arena.budget).table,
        this.hopeless,
      ),
    );
    const lists = new SetLists(states.length, arena);
    const arrows = (pack: (from: number, to: number) => number): number => {
      const table = [0, 1, 2, 3].flatMap((move) => {
        const staying = states.filter((state) => state === size || next[4 * state + move] !== size);
        const arrow = (state: number): number => pack(state, Math.min(next[4 * state + move], size));
        return [staying.length, ...staying.map(arrow)];
      });
      return lists.heap.copyOf(Int32Array.from(table));
    };
    const failing =
      kind === "meet"
        ? live.map((meeting) => states.filter((state) => state !== meeting))
        : [states.filter((state) => state === size || distance[state] > 0)];
    const hardest = Math.max(...hardness);

    this.lists = lists;
    this.cache = new LayerCache(lists, arena);
    this.#arrows = {
      forward: arrows((from, to) => from | (to << 16)),
      backward: arrows((from, to) => to | (from << 16)),
    };
    const withDead = Float32Array.from(states, (state) => hardness[state] ?? hardest);
    this.orders = new StateOrders(lists, withDead, this.#arrows.backward);
    this.goals = this.listOf(failing, 0);
    this.#starts = automaton.starts;
    if (!properties.noDeadState) this.hopeless.push([size]);
  }

  /** A sorted list of sets of states, for a layer that has so many moves left. */
  listOf(sets: readonly Iterable<number>[], movesLeft: number): SetList {
    const bits = this.orders.bitsAt(movesLeft);
    return this.lists.sort(this.lists.of(sets.map((set) => Array.from(set, (state) => bits[state]))));
  }

  /** The first forward layer of plans of this length. */
  start(length: number): SetList {
    return this.listOf([this.#starts], length);
  }

  forward(length: number): Direction {
    return (depth) => this.#step(this.#arrows.forward, length - depth, length - depth - 1);
  }

  readonly backward: Direction = (depth) => this.#step(this.#arrows.backward, depth, depth + 1);

  #step(arrows: number, from: number, to: number): Step {
    return { arrows, from: this.orders.at(from), to: this.orders.at(to) };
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
