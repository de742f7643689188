import type { Network } from "../../../model/network.js";
import type { Budget } from "../../../run/run.js";
import type { Row } from "./rows.js";

// The primal-dual hybrid gradient method, with diagonal steps (Pock and Chambolle, 2011) and reflected Halpern
// iteration (Lu and Yang, 2024). It needs only products with the matrix. Where many solutions are best, it ends
// well inside them, and a cut that such a point breaks does far more good than one that a vertex breaks.

const WORK_PER_COLUMN = 6e-6;
const WORK_PER_TERM = 2e-6;
const TERMS_PER_POLL = 1e6;

/** The unknowns of a program: what each adds to the length, and its limits. */
export interface Columns {
  readonly lengths: Float64Array;
  readonly lower: Float64Array;
  readonly upper: Float64Array;
}

/** Values for the unknowns, and multipliers for the junctions' equations and then for the cuts. */
export interface Iterate {
  readonly point: Float64Array;
  readonly multipliers: Float64Array;
}

/** One run of iterations, each of which is drawn back a little towards where the run began. */
export class Pdhg implements Iterate {
  readonly point: Float64Array;
  readonly multipliers: Float64Array;
  readonly #anchor: Iterate;
  readonly #network: Network;
  readonly #columns: Columns;
  /** The terms of cut i lie from `firstTerm[i]` up to `firstTerm[i + 1]`. */
  readonly #firstTerm: Int32Array;
  readonly #termColumns: Int32Array;
  readonly #termWeights: Float32Array;
  readonly #constants: Float64Array;
  readonly #columnSteps: Float64Array;
  readonly #rowSteps: Float64Array;
  /** Each unknown after twice its step. */
  readonly #reflected: Float64Array;
  /** What the cuts' multipliers add to the gain of each unknown. */
  readonly #pulls: Float64Array;
  /** The reflected values of the edges at each junction, summed. */
  readonly #degrees: Float64Array;

  constructor(network: Network, columns: Columns, cuts: readonly Row[], anchor: Iterate) {
    const { size, moves, firstIncident } = network;
    this.point = anchor.point.slice();
    this.multipliers = anchor.multipliers.slice();
    this.#anchor = anchor;
    this.#network = network;
    this.#columns = columns;
    this.#firstTerm = new Int32Array(cuts.length + 1);
    for (const [i, cut] of cuts.entries()) this.#firstTerm[i + 1] = this.#firstTerm[i] + cut.columns.length;
    this.#termColumns = new Int32Array(this.#firstTerm[cuts.length]);
    this.#termWeights = new Float32Array(this.#termColumns.length);
    this.#constants = Float64Array.from(cuts, ({ constant }) => constant);
    this.#reflected = new Float64Array(moves.length + size);
    this.#pulls = new Float64Array(moves.length + size);
    this.#degrees = new Float64Array(size);

    // A step is 1 over the weights in its row or column. Long cuts are scaled down, so as not to slow all else.
    const columnWeights = new Float64Array(moves.length + size).fill(2);
    this.#rowSteps = new Float64Array(size + cuts.length);
    for (let junction = 0; junction < size; junction++)
      this.#rowSteps[junction] = 1 / (2 + firstIncident[junction + 1] - firstIncident[junction]);
    for (const [i, { columns, weights }] of cuts.entries()) {
      this.#termColumns.set(columns, this.#firstTerm[i]);
      this.#termWeights.set(weights, this.#firstTerm[i]);
      const total = weights.reduce((sum, weight) => sum + Math.abs(weight), 0) || 1;
      const scale = 1 / Math.sqrt(total);
      this.#rowSteps[size + i] = scale / total;
      for (let term = 0; term < columns.length; term++) {
        columnWeights[columns[term]] += scale * Math.abs(weights[term]);
        this.#pulls[columns[term]] += this.multipliers[size + i] * weights[term];
      }
    }
    this.#columnSteps = columnWeights.map((weight) => 1 / weight);
  }

