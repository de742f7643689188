import { type Automaton, NEVER } from "../../model/automaton.js";
import type { Budget } from "../../run/run.js";
import { pairDistances, pairSpace } from "../pairs.js";
import { cellBit, setOf, wordsFor } from "./bits.js";

/**
 * A problem in terms of bit sets, with the cells renumbered, hardest first. A forward set holds the cells
 * where runners are. A backward set holds the cells from which the rest of a plan fails. So in both
 * directions a subset is better, and the two halves of a plan fit when their sets share no cell.
 */
export interface SetSpace {
  readonly words: number;
  readonly start: Int32Array;
  /** The backward sets of the empty plan. */
  readonly goals: Int32Array;
  /** For each move, where it takes the cells of a set: from, to, from, to, … */
  readonly forward: readonly Int32Array[];
  readonly backward: readonly Int32Array[];
  /** What it costs a bound to forget each cell. */
  readonly weights: Float64Array;
}

const WEIGHT_POWER = 10;

/** `lean`, from 0 up, mixes a cell's own distance into its hardness, so that lanes can differ. */
export function setSpace(problem: Automaton, budget: Budget, lean: number): SetSpace {
  const { size, next, distance, kind } = problem;
  const dead = problem.properties.noDeadState ? [] : [size + 1];
  const words = wordsFor(size + dead.length);
  const hardness = pairHardness(problem, budget).map((value, cell) => value + lean * distance[cell]);
  const cells = Array.from({ length: size }, (_, cell) => cell).sort((a, b) => hardness[b] - hardness[a]);
  cells.push(...dead);
  const rank = new Int32Array(size + 2);
  for (const [index, cell] of cells.entries()) rank[cell] = index;
  const ranked = (list: Iterable<number>): Int32Array =>
    setOf(
      Array.from(list, (cell) => rank[cell]),
      words,
    );

  const forward = [0, 1, 2, 3].map((move) => {
    const staying = cells.filter((cell) => next[4 * cell + move] !== size);
    return Int32Array.from(staying.flatMap((cell) => [rank[cell], rank[next[4 * cell + move]]]));
  });
  return {
    words,
    start: ranked(problem.starts),
    goals:
      kind === "meet"
        ? eachCellLeftOut(ranked(cells), size)
        : ranked(cells.filter((cell) => distance[cell] > 0)),
    forward,
    backward: forward.map((arrows) => arrows.slice().reverse()),
    weights: Float64Array.from(
      cells,
      (cell) => ((hardness[cell] ?? 0) / (hardness[cells[0]] || 1)) ** WEIGHT_POWER,
    ),
  };
}

/** For each cell, a mean of the moves that it needs together with one other cell, leaning to the largest. */
function pairHardness(problem: Automaton, budget: Budget): Float64Array {
  const { size } = problem;
  budget.claim(4 * pairSpace(size));
  const pairs = pairDistances(problem, new Int32Array(pairSpace(size)), budget);
  return new Float64Array(size).map((_, cell) => {
    let sum = 0;
    for (let at = cell * (size + 1), end = at + size; at < end; at++) {
      const squared = pairs[at] === NEVER ? 0 : pairs[at] * pairs[at];
      sum += squared * squared;
    }
    return (sum / size) ** (1 / 4);
  });
}

function eachCellLeftOut(all: Int32Array, size: number): Int32Array {
  const sets = new Int32Array(size * all.length);
  for (let cell = 0; cell < size; cell++) {
    sets.set(all, cell * all.length);
    sets[cell * all.length + (cell >> 5)] ^= cellBit(cell);
  }
  return sets;
}
