import type { Highs, Model, SparseMatrix } from "highs";
import { LINK, type Network, SINK, SOURCE } from "../../../model/network.js";
import type { Budget } from "../../../run/run.js";
import type { Turns } from "../../../run/scheduler.js";
import { type Certificate, certify } from "./bound.js";
import { type Cut, isBroken, type Row, TOLERANCE } from "./rows.js";

/** The solver does about this much work at a time. */
const SLICE_WORK = 60;
const MIN_SLICE_PIVOTS = 50;
/** For each term of the program: the work of setting the solver going, and that of a pivot. */
const SETUP_WORK = 1.5e-4;
const PIVOT_WORK = 3.5e-6;
const DEVEX_PRICING = 1;
/** A cut that has been slack in this many solutions running is dropped. */
const MAX_IDLE = 6;
/** Dropping cuts costs the solver a fresh start on its basis, so it waits until this share of them is idle. */
const MIN_IDLE_SHARE = 0.05;
/** Dropped cuts are kept for later, up to this many terms in all. */
const MAX_SHELVED_TERMS = 1_000_000;

export interface Solution extends Certificate {
  /** The best values of the unknowns. Undefined where the solver found none. */
  readonly point: Float64Array | undefined;
}

/** The linear program of a network. HiGHS keeps it between calls, and goes on from its last basis. */
export class Program {
  /** The moves that each column stands for. */
  readonly lengths: Float64Array;
  cuts: Cut[] = [];
  readonly #lower: Float64Array;
  readonly #upper: Float64Array;
  #aim: Float64Array;
  #idle: number[] = [];
  /** Cuts that were dropped, the latest last. */
  #shelved: Cut[] = [];
  readonly #equations: readonly Row[];
  readonly #highs: Highs;
  readonly #model: Model;
  readonly #budget: Budget;