  run(iterations: number, budget: Budget): void {
    const [columns, terms] = [this.point.length, this.#termColumns.length];
    const pollEvery = Math.ceil(TERMS_PER_POLL / (columns + terms));
    for (let done = 1; done <= iterations; done++) {
      // The last is a plain step, which stays within the limits.
      const [reflected, present] = done < iterations ? [done / (done + 1), 0] : [0.5, 0.5];
      this.#stepEdges(reflected, present, 1 - reflected - present);
      this.#stepJunctions(reflected, present, 1 - reflected - present);
      this.#stepCuts(reflected, present, 1 - reflected - present);
      budget.spend(columns * WORK_PER_COLUMN + terms * WORK_PER_TERM);
      if (done % pollEvery === 0) budget.poll();
    }
    budget.count("iterations", iterations);
  }

  // In each step, the new value is a mean of the reflected one, the present one and the anchor, with these weights.

  #stepEdges(ofReflected: number, ofPresent: number, ofAnchor: number): void {
    const { point, multipliers } = this;
    const { ends, moves } = this.#network;
    const { lengths, lower, upper } = this.#columns;
    const anchor = this.#anchor.point;
    const steps = this.#columnSteps;
    const reflected = this.#reflected;
    const pulls = this.#pulls;
    const degrees = this.#degrees;
    for (let edge = 0; edge < moves.length; edge++) {
      const one = ends[2 * edge];
      const other = ends[2 * edge + 1];
      const gain = lengths[edge] + pulls[edge] + multipliers[one] + multipliers[other];
      const value = twiceClamped(point[edge] + steps[edge] * gain, lower[edge], upper[edge]) - point[edge];
      reflected[edge] = value;
      pulls[edge] = 0;
      degrees[one] += value;
      degrees[other] += value;
      point[edge] = ofReflected * value + ofPresent * point[edge] + ofAnchor * anchor[edge];
    }
  }

  #stepJunctions(ofReflected: number, ofPresent: number, ofAnchor: number): void {
    const { point, multipliers } = this;
    const { lower, upper } = this.#columns;
    const { point: anchorPoint, multipliers: anchorMultipliers } = this.#anchor;
    const steps = this.#columnSteps;
    const rowSteps = this.#rowSteps;
    const reflected = this.#reflected;
    const pulls = this.#pulls;
    const degrees = this.#degrees;
    for (let junction = 0, column = this.#network.moves.length; column < point.length; junction++, column++) {
      const multiplier = multipliers[junction];
      const stepped = point[column] + steps[column] * (pulls[column] - 2 * multiplier);
      const value = twiceClamped(stepped, lower[column], upper[column]) - point[column];
      reflected[column] = value;
      pulls[column] = 0;
      point[column] = ofReflected * value + ofPresent * point[column] + ofAnchor * anchorPoint[column];
      multipliers[junction] =
        ofReflected * (multiplier - 2 * rowSteps[junction] * (degrees[junction] - 2 * value)) +
        ofPresent * multiplier +
        ofAnchor * anchorMultipliers[junction];
      degrees[junction] = 0;
    }
  }

  #stepCuts(ofReflected: number, ofPresent: number, ofAnchor: number): void {
    const { multipliers } = this;
    const anchor = this.#anchor.multipliers;
    const firstTerm = this.#firstTerm;
    const columns = this.#termColumns;
    const weights = this.#termWeights;
    const steps = this.#rowSteps;
    const reflected = this.#reflected;
    const pulls = this.#pulls;
    for (let cut = 0, row = this.#network.size; row < multipliers.length; cut++, row++) {
      const end = firstTerm[cut + 1];
      let slack = this.#constants[cut];
      for (let term = firstTerm[cut]; term < end; term++) slack += weights[term] * reflected[columns[term]];
      const present = multipliers[row];
      const stepped = present - steps[row] * slack;
      const value = stepped + Math.abs(stepped) - present;
      const multiplier = ofReflected * value + ofPresent * present + ofAnchor * anchor[row];
      multipliers[row] = multiplier;
      if (multiplier === 0) continue;
      for (let term = firstTerm[cut]; term < end; term++) pulls[columns[term]] += multiplier * weights[term];
    }
  }
}

/** Without a branch, which could not be predicted. */
function twiceClamped(value: number, least: number, most: number): number {
  return Math.abs(value - least) - Math.abs(value - most) + least + most;
}
