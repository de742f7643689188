import { EAST, NORTH, SOUTH, WEST } from "../maze/grid.js";
import type { Terrain } from "./terrain.js";

/** A plan with each run of equal moves as one leap. */
export interface Leaps {
  readonly moves: readonly number[];
  readonly times: readonly number[];
}

/** Runners in the order in which they must first be moved. */
export interface Cohorts {
  /** Where each stands at that time, and where it began. */
  readonly cells: Int32Array;
  readonly origins: Int32Array;
  /** How many runners are due by each leap. The rest are never moved, and stand where they end. */
  readonly dueBy: ArrayLike<number>;
}

export function leapsOf(plan: Uint8Array): Leaps {
  const moves: number[] = [];
  const times: number[] = [];
  for (let first = 0, end = 1; first < plan.length; first = end++) {
    while (end < plan.length && plan[end] === plan[first]) end++;
    moves.push(plan[first]);
    times.push(end - first);
  }
  return { moves, times };
}

/** How far a runner that nothing blocks has drifted along `move`, before each leap and after the last. */
function driftsAlong(move: number, { moves, times }: Leaps): Int32Array {
  const drifts = new Int32Array(moves.length + 1);
  for (let leap = 0; leap < moves.length; leap++) {
    drifts[leap + 1] =
      drifts[leap] + times[leap] * (Number(moves[leap] === move) - Number(moves[leap] === 3 - move));
  }
  return drifts;
}

/** For each distance that the drift reaches, the first leap that does so. */
function firstLeapsTo(drifts: Int32Array): number[] {
  const firsts = [0];
  for (let leap = 0; leap < drifts.length - 1; leap++)
    while (firsts.length <= drifts[leap + 1]) firsts.push(leap);
  return firsts;
}

/**
 * Inside a straight corridor, a runner only drifts with the moves along it, so it needs no attention until the
 * drift first takes it to an end. That makes a replay on a spiral linear. Moves must be of one cell.
 */
export class Corridors {
  readonly #terrain: Terrain;
  /** For each move, the distance from each cell to the end of its corridor, or 0 if it is in none that runs so. */
  readonly #room: Int32Array[];

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
    this.#room = [EAST, NORTH, SOUTH, WEST].map((move) =>
      terrain.countAhead(move, 0, (cell) => terrain.ways[cell] === ((1 << move) | (8 >> move))),
    );
  }

  /** Takes O(runners + moves). */
  cohortsOf(runners: Int32Array, leaps: Leaps): Cohorts {
    const never = leaps.moves.length;
    const room = this.#room;
    const drifts = room.map((_, move) => driftsAlong(move, leaps));
    const firsts = drifts.map(firstLeapsTo);
    const axisOf = (cell: number): number => (room[EAST][cell] > 0 ? EAST : SOUTH);
    const leapToEnd = (cell: number, move: number): number => firsts[move][room[move][cell]] ?? never;
    const dues = runners.map((cell) =>
      Math.min(leapToEnd(cell, axisOf(cell)), leapToEnd(cell, 3 - axisOf(cell))),
    );

    const places = new Int32Array(never + 2);
    for (const due of dues) places[due + 1]++;
    for (let leap = 0; leap <= never; leap++) places[leap + 1] += places[leap];
    const cells = new Int32Array(runners.length);
    const origins = new Int32Array(runners.length);
    runners.forEach((cell, index) => {
      const place = places[dues[index]]++;
      origins[place] = cell;
      cells[place] = cell + drifts[axisOf(cell)][dues[index]] * this.#terrain.strides[axisOf(cell)];
    });
    return { cells, origins, dueBy: places };
  }
}
