import type { Budget } from "../../run/run.js";
import { type BlindProblem, meetsGoal } from "../problem.js";

/** The shortest plan known from any lane. */
export interface PlanBoard {
  best(): Uint8Array | undefined;
  /** Takes only plans that work and are shorter than `best()`. */
  offer(plan: Uint8Array): void;
}

/** Offers a plan that works. Yields every few milliseconds of work. */
export function* findPlans(problem: BlindProblem, board: PlanBoard, budget: Budget): Generator<void> {
  const { kind, size, next, distance } = problem;
  budget.claim(16 * size);
  const cells = problem.starts.slice();
  const seenAt = new Int32Array(size + 1);
  const plan: number[] = [];
  let count = cells.length;
  let work = 0;
  while (!meetsGoal(problem, cells, count)) {
    const isChase = kind !== "escape" && count > 1;
    const route = findRoute(problem, cells[0], (cell) =>
      isChase ? cell === cells[1] : distance[cell] === 0,
    );
    if (!route) return;
    for (const move of route) {
      seenAt[size] = plan.push(move);
      let kept = 0;
      for (let i = 0; i < count; i++) {
        const cell = next[4 * cells[i] + move];
        if (seenAt[cell] !== plan.length) cells[kept++] = cell;
        seenAt[cell] = plan.length;
      }
      count = kept;
      work += count;
      if (work < 500_000) continue;
      work = 0;
      yield;
    }
    yield;
  }
  if (plan.length < (board.best()?.length ?? Infinity)) board.offer(Uint8Array.from(plan));
}

function findRoute(
  { next }: BlindProblem,
  from: number,
  isEnd: (cell: number) => boolean,
): number[] | undefined {
  const cameBy = new Map([[from, -1]]);
  for (const [cell, edge] of cameBy) {
    if (isEnd(cell)) {
      const route: number[] = [];
      for (let back = edge; back >= 0; back = cameBy.get(back >> 2) ?? -1) route.push(back & 3);
      return route.reverse();
    }
    for (let out = 4 * cell; out < 4 * cell + 4; out++)
      if (!cameBy.has(next[out])) cameBy.set(next[out], out);
  }
  return undefined;
}
