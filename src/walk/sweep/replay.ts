import type { Arena } from "../../run/arena.js";
import type { Walk } from "../paths.js";
import { walkAlong } from "./network.js";
import type { SweepOrder } from "./order.js";
import { MOVES, TAKEN } from "./records.js";
import { type Layer, Sweep } from "./sweep.js";

/** Which of its state's arrows `arrow` is, from 0. */
export function choiceOf(from: Int32Array, arrow: number): number {
  let first = arrow;
  while (first > 0 && from[first - 1] === from[arrow]) first--;
  return arrow - first;
}

/** The walk that one choice in each step makes. It sweeps again with one state, so no layer need be kept. */
export function replay(order: SweepOrder, choices: readonly number[], arena: Arena): Walk {
  const exits: number[] = [];
  let [moves, index] = [0, 0];
  const advance = ({ step, size, to, outcomeOf, outcomes }: Layer, sweep: Sweep): void => {
    const arrow = choices[index++];
    const taken = outcomes[outcomeOf[arrow] + TAKEN];
    moves += outcomes[outcomeOf[arrow] + MOVES];
    for (const [bit, { exit }] of step.decisions.entries()) if ((taken >> bit) & 1) exits.push(exit);
    for (let state = 0; state < size; state++) if (state !== to[arrow]) sweep.drop(state);
  };
  new Sweep(order, arena).run({ advance }, Infinity);
  return walkAlong(order.network, exits, moves);
}
