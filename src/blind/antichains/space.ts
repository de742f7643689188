import { type Automaton, NEVER } from "../../model/automaton.js";
import type { Arena } from "../../run/arena.js";
import { SetLists, type SetList } from "./lists.js";
export const P: any = (globalThis as any).P ?? {};

export class SetSpace {
  readonly lists: SetLists;
  readonly start: SetList;
  readonly goals: SetList;
  readonly forward: number;
  readonly backward: number;
  readonly hardness: number[];
  readonly states: number[];

  constructor(automaton: Automaton, pairs: Int32Array, arena: Arena) {
    const { size, next, distance, kind, properties } = automaton;
    const hardness = pairHardness(size, pairs).map((value, state) => value + (P.lean ?? 0.1) * distance[state]);
    const live = Array.from({ length: size }, (_, state) => state).sort((a, b) => hardness[a] - hardness[b]);
    const states = properties.noDeadState ? live : [...live, size + 1];
    const lists = new SetLists(states.length, arena);
    const bitOf = new Int32Array(size + 2);
    for (const [rank, state] of states.entries()) bitOf[state] = 8 * lists.rowBytes - states.length + rank;
    const bitsOf = (some: Iterable<number>): number[] => Array.from(some, (state) => bitOf[state]);
    const arrows = (pack: (from: number, to: number) => number): number => {
      const table = [0, 1, 2, 3].flatMap((move) => {
        const staying = states.filter((state) => next[4 * state + move] !== size);
        return [staying.length, ...staying.map((state) => pack(bitOf[state], bitOf[next[4 * state + move]]))];
      });
      return lists.heap.copyOf(Int32Array.from(table));
    };
    const failing = kind === "meet" ? live.map((meeting) => states.filter((state) => state !== meeting)) : [states.filter((state) => distance[state] > 0)];
    this.lists = lists;
    this.start = lists.of([bitsOf(automaton.starts)]);
    this.goals = lists.sort(lists.of(failing.map(bitsOf)));
    this.forward = arrows((from, to) => from | (to << 16));
    this.backward = arrows((from, to) => to | (from << 16));
    this.hardness = Array(8 * lists.rowBytes).fill(0);
    this.states = Array(8 * lists.rowBytes).fill(-1);
    for (const state of live) {this.hardness[bitOf[state]] = hardness[state] / hardness[live[size - 1]]; this.states[bitOf[state]] = state;}
  }
}

/** For each state, a mean of the moves that it needs together with one other, leaning to the largest. */
function pairHardness(size: number, pairs: Int32Array): Float64Array {
  return new Float64Array(size).map((_, state) => {
    let sum = 0;
    for (let at = state * (size + 1), end = at + size; at < end; at++) {
      sum += pairs[at] === NEVER ? 0 : pairs[at] ** (P.mean ?? 4);
    }
    return (sum / size) ** (1 / (P.mean ?? 4));
  });
}
