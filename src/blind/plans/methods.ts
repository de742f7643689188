import type { Grid } from "../../maze/grid.js";
import type { Method } from "../../run/scheduler.js";
import type { BlindSubject } from "../subject.js";
import { findPlans } from "./planner.js";

export const PLAN_METHOD_NOTES = { beams: "good plans by beam search" };

/** The methods that look for good plans. Their shares add up to about 1. */
export function planMethods(): Method<BlindSubject>[] {
  return [
    {
      name: "beams",
      needs: ["reversible", "noDeadState"],
      share: ({ automaton }) => Number(automaton.geometry.shapes.length === 1),
      *begin({ automaton, incumbent, budget }) {
        const { shapes, cellOf } = automaton.geometry;
        const grid = { ...shapes[0], cells: { length: shapes[0].rows * shapes[0].cols } } as Grid;
        const board = { best: () => incumbent.shortest, offer: (plan: Uint8Array) => incumbent.offer(plan) };
        for (const _ of findPlans({ ...automaton, grid, gridCell: cellOf }, board, budget)) {
          budget.spend(2);
          yield;
        }
      },
    },
  ];
}
