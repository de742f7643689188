// Monotonic automata: Ananichev and Volkov, "Synchronizing monotonic automata" (2004).

import type { Automaton } from "../../../model/automaton.js";
import type { Arena } from "../../../run/arena.js";

/**
 * Starts that stand for all the others. In a single corridor no runner can pass another, so the outermost two
 * take those between them along. Following them all would take quadratic time.
 */
export function essentialStarts(automaton: Automaton, arena: Arena): Int32Array {
  const { kind, size, distance, starts, properties } = automaton;
  // The two might end on two doors, with others on the floor between them.
  const hasSeveralDoors = kind === "doors" && distance[size - 2] === 0;
  if (starts.length <= 2 || hasSeveralDoors || !properties.reversible || !properties.noDeadState)
    return starts;
  const places = placesAlongCorridor(automaton, arena);
  if (!places) return starts;
  let first = starts[0];
  let last = first;
  for (let i = 1; i < starts.length; i++) {
    if (places[starts[i]] < places[first]) first = starts[i];
    if (places[starts[i]] > places[last]) last = starts[i];
  }
  return Int32Array.of(first, last);
}

/** Each state's place, if they all lie on one path from a dead end, with no way out but at its other end. */
function placesAlongCorridor({ size, next }: Automaton, arena: Arena): Int32Array | undefined {
  let deadEnd = -1;
  for (let state = 0; state < size; state++) {
    let ways = 0;
    for (let move = 0; move < 4; move++) if (next[4 * state + move] !== state) ways++;
    if (ways > 2) return undefined;
    if (ways === 1) deadEnd = state;
  }
  if (deadEnd < 0) return undefined;
  const places = arena.ints(size);
  let count = 0;
  for (let state = deadEnd, behind = state; state < size; ) {
    places[state] = count++;
    let ahead = size;
    for (let move = 0; move < 4; move++) {
      const target = next[4 * state + move];
      if (target !== state && target !== behind) ahead = target;
    }
    behind = state;
    state = ahead;
  }
  return count === size ? places : undefined;
}
