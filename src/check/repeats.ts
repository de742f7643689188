import type { Terrain } from "./crowd.js";
import { cellsWhere } from "./starts.js";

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

function landingOf({ grid, isExit, strides, gaps }: Terrain, start: number, phrase: Uint8Array): number {
  const { cells } = grid;
  let cell = start;
  for (let index = 0; index < phrase.length && !isExit[cell]; index++) {
    const move = phrase[index];
    if (cells[cell] & gaps[move]) return cells.length;
    if (cells[cell] & (1 << move)) cell += strides[move];
  }
  return isExit[cell] ? cells.length : cell;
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
  const flagsOf = (cells: Int32Array): Uint8Array => {
    const flags = new Uint8Array(terrain.grid.cells.length + 1);
    for (const cell of cells) flags[cell] = 1;
    return flags;
  };
  return {
    length: repeat.phrase.length * repeat.times,
    after(cells) {
      const landings = landingsAfter(terrain, repeat);
      const isReached = flagsOf(cells.map((cell) => landings[cell]));
      return cellsWhere(terrain.grid, (cell) => isReached[cell] === 1);
    },
    before(cells) {
      const landings = landingsAfter(terrain, repeat);
      const isWanted = flagsOf(cells);
      return cellsWhere(terrain.grid, (cell) => isWanted[landings[cell]] === 1);
    },
  };
}
