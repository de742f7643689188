import type { Turns } from "../../../run/scheduler.js";
import type { Workspace } from "../workspace.js";

const STATES_AT_A_TIME = 50_000;
const UNREACHED = -1;

type StateTest = (state: number) => boolean;

/** Shortest routes for one runner. Each is valid until the next is made. */
export class Router {
  readonly #workspace: Workspace;
  readonly #route: Uint8Array;
  /** For each state that the search has reached, `4 * state + move` for the move that led there. */
  readonly #origins: Int32Array;
  readonly #queue: Int32Array;
  #reached = 0;
  #done = 0;

  constructor(workspace: Workspace) {
    const { automaton, arena } = workspace;
    this.#workspace = workspace;
    this.#route = arena.allocate(Uint8Array, automaton.size);
    this.#origins = arena.ints(automaton.size).fill(UNREACHED);
    this.#queue = arena.ints(automaton.size);
  }

  /** The nearest other state that is wanted, at a cost in proportion to the states that are nearer. */
  *nearest(source: number, isWanted: StateTest): Turns<number | undefined> {
    for (let i = 0; i < this.#reached; i++) this.#origins[this.#queue[i]] = UNREACHED;
    this.#origins[source] = 4 * source;
    this.#queue[0] = source;
    this.#reached = 1;
    this.#done = 0;
    let found: number | undefined;
    while (found === undefined && this.#done < this.#reached) {
      const before = this.#done;
      found = this.#spread(isWanted);
      if (this.#workspace.spend(4 * (this.#done - before))) yield;
    }
    return found;
  }

  *farthest(source: number): Turns<number> {
    yield* this.nearest(source, () => false);
    return this.#queue[this.#reached - 1];
  }

  /** The way from the source of the last search to a state that it reached. */
  routeTo(end: number): Uint8Array {
    const route = this.#route;
    let first = route.length;
    for (let state = end; state !== this.#queue[0]; state = this.#origins[state] >> 2) {
      route[--first] = this.#origins[state] & 3;
    }
    return route.subarray(first);
  }

  /** The way out or to a door, going straight where it can. */
  routeToGoal(start: number): Uint8Array {
    const { next, distance } = this.#workspace.automaton;
    const route = this.#route.subarray(0, distance[start]);
    for (let i = 0, state = start, move = 0; i < route.length; i++) {
      while (distance[next[4 * state + move]] !== distance[state] - 1) move = (move + 1) & 3;
      route[i] = move;
      state = next[4 * state + move];
    }
    return route;
  }

  /** The latest `route`, which leads from `start`, carried on for as long as it gets anywhere if it is straight. */
  runOn(start: number, route: Uint8Array): Uint8Array {
    const { size, next } = this.#workspace.automaton;
    const move = route[0];
    if (route.some((other) => other !== move)) return route;
    let length = 0;
    for (let state = start; state < size && length < size; this.#route[length++] = move) {
      const ahead = next[4 * state + move];
      if (ahead === state || ahead > size) break;
      state = ahead;
    }
    return this.#route.subarray(0, length);
  }

  #spread(isWanted: StateTest): number | undefined {
    const { next, size } = this.#workspace.automaton;
    const origins = this.#origins;
    const queue = this.#queue;
    for (let left = STATES_AT_A_TIME; left > 0 && this.#done < this.#reached; left--) {
      const state = queue[this.#done++];
      if (this.#done > 1 && isWanted(state)) return state;
      for (let edge = 4 * state; edge < 4 * state + 4; edge++) {
        const target = next[edge];
        if (target >= size || origins[target] !== UNREACHED) continue;
        origins[target] = edge;
        queue[this.#reached++] = target;
      }
    }
    return undefined;
  }
}