  constructor(highs: Highs, network: Network, equations: readonly Row[], budget: Budget) {
    const { size, moves, hasLink } = network;
    const [edges, columns] = [moves.length, moves.length + size];
    this.#highs = highs;
    this.#budget = budget;
    this.lengths = new Float64Array(columns);
    this.lengths.set(moves);
    this.#aim = this.lengths;
    this.#lower = new Float64Array(columns);
    for (const column of hasLink ? [LINK, edges + SOURCE, edges + SINK] : []) this.#lower[column] = 1;
    this.#upper = new Float64Array(columns).fill(1);
    this.#equations = equations;
    const sides = this.#equations.map(({ constant }) => -constant);
    this.#model = highs.createModel({
      numCols: columns,
      numRows: size,
      colCost: this.lengths.map((length) => -length),
      colLower: this.#lower,
      colUpper: this.#upper,
      rowLower: sides,
      rowUpper: sides,
      matrix: this.#matrixOf(this.#equations),
    });
    this.#model.options.set({
      output_flag: false,
      presolve: "off",
      simplex_scale_strategy: 0,
      simplex_dual_edge_weight_strategy: DEVEX_PRICING,
      // The aim breaks ties already, and undoing the solver's own tie-breaking is slow.
      dual_simplex_cost_perturbation_multiplier: 0,
    });
  }

  /** Makes the solver maximise `values` in place of the length. Bounds stay bounds on the length. */
  aim(values: Float64Array): void {
    const indices: number[] = [];
    for (let column = 0; column < values.length; column++) {
      if (values[column] !== this.#aim[column]) indices.push(column);
    }
    this.#aim = values;
    if (indices.length === 0) return;
    const costs = Float64Array.from(indices, (column) => -values[column]);
    this.#model.changeColsCost({ kind: "set", indices }, costs);
  }

  isFixed(column: number): boolean {
    return this.#lower[column] === this.#upper[column];
  }

  fix(column: number, value: number): void {
    this.#lower[column] = this.#upper[column] = value;
    this.#model.changeColBounds(column, value, value);
  }

  add(cuts: readonly Cut[]): void {
    this.#dropIdleCuts();
    this.#model.addRows({
      lower: Float64Array.from(cuts, ({ short }) => -short.constant),
      upper: new Float64Array(cuts.length).fill(this.#highs.infinity),
      matrix: this.#matrixOf(cuts.map(({ short }) => short)),
    });
    for (const cut of cuts) {
      this.cuts.push(cut);
      this.#idle.push(0);
    }
    this.#budget.count("cuts", cuts.length);
  }

  /** Takes the dropped cuts that `point` breaks off the shelf. */
  recall(point: Float64Array): Cut[] {
    const broken: Cut[] = [];
    const kept: Cut[] = [];
    for (const cut of this.#shelved) (isBroken(cut, point) ? broken : kept).push(cut);
    this.#shelved = kept;
    return broken;
  }

  *solve(): Turns<Solution> {
    const { iterationLimit, optimal } = this.#highs.constants.modelStatus;
    const model = this.#model;
    const rows = this.#equations.concat(this.cuts.map(({ short }) => short));
    const terms = rows.reduce((sum, { columns }) => sum + columns.length, 0);
    let slice = Math.max(MIN_SLICE_PIVOTS, SLICE_WORK / (terms * PIVOT_WORK));
    do {
      yield;
      model.options.set("simplex_iteration_limit", Math.ceil(slice));
      model.raw.run();
      const pivots = Math.max(0, Number(model.info.get("simplex_iteration_count")));
      this.#budget.count("pivots", pivots);
      this.#budget.spend(terms * (SETUP_WORK + pivots * PIVOT_WORK));
      // Each restart loses a little, so a stubborn program gets longer slices.
      slice += MIN_SLICE_PIVOTS;
    } while (model.getModelStatus() === iterationLimit);
    this.#budget.count("relaxations", 1);

    const constraints = { rows, equations: this.#equations.length, lower: this.#lower, upper: this.#upper };
    if (model.getModelStatus() !== optimal) {
      // Multipliers that bound the objective 0 below 0 prove that nothing meets the constraints.
      const ray = model.raw.getDualRay().value?.values;
      const reducedCosts = new Float64Array(this.lengths.length);
      const refuted = ray !== undefined && certify(constraints, reducedCosts, ray).bound < 0;
      return { point: undefined, bound: refuted ? -Infinity : Infinity, reducedCosts };
    }
    const { colValue, rowValue, rowDual } = model.getSolution();
    for (const [i, { short }] of this.cuts.entries()) {
      const slack = rowValue[constraints.equations + i] + short.constant;
      this.#idle[i] = slack > TOLERANCE ? this.#idle[i] + 1 : 0;
    }
    return { point: new Float64Array(colValue), ...certify(constraints, this.lengths, rowDual) };
  }

  dispose(): void {
    this.#model.dispose();
  }

  #dropIdleCuts(): void {
    const idle = [...this.#idle.keys()].filter((i) => this.#idle[i] >= MAX_IDLE);
    if (idle.length <= this.cuts.length * MIN_IDLE_SHARE) return;
    this.#model.deleteRows({ kind: "set", indices: idle.map((i) => this.#equations.length + i) });
    const shelved = this.#shelved.concat(idle.map((i) => this.cuts[i]));
    let first = shelved.length;
    for (let terms = 0; first > 0 && terms < MAX_SHELVED_TERMS; terms += termsOf(shelved[first])) first--;
    this.#shelved = shelved.slice(first);
    this.cuts = this.cuts.filter((_, i) => this.#idle[i] < MAX_IDLE);
    this.#idle = this.#idle.filter((rounds) => rounds < MAX_IDLE);
  }

  #matrixOf(rows: readonly Row[]): SparseMatrix {
    const starts = new Int32Array(rows.length + 1);
    for (const [row, { columns }] of rows.entries()) starts[row + 1] = starts[row] + columns.length;
    const indices = new Int32Array(starts[rows.length]);
    const values = new Float64Array(indices.length);
    for (const [row, { columns, weights }] of rows.entries()) {
      indices.set(columns, starts[row]);
      values.set(weights, starts[row]);
    }
    return { format: "csr", numRows: rows.length, numCols: this.lengths.length, starts, indices, values };
  }
}

function termsOf({ short, whole }: Cut): number {
  return short.columns.length + whole.columns.length;
}
