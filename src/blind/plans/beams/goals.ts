import { type Preimages, preimagesOf } from "../../../model/automaton.js";
import { Flood, UNSEEN } from "../../../model/automaton-flood.js";
import { randomBelow } from "../../../run/random.js";
import type { Workspace } from "../workspace.js";

/** How often a draft sends each runner to its nearest exit or door. */
const NEAREST_CHANCE = 0.25;
/** Where moves cannot be undone, this many random moves lead to a state that runners can come back to. */
const SETTLING_MOVES = 100;
const STEPS_PER_STATE = 4;

/** Places for the runners to head for, as tables of distances. Each is valid until the next is made. */
export class Goals {
  readonly #workspace: Workspace;
  #flood: Flood | undefined;
  #preimages: Preimages | undefined;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  /** The nearest exit or door, or just one of them. Runners that head for one are not torn apart. */
  choose(): Int32Array {
    const { automaton, random } = this.#workspace;
    const { kind, size, distance } = automaton;
    if (kind === "meet") return this.meetingAt(this.meetingState());
    if (random() < NEAREST_CHANCE) return distance;
    // The states are numbered from the farthest to the nearest.
    const firstGoal = distance.indexOf(distance[size - 1]);
    const flood = this.#floodTo(firstGoal + randomBelow(random, size - firstGoal));
    return flood.length < size ? distance : flood.distance;
  }

  meetingState(): number {
    const { automaton, random } = this.#workspace;
    const { size, next, properties } = automaton;
    let state = randomBelow(random, size);
    for (let i = 0; i < SETTLING_MOVES && !properties.reversible; i++) {
      const target = next[4 * state + randomBelow(random, 4)];
      if (target < size) state = target;
    }
    return state;
  }

  /** States that cannot reach `target` count as a little farther than all that can. */
  meetingAt(target: number): Int32Array {
    const { distance, queue, length } = this.#floodTo(target);
    const beyond = 2 * distance[queue[length - 1]] + 1;
    for (let state = 0; state < distance.length; state++)
      if (distance[state] === UNSEEN) distance[state] = beyond;
    return distance;
  }

  #floodTo(target: number): Flood {
    const { automaton, arena } = this.#workspace;
    this.#flood ??= new Flood(automaton.size, arena);
    const flood = this.#flood;
    flood.clear();
    flood.add(target);
    if (automaton.properties.reversible) flood.forward(automaton.next);
    else {
      this.#preimages ??= preimagesOf(automaton.next, (length) => arena.ints(length));
      flood.backward(this.#preimages);
    }
    this.#workspace.spend(STEPS_PER_STATE * automaton.size);
    return flood;
  }
}
