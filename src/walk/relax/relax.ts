import type { Highs } from "highs";
import { MEGABYTE } from "../../run/options.js";
import { menderBytes } from "../grow/mender.js";
import { type Site, type Working, withMemory } from "../method.js";
import { type Cut, degreeForms, distinct, isBroken } from "./forms.js";
import { Guide } from "./guide.js";
import { edgeCuts, loopCuts, type Setting } from "./loops.js";
import { networkOf } from "./network.js";
import { parityCuts } from "./parity.js";
import { Program, type Solution } from "./program.js";
import { getHighs } from "./provider.js";

/** In larger blocks, the first solution alone would take minutes. */
const MAX_CELLS = 100_000;
/** About what it takes to load HiGHS, and then to get a first solution. */
const LOAD_SECONDS = 0.1;
const SECONDS_PER_CELL = 2e-5;
const BASE_BYTES = 100 * MEGABYTE;
const BYTES_PER_CELL = 3000;
/** Cuts and the garbage of finding them grow faster than the block, but only up to a point. */
const CUT_BYTES_PER_CELL = 12_000;
const MAX_CUT_BYTES = 128 * MEGABYTE;
/** What an edge off the best walk costs, so that solutions stray from that walk only where they gain. */
const LEAN = 1e-5;
/** Earlier solutions are too far from any walk to learn much from. */
const WARM_ROUNDS = 6;
const FEW_CUTS = 6;

/** Bounds the longest walk by linear programming, and follows the solutions to longer walks. */
export function* relax(site: Site): Working {
  const { size } = site.graph;
  if (size > MAX_CELLS) return;
  yield LOAD_SECONDS + size * SECONDS_PER_CELL;
  const bytes = BASE_BYTES + size * BYTES_PER_CELL + Math.min(size * CUT_BYTES_PER_CELL, MAX_CUT_BYTES);
  yield* withMemory(site.budget, bytes + menderBytes(size), function* () {
    const highs = getHighs();
    if (highs) yield* new Relaxation(highs, site).run();
  });
}

class Relaxation {
  readonly #site: Site;
  readonly #setting: Setting;
  readonly #guide: Guide;
  readonly #program: Program;
  readonly #leans: Float64Array;
  /** The program may leave out walks that are shorter than this. */
  #least = 0;

  constructor(highs: Highs, site: Site) {
    const { graph, random, budget } = site;
    const { network, twins } = networkOf(graph, budget);
    const equations = degreeForms(network);
    this.#site = site;
    this.#setting = { network, equations, random, budget };
    this.#guide = new Guide(site, network, twins);
    this.#leans = new Float64Array(network.edges);
    this.#program = new Program(highs, network, equations, budget);
  }

  *run(): Working {
    const program = this.#program;
    try {
      this.#drawLeans();
      for (let round = 0; ; round++) {
        this.#aim();
        const solution = yield* program.solve();
        this.#applyBound(solution);
        if (!solution.point) return;
        this.#guide.observe(solution.point);
        const cuts = this.#separate(solution.point, round);
        if (cuts.length > 0) program.add(cuts);
        else this.#drawLeans();
        if (round >= WARM_ROUNDS) yield* this.#guide.follow();
      }
    } finally {
      program.dispose();
    }
  }

  /** Unequal leans leave one best solution, and new ones lead to another. */
  #drawLeans(): void {
    for (let edge = 0; edge < this.#leans.length; edge++)
      this.#leans[edge] = LEAN * (0.5 + this.#site.random());
  }

  #aim(): void {
    const guide = this.#guide;
    guide.update();
    const values = this.#program.lengths.slice();
    for (let edge = 0; edge < this.#leans.length; edge++) {
      if (guide.takes(edge) === 0) values[edge] -= this.#leans[edge];
    }
    this.#program.aim(values);
  }

  /** Tells the block, and fixes each unknown whose other value would leave no walk long enough to matter. */
  #applyBound({ bound, slopes }: Solution): void {
    const { block } = this.#site;
    const program = this.#program;
    // Once unknowns are fixed, the bound speaks only for the walks of `#least` moves or more.
    block.cap(Math.max(this.#least - 1, bound));
    this.#least = Math.max(this.#least, block.nextOpen(block.longest + 2, 2) ?? 0);
    for (let column = 0; column < slopes.length; column++) {
      if (program.isFixed(column) || bound - Math.abs(slopes[column]) >= this.#least) continue;
      if (slopes[column] !== 0) program.fix(column, slopes[column] > 0 ? 1 : 0);
    }
  }

  #separate(point: Float64Array, round: number): Cut[] {
    const setting = this.#setting;
    const program = this.#program;
    const basic = program.cuts.filter(({ rank }) => rank === 0);
    const cuts = program
      .recall(point)
      .concat(edgeCuts(setting.network, point), loopCuts(setting, point), parityCuts(setting, basic, point));
    // What the average of the solutions breaks, most of them break, so those cuts do lasting good.
    if (round > WARM_ROUNDS && round % 2 === 0) {
      cuts.push(...parityCuts(setting, basic, this.#guide.average).filter((cut) => isBroken(cut, point)));
    }
    // Cuts of cuts slow the solver down, so they wait until the others run short.
    return distinct(cuts.length < FEW_CUTS ? cuts.concat(parityCuts(setting, program.cuts, point)) : cuts);
  }
}
