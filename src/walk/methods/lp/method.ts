import type { Highs } from "highs";
import type { Arena } from "../../../run/arena.js";
import { MEGABYTE } from "../../../run/options.js";
import type { Turns } from "../../../run/scheduler.js";
import { type BlockContext, NETWORK_WORK, type WalkMethod } from "../../context.js";
import { EASY_WORK } from "../exact.js";
import { fixedValue } from "./bound.js";
import { Guide } from "./guide.js";
import { Program, type Solution } from "./program.js";
import { getHighs } from "./provider.js";
import { type Cut, degreeRows, distinct, isBroken, type Setting } from "./rows.js";
import { edgeCuts, subtourCuts } from "./subtours.js";
import { zeroHalfCuts } from "./zero-half.js";

// Cutting planes (Dantzig, Fulkerson and Johnson, 1954), with reduced-cost fixing and no branching.

/** In larger blocks, the first solution alone would take minutes. */
const MAX_CELLS = 100_000;
/** In larger blocks it is ever less likely to end. */
const EASY_CELLS = 5000;
const SHARE = 12;
const SOLE_SHARE = 36;
/** About what it takes to load HiGHS, and then to get a first solution. */
const LOAD_WORK = 100;
const WORK_PER_CELL = 0.02;
const SEPARATION_WORK_PER_EDGE = 4e-3;
const BASE_BYTES = 100 * MEGABYTE;
const BYTES_PER_CELL = 3000;
/** Cuts and the garbage of finding them grow faster than the block, but only up to a point. */
const CUT_BYTES_PER_CELL = 12_000;
const MAX_CUT_BYTES = 128 * MEGABYTE;
/** What an edge off the best walk costs, so that solutions stray from that walk only where they gain. */
const PERTURBATION = 1e-5;
/** Earlier solutions are too far from any walk to learn much from. */
const WARM_ROUNDS = 6;
const FEW_CUTS = 6;

export const cuttingPlanes: WalkMethod = {
  name: "lp",
  note: "a bound by linear programming with cuts, and walks that follow its solutions",
  share(context) {
    const { block, budget } = context;
    if (!block.isOpenAbove || block.size > MAX_CELLS) return 0;
    if (block.size > EASY_CELLS) return SHARE * (EASY_CELLS / block.size) ** 2;
    // Here the proof must come from this method or from exact search, which runs in lane 0 alone.
    return budget.lane === 0 ? Math.min(SHARE / context.promiseWithin(EASY_WORK), SOLE_SHARE) : SOLE_SHARE;
  },

  *begin(context, arena) {
    const { size } = context.graph;
    yield LOAD_WORK + size * (WORK_PER_CELL + NETWORK_WORK);
    arena.claim(BASE_BYTES + size * BYTES_PER_CELL + Math.min(size * CUT_BYTES_PER_CELL, MAX_CUT_BYTES));
    const highs = getHighs();
    if (highs) yield* new Relaxation(highs, context, arena).run();
  },
};

class Relaxation {
  readonly #context: BlockContext;
  readonly #setting: Setting;
  readonly #guide: Guide;
  readonly #program: Program;
  readonly #perturbations: Float64Array;
  /** The program may leave out walks that are shorter than this. */
  #least = 0;

  constructor(highs: Highs, context: BlockContext, arena: Arena) {
    const { longNetwork: network, random, budget } = context;
    const equations = degreeRows(network);
    this.#context = context;
    this.#setting = { network, equations, random, budget };
    this.#guide = new Guide(context, arena);
    this.#perturbations = new Float64Array(network.moves.length);
    this.#program = new Program(highs, network, equations, budget);
    arena.onRelease(() => this.#program.dispose());
  }

  *run(): Turns {
    const program = this.#program;
    this.#perturb();
    for (let round = 0; ; round++) {
      this.#aim();
      const solution = yield* program.solve();
      this.#applyBound(solution);
      if (!solution.point) return;
      yield;
      this.#guide.observe(solution.point);
      const cuts = this.#separate(solution.point, round);
      if (cuts.length > 0) program.add(cuts);
      else this.#perturb();
      if (round >= WARM_ROUNDS) yield* this.#guide.follow();
    }
  }

  /** Unequal perturbations leave one best solution, and new ones lead to another. */
  #perturb(): void {
    for (let edge = 0; edge < this.#perturbations.length; edge++) {
      this.#perturbations[edge] = PERTURBATION * (0.5 + this.#context.random());
    }
  }

  #aim(): void {
    const guide = this.#guide;
    guide.update();
    const values = this.#program.lengths.slice();
    for (let edge = 0; edge < this.#perturbations.length; edge++) {
      if (guide.cycle.isTaken[edge] === 0) values[edge] -= this.#perturbations[edge];
    }
    this.#program.aim(values);
  }

  /** Tells the block, and fixes each unknown whose other value would leave no walk long enough to matter. */
  #applyBound(solution: Solution): void {
    const { block } = this.#context;
    const program = this.#program;
    // Once unknowns are fixed, the bound speaks only for the walks of `#least` moves or more.
    block.known.refuteAbove(Math.max(this.#least - 1, solution.bound));
    this.#least = Math.max(this.#least, block.lengthToBeat);
    for (let column = 0; column < program.lengths.length; column++) {
      const value = fixedValue(solution, column, this.#least);
      if (value !== undefined && !program.isFixed(column)) program.fix(column, value);
    }
  }

  #separate(point: Float64Array, round: number): Cut[] {
    const setting = this.#setting;
    const program = this.#program;
    setting.budget.spend(setting.network.moves.length * SEPARATION_WORK_PER_EDGE);
    const basic = program.cuts.filter(({ rank }) => rank === 0);
    const cuts = program
      .recall(point)
      .concat(
        edgeCuts(setting.network, point),
        subtourCuts(setting, point),
        zeroHalfCuts(setting, basic, point),
      );
    // What the average of the solutions breaks, most of them break, so those cuts do lasting good.
    if (round > WARM_ROUNDS && round % 2 === 0) {
      cuts.push(...zeroHalfCuts(setting, basic, this.#guide.average).filter((cut) => isBroken(cut, point)));
    }
    // Cuts of cuts slow the solver down, so they wait until the others run short.
    return distinct(cuts.length < FEW_CUTS ? cuts.concat(zeroHalfCuts(setting, program.cuts, point)) : cuts);
  }
}
