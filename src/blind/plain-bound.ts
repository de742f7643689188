import { type Automaton, NEVER } from "../model/automaton.js";

export const PLAIN_WITNESS = 4;

/**
 * A lower bound for the belief state `states[from..to)`, in linear time. It may hold repeats and the dead state.
 * Leaves in `witness` four of its states, not always distinct, that have the same bound.
 */
export function plainBound(
  automaton: Automaton,
  states: Int32Array,
  from: number,
  to: number,
  witness: Int32Array,
): number {
  const { kind, size, distance, properties } = automaton;
  let farthest = size;
  let nearest = 0;
  for (let i = from; i < to; i++) {
    if (states[i] < farthest) farthest = states[i];
    if (states[i] > nearest) nearest = states[i];
  }
  if (nearest > size) farthest = nearest;
  witness[0] = witness[1] = witness[2] = witness[3] = farthest;
  if (kind !== "meet" || distance[farthest] === NEVER || farthest >= nearest) return distance[farthest];
  if (properties.unitMoves) return boxBound(automaton, states, from, to, witness);
  witness[0] = nearest;
  return 1;
}

/** The height plus the width of the box around the runners, which a unit move narrows by at most one. */
function boxBound(
  { geometry }: Automaton,
  states: Int32Array,
  from: number,
  to: number,
  witness: Int32Array,
): number {
  const { shapes, cellOf } = geometry;
  const { rows, cols } = shapes[0];
  let top = rows;
  let bottom = -1;
  let left = cols;
  let right = -1;
  for (let i = from; i < to; i++) {
    const row = (cellOf[states[i]] / cols) | 0;
    const col = cellOf[states[i]] - row * cols;
    if (row < top) witness[0] = states[i];
    if (row > bottom) witness[1] = states[i];
    if (col < left) witness[2] = states[i];
    if (col > right) witness[3] = states[i];
    top = Math.min(top, row);
    bottom = Math.max(bottom, row);
    left = Math.min(left, col);
    right = Math.max(right, col);
  }
  return bottom - top + right - left;
}
