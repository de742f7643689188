import { LINK, type Network, SINK, SOURCE } from "../../../model/network.js";
import type { Random } from "../../../run/random.js";
import type { Budget } from "../../../run/run.js";
import { PRICE_SCALE } from "../../graph/prices.js";
import { type Certificate, certify, fixedValue } from "./bound.js";
import { type Columns, type Iterate, Pdhg } from "./pdhg.js";
import { type Cut, degreeRow, evaluate, type Row, TOLERANCE } from "./rows.js";

/** A cut that has been slack and without a multiplier in this many solutions running is dropped. */
const MAX_IDLE = 2;
const IDLE_MULTIPLIER = 1e-4;
/** In moves: enough to reach a vertex in a few rounds, and too little to leave the best solutions far behind. */
const PERTURBATION = 0.02;

/** Nearly the best values of the unknowns, and the proof of a bound. */
export interface Solution extends Certificate {
  readonly point: Float64Array;
  readonly cuts: readonly HeldCut[];
}

interface HeldCut extends Cut {
  readonly multiplier: number;
  readonly idle: number;
}

/** The linear program of a network. Each solution goes on from the last. */
export class Program {
  #cuts: readonly HeldCut[] = [];
  #last: Iterate;
  /** The lengths that solutions follow for now. Bounds always come from the true ones. */
  #perturbed: Float64Array | undefined;
  readonly #network: Network;
  readonly #columns: Columns;
  readonly #budget: Budget;

  constructor(network: Network, prices: Int32Array, budget: Budget) {
    const { size, moves, hasLink } = network;
    const [edges, count] = [moves.length, moves.length + size];
    const [lengths, lower] = [new Float64Array(count), new Float64Array(count)];
    lengths.set(moves);
    for (const column of hasLink ? [LINK, edges + SOURCE, edges + SINK] : []) lower[column] = 1;
    this.#network = network;
    this.#columns = { lengths, lower, upper: new Float64Array(count).fill(1) };
    this.#budget = budget;
    this.#last = {
      point: new Float64Array(count).fill(0.5).fill(1, edges),
      multipliers: new Float64Array(prices).map((price) => -price / PRICE_SCALE),
    };
  }

  add(cuts: readonly Cut[]): void {
    const added = cuts.map((cut) => ({ ...cut, multiplier: 0, idle: 0 }));
    this.#cuts = this.#cuts.filter(({ idle }) => idle < MAX_IDLE).concat(added);
    this.#budget.count("cuts", cuts.length);
  }

  /** Fixes each unknown whose other value would leave no walk of `least` moves or more. */
  fixFor(least: number, certificate: Certificate): void {
    const { lower, upper } = this.#columns;
    for (let column = 0; column < lower.length; column++) {
      const value = fixedValue(certificate, column, least);
      if (value !== undefined && lower[column] < upper[column]) lower[column] = upper[column] = value;
    }
  }

  /** Breaks the ties among the best solutions at random, or if they are broken already, restores them. */
  togglePerturbation(random: Random): void {
    const noise = (): number => PERTURBATION * (random() - 0.5);
    this.#perturbed = this.#perturbed ? undefined : this.#columns.lengths.map((moves) => moves + noise());
  }

  solve(iterations: number): Solution {
    const { size } = this.#network;
    const { lengths, lower, upper } = this.#columns;
    const rows = this.#cuts.map(({ short }) => short);
    const anchor = { point: this.#last.point, multipliers: new Float64Array(size + rows.length) };
    anchor.multipliers.set(this.#last.multipliers.subarray(0, size));
    for (const [i, { multiplier }] of this.#cuts.entries()) anchor.multipliers[size + i] = multiplier;
    const pdhg = new Pdhg(this.#network, { lengths: this.#perturbed ?? lengths, lower, upper }, rows, anchor);
    pdhg.run(iterations, this.#budget);
    this.#budget.count("relaxations", 1);

    const { point, multipliers } = pdhg;
    this.#last = { point, multipliers };
    this.#cuts = this.#cuts.map((cut, i) => {
      const multiplier = multipliers[size + i];
      const isIdle = multiplier < IDLE_MULTIPLIER && evaluate(cut.short, point) > TOLERANCE;
      return { ...cut, multiplier, idle: isIdle ? cut.idle + 1 : 0 };
    });
    const constraints = { rows: this.#withEquations(rows), equations: size, lower, upper };
    return { point, cuts: this.#cuts, ...certify(constraints, lengths, multipliers) };
  }

  *#withEquations(cuts: readonly Row[]): Generator<Row> {
    for (let junction = 0; junction < this.#network.size; junction++)
      yield degreeRow(this.#network, junction);
    yield* cuts;
  }
}
