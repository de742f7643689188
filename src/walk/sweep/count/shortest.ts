import type { Budget } from "../../../run/run.js";
import { NONE, type WalkGraph } from "../../graph.js";
import { distancesFrom } from "../../paths.js";
import type { Polynomial } from "./polynomial.js";

/** Counts the shortest walks. They never turn back, so a wave of single cells does, however wide the maze. */
export function countShortest(graph: WalkGraph, budget: Budget): Polynomial {
  const toDoor = distancesFrom(graph, graph.door);
  const placeOf = toDoor.map(() => NONE);
  let [cells, counts] = [[graph.start], [1n]];
  while (cells[0] !== graph.door) {
    const [nextCells, nextCounts]: [number[], bigint[]] = [[], []];
    for (const [place, cell] of cells.entries()) {
      for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
        const other = graph.next[slot];
        if (other === NONE || toDoor[other] >= toDoor[cell]) continue;
        if (placeOf[other] === NONE) placeOf[other] = nextCells.push(other) - 1;
        nextCounts[placeOf[other]] = (nextCounts[placeOf[other]] ?? 0n) + counts[place];
      }
    }
    [cells, counts] = [nextCells, nextCounts];
    budget.poll();
  }
  return { shortest: toDoor[graph.start], counts };
}
