import type { Arena } from "../../../run/arena.js";
import { randomBelow } from "../../../run/random.js";
import type { Turns } from "../../../run/scheduler.js";
import { type BlockContext, LINEAR_WORK, TURN_WORK_PER_CELL, type WalkMethod } from "../../context.js";
import { COVER_BYTES_PER_JUNCTION, CycleCover } from "../../graph/cycle-cover.js";
import { Patcher } from "../alternating/patching.js";
import { MAX_SPREAD } from "../alternating/search.js";
import { Annealer, temperatureAt } from "../flips/annealer.js";
import { lossyEdges } from "./losses.js";
import { cuttingPlanes } from "./method.js";
import type { Solution } from "./program.js";

// Relaxation-induced neighbourhood search (Danna, Rothberg and Le Pape, 2005), by alternating cycles.

/** Better solutions help it more than further searches do. */
const SHARE_OF_PROGRAM = 0.5;
/** Each search draws from this range how far the solution must differ from the walk at an edge that it changes. */
const MIN_DIFFERENCE = 0.01;
const MAX_DIFFERENCE = 0.3;
const FIRST_STATES = 50_000;
const GROWTH = 1.3;
/** The work that may pass without a gain. */
const PATIENCE_PER_CELL = 0.02;
const SHAKE_PASSES = 60;
const SHAKE_HEAT = 1.2;

/** Begins each search where the walk loses against the program's bound, and changes it only towards the solution. */
export const guidedPatching: WalkMethod = {
  ...cuttingPlanes,
  share: (context) => (context.relaxed ? SHARE_OF_PROGRAM * cuttingPlanes.share(context) : 0),

  *begin(context, arena) {
    const guide = new Guide(context, arena);
    for (let maxStates = FIRST_STATES; ; maxStates *= GROWTH) yield* guide.pass(maxStates);
  },
};

class Guide {
  /** Its own cycle, which falls behind the block's walk when it is shaken. */
  readonly #cycle: CycleCover;
  readonly #context: BlockContext;
  readonly #patcher: Patcher;
  readonly #annealer: Annealer;
  /** The longest walk that it knows of. */
  #record = -1;
  /** The work since its cycle last grew. */
  #stalled = 0;

  constructor(context: BlockContext, arena: Arena) {
    const { longNetwork: network, graph, faces, prices, random } = context;
    arena.claim(network.size * COVER_BYTES_PER_JUNCTION);
    this.#cycle = new CycleCover(network);
    this.#context = context;
    this.#patcher = new Patcher(this.#cycle, prices, random, arena);
    this.#annealer = new Annealer(graph, faces, random, arena);
  }

  /** One search from each of the places that are drawn. */
  *pass(maxStates: number): Turns {
    const [context, cycle] = [this.#context, this.#cycle];
    const { block, budget, random } = context;
    this.#exchange();
    if (this.#stalled > block.size * PATIENCE_PER_CELL) this.#shake();
    budget.spend(block.size * LINEAR_WORK);
    const firsts = lossyEdges(cycle, context.relaxed as Solution, random);
    const wasTaken = cycle.isTaken.slice();
    do {
      this.#exchange();
      const [before, length] = [budget.spent, cycle.length];
      const end = before + block.size * TURN_WORK_PER_CELL;
      while (firsts.length > 0 && budget.spent < end && cycle.length < block.highestOpen) {
        const first = firsts.pop() as number;
        if (cycle.isTaken[first] === wasTaken[first]) this.#searchFrom(first, maxStates);
      }
      this.#stalled = cycle.length > length ? 0 : this.#stalled + budget.spent - before;
      this.#exchange();
      yield;
    } while (firsts.length > 0);
  }

  #searchFrom(edge: number, maxStates: number): void {
    const { block, random, relaxed } = this.#context;
    const difference = MIN_DIFFERENCE * (MAX_DIFFERENCE / MIN_DIFFERENCE) ** random();
    const guide = { point: (relaxed as Solution).point, difference };
    const rules = { lowest: -Infinity, spread: MAX_SPREAD, maxStates, guide };
    if (this.#patcher.lengthenThrough(2 * edge + randomBelow(random, 2), rules))
      block.known.confirm(this.#cycle.length);
  }

  /** Takes up any new best walk of the block, and offers the block its own. */
  #exchange(): void {
    const { block } = this.#context;
    if (Math.max(block.longest, this.#cycle.length) <= this.#record) return;
    this.#context.exchange(this.#cycle);
    this.#record = block.longest;
    this.#stalled = 0;
  }

  /** The last gain may lie far from this walk. One that is shaken up a little climbs back by another way. */
  #shake(): void {
    const { block, longNetwork } = this.#context;
    const annealer = this.#annealer;
    annealer.passages.load(longNetwork.walkAlong(this.#cycle.edges()));
    for (let pass = 0; pass < SHAKE_PASSES; pass++) {
      annealer.pass(block.known.most, temperatureAt(pass / SHAKE_PASSES, SHAKE_HEAT));
    }
    // A tour that has shrunk to two parallel edges is not in the network.
    if (2 * annealer.passages.length > block.longest)
      this.#cycle.load(longNetwork.edgesOf(annealer.passages.walk()));
    this.#stalled = 0;
  }
}
