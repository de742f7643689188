import type { Terrain } from "./terrain.js";

/** Moves that say one phrase many times over, as the way along a zigzag does. */
interface Repeat {
  readonly phrase: Uint8Array;
  readonly times: number;
}

/** A stretch of a plan that is made for all runners together. */
export interface Leg {
  readonly length: number;
  /** The distinct cells to which it takes the runners on `cells`. */
  after(cells: Int32Array): Int32Array;
  /** The cells from which it leads to one of `cells`. */
  before(cells: Int32Array): Int32Array;
}

const LONGEST_PHRASE = 64;

/** The shortest phrase that the first `length` moves repeat, and how often `moves` says it in all. */
export function repeatAtStart(moves: Uint8Array, length: number): Repeat | undefined {
  if (length > moves.length) return undefined;
  for (let period = 1; period <= LONGEST_PHRASE; period++) {
    let end = period;
    while (end < moves.length && moves[end] === moves[end - period]) end++;
    if (end >= length) return { phrase: moves.subarray(0, period), times: Math.floor(end / period) };
  }
  return undefined;
}

function landingOf(terrain: Terrain, start: number, phrase: Uint8Array): number {
  let cell = start;
  for (let index = 0; index < phrase.length && cell >= 0; index++)
    cell = terrain.leap(cell, phrase[index], 1);
  return cell < 0 ? terrain.grid.cells.length : cell;
}

/**
 * Where a repeat takes the runner on each cell. The number past the last cell stands for "out". It squares the
 * phrase's map, and so takes O(cells × (phrase + log times)).
 */
function landingsAfter(terrain: Terrain, { phrase, times }: Repeat): Int32Array {
  const out = terrain.grid.cells.length;
  const landings = new Int32Array(out + 1).map((_, cell) => cell);
  let power = landings.map((cell) => (cell < out ? landingOf(terrain, cell, phrase) : out));
  let square = new Int32Array(out + 1);
  for (let left = times; left > 0; left >>= 1) {
    if (left & 1) for (let cell = 0; cell <= out; cell++) landings[cell] = power[landings[cell]];
    for (let cell = 0; cell <= out; cell++) square[cell] = power[power[cell]];
    [power, square] = [square, power];
  }
  return landings;
}

/** The leg keeps no map, since a plan may have many legs and only a failure is traced back. */
export function repeatLeg(terrain: Terrain, repeat: Repeat): Leg {
  const { cells } = terrain.grid;
  const flagsOf = (some: Int32Array): Uint8Array => {
    const flags = new Uint8Array(cells.length + 1);
    for (const cell of some) flags[cell] = 1;
    return flags;
  };
  const cellsWhere = (isChosen: (cell: number) => number): Int32Array =>
    new Int32Array(cells.length).map((_, cell) => cell).filter(isChosen);
  return {
    length: repeat.phrase.length * repeat.times,
    after(runners) {
      const landings = landingsAfter(terrain, repeat);
      const isReached = flagsOf(runners.map((cell) => landings[cell]));
      return cellsWhere((cell) => isReached[cell]);
    },
    before(ends) {
      const landings = landingsAfter(terrain, repeat);
      const isWanted = flagsOf(ends);
      return cellsWhere((cell) => isWanted[landings[cell]]);
    },
  };
}
