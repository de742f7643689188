import { edgesAt } from "../../../model/contraction.js";
import type { Network } from "../../../model/network.js";
import { ints } from "../../../run/arrays.js";
import type { Random } from "../../../run/random.js";
import type { Budget } from "../../../run/run.js";

/** What the finders of cuts work with. */
export interface Setting {
  readonly network: Network;
  /** The junctions in reading order. */
  readonly order: Int32Array;
  readonly random: Random;
  readonly budget: Budget;
}

/**
 * A linear function of the unknowns: `constant + Σ weights[i] × unknown columns[i]`. Column e is 1 if the
 * walk takes edge e, and column `edges + v` is 1 if it enters junction v. Weights are small multiples of a
 * power of two, so sums of them are exact.
 */
export interface Row {
  readonly columns: Int32Array;
  readonly weights: Float32Array;
  readonly constant: number;
}

/** A quantity that is a whole number, 0 or more, for every walk. Both rows give it. */
export interface Cut {
  /** The row with few terms, for the solver. */
  readonly short: Row;
  /** The row with whole weights, from which further cuts are derived. */
  readonly whole: Row;
  /** How many halvings lie behind it. */
  readonly rank: number;
}

/** Values closer than this count as equal. It steers the search, and no proof rests on it. */
export const TOLERANCE = 0.005;

/** A cut that is broken by less than this is not worth adding. */
export const MIN_VIOLATION = 0.02;

export function evaluate({ columns, weights, constant }: Row, point: Float64Array): number {
  let sum = constant;
  for (let i = 0; i < columns.length; i++) sum += weights[i] * point[columns[i]];
  return sum;
}

/** The cuts, less those that seem to be repeats. */
export function distinct(cuts: readonly Cut[]): Cut[] {
  const fingerprint = ({ columns, weights, constant }: Row): number =>
    columns.reduce(
      (sum, column, i) => sum + weights[i] * (Math.imul(column + 1, 0x9e3779b1) ** 2 % 1_000_003),
      constant,
    );
  return [...new Map(cuts.map((cut) => [fingerprint(cut.short), cut])).values()];
}

export function rowOf(columns: ArrayLike<number>, weights: ArrayLike<number>, constant: number): Row {
  const row = blankRow(columns.length, constant);
  row.columns.set(columns);
  row.weights.set(weights);
  return row;
}

/** What is 0 for every cycle: it has two edges at a junction that it enters. */
export function degreeRow(network: Network, junction: number): Row {
  const edges = edgesAt(network, junction);
  const row = blankRow(edges.length + 1, 0);
  row.columns.set(edges);
  row.columns[edges.length] = network.moves.length + junction;
  row.weights.fill(1)[edges.length] = -2;
  return row;
}

function blankRow(terms: number, constant: number): Row {
  const columns = ints(terms);
  const { buffer, byteOffset } = ints(terms);
  return { columns, weights: new Float32Array(buffer, byteOffset, terms), constant };
}

/** Adds up rows. */
export class RowSum {
  readonly #weights: Float64Array;
  #columns: number[] = [];
  #constant = 0;

  constructor(network: Network) {
    this.#weights = new Float64Array(network.moves.length + network.size);
  }

  /** The columns that have a weight, and perhaps some more than once. */
  columns(): readonly number[] {
    return this.#columns;
  }

  weightOf(column: number): number {
    return this.#weights[column];
  }

  addTerm(column: number, weight: number): void {
    if (this.#weights[column] === 0) this.#columns.push(column);
    this.#weights[column] += weight;
  }

  add({ columns, weights, constant }: Row, factor = 1): void {
    for (let i = 0; i < columns.length; i++) this.addTerm(columns[i], weights[i] * factor);
    this.#constant += constant * factor;
  }

  /** The sum times `factor`. Starts a new sum. */
  take(factor = 1): Row {
    const columns: number[] = [];
    const weights: number[] = [];
    for (const column of this.#columns) {
      if (this.#weights[column] === 0) continue;
      columns.push(column);
      weights.push(this.#weights[column] * factor);
      this.#weights[column] = 0;
    }
    const constant = this.#constant * factor;
    this.#columns = [];
    this.#constant = 0;
    return rowOf(columns, weights, constant);
  }
}
