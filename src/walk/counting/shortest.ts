import { distancesToFinish } from "../../model/distances.js";
import { follow, NONE, ORIGIN } from "../../model/graph.js";
import type { Turns } from "../../run/scheduler.js";
import { monomial } from "./polynomial.js";
import type { CountMethod } from "./problem.js";

const CELL_WORK = 2e-4;

/** The shortest walks never turn back, so a wave of single cells counts them, however wide the maze. */
export const shortest: CountMethod = {
  name: "shortest",
  needs: ["onlyShortest"],
  share: () => 1,
  *begin(problem): Turns {
    const { graph, lengths, budget } = problem;
    const toFinish = distancesToFinish(graph);
    let wave = new Map<number, bigint>();
    for (let cell = 0; cell < graph.size; cell++) {
      if ((graph.traits[cell] & ORIGIN) !== 0 && toFinish[cell] === lengths.most) wave.set(cell, 1n);
    }
    for (let left = lengths.most - 1; left >= 0; left--) {
      const next = new Map<number, bigint>();
      for (const [cell, count] of wave) {
        for (let move = 0; move < 4; move++) {
          const other = follow(graph, cell, move);
          if (other !== NONE && toFinish[other] === left) next.set(other, (next.get(other) ?? 0n) + count);
        }
      }
      wave = next;
      budget.spend(wave.size * CELL_WORK);
      budget.poll();
    }
    problem.walks = monomial(
      [...wave.values()].reduce((sum, count) => sum + count, 0n),
      lengths.most,
    );
    yield;
  },
};
