import type { Highs, Model, SparseMatrix } from "highs";
import type { Budget } from "../../run/run.js";
import type { Working } from "../method.js";
import { type Certificate, certify } from "./bound.js";
import { type Cut, type Form, isBroken, TOLERANCE } from "./forms.js";
import { type Network, TERMINALS } from "./network.js";

/** The solver runs for this long at a time, and a little longer each time that it is not enough. */
const FIRST_SLICE_SECONDS = 0.05;
const SLICE_GROWTH = 1.3;
const DEVEX_PRICING = 1;
/** A cut that has been slack in this many solutions running is dropped. */
const MAX_IDLE = 6;
/** Dropping cuts costs the solver a fresh start on its basis, so it waits until this share of them is idle. */
const MIN_IDLE_SHARE = 0.05;
const MAX_SHELVED = 5000;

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
  #idle: number[] = [];
  /** Cuts that were dropped, the latest last. */
  #shelved: Cut[] = [];
  readonly #equations: readonly Form[];
  readonly #highs: Highs;
  readonly #model: Model;
  readonly #budget: Budget;

  constructor(highs: Highs, network: Network, equations: readonly Form[], budget: Budget) {
    const { nodes, edges, corridors } = network;
    this.#highs = highs;
    this.#budget = budget;
    this.lengths = Float64Array.from({ length: edges + nodes }, (_, edge) => corridors[edge]?.length ?? 0);
    this.#lower = new Float64Array(edges + nodes).fill(1, edges, edges + TERMINALS);
    this.#upper = new Float64Array(edges + nodes).fill(1);
    this.#equations = equations;
    const sides = this.#equations.map(({ constant }) => -constant);
    this.#model = highs.createModel({
      numCols: edges + nodes,
      numRows: nodes,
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
    const costs = values.map((value) => -value);
    this.#model.changeColsCost({ kind: "range", from: 0, to: costs.length - 1 }, costs);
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

  *solve(): Working<Solution> {
    const { timeLimit, optimal } = this.#highs.constants.modelStatus;
    const model = this.#model;
    let slice = FIRST_SLICE_SECONDS;
    do {
      yield 0;
      model.zeroAllClocks();
      model.options.set("time_limit", Math.max(0, Math.min(slice, this.#budget.secondsLeft)));
      model.raw.run();
      this.#budget.count("pivots", Math.max(0, Number(model.info.get("simplex_iteration_count"))));
      slice *= SLICE_GROWTH;
    } while (model.getModelStatus() === timeLimit);
    this.#budget.count("relaxations", 1);

    const forms = this.#equations.concat(this.cuts.map(({ short }) => short));
    const constraints = { forms, equations: this.#equations.length, lower: this.#lower, upper: this.#upper };
    if (model.getModelStatus() !== optimal) {
      // Multipliers that bound the objective 0 below 0 prove that nothing meets the constraints.
      const ray = model.raw.getDualRay().value?.values;
      const slopes = new Float64Array(this.lengths.length);
      const refuted = ray !== undefined && certify(constraints, slopes, ray).bound < 0;
      return { point: undefined, bound: refuted ? -Infinity : Infinity, slopes };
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
    this.#shelved = this.#shelved.concat(idle.map((i) => this.cuts[i])).slice(-MAX_SHELVED);
    this.cuts = this.cuts.filter((_, i) => this.#idle[i] < MAX_IDLE);
    this.#idle = this.#idle.filter((rounds) => rounds < MAX_IDLE);
  }

  #matrixOf(forms: readonly Form[]): SparseMatrix {
    const starts = new Int32Array(forms.length + 1);
    for (const [row, { columns }] of forms.entries()) starts[row + 1] = starts[row] + columns.length;
    const indices = new Int32Array(starts[forms.length]);
    const values = new Float64Array(indices.length);
    for (const [row, { columns, weights }] of forms.entries()) {
      indices.set(columns, starts[row]);
      values.set(weights, starts[row]);
    }
    return { format: "csr", numRows: forms.length, numCols: this.lengths.length, starts, indices, values };
  }
}
