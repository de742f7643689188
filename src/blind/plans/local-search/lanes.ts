import type { Automaton } from "../../../model/automaton.js";
import type { Turns } from "../../../run/scheduler.js";
import type { Workspace } from "../workspace.js";

/**
 * A part of the automaton that no runner leaves or enters: one maze of many, or a piece of one. Its states are
 * known by slots, which are their cells counted from its first, so that lanes of one shape are equal.
 */
export interface Lane {
  /** Ascending. */
  readonly slots: readonly number[];
  /** For each of those, the slots that the four moves lead to. */
  readonly targets: readonly number[];
  readonly starts: readonly number[];
  readonly goals: readonly number[];
}

export const OUT = -1;
export const DEAD = -2;
const BYTES_PER_STATE = 100;
const STEPS_PER_STATE = 400;

/** The distinct lanes of an automaton, hardest first. */
export function* lanesOf(workspace: Workspace): Turns<Lane[]> {
  const { size, next, distance, starts, geometry } = workspace.automaton;
  const { cellOf } = geometry;
  workspace.arena.claim(BYTES_PER_STATE * size);
  const isStart = new Uint8Array(size);
  for (const start of starts) isStart[start] = 1;
  const distinct = new Map<string, { lane: Lane; hardness: number }>();
  for (const states of componentsOf(workspace.automaton)) {
    states.sort((a, b) => cellOf[a] - cellOf[b]);
    const slotOf = (state: number): number =>
      state < size ? cellOf[state] - cellOf[states[0]] : state === size ? OUT : DEAD;
    const lane = {
      slots: states.map(slotOf),
      targets: states.flatMap((state) => [0, 1, 2, 3].map((move) => slotOf(next[4 * state + move]))),
      starts: states.filter((state) => isStart[state]).map(slotOf),
      goals: states.filter((state) => distance[state] === 0).map(slotOf),
    };
    const hardness = states.reduce((sum, state) => sum + distance[state] ** 2, 0);
    distinct.set(JSON.stringify(lane), { lane, hardness });
    if (workspace.spend(STEPS_PER_STATE * states.length)) yield;
  }
  return [...distinct.values()].sort((a, b) => b.hardness - a.hardness).map(({ lane }) => lane);
}

/** The live states, grouped by union-find over the moves between them. */
function componentsOf({ size, next }: Automaton): Iterable<number[]> {
  const parent = Int32Array.from({ length: size }, (_, state) => state);
  const rootOf = (start: number): number => {
    let state = start;
    while (parent[state] !== state) state = parent[state] = parent[parent[state]];
    return state;
  };
  for (let edge = 0; edge < 4 * size; edge++)
    if (next[edge] < size) parent[rootOf(edge >> 2)] = rootOf(next[edge]);
  const components = new Map<number, number[]>();
  for (let state = 0; state < size; state++) {
    const states = components.get(rootOf(state));
    if (states) states.push(state);
    else components.set(rootOf(state), [state]);
  }
  return components.values();
}
